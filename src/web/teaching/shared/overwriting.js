// Tells an edit that takes the place of much work, which then goes to the bin, from ordinary editing.

/** @import { Cell } from "../../game-of-life.js" */

import { without } from "../board/figure.js";

const MANY_LETTERS = 30;
const MANY_CELLS = 3;

/** @type {(before: string, after: string) => boolean} */
export function removesManyLetters(before, after) {
  let [start, end] = [0, 0];
  while (start < before.length && before[start] === after[start]) start++;
  while (start + end < before.length && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end >= MANY_LETTERS;
}

/** @type {(before: Cell[], after: Cell[]) => boolean} */
export const removesManyCells = (before, after) => without(before, after).length >= MANY_CELLS;
