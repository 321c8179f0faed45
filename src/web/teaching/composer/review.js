// Checks a task for what the teacher should know before handing it out.

/** @import { Label } from "messages" */
/** @import { BoardTask, CodeTask, Question, Task } from "../formats/items.js" */

import { describeGoal } from "../board/goal.js";
import { validateTask } from "../board/task-errors.js";
import { FUNCTION_NAMES, functionName } from "../code/functions.js";
import { EMPTY_ANSWER } from "../formats/answer.js";
import { readNumbers } from "../formats/numbers.js";
import { toChoiceAnswer } from "../formats/questions.js";
import { say } from "../shared/i18n.js";

/**
 * @typedef {object} Review
 * @property {string} [error] why the task cannot be handed out
 * @property {string} [caution] why it should not be, although it can
 * @property {boolean} [hasValidModel] true if the model answer solves the task
 */

/** @type {(task: BoardTask) => Promise<Review>} */
async function reviewBoardTask(task) {
  const { error, grader } = await validateTask(task);
  if (!grader) return { error };
  const { isPredictionOnly } = describeGoal(task);
  const isAlreadySolved = !isPredictionOnly && !(await grader.grade(EMPTY_ANSWER, "quick")).reasons.length;
  if (isAlreadySolved) return { caution: say("already-solved") };
  const flaw = grader.service.flaw();
  if (flaw) return { caution: say(flaw) };
  if (isPredictionOnly || !task.model) return {};
  const { reasons } = await grader.grade(task.model);
  if (!reasons.length) return { hasValidModel: true };
  return { caution: say({ id: "model-fails", reasons: reasons.map(say).join(" ") }) };
}

/** @type {(question: Question) => Label | undefined} */
function findQuestionError(question) {
  if (!question.task.trim()) return "question-required";
  if (question.type === "number") {
    const { length } = readNumbers(question.rightAnswer ?? "");
    if (length !== 1) return length ? "right-number-ambiguous" : "right-number-required";
  }
  if (question.type !== "choice") return undefined;
  const texts = question.options.map((option) => toChoiceAnswer([option]));
  if (texts.length < 2 || texts.includes("") || new Set(texts).size < texts.length) return "options-required";
  return question.options.some(({ isRight }) => isRight) ? undefined : "right-option-required";
}

/** @type {(task: CodeTask) => Review} */
function reviewCodeTask(task) {
  const name = functionName(FUNCTION_NAMES.indexOf(task.function), task.language);
  return task.starter.includes(name) ? {} : { caution: say({ id: "starter-lacks-function", name }) };
}

/** @type {(task: Task) => Promise<Review>} */
export async function reviewTask(task) {
  if (task.type === "task") return reviewBoardTask(task);
  if (task.type === "code") return reviewCodeTask(task);
  const error = findQuestionError(task);
  return error ? { error: say(error) } : {};
}
