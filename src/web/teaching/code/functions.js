// The functions that pupils write, and the limits within which they run. The page and the worker share these.

/** @import { Label, Message } from "messages" */
/** @import { Task } from "../../generated/coach.js" */

/** The name of each task's function. Each may call those before it. @type {Task[]} */
export const FUNCTION_NAMES = ["countNeighbours", "nextState", "countOnTorus", "nextGeneration", "myRule"];

export const CODE_LANGUAGES = /** @type {const} */ (["javascript", "python"]);
export const LANGUAGE_NAMES = { javascript: "JavaScript", python: "Python" };
export const COMMENT_SIGNS = { javascript: "//", python: "#" };
/** @typedef {(typeof CODE_LANGUAGES)[number]} CodeLanguage */

/** Returns the name that a task's function has in a language. @type {(task: number, language: CodeLanguage) => string} */
export const functionName = (task, language) =>
  language === "python"
    ? FUNCTION_NAMES[task].replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)
    : FUNCTION_NAMES[task];

export const PARAMETERS = ["board, x, y", "alive, neighbours", "board, x, y", "board", "alive, neighbours"];

/** The times leave room for a slow tablet. Most endless loops reach the limit on iterations far sooner. */
export const LIMITS = { checkSeconds: 10, generationSeconds: 2, iterations: 100_000, mebibytes: 64 };

/** @param {number} task */
export const isCountingTask = (task) => FUNCTION_NAMES[task].startsWith("count");

/** The output of a program in any `other` language can be checked too. @typedef {CodeLanguage | "other"} Wording */

/** Makes a message use the words that fit a programming language. @type {(message: Label | Message, codeLanguage: Wording) => Message} */
export const inCodeLanguage = (message, codeLanguage) => ({
  ...Object(typeof message === "string" ? { id: message } : message),
  codeLanguage,
});
