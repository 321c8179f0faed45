// Defines the five tasks of code.html. To the pupil's page and to grading, they are a sheet like any other.

/** @import { Label } from "messages" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { Sheet } from "../formats/sheet.js" */
/** @import { CodeLanguage } from "./functions.js" */

import { removeDirectionMarks } from "../../locales/direction.js";
import { COMMENT_SIGNS, FUNCTION_NAMES, functionName, inCodeLanguage, PARAMETERS } from "./functions.js";

export const CODE_SHEET_ID = "code";

/**
 * @typedef {object} TaskDefinition
 * @property {Label} title
 * @property {Label} text
 * @property {Label[]} hints
 * @property {Label} todo The comment that replaces `TODO` in the body.
 * @property {Record<CodeLanguage, string[]>} body The lines of the starter code's function.
 * @property {number[]} [calls] The earlier tasks whose functions help with this one.
 * @property {number} [basedOn] An earlier task whose code is a good beginning.
 */

const SIZES = {
  javascript: ["const height = board.length;", "const width = board[0].length;"],
  python: ["height = len(board)", "width = len(board[0])"],
};
const TODO = ["TODO", "", ""];
const COUNTING_BODY = {
  javascript: [...SIZES.javascript, "let count = 0;", "", ...TODO, "return count;"],
  python: [...SIZES.python, "count = 0", "", ...TODO, "return count"],
};
const GENERATION_BODY = {
  javascript: [...SIZES.javascript, "const next = [];", "", ...TODO, "return next;"],
  python: [...SIZES.python, "new_board = []", "", ...TODO, "return new_board"],
};
const RULE_BODY = { javascript: [...TODO, "return alive;"], python: [...TODO, "return alive"] };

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
    body: GENERATION_BODY,
    calls: [2, 1],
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

/** @type {(index: number, codeLanguage: CodeLanguage, translator: Translator) => string} */
export function starterCode(index, codeLanguage, { say }) {
  const { body, todo } = TASKS[index];
  const signature = `${functionName(index, codeLanguage)}(${PARAMETERS[index]})`;
  const comment = `${COMMENT_SIGNS[codeLanguage]} ${removeDirectionMarks(say(inCodeLanguage(todo, codeLanguage)))}`;
  /** @type {(indent: string) => string} */
  const joinBody = (indent) => body[codeLanguage].map((line) => indent + (line === "TODO" ? comment : line)).join("\n");
  if (codeLanguage === "python") return `def ${signature}:\n${joinBody("    ")}\n`;
  return `function ${signature} {\n${joinBody("  ")}\n}\n`;
}

/** @type {(translator: Translator, codeLanguage?: CodeLanguage) => Sheet} */
export function createCodeSheet(translator, codeLanguage = "javascript") {
  const { say, language } = translator;
  return {
    id: CODE_SHEET_ID,
    title: say("code-page-title"),
    lang: language,
    items: TASKS.map(({ hints }, index) => ({
      type: "code",
      id: FUNCTION_NAMES[index].toLowerCase(),
      task: "",
      function: FUNCTION_NAMES[index],
      language: codeLanguage,
      starter: starterCode(index, codeLanguage, translator),
      hints: hints.map((hint) => say(inCodeLanguage(hint, codeLanguage))),
      isBuiltIn: true,
    })),
  };
}
