// Asks the core what a task's goal means.

/** @import { BoardTask } from "../formats/items.js" */

import { translator } from "../shared/i18n.js";
import { hiddenBoard } from "./widget.js";

/**
 * Returns the goal's canonical spelling, its sentence in the page's language, and the predictions that it asks for.
 * The result is empty if the goal is missing or invalid. `validateTask` says why.
 * @param {BoardTask} task
 * @returns {Partial<ReturnType<typeof hiddenBoard.service.readGoal>>}
 */
export function describeGoal({ goal }) {
  try {
    return goal.trim() ? hiddenBoard.service.readGoal(goal, translator) : {};
  } catch {
    return {};
  }
}

/** Splits a goal into its conditions, such as `cells=6`. @param {string} goal */
export const splitConditions = (goal) => goal.split(" ").filter(Boolean);
