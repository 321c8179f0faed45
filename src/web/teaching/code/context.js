// Places a code task among the other tasks of its sheet, since it may call the functions of earlier ones.

/** @import { Answer } from "../formats/answer.js" */
/** @import { CodeTask, Task } from "../formats/items.js" */
/** @import { CodeLanguage } from "./functions.js" */

import { FUNCTION_NAMES } from "./functions.js";

/**
 * @typedef {object} CodeContext
 * @property {number} index The index of the task's function in `FUNCTION_NAMES`, which the worker calls its `task`.
 * @property {CodeLanguage} language
 * @property {(number | undefined)[]} places For each function up to that one, the index of its task on the sheet.
 */

/** @type {(tasks: Task[], task: CodeTask) => CodeContext} */
export function getCodeContext(tasks, task) {
  const index = FUNCTION_NAMES.indexOf(task.function);
  const upToTask = tasks.slice(0, tasks.indexOf(task) + 1);
  const names = upToTask.map((each) => each.type === "code" && each.language === task.language && each.function);
  const places = FUNCTION_NAMES.slice(0, index + 1).map((name) =>
    names.includes(name) ? names.lastIndexOf(name) : undefined,
  );
  return { index, language: task.language, places };
}

/**
 * Returns an answer's language, and one source for each function, even if a hand-in lacks some.
 * @type {(tasks: Task[], task: CodeTask, answer: Answer) => CodeContext & { sources: string[] }}
 */
export function readCodeAnswer(tasks, task, { sources, language = "javascript" }) {
  const context = getCodeContext(tasks, task);
  return {
    ...context,
    language: task.isBuiltIn ? language : task.language,
    sources: context.places.map((_, index) => sources?.[index] ?? ""),
  };
}
