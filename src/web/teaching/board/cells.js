// Set operations on lists of cells.

/** @import { Cell } from "../../game-of-life.js" */

/** @type {(cells: Cell[], unwanted: Cell[]) => Cell[]} */
export function subtract(cells, unwanted) {
  const keys = new Set(unwanted.map(String));
  return cells.filter((cell) => !keys.has(String(cell)));
}

/** Returns the cells that are in exactly one of the lists. @type {(a: Cell[], b: Cell[]) => Cell[]} */
export const symmetricDifference = (a, b) => [...subtract(a, b), ...subtract(b, a)];
