// What a learning platform is told of a pupil's work.

/** @import { Progress } from "../pupil/progress.js" */

import { suspend } from "../formats/work.js";

/** A name of SCORM 1.2's data model, its value, and another value that does no harm for a moment. @typedef {string[]} Value */

/** The limit is 255 characters, of which one stays free for the other value. */
const LONGEST_RESPONSE = 254;

/** @param {string} status */
export const isFinal = (status) => ["completed", "passed", "failed"].includes(status);

/** As `HH:MM:SS`. @param {number} milliseconds */
export function timespan(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/**
 * One interaction for each task, in their order, as it stands now.
 * @param {Progress} progress
 * @returns {Value[]}
 */
function interactions(progress) {
  return progress.tasks.flatMap((task, index) => {
    const entry = progress.entry(task);
    const { changed = [], guesses = [] } = entry?.solution ?? entry?.draft ?? {};
    // Moodle's report shows only the response, under a heading that counts from 0.
    const heading = `Task ${index + 1}: ${entry?.isSolved ? "solved" : "not solved"}`;
    const details = `checks: ${entry?.attempts ?? 0}; predictions: ${guesses.length}; cells: ${changed.join(" ")}`;
    const [id, response] = [`task-${index + 1}-${task.id}`, `${heading}; ${details}`.slice(0, LONGEST_RESPONSE).trim()];
    return [
      ["id", id, `${id}-`],
      ["type", "performance", "fill-in"],
      ["weighting", "1", "0"],
      ["student_response", response, `${response}.`],
      ["result", entry?.isSolved ? "correct" : entry?.attempts ? "wrong" : "neutral", "unanticipated"],
    ].map(([name, ...values]) => [`cmi.interactions.${index}.${name}`, ...values]);
  });
}

/**
 * In percent. It never falls, even if the work is lost, and a pupil who has only looked gets none.
 * @param {Progress} progress
 * @param {number} earlier
 * @returns {Value[]}
 */
function score(progress, earlier) {
  const { solved, tasks } = progress;
  if (!solved && !tasks.some((task) => progress.entry(task)?.attempts)) return [];
  const raw = Math.max(earlier, Math.round((100 * solved) / tasks.length));
  return [
    ["cmi.core.score.min", "0", "0.01"],
    ["cmi.core.score.max", "100", "99.99"],
    ["cmi.core.score.raw", String(raw), Math.abs(raw - 0.01).toFixed(2)],
  ];
}

/**
 * @param {Progress} progress
 * @param {{ status: string, score: number }} atLaunch
 * @returns {{ values: Value[], isWhole: boolean }} it is not whole if boards had to be left out
 */
export function valuesOf(progress, atLaunch) {
  const { data, dropped } = suspend(progress.work);
  // Moodle opens a completed attempt only for review, so nothing but the last solved task may complete it.
  const status = progress.solved === progress.tasks.length ? ["completed", "incomplete"] : ["incomplete", "browsed"];
  const values = [
    ["cmi.suspend_data", data, `${data} `],
    ["cmi.core.exit", "suspend", ""],
    ...score(progress, atLaunch.score),
    ...(isFinal(atLaunch.status) ? [] : [["cmi.core.lesson_status", ...status]]),
    ...interactions(progress),
  ];
  return { values, isWhole: !dropped };
}
