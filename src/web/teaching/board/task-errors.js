// Why a task cannot be set, in the words of the composer's form. The widget's own words speak of attributes.

/** @import { Label, Message } from "messages" */
/** @import { GoalError, GameError } from "../../generated/bridge.js" */
/** @import { Task } from "../formats/sheet.js" */

import { openMarker } from "./task-board.js";
import { conditionsOf } from "../formats/sheet.js";
import { say } from "../i18n.js";

/** @type {Record<string, Label | undefined>} */
const FIELDS = { pattern: "start-pattern", editable: "where-to-edit" };

/**
 * @param {GoalError} error
 * @param {string} goal
 * @returns {Label | Message}
 */
function goalMessage(error, goal) {
  const conditions = conditionsOf(goal);
  /** The core quotes a condition with its number in the shortest form. @param {string} quoted */
  const numberOf = (quoted) =>
    conditions.findIndex((condition) => [condition, condition.replace(/=0+(?=\d)/, "=")].includes(quoted)) + 1;
  if (error.id === "contradiction") {
    const [one, other] = [numberOf(error.one), numberOf(error.other)].sort((one, other) => one - other);
    if (one) return { id: "conditions-conflict", one, other };
  }
  if (error.id === "bad-condition-number" && numberOf(error.text)) {
    return { id: "condition-needs-a-number", number: numberOf(error.text), least: error.least, most: error.most };
  }
  // Only a file that was edited by hand gets here, and its author knows the core's words.
  return error;
}

/** @type {(refusal: GameError) => Label | Message} */
function fieldMessage(refusal) {
  if (!("attribute" in refusal && "cause" in refusal)) return refusal;
  if (refusal.attribute === "max-edits") return "edits-need-a-number";
  const field = FIELDS[refusal.attribute];
  return field ? { id: "with-the-file", name: { id: field }, cause: refusal.cause } : refusal.cause;
}

/**
 * Gives the task's marker, or else the reason why it has none.
 * @param {Task} task
 * @returns {Promise<{ fault: string, marker?: undefined } | { fault?: undefined, marker: Awaited<ReturnType<typeof openMarker>> }>}
 */
export async function openTask(task) {
  if (!task.goal.trim()) return { fault: say("choose-a-goal") };
  const marker = await openMarker(task);
  const goalError = marker.service.goalError(task.goal);
  if (goalError) return { fault: say(goalMessage(goalError, task.goal)) };
  return marker.fault ? { fault: say(fieldMessage(marker.fault)) } : { marker };
}
