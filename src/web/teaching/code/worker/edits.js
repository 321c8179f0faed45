// Describes changes to a source text by their positions in the original, and applies them.

/** @typedef {{ start: number, end: number, text: string }} Edit */

/** @type {(at: number, text: string) => Edit} */
export const insert = (at, text) => ({ start: at, end: at, text });

/** @type {(range: { start: number, end: number }, text: string) => Edit} */
export const replace = ({ start, end }, text) => ({ start, end, text });

/** Insertions at one position keep their order. @type {(source: string, edits: Edit[]) => string} */
export function applyEdits(source, edits) {
  const lastFirst = [...edits].sort((a, b) => a.start - b.start).reverse();
  return lastFirst.reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), source);
}
