// Lets the tests and the benchmark see the widget's WebAssembly memory, which the widget does not expose.

/**
 * From the next navigation on, `window.memories` lists the memory of each instance that the page starts.
 * Chromium's `Runtime.queryObjects` could find them too, but crashes on a module that exports a table of functions.
 * @param {import("@playwright/test").Page} page
 */
export function recordWasmMemories(page) {
  return page.addInitScript(() => {
    const [instantiate, memories] = [WebAssembly.instantiate, /** @type {unknown[]} */ ([])];
    WebAssembly.instantiate = async (/** @type {any} */ module, /** @type {any} */ imports) => {
      /** @type {any} */
      const result = await instantiate(module, imports);
      memories.push((result.instance ?? result).exports.memory);
      return result;
    };
    Object.assign(globalThis, { memories });
  });
}
