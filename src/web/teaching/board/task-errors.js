// Explains why a task is invalid. The widget's messages speak of attributes, so they are reworded for the composer's form.

/** @import { Label, Message } from "messages" */
/** @import { GoalError, GameError } from "../../generated/bridge.js" */
/** @import { BoardTask } from "../formats/items.js" */

import { say } from "../shared/i18n.js";
import { splitConditions } from "./goal.js";
import { createGrader } from "./task-board.js";

/** The form's label for each attribute. @type {Record<string, Label | undefined>} */
const FIELD_LABELS = { pattern: "start-pattern", editable: "editable-area-label" };

/** @type {(error: GoalError, goal: string) => Label | Message} */
function describeGoalError(error, goal) {
  const conditions = splitConditions(goal);
  /** Counts from 1, and returns 0 for no match. The core quotes numbers without leading zeros. @param {string} quoted */
  const findRow = (quoted) =>
    conditions.findIndex((condition) => [condition, condition.replace(/=0+(?=\d)/, "=")].includes(quoted)) + 1;
  if (error.id === "contradiction") {
    const [first, second] = [findRow(error.one), findRow(error.other)].sort((a, b) => a - b);
    if (first) return { id: "conditions-conflict", one: first, other: second };
  }
  if (error.id === "bad-condition-number" && findRow(error.text)) {
    return { id: "condition-value-invalid", number: findRow(error.text), min: error.min, max: error.max };
  }
  // The form cannot cause the other errors. They come from a file edited by hand, whose author knows the core's terms.
  return error;
}

/** @type {(error: GameError) => Label | Message} */
function describeAttributeError(error) {
  if (!("attribute" in error && "cause" in error)) return error;
  if (error.attribute === "max-edits") return "max-edits-invalid";
  const label = FIELD_LABELS[error.attribute];
  return label ? { id: "name-and-cause", name: { id: label }, cause: error.cause } : error.cause;
}

/**
 * Returns a grader for a valid task, and an error message for an invalid one.
 * @param {BoardTask} task
 * @returns {Promise<{ error: string, grader?: undefined } | { error?: undefined, grader: Awaited<ReturnType<typeof createGrader>> }>}
 */
export async function validateTask(task) {
  if (!task.goal.trim()) return { error: say("goal-required") };
  const grader = await createGrader(task);
  const goalError = grader.service.goalError(task.goal);
  if (goalError) return { error: say(describeGoalError(goalError, task.goal)) };
  return grader.error ? { error: say(describeAttributeError(grader.error)) } : { grader };
}
