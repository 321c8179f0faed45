// Finds what earlier releases kept in localStorage. It stays there, since a page that was downloaded from such a
// release may still use it. The store imports each text once, and again if it has changed.

/** @import { Kind } from "./store.js" */

import { hash } from "./hash.js";

/**
 * @typedef {object} Import
 * @property {string} id the same in every tab, so that two of them make one item
 * @property {string} marker by which the database remembers that it has been imported
 * @property {string} key
 * @property {unknown} value
 * @property {number} [time]
 * @property {unknown} [attachment]
 */

/**
 * The rest of each name that begins so, with its text.
 * @param {string} prefix
 * @returns {[string, string][]}
 */
function storedUnder(prefix) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
    return names.map((name) => [name.slice(prefix.length), localStorage.getItem(name) ?? ""]);
  } catch {
    return [];
  }
}

/** Nothing if it is damaged. @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @returns {{ drawings: string[], unreadable?: string }} newest first, and the text if some of it is not understood */
export function readDrawings() {
  const text = new Map(storedUnder("game-of-life:drawings")).get("");
  const stored = parse(text ?? "");
  const all = stored?.version === 1 && Array.isArray(stored.drawings) ? stored.drawings : undefined;
  const drawings = all?.filter((/** @type {unknown} */ each) => typeof each === "string") ?? [];
  return { drawings, unreadable: drawings.length === all?.length ? undefined : text };
}

/** @type {(drawing: string, index: number) => Import} */
function boardOf(drawing, index) {
  const key = `drawing-${drawing.length}-${hash(drawing)}`;
  const title = /^#N (.{0,200})/m.exec(drawing)?.[1] ?? "";
  // The drawing is stored as an edit of itself, so that it counts as drawn.
  const card = { key, title, entry: null, seed: null, notes: [], marks: [], drawn: [drawing.length] };
  return {
    id: key,
    marker: drawing,
    key,
    time: Date.now() - 1000 * index,
    value: card,
    attachment: [drawing, drawing],
  };
}

/**
 * @param {Kind} kind
 * @returns {Import[]}
 */
export function importsOf(kind) {
  if (kind === "board") return readDrawings().drawings.map(boardOf);
  return storedUnder(`game-of-life:${kind}:`).map(([key, text]) => {
    const id = `${kind}-${key}-${text.length}-${hash(text)}`;
    return { id, marker: id, key, time: Number(parse(text)?.changed) || undefined, value: text };
  });
}
