// A pupil's work on a sheet, as the browser or a learning platform keeps it.

import * as v from "valibot";
import { AnswerSchema, Count, GuessSchema } from "./answer.js";
import { pack, unpack } from "./packing.js";
import { Id } from "./sheet.js";

const VERSION = 1;
/** SCORM 1.2's limit for `suspend_data`. */
const LONGEST_SUSPENSION = 4096;

const EntrySchema = v.object({
  /** The fingerprint of the task's. */
  pattern: Id,
  attempts: Count,
  isSolved: v.boolean(),
  /** The board that solved it, and the one on screen if that is another. */
  solution: v.optional(AnswerSchema),
  draft: v.optional(AnswerSchema),
  /** The prediction that is under way. */
  round: v.optional(GuessSchema),
  /** The generations that were predicted wrongly. */
  missed: v.optional(v.array(Count)),
});
const WorkSchema = v.object({
  version: v.literal(VERSION),
  name: v.string(),
  /** The task on screen, counted from 0. */
  place: Count,
  tasks: v.record(Id, EntrySchema),
});

/** @typedef {v.InferOutput<typeof EntrySchema>} Entry */
/** @typedef {v.InferOutput<typeof WorkSchema>} Work */

/** @returns {Work} */
export const freshWork = () => ({ version: VERSION, name: "", place: 0, tasks: {} });

/**
 * Nothing if it is damaged, or newer.
 * @param {unknown} data
 */
export const validWork = (data) => (v.is(WorkSchema, data) ? data : undefined);

/**
 * Leaves out boards until it fits: drafts before solutions, and the largest first. Marks always stay.
 * @param {Work} work
 */
export function suspend(work) {
  const kept = structuredClone(work);
  /** @param {"missed" | "round" | "draft" | "solution"} board */
  const largestFirst = (board) =>
    Object.values(kept.tasks)
      .flatMap((entry) => (entry[board] ? [{ entry, board, size: JSON.stringify(entry[board]).length }] : []))
      .sort((one, other) => other.size - one.size);
  const boards = [
    ...largestFirst("missed"),
    ...largestFirst("round"),
    ...largestFirst("draft"),
    ...largestFirst("solution"),
  ];
  // One that could never fit must not push the small ones out before it.
  const isHopeless = (/** @type {(typeof boards)[number]} */ { entry, board }) =>
    pack(entry[board]).length > LONGEST_SUSPENSION / 2;
  let [data, dropped] = [pack(kept), 0];
  const order = data.length > LONGEST_SUSPENSION ? new Set([...boards.filter(isHopeless), ...boards]) : [];
  for (const { entry, board } of order) {
    if (data.length <= LONGEST_SUSPENSION) break;
    delete entry[board];
    [data, dropped] = [pack(kept), dropped + 1];
  }
  return { data, dropped };
}

/** @param {string} data */
export const resume = async (data) => validWork(await unpack(data));
