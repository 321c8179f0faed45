// A sheet of tasks and texts, as a file and as one word. docs/architecture.md defines both.

import * as v from "valibot";
import { AnswerSchema } from "./answer.js";
import { pack, unpack } from "./packing.js";
import { Trouble } from "./trouble.js";

const FORMAT = "game-of-life-sheet";
const VERSION = 1;
export const MOST = { items: 100, title: 200, text: 2000, task: 500, field: 400, pattern: 250_000 };

/** @param {number} most letters */
export const textOf = (most) => v.pipe(v.string(), v.maxLength(most));
export const Id = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,24}$/));

const TextSchema = v.object({ type: v.literal("text"), id: Id, text: textOf(MOST.text) });
const TaskSchema = v.object({
  type: v.literal("task"),
  id: Id,
  task: textOf(MOST.task),
  goal: textOf(MOST.field),
  // Only RLE, since `random` would give each pupil another board.
  pattern: v.pipe(textOf(MOST.pattern), v.regex(/^x = \d/m)),
  maxEdits: textOf(MOST.field),
  editable: textOf(MOST.field),
  model: v.optional(AnswerSchema),
});
const SheetSchema = v.object({
  id: Id,
  title: textOf(MOST.title),
  lang: textOf(35),
  items: v.pipe(
    v.array(v.variant("type", [TextSchema, TaskSchema])),
    v.maxLength(MOST.items),
    v.check((items) => new Set(items.map(({ id }) => id)).size === items.length),
  ),
});

/** @typedef {v.InferOutput<typeof TaskSchema>} Task */
/** @typedef {v.InferOutput<typeof SheetSchema>} Sheet */
/** @typedef {Sheet["items"][number]} Item */

/** @param {number} letters */
export const freshId = (letters) =>
  Array.from(crypto.getRandomValues(new Uint32Array(letters)), (value) => (value % 36).toString(36)).join("");

/** @param {Sheet} sheet */
export const tasksOf = (sheet) => sheet.items.filter((item) => item.type === "task");

/** FNV-1a. @param {string} text */
export function hash(text) {
  const value = [...text].reduce((value, letter) => Math.imul(value ^ letter.charCodeAt(0), 16777619), 2166136261);
  return (value >>> 0).toString(36);
}

/** Is stored with an answer, so that `isMadeOn` can tell which pattern it was made on. @param {Task} task */
export const fingerprint = ({ pattern }) => hash(pattern);

/**
 * Tells whether an answer belongs to the task's pattern.
 * @param {Task} task
 * @param {string} stored the fingerprint that was stored with the answer
 */
export const isMadeOn = (task, stored) => stored === fingerprint(task);

/** The same for the goal and the limits. @param {Task} task */
export const termsOf = ({ goal, maxEdits, editable }) => hash([goal, maxEdits, editable].join("\n"));

/** @param {Task} task */
export const isUnderLife = ({ pattern }) => /rule = B3\/S23(:|$)/m.test(pattern);

/** @param {unknown} data */
function validSheet(data) {
  const { success, output, issues } = v.safeParse(SheetSchema, data, { abortEarly: true });
  if (success) return output;
  throw new Trouble({ id: "sheet-has-a-fault", place: v.getDotPath(issues[0]) ?? "items" });
}

/**
 * With the model answers, and so for the teacher alone.
 * @param {Sheet} sheet
 */
export const writeSheetFile = (sheet) => `${JSON.stringify({ format: FORMAT, version: VERSION, ...sheet })}\n`;

/** @param {string} text */
export function readSheetFile(text) {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Trouble("sheet-damaged");
  }
  if (data?.version > VERSION) throw new Trouble("sheet-newer");
  if (data?.format !== FORMAT || data.version !== VERSION) throw new Trouble("sheet-damaged");
  return validSheet(data);
}

/**
 * All that goes to pupils is made of this, which drops the model answers.
 * @param {Sheet} sheet
 */
export function packForPupils(sheet) {
  return `sheet.${VERSION}.${pack({ ...sheet, items: sheet.items.map((item) => ({ ...item, model: undefined })) })}`;
}

/** @param {string} word */
export async function unpackSheet(word) {
  const [, version, letters] = /^sheet\.(\d+)\.([\w-]*)/i.exec(word) ?? [];
  if (Number(version) > VERSION) throw new Trouble("sheet-newer");
  const data = Number(version) === VERSION && (await unpack(letters));
  if (!data) throw new Trouble("sheet-damaged");
  return validSheet(data);
}

/**
 * In a sheet's file, a link or an offline page.
 * @param {string} text
 * @returns {Promise<Sheet | undefined>}
 */
export async function findSheet(text) {
  if (/^\s*\{/.test(text) && text.includes(FORMAT)) return readSheetFile(text);
  const word = /(?:#|data-sheet=")(sheet\.\d+\.[\w-]*)/.exec(text)?.[1];
  return word ? unpackSheet(word) : undefined;
}
