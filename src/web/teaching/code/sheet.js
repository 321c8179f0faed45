// The five tasks of code.html. To the pupil's page and to the marks, they are a sheet like any other.

/** @import { Label } from "messages" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { Sheet } from "../formats/sheet.js" */

import { FUNCTIONS, PARAMETERS } from "./functions.js";

export const CODE_ID = "code";

/**
 * @typedef {object} Lesson
 * @property {Label} title
 * @property {Label} text
 * @property {Label[]} hints
 * @property {Label} todo the comment that stands for `TODO` in the body
 * @property {string[]} body
 * @property {number} [startsFrom] an earlier task, whose code is a good beginning
 */

const SIZES = ["const height = board.length;", "const width = board[0].length;"];
const COUNTING = { body: [...SIZES, "let count = 0;", "", "TODO", "", "", "return count;"] };
const DECIDING = { body: ["TODO", "", "", "return alive;"] };

/** In the order of `FUNCTIONS`. @type {Lesson[]} */
export const LESSONS = [
  {
    ...COUNTING,
    title: "counting-title",
    text: "counting-text",
    todo: "counting-todo",
    hints: ["counting-hint-1", "counting-hint-2", "counting-hint-3"],
  },
  {
    ...DECIDING,
    title: "next-state-title",
    text: "next-state-text",
    todo: "next-state-todo",
    hints: ["next-state-hint-1", "next-state-hint-2", "next-state-hint-3"],
  },
  {
    ...COUNTING,
    title: "torus-title",
    text: "torus-text",
    todo: "counting-todo",
    startsFrom: 0,
    hints: ["torus-hint-1", "torus-hint-2", "torus-hint-3"],
  },
  {
    body: [...SIZES, "const next = [];", "", "TODO", "", "", "return next;"],
    title: "generation-title",
    text: "generation-text",
    todo: "generation-todo",
    hints: ["generation-hint-1", "generation-hint-2", "generation-hint-3"],
  },
  {
    ...DECIDING,
    title: "own-rule-title",
    text: "own-rule-text",
    todo: "next-state-todo",
    startsFrom: 1,
    hints: ["own-rule-hint-1", "own-rule-hint-2"],
  },
];

/**
 * @param {number} task
 * @param {Translator} words
 */
export function skeleton(task, { say }) {
  const { body, todo } = LESSONS[task];
  const lines = body.map((line) => `  ${line === "TODO" ? `// ${say(todo)}` : line}`);
  return `function ${FUNCTIONS[task]}(${PARAMETERS[task]}) {\n${lines.join("\n")}\n}\n`;
}

/**
 * @param {Translator} words
 * @returns {Sheet}
 */
export function codeSheet({ say, language }) {
  const terms = { goal: "", pattern: "", maxEdits: "", editable: "" };
  return {
    id: CODE_ID,
    title: say("program-the-rule"),
    lang: language,
    items: LESSONS.map(({ title }, task) => ({
      type: "task",
      id: FUNCTIONS[task].toLowerCase(),
      task: say(title),
      ...terms,
    })),
  };
}
