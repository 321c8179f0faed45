// Turns a pupil's progress into the values of SCORM 1.2's data model.

/** @import { Entry } from "../formats/work.js" */
/** @import { Progress } from "../pupil/progress.js" */

import { toSuspendData } from "../formats/work.js";

/**
 * `interim` differs from `value`, but does no harm for a moment. Sending it first makes Moodle send `value` again.
 * @typedef {{ name: string, value: string, interim: string }} ScormValue
 */

/** SCORM allows 255 characters. One stays free for the interim value. */
const MAX_RESPONSE_LENGTH = 254;

/** @param {string} status */
export const isFinalStatus = (status) => ["completed", "passed", "failed"].includes(status);

/** Returns `HH:MM:SS`. @param {number} milliseconds */
export function formatTimespan(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** @param {Entry | undefined} entry */
function getInteractionResult(entry) {
  if (entry?.isSolved) return "correct";
  return entry?.attempts ? "wrong" : "neutral";
}

/** Reports each task as one interaction. @type {(progress: Progress) => ScormValue[]} */
function getInteractionValues(progress) {
  return progress.tasks.flatMap((task, index) => {
    const entry = progress.getEntry(task);
    const { changed = [], guesses = [] } = entry?.solution ?? entry?.draft ?? {};
    // Moodle's report shows only the response, under a heading that counts from 0.
    const heading = `Task ${index + 1}: ${entry?.isSolved ? "solved" : "not solved"}`;
    const details = `checks: ${entry?.attempts ?? 0}; predictions: ${guesses.length}; cells: ${changed.join(" ")}`;
    const response = `${heading}; ${details}`.slice(0, MAX_RESPONSE_LENGTH).trim();
    const id = `task-${index + 1}-${task.id}`;
    const prefix = `cmi.interactions.${index}`;
    return [
      { name: `${prefix}.id`, value: id, interim: `${id}-` },
      { name: `${prefix}.type`, value: "performance", interim: "fill-in" },
      { name: `${prefix}.weighting`, value: "1", interim: "0" },
      { name: `${prefix}.student_response`, value: response, interim: `${response}.` },
      { name: `${prefix}.result`, value: getInteractionResult(entry), interim: "unanticipated" },
    ];
  });
}

/**
 * The score is in percent. It never falls, even if the work is lost, and a pupil who has only looked gets none.
 * @type {(progress: Progress, scoreAtLaunch: number) => ScormValue[]}
 */
function getScoreValues(progress, scoreAtLaunch) {
  const { solvedCount, tasks } = progress;
  if (!solvedCount && !tasks.some((task) => progress.getEntry(task)?.attempts)) return [];
  const score = Math.max(scoreAtLaunch, Math.round((100 * solvedCount) / tasks.length));
  return [
    { name: "cmi.core.score.min", value: "0", interim: "0.01" },
    { name: "cmi.core.score.max", value: "100", interim: "99.99" },
    { name: "cmi.core.score.raw", value: String(score), interim: Math.abs(score - 0.01).toFixed(2) },
  ];
}

/**
 * Returns all values to send. `hasDroppedBoards` is true if `suspend_data` had no room for some of the boards.
 * @type {(progress: Progress, atLaunch: { status: string, score: number }) => { values: ScormValue[], hasDroppedBoards: boolean }}
 */
export function toScormValues(progress, atLaunch) {
  const { data, dropped } = toSuspendData(progress.work);
  // Moodle opens a completed attempt only for review, so nothing but the last solved task may complete it.
  const status =
    progress.solvedCount === progress.tasks.length
      ? { value: "completed", interim: "incomplete" }
      : { value: "incomplete", interim: "browsed" };
  const values = [
    { name: "cmi.suspend_data", value: data, interim: `${data} ` },
    { name: "cmi.core.exit", value: "suspend", interim: "" },
    ...getScoreValues(progress, atLaunch.score),
    ...(isFinalStatus(atLaunch.status) ? [] : [{ name: "cmi.core.lesson_status", ...status }]),
    ...getInteractionValues(progress),
  ];
  return { values, hasDroppedBoards: dropped > 0 };
}
