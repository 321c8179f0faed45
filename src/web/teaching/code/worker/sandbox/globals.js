// What a browser or Node.js has beside the language itself, as far as a program about Life may use it.

/**
 * @typedef {object} Output
 * @property {number} count of the lines that the program has printed, shown or not
 * @property {number} most lines that are shown
 * @property {(line: string) => void} print
 */

/**
 * This runs inside QuickJS, which gets its text. So it can name nothing outside itself.
 * @param {Output} output
 * @returns {(value: unknown) => string} how the console shows a value
 */
export function defineGlobals(output) {
  /** @type {(value: any) => string} */
  const shown = (value) => {
    if (typeof value === "function") return `function ${value.name}`.trim();
    if (typeof value !== "object" || !value || value instanceof Error) return String(value);
    if (Array.isArray(value))
      return `[${value
        .slice(0, 100)
        .map((each) => (each === value ? "…" : shown(each)))
        .join(", ")}]`;
    try {
      return JSON.stringify(value);
    } catch {
      return "{…}";
    }
  };
  // Lines past the limit are only counted, since writing them out would take most of the time.
  const log = (/** @type {unknown[]} */ ...values) => {
    if (output.count++ < output.most) output.print(values.map(shown).join(" "));
  };

  const start = Date.now();
  const now = () => Date.now() - start;
  const ignore = () => {};
  const [timers, counters] = [new Map(), new Map()];
  const timeLog = (label = "default") => log(`${label}: ${now() - (timers.get(label) ?? now())} ms`);
  /** @type {Record<string, Function>} */
  const console = {
    assert: (/** @type {unknown[]} */ ...[holds, ...values]) => void (holds || log("Assertion failed:", ...values)),
    count: (label = "default") => log(`${label}:`, counters.set(label, (counters.get(label) ?? 0) + 1).get(label)),
    countReset: (label = "default") => void counters.delete(label),
    time: (label = "default") => void timers.set(label, now()),
    timeLog,
    timeEnd: timeLog,
  };
  for (const name of "log info warn error debug table dir dirxml trace group groupCollapsed".split(" "))
    console[name] = log;
  for (const name of "clear groupEnd profile profileEnd timeStamp".split(" ")) console[name] = ignore;

  /**
   * As in a browser, a row that stands twice in the original is one row in the copy too.
   * @type {(value: any, copies: Map<object, object>) => any}
   */
  const clone = (value, copies) => {
    if (typeof value === "function") throw new TypeError("A function could not be cloned.");
    if (typeof value !== "object" || !value) return value;
    if (copies.has(value)) return copies.get(value);
    const isFlat = ArrayBuffer.isView(value) || value instanceof Date;
    const Collection = [Map, Set].find((kind) => value instanceof kind);
    /** @type {any} */
    const copy = isFlat
      ? Reflect.construct(value.constructor, [value])
      : Array.isArray(value)
        ? Array(value.length)
        : Reflect.construct(Collection ?? Object, []);
    copies.set(value, copy);
    if (copy instanceof Map) for (const [key, each] of value) copy.set(clone(key, copies), clone(each, copies));
    else if (copy instanceof Set) for (const each of value) copy.add(clone(each, copies));
    else if (!isFlat) for (const key of Object.keys(value)) copy[key] = clone(value[key], copies);
    return copy;
  };

  const exports = {};
  Object.assign(globalThis, {
    console,
    structuredClone: (/** @type {unknown} */ value) => clone(value, new Map()),
    performance: { now, timeOrigin: start, mark: ignore, measure: ignore },
    module: { exports },
    exports,
  });
  return shown;
}
