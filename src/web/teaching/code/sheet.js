// Defines the five tasks of code.html. To the pupil's page and to grading, they are a sheet like any other.

/** @import { Label } from "messages" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { Sheet } from "../formats/sheet.js" */

import { FUNCTION_NAMES, PARAMETERS } from "./functions.js";

export const CODE_SHEET_ID = "code";

/**
 * @typedef {object} TaskDefinition
 * @property {Label} title
 * @property {Label} text
 * @property {Label[]} hints
 * @property {Label} todo The comment that replaces `TODO` in the body.
 * @property {string[]} body The lines of the starter code's function.
 * @property {number} [basedOn] An earlier task whose code is a good beginning.
 */

const SIZES = ["const height = board.length;", "const width = board[0].length;"];
const COUNTING_BODY = [...SIZES, "let count = 0;", "", "TODO", "", "", "return count;"];
const RULE_BODY = ["TODO", "", "", "return alive;"];

/** The tasks, in the order of `FUNCTION_NAMES`. @type {TaskDefinition[]} */
export const TASKS = [
  {
    body: COUNTING_BODY,
    title: "counting-title",
    text: "counting-text",
    todo: "counting-todo",
    hints: ["counting-hint-1", "counting-hint-2", "counting-hint-3"],
  },
  {
    body: RULE_BODY,
    title: "next-state-title",
    text: "next-state-text",
    todo: "next-state-todo",
    hints: ["next-state-hint-1", "next-state-hint-2", "next-state-hint-3"],
  },
  {
    body: COUNTING_BODY,
    title: "torus-title",
    text: "torus-text",
    todo: "counting-todo",
    basedOn: 0,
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
    body: RULE_BODY,
    title: "own-rule-title",
    text: "own-rule-text",
    todo: "next-state-todo",
    basedOn: 1,
    hints: ["own-rule-hint-1", "own-rule-hint-2"],
  },
];

/** @type {(task: number, translator: Translator) => string} */
export function starterCode(task, { say }) {
  const { body, todo } = TASKS[task];
  const lines = body.map((line) => `  ${line === "TODO" ? `// ${say(todo)}` : line}`);
  return `function ${FUNCTION_NAMES[task]}(${PARAMETERS[task]}) {\n${lines.join("\n")}\n}\n`;
}

/** @type {(translator: Translator) => Sheet} */
export function createCodeSheet({ say, language }) {
  const unusedBoardFields = { goal: "", pattern: "", maxEdits: "", editable: "" };
  return {
    id: CODE_SHEET_ID,
    title: say("code-page-title"),
    lang: language,
    items: TASKS.map(({ title }, task) => ({
      type: "task",
      id: FUNCTION_NAMES[task].toLowerCase(),
      task: say(title),
      ...unusedBoardFields,
    })),
  };
}
