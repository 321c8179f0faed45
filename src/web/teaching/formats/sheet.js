// A sheet of tasks and texts: its schema, its file, and its packed form for pupils. docs/formats.md defines them.

/** @import { Label } from "messages" */

import * as v from "valibot";
import { hash } from "../../storage/hash.js";
import { AnswerSchema } from "./answer.js";
import { pack, TOO_LARGE, TOO_LARGE_MESSAGE, unpack } from "./packing.js";
import { UserError } from "./user-error.js";

const FORMAT = "game-of-life-sheet";
const VERSION = 1;
/** The maximum number of items, and the maximum length of each field. */
export const SHEET_LIMITS = { items: 100, title: 200, text: 2000, task: 500, field: 400, pattern: 250_000 };

/** @param {number} maxLength */
export const limitedString = (maxLength) => v.pipe(v.string(), v.maxLength(maxLength));
export const IdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,24}$/));

const TextSchema = v.object({ type: v.literal("text"), id: IdSchema, text: limitedString(SHEET_LIMITS.text) });
const TaskSchema = v.object({
  type: v.literal("task"),
  id: IdSchema,
  /** The instructions that pupils read. */
  task: limitedString(SHEET_LIMITS.task),
  goal: limitedString(SHEET_LIMITS.field),
  /** Only RLE is allowed, since a pattern such as `random` would give each pupil another board. */
  pattern: v.pipe(limitedString(SHEET_LIMITS.pattern), v.regex(/^x = \d/m)),
  maxEdits: limitedString(SHEET_LIMITS.field),
  editable: limitedString(SHEET_LIMITS.field),
  /** The teacher's model answer. */
  model: v.optional(AnswerSchema),
  /** The fingerprints of two spellings of the same cells: that of an opened file, and the core's. */
  aliases: v.optional(v.tuple([IdSchema, IdSchema])),
});
const SheetSchema = v.object({
  id: IdSchema,
  title: limitedString(SHEET_LIMITS.title),
  lang: limitedString(35),
  items: v.pipe(
    v.array(v.variant("type", [TextSchema, TaskSchema])),
    v.maxLength(SHEET_LIMITS.items),
    v.check((items) => new Set(items.map(({ id }) => id)).size === items.length),
  ),
});

/** @typedef {v.InferOutput<typeof TaskSchema>} Task */
/** @typedef {v.InferOutput<typeof SheetSchema>} Sheet */
/** @typedef {Sheet["items"][number]} SheetItem */

/** @param {Sheet} sheet */
export const getTasks = (sheet) => sheet.items.filter((item) => item.type === "task");

/** An answer stores this fingerprint, to record which pattern it was made on. @param {Task} task */
export const patternFingerprint = ({ pattern }) => hash(pattern);

/** An answer stores this fingerprint of the task's "terms": its goal and its limits. @param {Task} task */
export const termsFingerprint = ({ goal, maxEdits, editable }) => hash([goal, maxEdits, editable].join("\n"));

/**
 * The aliases of the composer's empty board and of the course's patterns. Stored sheets may have either spelling
 * without an `aliases` field. Each pair has the fingerprint of the spelling in our source, and that of the core's.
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
 * Returns true if an answer's stored fingerprint is that of the task's pattern, in any of its spellings.
 * @type {(task: Task, stored: string) => boolean}
 */
export function matchesPattern(task, stored) {
  const current = patternFingerprint(task);
  /** @type {string[][]} */
  const pairs = [task.aliases ?? [], ...BUILT_IN_ALIASES];
  return stored === current || pairs.some((pair) => pair.includes(current) && pair.includes(stored));
}

/**
 * Returns the aliases that keep answers attached to a task after the core has rewritten its pattern as `canonical`.
 * @type {(task: Task, canonical: string) => Task["aliases"]}
 */
export const computeAliases = (task, canonical) =>
  matchesPattern(task, hash(canonical)) ? task.aliases : [patternFingerprint(task), hash(canonical)];

/** The composer's label for each field that has a limit. @type {Record<string, Label | undefined>} */
const FIELD_LABELS = {
  title: "title",
  text: "text",
  task: "task-instructions",
  goal: "goal",
  pattern: "start-pattern",
  maxEdits: "max-edits-label",
  editable: "editable-area-label",
};

/** Returns the data as a sheet, or throws a `UserError` that names the first invalid field. @param {unknown} data */
function validateSheet(data) {
  const { success, output, issues } = v.safeParse(SheetSchema, data, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const path = v.getDotPath(issue) ?? "items";
  if (issue.type !== "max_length") throw new UserError({ id: "sheet-field-invalid", place: path });
  const max = Number(issue.requirement);
  if (path === "items") throw new UserError({ id: "sheet-is-full", max });
  const label = FIELD_LABELS[String(path.split(".").at(-1))];
  const field = label ? { id: label } : path;
  throw new UserError({ id: "sheet-field-too-long", field, count: Number(issue.received), max });
}

/** The file contains the model answers, so it is for the teacher alone. @param {Sheet} sheet */
export const writeSheetFile = (sheet) => `${JSON.stringify({ format: FORMAT, version: VERSION, ...sheet })}\n`;

/** Throws a `UserError` if the file is damaged or from a newer version. @param {string} text */
export function readSheetFile(text) {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    // A file that still has its closing brackets was edited by hand, and not cut short.
    throw new UserError(/\]\s*,?\s*\}\W*$/.test(text) ? "sheet-not-json" : "sheet-damaged");
  }
  if (data?.version > VERSION) throw new UserError("sheet-newer");
  if (data?.format !== FORMAT || data.version !== VERSION) throw new UserError("sheet-damaged");
  return validateSheet(data);
}

/** Packs a sheet without its model answers. Links, offline pages and packages all hold this. @param {Sheet} sheet */
export function packForPupils(sheet) {
  return `sheet.${VERSION}.${pack({ ...sheet, items: sheet.items.map((item) => ({ ...item, model: undefined })) })}`;
}

/** Reads what `packForPupils` wrote, or throws a `UserError`. @param {string} packedSheet */
export async function unpackSheet(packedSheet) {
  const [, version, packed] = /^sheet\.(\d+)\.([\w-]*)/i.exec(packedSheet) ?? [];
  if (Number(version) > VERSION) throw new UserError("sheet-newer");
  const data = Number(version) === VERSION && (await unpack(packed));
  if (!data) throw new UserError("sheet-damaged");
  if (data === TOO_LARGE) throw new UserError(TOO_LARGE_MESSAGE);
  return validateSheet(data);
}

/** @param {string} text */
export const isSheetFile = (text) => /^\s*\{/.test(text) && text.includes(FORMAT);

/** Finds a sheet in its file, in a link or in an offline page. @type {(text: string) => Promise<Sheet | undefined>} */
export async function findSheet(text) {
  if (isSheetFile(text) || RegExp(`"format":\\s*"${FORMAT}"`).test(text)) return readSheetFile(text);
  const packedSheet = /(?:#|data-sheet=")(sheet\.\d+\.[\w-]*)/.exec(text)?.[1];
  return packedSheet ? unpackSheet(packedSheet) : undefined;
}
