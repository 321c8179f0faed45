// Brings the drawings of version 1 into My boards. They also stay where they are, untouched.

/** @import { Shelf } from "./shelf.js" */

import { LONGEST_TITLE } from "./board.js";

const KEY = "game-of-life:drawings";

/**
 * The same in every tab, so that two of them make one board of a drawing.
 * @param {string} drawing
 */
function keyOf(drawing) {
  let hash = 0;
  for (let index = 0; index < drawing.length; index++) hash = (Math.imul(hash, 31) + drawing.charCodeAt(index)) >>> 0;
  return `drawing-${drawing.length}-${hash}`;
}

/** @returns {{ drawings: string[], unreadable?: string }} newest first */
function readDrawings() {
  let text;
  try {
    text = localStorage.getItem(KEY) ?? undefined;
    if (text === undefined) return { drawings: [] };
    const { version, drawings: all } = JSON.parse(text);
    const drawings = version === 1 ? all.filter((/** @type {unknown} */ each) => typeof each === "string") : [];
    return { drawings, unreadable: version === 1 && drawings.length === all.length ? undefined : text };
  } catch {
    return { drawings: [], unreadable: text };
  }
}

/**
 * @param {Shelf} shelf
 * @returns {Promise<string | undefined>} what was stored, if some of it cannot be understood
 */
export async function migrateDrawings(shelf) {
  const { drawings, unreadable } = readDrawings();
  const now = Date.now();
  for (const [index, drawing] of drawings.entries()) {
    if (await shelf.hasMigrated(drawing)) continue;
    const title = (/^#N (.*)/m.exec(drawing)?.[1] ?? "").slice(0, LONGEST_TITLE);
    // As an edit of itself, so that it counts as drawn.
    const card = {
      key: keyOf(drawing),
      time: now - index,
      title,
      entry: null,
      seed: null,
      notes: [],
      marks: [],
      drawn: [drawing.length],
    };
    await shelf.add({ card, texts: [drawing, drawing] }, { origin: drawing });
  }
  return unreadable;
}
