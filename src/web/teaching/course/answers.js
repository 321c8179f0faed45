// The model answers to the course's drawing tasks. Only the teacher's script may import this file.

/** @import { Answer } from "../formats/answer.js" */

/**
 * @param {string} picture rows that are separated by spaces, with O for a changed cell
 * @param {number} left
 * @param {number} top
 * @returns {Answer}
 */
function toAnswer(picture, left, top) {
  /** @type {(row: string, y: number) => [number, number][]} */
  const findCells = (row, y) => [...row.matchAll(/O/g)].map(({ index }) => [left + index, top + y]);
  return { changed: picture.split(" ").flatMap(findCells), guesses: [] };
}

/** @type {Record<string, Answer>} */
export const COURSE_ANSWERS = {
  mend: toAnswer("O", 4, 5),
  still: toAnswer(".OO. O..O .OO.", 3, 3),
  oscillator: toAnswer(".OOO OOO.", 4, 5),
  fade: toAnswer("O.... .O... ..O.. ...O. ....O", 3, 3),
  spaceship: toAnswer(".O. ..O OOO", 4, 4),
  repair: toAnswer("O", 7, 6),
  stop: toAnswer("OO OO", 7, 7),
  vanish: toAnswer("OOO", 7, 8),
  "long-life": toAnswer(".OO OO. .O.", 2, 2),
};
