// What a teacher should know about a task before it goes out.

/** @import { Task } from "../formats/sheet.js" */

import { UNTOUCHED } from "../formats/answer.js";
import { readGoal, say } from "../i18n.js";
import { openTask } from "../board/task-errors.js";

/**
 * @typedef {object} Review
 * @property {string} [fault] why it cannot go out
 * @property {string} [doubt] it can, but hardly should
 * @property {boolean} [hasModel] that solves it
 */

/**
 * Nothing of a goal that is missing or refused, of which `review` tells.
 * @param {Task} task
 * @returns {Partial<ReturnType<typeof readGoal>>}
 */
export function goalOf({ goal }) {
  try {
    return goal.trim() ? readGoal(goal) : {};
  } catch {
    return {};
  }
}

/**
 * @param {Task} task
 * @returns {Promise<Review>}
 */
export async function review(task) {
  const { fault, marker } = await openTask(task);
  if (!marker) return { fault };
  const { isOnlyPredicting } = goalOf(task);
  if (!isOnlyPredicting && !(await marker.mark(UNTOUCHED, "glance")).reasons.length) {
    return { doubt: say("solved-as-it-is") };
  }
  const flaw = marker.service.flaw();
  if (flaw) return { doubt: say(flaw) };
  if (isOnlyPredicting) return {};
  const reasons = task.model && (await marker.mark(task.model)).reasons;
  if (!reasons?.length) return { hasModel: Boolean(reasons) };
  return { doubt: say({ id: "model-fails", reasons: reasons.map(say).join(" ") }) };
}
