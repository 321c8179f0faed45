// Keeps each wording of a sheet's questions that has gone to pupils. A teacher may rewrite the questions for the next
// class, and still needs the old right answers to grade the last one.

/** @import { StoredItem, Store } from "../../storage/store.js" */
/** @import { Sheet } from "../formats/sheet.js" */

import { hash } from "../../storage/hash.js";
import { isClosedQuestion } from "../formats/items.js";
import { writeSheetFile } from "../formats/sheet.js";
import { listMySheets } from "./my-sheets.js";

/** Versions share a key unless they ask something else, so a corrected right answer needs no old version. @type {(sheetKey: string, sheet: Sheet) => string} */
function getVersionKey(sheetKey, { items }) {
  const wording = items
    .filter(isClosedQuestion)
    .map((item) =>
      JSON.stringify([
        item.id,
        item.task,
        item.pattern,
        item.type === "choice" && item.options.map(({ text }) => text),
      ]),
    );
  return `${sheetKey}-${hash(wording.sort().join())}`;
}

/** Returns the key of the sheet that a version belongs to. @param {Pick<StoredItem<string>, "key">} version */
export const getSheetKey = ({ key }) => key.slice(0, key.lastIndexOf("-"));

/** @type {(handedOut: Store<string>, sheetKey: string, sheet: Sheet) => void} */
export function keepHandedOutVersion(handedOut, sheetKey, sheet) {
  const key = getVersionKey(sheetKey, sheet);
  const text = writeSheetFile(sheet);
  if (sheet.items.some(isClosedQuestion) && handedOut.readForUpdate(key) !== text) handedOut.put(key, text);
}

/** Returns the versions that ask something else than their sheet does now. @type {(handedOut: Store<string>, sheets: Store<string>) => ReturnType<typeof listMySheets>} */
export function listEarlierVersions(handedOut, sheets) {
  const currentKeys = listMySheets(sheets).map(({ key, sheet }) => getVersionKey(key, sheet));
  return listMySheets(handedOut).filter(
    (version) => sheets.find(getSheetKey(version)) && !currentKeys.includes(version.key),
  );
}
