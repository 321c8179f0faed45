// Joins the code that the build has spread over the script and its parts. The script holds only this function's text.

/** Returns a function that takes CommonJS modules by their names, and returns the exports of one of them. */
export function createLinker() {
  /** @type {Record<string, ModuleFunction>} */
  const functions = {};
  /** @type {Record<string, { exports: unknown }>} */
  const modules = {};
  /** @param {string} name */
  function load(name) {
    if (!modules[name]) functions[name]((modules[name] = { exports: {} }), load);
    return modules[name].exports;
  }
  /** @type {typeof link} */
  return (moreFunctions, name) => (Object.assign(functions, moreFunctions), load(name));
}
