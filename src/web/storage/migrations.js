// Finds what earlier releases kept in localStorage. It stays there, since a page that was downloaded from such a
// release may still use it. The store imports each text once, and again if it has changed.

/** @import { Kind } from "./store.js" */

import { hash } from "./hash.js";

/**
 * @typedef {object} LegacyItem
 * @property {string} id is the same in every tab, so that two tabs that import at once make one item
 * @property {string} marker the name under which the database remembers the import
 * @property {string} key
 * @property {unknown} value
 * @property {number} [time]
 * @property {unknown} [attachment]
 */

/**
 * Returns the entries of localStorage whose names begin with `prefix`, without that prefix.
 * @param {string} prefix
 * @returns {[string, string][]}
 */
function readEntries(prefix) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
    return names.map((name) => [name.slice(prefix.length), localStorage.getItem(name) ?? ""]);
  } catch {
    return [];
  }
}

/** Returns `undefined` if the text is not JSON. @param {string} text */
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Returns the stored drawings, newest first. If some of the stored text is not understood, `unreadable` holds all of it.
 * @returns {{ drawings: string[], unreadable?: string }}
 */
export function readLegacyDrawings() {
  const text = new Map(readEntries("game-of-life:drawings")).get("");
  const stored = parseJson(text ?? "");
  const all = stored?.version === 1 && Array.isArray(stored.drawings) ? stored.drawings : undefined;
  const drawings = all?.filter((/** @type {unknown} */ entry) => typeof entry === "string") ?? [];
  return { drawings, unreadable: drawings.length === all?.length ? undefined : text };
}

/** @type {(drawing: string, index: number) => LegacyItem} */
function toBoardItem(drawing, index) {
  const key = `drawing-${drawing.length}-${hash(drawing)}`;
  const title = /^#N (.{0,200})/m.exec(drawing)?.[1] ?? "";
  // The drawing is stored as an edit of itself, so that it counts as drawn.
  const card = { key, title, entry: null, seed: null, notes: [], marks: [], drawn: [drawing.length] };
  // Drawings have no times of their own, so these only keep their order.
  const time = Date.now() - 1000 * index;
  return { id: key, marker: drawing, key, time, value: card, attachment: [drawing, drawing] };
}

/**
 * @param {Kind} kind
 * @returns {LegacyItem[]}
 */
export function findLegacyItems(kind) {
  if (kind === "board") return readLegacyDrawings().drawings.map(toBoardItem);
  return readEntries(`game-of-life:${kind}:`).map(([key, text]) => {
    const id = `${kind}-${key}-${text.length}-${hash(text)}`;
    return { id, marker: id, key, time: Number(parseJson(text)?.changed) || undefined, value: text };
  });
}
