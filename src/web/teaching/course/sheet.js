// The ready course. Its words are messages, and its model answers are in composer/course-answers.js.

/** @import { Label } from "messages" */
/** @import { Item, Sheet } from "../formats/sheet.js" */

export const COURSE_ID = "course";

/**
 * @param {string} rows apart by spaces, with O for a live cell
 * @param {number} [width] of a board that wraps, which has them in its middle
 * @param {number} [height]
 */
function rle(rows, width, height = width) {
  const lines = rows.split(" ");
  const cells = lines.join("$").replace(/\./g, "b").replace(/O/g, "o");
  return `x = ${lines[0].length}, y = ${lines.length}, rule = B3/S23${width ? `:T${width},${height}` : ""}\n${cells}!`;
}

const GLIDER = ".O. ..O OOO";

/** @type {[id: string, words: Label, goal?: string, pattern?: string, maxEdits?: string, editable?: string][]} */
const ITEMS = [
  ["rules", "course-rules"],
  ["one-step", "course-one-step", "predictions=1", rle("OOO", 7)],

  ["two-steps", "course-two-steps", "predictions=2", rle("OO.. O... ...O ..OO", 8)],

  ["walk", "course-walk", "predictions=3", rle(GLIDER, 9)],
  ["stillness", "course-stillness"],
  ["mend", "course-mend", "is=still", rle(".OO. O..O .O.O ....", 8), "1"],
  ["still", "course-still", "is=still cells=6", rle(".", 10)],
  ["rhythm", "course-rhythm"],
  ["oscillator", "course-oscillator", "is=oscillator cells>=4", rle(".", 12)],
  ["second-lesson", "course-second-lesson"],
  ["fade", "course-fade", "ends=empty lasts>=3", rle(".", 12)],
  ["ships", "course-ships"],
  ["spaceship", "course-spaceship", "is=spaceship", rle(".", 12)],
  ["repair", "course-repair", "is=spaceship", rle(".O..O O.... O...O OO.O.", 15, 10), "1"],
  ["crashes", "course-crashes"],
  ["stop", "course-stop", "spaceships=0", rle(GLIDER), "4", "6 6 5 5"],
  ["vanish", "course-vanish", "ends=empty", rle(GLIDER), "3", "5 8 5 4"],
  ["long-lives", "course-long-lives"],
  ["long-life", "course-long-life", "cells<=7 lasts>=100", rle("."), "", "0 0 7 7"],
  ["the-end", "course-the-end"],
];

/**
 * @param {import("../../locales/translator.js").Translator} words
 * @returns {Sheet}
 */
export function course({ say, language }) {
  /** @type {Item[]} */
  const items = ITEMS.map(([id, words, goal, pattern = "", maxEdits = "", editable = ""]) =>
    goal
      ? { type: "task", id, task: say(words), goal, pattern, maxEdits, editable }
      : { type: "text", id, text: say(words) },
  );
  return { id: COURSE_ID, title: say("course-title"), lang: language, items };
}
