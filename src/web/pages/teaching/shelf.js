// The teacher's sheets in this browser. Each has a key of its own, so that two tabs lose nothing.

/** @import { Sheet } from "./formats/sheet.js" */

import { readSheetFile, writeSheetFile } from "./formats/sheet.js";

/** @typedef {{ key: string, changed: number, sheet: Sheet }} Kept */

const PREFIX = "game-of-life:sheet:";

/** What the browser has refused to store, as long as the page is open. @type {Map<string, Kept>} */
export const unstored = new Map();

/**
 * One that cannot be read stays where it is.
 * @param {string} key
 * @returns {Kept | undefined}
 */
export function keptSheet(key) {
  try {
    const text = localStorage.getItem(PREFIX + key) ?? "";
    return unstored.get(key) ?? { key, sheet: readSheetFile(text), changed: Number(JSON.parse(text).changed) || 0 };
  } catch {
    return unstored.get(key);
  }
}

/** Latest first, and how many cannot be read. */
export function keptSheets() {
  const keys = new Set(unstored.keys());
  try {
    Object.keys(localStorage).forEach((name) => name.startsWith(PREFIX) && keys.add(name.slice(PREFIX.length)));
  } catch {
    // The first `keep` tells of it.
  }
  const sheets = [...keys].flatMap((key) => keptSheet(key) ?? []).sort((one, other) => other.changed - one.changed);
  return { sheets, unreadable: keys.size - sheets.length };
}

/** @param {Kept} kept */
export function keep(kept) {
  const { key, changed, sheet } = kept;
  try {
    localStorage.setItem(PREFIX + key, writeSheetFile(Object.assign({ changed }, sheet)));
    unstored.delete(key);
  } catch {
    unstored.set(key, kept);
  }
}

/** @param {string} key */
export function discard(key) {
  unstored.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Then it was never there.
  }
}

/** @param {(key: string) => void} changed by another tab */
export function watchShelf(changed) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)));
}
