// Reads and writes RLE for squares of cells with one byte a cell. This shares no code with the product that it checks.

import { readFileSync, writeFileSync } from "node:fs";

/**
 * Returns random cells. They are the same in every run.
 * @param {number} side
 * @param {number} [percent] of them are alive
 * @returns {Uint8Array}
 */
export function soupCells(side, percent = 35) {
  let state = 2463534242;
  return new Uint8Array(side * side).map(() => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Number(state >>> 0 < (percent / 100) * 2 ** 32);
  });
}

/**
 * @param {string} path
 * @param {Uint8Array} cells
 * @param {number} side
 * @param {string} rule
 */
export function writeSquare(path, cells, side, rule) {
  const rows = Array.from({ length: side }, (_, y) => {
    const [row, runs] = [cells.subarray(y * side, (y + 1) * side), /** @type {string[]} */ ([])];
    for (let end = 1, start = 0; end <= side; end++) {
      if (end < side && row[end] === row[start]) continue;
      runs.push(`${end - start > 1 ? end - start : ""}${row[start] ? "o" : "b"}${runs.length % 40 === 39 ? "\n" : ""}`);
      start = end;
    }
    return runs.join("");
  });
  writeFileSync(path, `x = ${side}, y = ${side}, rule = ${rule}\n${rows.join("$\n")}!\n`);
}

/**
 * @param {string} path
 * @param {number} side
 */
export function readSquare(path, side) {
  const cells = new Uint8Array(side * side);
  let [x, y] = [0, 0];
  const body = readFileSync(path, "latin1").replace(/^[#x].*/gm, "");
  for (const [, digits, letter] of body.matchAll(/(\d*)([bo$])/g)) {
    const run = Number(digits || 1);
    if (letter === "o") cells.fill(1, y * side + x, y * side + x + run);
    [x, y] = letter === "$" ? [0, y + run] : [x + run, y];
  }
  return cells;
}
