// A pupil's work on a sheet, as the browser or a learning platform keeps it. docs/formats.md defines it.

import * as v from "valibot";
import { AnswerSchema, Count, GuessSchema, Source } from "./answer.js";
import { pack, unpack } from "./packing.js";
import { Id } from "./sheet.js";

const VERSION = 2;
/** SCORM 1.2 allows 4,096 characters in `suspend_data`. One stays free for a change that forces a new transfer. */
const LONGEST_SUSPENSION = 4095;

const EntrySchema = v.object({
  task: Id,
  /** The fingerprints of the task's pattern, and of its goal and limits. Version 1 did not store the latter. */
  pattern: Id,
  terms: v.optional(Id),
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
  /** Of the pupil's last change, in milliseconds since 1970. */
  time: v.optional(v.number()),
  /** One for each version of a task that the pupil has worked on, the last changed at the end. */
  entries: v.array(EntrySchema),
  /** Only in code.html: the code of the link or file that the work began with. */
  origin: v.optional(v.object({ place: Count, texts: v.array(v.nullable(Source)) })),
});
const Version1Schema = v.pipe(
  v.looseObject({ version: v.literal(1), tasks: v.record(Id, v.looseObject({})) }),
  v.transform(({ tasks, ...rest }) => ({
    ...rest,
    version: VERSION,
    entries: Object.entries(tasks).map(([task, entry]) => ({ task, ...entry })),
  })),
);

/** @typedef {v.InferOutput<typeof EntrySchema>} Entry */
/** @typedef {v.InferOutput<typeof WorkSchema>} Work */

/** @returns {Work} */
export const freshWork = () => ({ version: VERSION, name: "", place: 0, entries: [] });

/** @param {Work} work */
export const isBlank = ({ name, entries }) => !name.trim() && !entries.length;

/** @type {(one: Entry, other: Entry) => boolean} */
export const isSameTask = (one, other) =>
  one.task === other.task && one.pattern === other.pattern && one.terms === other.terms;

/**
 * Nothing if it is damaged, or newer.
 * @param {unknown} data
 */
function validWork(data) {
  const earlier = v.safeParse(Version1Schema, data);
  const { success, output } = v.safeParse(WorkSchema, earlier.success ? earlier.output : data);
  return success ? output : undefined;
}

/**
 * Nothing if it is damaged, or newer.
 * @param {string} text
 */
export function readWork(text) {
  try {
    return validWork(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/**
 * Joins two copies of one pupil's work. What either has solved is solved.
 * @param {Work} first it counts as the later one, if their times are equal
 * @param {Work} second
 * @returns {Work}
 */
export function merge(first, second) {
  const [work, other] = (second.time ?? 0) > (first.time ?? 0) ? [second, first] : [first, second];
  const entries = work.entries.map((entry) => {
    const twin = other.entries.find((each) => isSameTask(each, entry)) ?? entry;
    return {
      ...(entry.draft || entry.solution ? entry : { ...twin, ...entry }),
      attempts: Math.max(entry.attempts, twin.attempts),
      isSolved: entry.isSolved || twin.isSolved,
      solution: entry.solution ?? twin.solution,
    };
  });
  const lacking = other.entries.filter((entry) => !entries.some((each) => isSameTask(each, entry)));
  return { ...work, entries: [...lacking, ...entries] };
}

/**
 * Leaves out boards until it fits: drafts before solutions, and the largest first. Marks always stay.
 * @param {Work} work
 */
export function suspend(work) {
  const kept = structuredClone(work);
  /** @param {"missed" | "round" | "draft" | "solution"} board */
  const largestFirst = (board) =>
    kept.entries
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
  if (data.length <= LONGEST_SUSPENSION) return { data, dropped };
  // Only many versions of a long sheet get here. The last version of each task stays.
  kept.entries = [...new Map(kept.entries.map((entry) => [entry.task, entry])).values()];
  return { data: pack(kept), dropped };
}

/** @param {string} data */
export const resume = async (data) => validWork(await unpack(data.trim()));
