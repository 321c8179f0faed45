// Inspects and formats the pupil's values. QuickJS gets only the function's text, so it can use nothing outside itself.

/** @typedef {ReturnType<typeof createValueUtils>} ValueUtils */

export function createValueUtils() {
  /** Returns a value as the console shows it. @type {(value: any) => string} */
  function format(value) {
    if (typeof value === "function") return `function ${value.name}`.trim();
    if (typeof value !== "object" || !value || value instanceof Error) return String(value);
    if (Array.isArray(value)) {
      const items = value.slice(0, 100).map((item) => (item === value ? "…" : format(item)));
      return `[${items.join(", ")}]`;
    }
    try {
      return JSON.stringify(value);
    } catch {
      return "{…}";
    }
  }
  /** Half an emoji is dropped, since Rust would reject it. @type {(text: unknown, length: number) => string} */
  const truncate = (text, length) => `${text}`.slice(0, length).replace(/\p{Surrogate}/gu, "");
  /** Returns a value as a message quotes it. @param {unknown} value */
  const quote = (value) => truncate(typeof value === "string" ? `"${value}"` : format(value), 40);
  /** Typed arrays count too. @param {any} value */
  const isList = (value) => typeof value === "object" && typeof value?.length === "number";
  return { format, truncate, quote, isList };
}
