// Reads the teacher's own sheets from the store, which holds each as the text of its file.

/** @import { StoredItem, Store } from "../../storage/store.js" */
/** @import { Sheet } from "../formats/sheet.js" */

import { readSheetFile } from "../formats/sheet.js";
import { say } from "../shared/i18n.js";

/** @type {WeakMap<StoredItem<string>, Sheet | undefined>} */
const cache = new WeakMap();

/**
 * Returns `undefined` if the sheet is damaged or from a newer version. The result is cached, so do not change it.
 * @param {StoredItem<string>} item
 */
export function readStoredSheet(item) {
  try {
    if (!cache.has(item)) cache.set(item, readSheetFile(item.value));
  } catch {
    cache.set(item, undefined);
  }
  return cache.get(item);
}

/** Returns the sheets that can be read, the latest first. @param {Store<string>} store */
export const listMySheets = (store) =>
  store.items.flatMap((item) => {
    const sheet = readStoredSheet(item);
    return sheet ? [{ key: item.key, time: item.time, sheet }] : [];
  });

/** @param {{ title: string } | undefined} sheet */
export const getDisplayTitle = (sheet) => sheet?.title || say("untitled-sheet");
