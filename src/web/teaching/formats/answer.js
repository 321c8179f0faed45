// The stored form of one answer to a task, and its conversion to and from the core's `Submission`.
// An answer holds no grade. Its field names are released: `guesses` are predictions, and `marks` the predicted cells.

/** @import { Guess, Point, Submission } from "../../generated/bridge.js" */

import * as v from "valibot";
import { CODE_LANGUAGES } from "../code/functions.js";

const IntegerSchema = v.pipe(v.number(), v.safeInteger());
export const CountSchema = v.pipe(IntegerSchema, v.minValue(0), v.maxValue(2 ** 31));
const MAX_CELLS = 200_000;
const StateSchema = v.pipe(CountSchema, v.maxValue(255));
const CellsSchema = v.pipe(v.array(v.tuple([IntegerSchema, IntegerSchema])), v.maxLength(MAX_CELLS));
export const MAX_SOURCE_LENGTH = 10_000;
export const MAX_TEXT_LENGTH = 5000;
export const SourceSchema = v.pipe(v.string(), v.maxLength(MAX_SOURCE_LENGTH));

/** The cells that a pupil expects to change, `after` this many generations from the start. */
export const PredictionSchema = v.object({ after: CountSchema, marks: CellsSchema });
export const AnswerSchema = v.object({
  /** The cells that differ from the task's pattern. */
  changed: CellsSchema,
  /** The new state of each of those. It is left out if they were only inverted. */
  states: v.optional(v.pipe(v.array(StateSchema), v.maxLength(MAX_CELLS))),
  guesses: v.pipe(v.array(PredictionSchema), v.maxLength(100)),
  /** The latest predictions that were wrong. They are for the teacher to see, and are not graded. */
  wrongGuesses: v.optional(v.pipe(v.array(PredictionSchema), v.maxLength(100))),
  /** The code of each function up to that of the task, since a function may call earlier ones. */
  sources: v.optional(v.pipe(v.array(SourceSchema), v.maxLength(100))),
  /** The language of `sources`. Without it, they are JavaScript. */
  language: v.optional(v.picklist(CODE_LANGUAGES)),
  /** The answer to a question: a number as it was typed, a line for each chosen option, or a written answer. */
  text: v.optional(v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH))),
});

/** @typedef {v.InferOutput<typeof PredictionSchema>} Prediction */
/** @typedef {v.InferOutput<typeof AnswerSchema>} Answer */

/** @type {Answer} */
export const EMPTY_ANSWER = { changed: [], guesses: [] };

/** @type {(cells: Point[]) => [number, number][]} */
const toPairs = (cells) => cells.map(({ x, y }) => [x, y]);
/** @type {(cells: [number, number][]) => Point[]} */
export const toPoints = (cells) => cells.map(([x, y]) => ({ x, y }));

/** @type {(prediction: Guess) => Prediction} */
export const toStoredPrediction = ({ after, marks }) => ({ after, marks: toPairs(marks) });
/** @type {(prediction: Prediction) => Guess} */
const toCorePrediction = ({ after, marks }) => ({ after, marks: toPoints(marks) });

/** @type {(submission: Submission) => Answer} */
export const toAnswer = ({ changed, states, guesses, wrongGuesses }) => ({
  changed: toPairs(changed),
  ...(states.length > 0 && { states }),
  guesses: guesses.map(toStoredPrediction),
  ...(wrongGuesses.length > 0 && { wrongGuesses: wrongGuesses.map(toStoredPrediction) }),
});

/** @type {(answer: Answer) => Submission} */
export const toSubmission = ({ changed, states = [], guesses, wrongGuesses = [] }) => ({
  changed: toPoints(changed),
  states,
  guesses: guesses.map(toCorePrediction),
  wrongGuesses: wrongGuesses.map(toCorePrediction),
});
