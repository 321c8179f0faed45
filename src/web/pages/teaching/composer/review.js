// What a teacher should know about a task before it goes out.

/** @import { Task } from "../formats/sheet.js" */

import { openMarker } from "../boards.js";
import { UNTOUCHED } from "../formats/answer.js";
import { readGoal, say } from "../speech.js";

/**
 * @typedef {object} Review
 * @property {string} [fault] why it cannot go out
 * @property {string} [doubt] it can, but hardly should
 * @property {boolean} [hasModel] that solves it
 */

/**
 * @param {Task} task
 * @returns {{ fault: string } & Partial<ReturnType<typeof readGoal>> | { fault?: undefined } & ReturnType<typeof readGoal>}
 */
export function goalOf({ goal }) {
  if (!goal.trim()) return { fault: say("choose-a-goal") };
  try {
    return readGoal(goal);
  } catch (error) {
    return { fault: /** @type {Error} */ (error).message };
  }
}

/**
 * @param {Task} task
 * @returns {Promise<Review>}
 */
export async function review(task) {
  const { fault, isOnlyPredicting } = goalOf(task);
  if (fault) return { fault };
  const marker = await openMarker(task);
  if (marker.fault) return { fault: marker.fault };
  if (isOnlyPredicting) return marker.element.stats.population ? {} : { doubt: say("nothing-to-predict") };
  if (!(await marker.mark(UNTOUCHED, "glance")).reasons.length) return { doubt: say("solved-as-it-is") };
  const reasons = task.model && (await marker.mark(task.model)).reasons;
  if (!reasons?.length) return { hasModel: Boolean(reasons) };
  return { doubt: say({ id: "model-fails", reasons: reasons.map(say).join(" ") }) };
}
