// Defines the globals of browsers and Node.js that a program about Life may use, such as `console`.
// QuickJS gets only the function's text, so it can use nothing outside itself.

/**
 * @param {{ lineCount: number, maxLines: number, print(line: string): void }} output
 * @param {import("./values.js").ValueUtils} utils
 */
export function defineGlobals(output, { format }) {
  // Lines past the limit are only counted, since formatting them would take most of the time.
  const log = (/** @type {unknown[]} */ ...values) => {
    if (output.lineCount++ < output.maxLines) output.print(values.map(format).join(" "));
  };

  const start = Date.now();
  const now = () => Date.now() - start;
  const ignore = () => {};
  const timers = new Map();
  const counters = new Map();
  const timeLog = (label = "default") => log(`${label}: ${now() - (timers.get(label) ?? now())} ms`);
  /** @type {Record<string, Function>} */
  const console = {
    assert(/** @type {unknown[]} */ ...[condition, ...values]) {
      if (!condition) log("Assertion failed:", ...values);
    },
    count(label = "default") {
      counters.set(label, (counters.get(label) ?? 0) + 1);
      log(`${label}:`, counters.get(label));
    },
    countReset: (label = "default") => void counters.delete(label),
    time: (label = "default") => void timers.set(label, now()),
    timeLog,
    timeEnd: timeLog,
  };
  for (const name of "log info warn error debug table dir dirxml trace group groupCollapsed".split(" "))
    console[name] = log;
  for (const name of "clear groupEnd profile profileEnd timeStamp".split(" ")) console[name] = ignore;

  /**
   * As in a browser, a row that occurs twice in the original is one shared row in the copy too.
   * @type {(value: any, copies: Map<object, object>) => any}
   */
  function clone(value, copies) {
    if (typeof value === "function") throw new TypeError("A function could not be cloned.");
    if (typeof value !== "object" || !value) return value;
    if (copies.has(value)) return copies.get(value);
    const isFlat = ArrayBuffer.isView(value) || value instanceof Date;
    /** @type {any} */
    let copy = Array.isArray(value) ? Array(value.length) : {};
    if (isFlat) copy = Reflect.construct(value.constructor, [value]);
    else if (value instanceof Map) copy = new Map();
    else if (value instanceof Set) copy = new Set();
    copies.set(value, copy);
    if (copy instanceof Map) for (const [key, item] of value) copy.set(clone(key, copies), clone(item, copies));
    else if (copy instanceof Set) for (const item of value) copy.add(clone(item, copies));
    else if (!isFlat) for (const key of Object.keys(value)) copy[key] = clone(value[key], copies);
    return copy;
  }

  const exports = {};
  Object.assign(globalThis, {
    console,
    structuredClone: (/** @type {unknown} */ value) => clone(value, new Map()),
    performance: { now, timeOrigin: start, mark: ignore, measure: ignore },
    module: { exports },
    exports,
  });
}
