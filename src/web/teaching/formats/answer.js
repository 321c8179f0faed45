// What a pupil or a teacher has made of one task. It holds no verdict.

/** @import { Guess, Point, Submission } from "../../generated/bridge.js" */

import * as v from "valibot";

const whole = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(whole, v.minValue(0), v.maxValue(2 ** 31));
const Cells = v.pipe(v.array(v.tuple([whole, whole])), v.maxLength(200_000));
export const LONGEST_SOURCE = 10_000;
export const Source = v.pipe(v.string(), v.maxLength(LONGEST_SOURCE));

/** The cells that were expected to change, so many generations after the start. */
export const GuessSchema = v.object({ after: Count, marks: Cells });
export const AnswerSchema = v.object({
  /** The cells that differ from the task's pattern. */
  changed: Cells,
  guesses: v.pipe(v.array(GuessSchema), v.maxLength(100)),
  /** The latest predictions that were wrong. They are for the teacher to see, and are not graded. */
  wrongGuesses: v.optional(v.pipe(v.array(GuessSchema), v.maxLength(100))),
  /** Only in code.html: the code of each task up to this one, since it may call theirs. */
  sources: v.optional(v.pipe(v.array(Source), v.maxLength(100))),
});

/** @typedef {v.InferOutput<typeof GuessSchema>} StoredGuess */
/** @typedef {v.InferOutput<typeof AnswerSchema>} Answer */

/** @type {Answer} */
export const UNTOUCHED = { changed: [], guesses: [] };

/** @type {(cells: Point[]) => [number, number][]} */
const pairs = (cells) => cells.map(({ x, y }) => [x, y]);
/** @type {(cells: [number, number][]) => Point[]} */
export const points = (cells) => cells.map(([x, y]) => ({ x, y }));

/** @type {(guess: Guess) => StoredGuess} */
export const guessOf = ({ after, marks }) => ({ after, marks: pairs(marks) });

/** @type {(submission: Submission) => Answer} */
export const answerOf = ({ changed, guesses, wrongGuesses }) => ({
  changed: pairs(changed),
  guesses: guesses.map(guessOf),
  ...(wrongGuesses.length > 0 && { wrongGuesses: wrongGuesses.map(guessOf) }),
});

/** @type {(guess: StoredGuess) => Guess} */
const coreGuessOf = ({ after, marks }) => ({ after, marks: points(marks) });

/** @type {(answer: Answer) => Submission} */
export const submissionOf = ({ changed, guesses, wrongGuesses = [] }) => ({
  changed: points(changed),
  guesses: guesses.map(coreGuessOf),
  wrongGuesses: wrongGuesses.map(coreGuessOf),
});
