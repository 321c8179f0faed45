// A model answer to each of the course's tasks that is drawn. Only the teacher's script holds them.

/** @import { Answer } from "../formats/answer.js" */

/**
 * @param {string} rows apart by spaces, with O for a cell that is changed
 * @param {number} left
 * @param {number} top
 * @returns {Answer}
 */
function drawn(rows, left, top) {
  /** @type {(row: string, y: number) => [number, number][]} */
  const cellsOf = (row, y) => [...row.matchAll(/O/g)].map(({ index }) => [left + index, top + y]);
  return { changed: rows.split(" ").flatMap(cellsOf), guesses: [] };
}

/** @type {Record<string, Answer>} */
export const COURSE_ANSWERS = {
  mend: drawn("O", 4, 5),
  still: drawn(".OO. O..O .OO.", 3, 3),
  oscillator: drawn(".OOO OOO.", 4, 5),
  fade: drawn("O.... .O... ..O.. ...O. ....O", 3, 3),
  spaceship: drawn(".O. ..O OOO", 4, 4),
  repair: drawn("O", 7, 6),
  stop: drawn("OO OO", 7, 7),
  vanish: drawn("OOO", 7, 8),
  "long-life": drawn(".OO OO. .O.", 2, 2),
};
