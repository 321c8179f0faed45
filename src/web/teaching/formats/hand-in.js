// What a pupil hands in, as a code that survives mail and chat. docs/formats.md defines it.

import * as v from "valibot";
import { AnswerSchema, Count } from "./answer.js";
import { pack, unpack } from "./packing.js";
import { Id, MOST, textOf } from "./sheet.js";
import { UserError } from "./user-error.js";

const VERSION = 1;
export const LONGEST_NAME = 100;

const EntrySchema = v.object({
  task: Id,
  pattern: Id,
  terms: Id,
  attempts: Count,
  /** This one is graded. */
  answer: AnswerSchema,
  /** What the pupil's board or editor showed at the end, where that differs from `answer`. */
  draft: v.optional(AnswerSchema),
});
const HandInSchema = v.object({
  sheet: Id,
  title: textOf(MOST.title),
  name: v.pipe(textOf(LONGEST_NAME), v.trim(), v.nonEmpty()),
  /** In milliseconds since 1970, by the pupil's clock. */
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  answers: v.pipe(v.array(EntrySchema), v.maxLength(MOST.items)),
});

/** @typedef {v.InferOutput<typeof HandInSchema>} HandIn */

/**
 * Without - and _, which word processors and chat programs take for dashes and italics.
 * @param {HandIn} handIn
 */
export const writeCode = (handIn) => `handin.${VERSION}.${pack(handIn).replace(/-/g, "+").replace(/_/g, "/")}.end`;

/** The tags of HTML, and of the XML in a word processor's file. */
const TAG = /<\/?[a-z][\w:-]*(\s[^<>]*)?\/?>/gi;
/** White space, and the signs with which mail, RTF and typesetting quote or break a line. */
const FILLER = /[\s>=\\\u00ad\u200b]|&(nbsp|gt|shy);/g;
/** Prose may say "Handin. 2." too, but a code goes on with zlib's header or has an end. */
const BEGINNING = /[Hh]andin\.\d+\.(?=e[AFJN]|[A-Za-z\d+/]*\.end|$)|HANDIN\.\d+\./g;

/**
 * Also those that are cut short, broken into lines, marked up, or quoted in a reply.
 * @param {string} text
 */
export function findCodes(text) {
  const letters = text
    .replace(TAG, "")
    .replace(/&#(x[\da-f]+|\d+);/gi, (_, number) => String.fromCharCode(Number(`0${number}`)))
    .replace(/hand +in\./gi, "")
    .replace(FILLER, "");
  const starts = [...letters.matchAll(BEGINNING)].map(({ index }) => index);
  return starts.map((start, index) => letters.slice(start, starts[index + 1]).replace(/(\.end).*/i, "$1"));
}

/** @param {string} code */
export async function readCode(code) {
  const [, version, letters] = code.split(".");
  if (Number(version) > VERSION) throw new UserError("hand-in-newer");
  const { success, output } = v.safeParse(HandInSchema, await unpack(letters), { abortEarly: true });
  if (!success) throw new UserError("hand-in-damaged");
  return output;
}
