// What a pupil or a teacher has made of one task. It holds no verdict.

/** @import { Point, Submission } from "../../../generated/bridge.js" */

import * as v from "valibot";

const whole = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(whole, v.minValue(0), v.maxValue(2 ** 31));
const Cells = v.pipe(v.array(v.tuple([whole, whole])), v.maxLength(200_000));

export const AnswerSchema = v.object({
  /** The cells that differ from the task's pattern. */
  changed: Cells,
  /** The cells that were expected to change, so many generations after the start. */
  guesses: v.pipe(v.array(v.object({ after: Count, marks: Cells })), v.maxLength(100)),
});

/** @typedef {v.InferOutput<typeof AnswerSchema>} Answer */

/** @type {Answer} */
export const UNTOUCHED = { changed: [], guesses: [] };

/**
 * @param {Submission} submission
 * @returns {Answer}
 */
export function answerOf({ changed, guesses }) {
  /** @type {(cells: Point[]) => [number, number][]} */
  const pairs = (cells) => cells.map(({ x, y }) => [x, y]);
  return { changed: pairs(changed), guesses: guesses.map(({ after, marks }) => ({ after, marks: pairs(marks) })) };
}

/**
 * @param {Answer} answer
 * @returns {Submission}
 */
export function submissionOf({ changed, guesses }) {
  /** @type {(cells: [number, number][]) => Point[]} */
  const points = (cells) => cells.map(([x, y]) => ({ x, y }));
  return { changed: points(changed), guesses: guesses.map(({ after, marks }) => ({ after, marks: points(marks) })) };
}
