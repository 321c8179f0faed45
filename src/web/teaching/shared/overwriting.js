// Recognises an edit that overwrites much work at once. The version before such an edit is kept in the bin.

/** @import { Cell } from "../../game-of-life.js" */

import { subtract } from "../board/cells.js";

const MANY_CHARACTERS = 30;
const MANY_CELLS = 3;

/** @type {(before: string, after: string) => boolean} */
export function removesManyCharacters(before, after) {
  let prefix = 0;
  while (prefix < before.length && before[prefix] === after[prefix]) prefix++;
  let suffix = 0;
  while (prefix + suffix < before.length && before.at(-1 - suffix) === after.at(-1 - suffix)) suffix++;
  return before.length - prefix - suffix >= MANY_CHARACTERS;
}

/** @type {(before: Cell[], after: Cell[]) => boolean} */
export const removesManyCells = (before, after) => subtract(before, after).length >= MANY_CELLS;
