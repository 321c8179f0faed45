// Checks a task for what the teacher should know before handing it out.

/** @import { Task } from "../formats/sheet.js" */

import { describeGoal } from "../board/goal.js";
import { validateTask } from "../board/task-errors.js";
import { EMPTY_ANSWER } from "../formats/answer.js";
import { say } from "../shared/i18n.js";

/**
 * @typedef {object} Review
 * @property {string} [error] why the task cannot be handed out
 * @property {string} [caution] why it should not be, although it can
 * @property {boolean} [hasValidModel] true if the model answer solves the task
 */

/** @type {(task: Task) => Promise<Review>} */
export async function reviewTask(task) {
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
