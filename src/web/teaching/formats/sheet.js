// A sheet of tasks and texts: its schema, its file, and its packed form for pupils. docs/formats.md defines them.

/** @import { Label } from "messages" */
/** @import { SheetItem, Task } from "./items.js" */

import * as v from "valibot";
import { IdSchema, isCheckable, isClosedQuestion, ItemSchema, limitedString, SHEET_LIMITS } from "./items.js";
import { pack, TOO_LARGE, TOO_LARGE_MESSAGE, unpack } from "./packing.js";
import { getDigest, hasSeveralRightOptions } from "./questions.js";
import { UserError } from "./user-error.js";

const FORMAT = "game-of-life-sheet";
const VERSION = 2;
/** Version 2 has only added types of item and optional fields, so one schema reads both. */
const KNOWN_VERSIONS = [1, VERSION];

const SheetSchema = v.object({
  id: IdSchema,
  title: limitedString(SHEET_LIMITS.title),
  lang: limitedString(35),
  items: v.pipe(
    v.array(ItemSchema),
    v.maxLength(SHEET_LIMITS.items),
    v.check((items) => new Set(items.map(({ id }) => id)).size === items.length),
  ),
});

/** @typedef {Omit<v.InferOutput<typeof SheetSchema>, "items"> & { items: SheetItem[] }} Sheet */

/** @type {(sheet: Sheet) => Task[]} */
export const getTasks = (sheet) => sheet.items.filter((item) => item.type !== "text");

/** @param {Sheet} sheet */
export const getBoardTasks = (sheet) => sheet.items.filter((item) => item.type === "task");

/** Returns the tasks and the questions that have a board. @param {Sheet} sheet */
export const getTasksWithPattern = (sheet) =>
  getTasks(sheet).flatMap((task) => (task.type !== "code" && task.pattern ? { ...task, pattern: task.pattern } : []));

/** Returns the programming languages of a sheet's code tasks. @param {Sheet} sheet */
export const getCodeLanguages = (sheet) => [
  ...new Set(sheet.items.flatMap((item) => (item.type === "code" ? item.language : []))),
];

/** The composer's label for each field that has a limit. @type {Record<string, Label | undefined>} */
const FIELD_LABELS = {
  title: "title",
  text: "text",
  task: "task-instructions",
  goal: "goal",
  pattern: "start-pattern",
  maxEdits: "max-edits-label",
  editable: "editable-area-label",
  rightAnswer: "right-answer",
  starter: "starter-code",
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
  if (data?.format !== FORMAT || !KNOWN_VERSIONS.includes(data.version)) throw new UserError("sheet-damaged");
  return validateSheet(data);
}

/** @param {SheetItem} item */
function removeAnswers(item) {
  return {
    ...item,
    model: undefined,
    rightAnswer: undefined,
    ...(isClosedQuestion(item) && { digest: isCheckable(item) ? getDigest(item) : undefined }),
    ...(item.type === "choice" && {
      isMultiple: hasSeveralRightOptions(item),
      options: item.options.map(({ text }) => ({ text })),
    }),
  };
}

/** Packs a sheet without its answers. Links, offline pages and packages all hold this. @param {Sheet} sheet */
export function packForPupils(sheet) {
  return `sheet.${VERSION}.${pack({ ...sheet, items: sheet.items.map(removeAnswers) })}`;
}

/** Reads what `packForPupils` wrote, or throws a `UserError`. @param {string} packedSheet */
export async function unpackSheet(packedSheet) {
  const [, version, packed] = /^sheet\.(\d+)\.([\w-]*)/i.exec(packedSheet) ?? [];
  if (Number(version) > VERSION) throw new UserError("sheet-newer");
  const data = KNOWN_VERSIONS.includes(Number(version)) && (await unpack(packed));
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
