// The teacher's sheets in the store, where each is the text of its file.

/** @import { Item, Store } from "../../storage/store.js" */
/** @import { Sheet } from "../formats/sheet.js" */

import { readSheetFile } from "../formats/sheet.js";

/** @type {WeakMap<Item<string>, Sheet | undefined>} */
const parsed = new WeakMap();

/**
 * Nothing if it is damaged, or newer. The sheet is shared, and must not be changed.
 * @param {Item<string>} item
 */
export function sheetIn(item) {
  try {
    if (!parsed.has(item)) parsed.set(item, readSheetFile(item.value));
  } catch {
    parsed.set(item, undefined);
  }
  return parsed.get(item);
}

/**
 * Those that can be read, the latest first.
 * @param {Store<string>} store
 */
export const sheetsIn = (store) =>
  store.items.flatMap((item) => {
    const sheet = sheetIn(item);
    return sheet ? [{ key: item.key, changed: item.time, sheet }] : [];
  });
