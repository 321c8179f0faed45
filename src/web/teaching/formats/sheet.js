// A sheet of tasks and texts, as a file and as one word. docs/formats.md defines both.

/** @import { Label } from "messages" */

import * as v from "valibot";
import { hash } from "../../storage/hash.js";
import { AnswerSchema } from "./answer.js";
import { MOST_MEBIBYTES, pack, TOO_LARGE, unpack } from "./packing.js";
import { UserError } from "./user-error.js";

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
  /** The fingerprints of two spellings of the same cells: that of an opened file, and the core's. */
  aliases: v.optional(v.tuple([Id, Id])),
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

/** The rows of the composer's form. @param {string} goal */
export const conditionsOf = (goal) => goal.split(" ").filter(Boolean);

/** Is stored with an answer, so that `isMadeOn` can tell which pattern it was made on. @param {Task} task */
export const fingerprint = ({ pattern }) => hash(pattern);

/**
 * The aliases of the composer's empty board and of the course's patterns. The first release respelled those
 * without noting it in the sheet. Each pair has the fingerprint of our spelling, and that of the core's.
 */
const BUILT_IN_ALIASES = [
  ["1lxhq2e", "1e0uxis"],
  ["ex14qz", "1c1f41s"],
  ["6gdqya", "1j8qdj9"],
  ["3qnfv7", "1ox02au"],
  ["1ybn9pu", "121f13g"],
  ["16zqpng", "1h5rgh0"],
  ["1jz7vw", "1e0uxis"],
  ["123u1fq", "pmycfy"],
  ["p5h65f", "17nx5ui"],
  ["1gh09xe", "1tbhcie"],
];

/**
 * Tells whether an answer belongs to the task's pattern, in whichever of its spellings.
 * @param {Task} task
 * @param {string} stored the fingerprint that was stored with the answer
 */
export function isMadeOn(task, stored) {
  const own = fingerprint(task);
  const pairs = [task.aliases ?? [], ...BUILT_IN_ALIASES];
  return stored === own || pairs.some((/** @type {string[]} */ pair) => pair.includes(own) && pair.includes(stored));
}

/**
 * The aliases that a task needs, so that answers still belong to it once the core has written its cells anew.
 * @param {Task} task
 * @param {string} respelled its pattern as the core writes it
 * @returns {Task["aliases"]}
 */
export const aliasesOf = (task, respelled) =>
  isMadeOn(task, hash(respelled)) ? task.aliases : [fingerprint(task), hash(respelled)];

/** The fingerprint of the goal and the limits. @param {Task} task */
export const termsOf = ({ goal, maxEdits, editable }) => hash([goal, maxEdits, editable].join("\n"));

/** @param {Task} task */
export const isUnderLife = ({ pattern }) => /rule = B3\/S23(:|$)/m.test(pattern);

/** What the composer calls the fields that have a limit. @type {Record<string, Label | undefined>} */
const FIELD_LABELS = {
  title: "title",
  text: "text",
  task: "what-pupils-read",
  goal: "goal",
  pattern: "start-pattern",
  maxEdits: "most-edits",
  editable: "where-to-edit",
};

/** @param {unknown} data */
function validSheet(data) {
  const { success, output, issues } = v.safeParse(SheetSchema, data, { abortEarly: true });
  if (success) return output;
  const [{ type, requirement, received }] = issues;
  const place = v.getDotPath(issues[0]) ?? "items";
  if (type !== "max_length") throw new UserError({ id: "sheet-has-a-fault", place });
  const [most, count] = [Number(requirement), Number(received)];
  if (place === "items") throw new UserError({ id: "sheet-is-full", most });
  const label = FIELD_LABELS[String(place.split(".").at(-1))];
  throw new UserError({ id: "sheet-past-a-limit", field: label ? { id: label } : place, count, most });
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
    // A file that has its end was not cut short, but edited.
    throw new UserError(/\]\s*,?\s*\}\W*$/.test(text) ? "sheet-not-json" : "sheet-damaged");
  }
  if (data?.version > VERSION) throw new UserError("sheet-newer");
  if (data?.format !== FORMAT || data.version !== VERSION) throw new UserError("sheet-damaged");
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
  if (Number(version) > VERSION) throw new UserError("sheet-newer");
  const data = Number(version) === VERSION && (await unpack(letters));
  if (!data) throw new UserError("sheet-damaged");
  if (data === TOO_LARGE) throw new UserError({ id: "file-too-large", mebibytes: MOST_MEBIBYTES });
  return validSheet(data);
}

/** @param {string} text */
export const isSheetFile = (text) => /^\s*\{/.test(text) && text.includes(FORMAT);

/**
 * In a sheet's file, a link or an offline page.
 * @param {string} text
 * @returns {Promise<Sheet | undefined>}
 */
export async function findSheet(text) {
  if (isSheetFile(text) || RegExp(`"format":\\s*"${FORMAT}"`).test(text)) return readSheetFile(text);
  const word = /(?:#|data-sheet=")(sheet\.\d+\.[\w-]*)/.exec(text)?.[1];
  return word ? unpackSheet(word) : undefined;
}
