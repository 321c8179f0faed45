// Reads and writes a pupil's code as a link and as a file. docs/formats.md defines both.

import * as v from "valibot";
import { MAX_SOURCE_LENGTH, SourceSchema } from "../../formats/answer.js";
import { pack, unpack } from "../../formats/packing.js";
import { UserError } from "../../formats/user-error.js";
import { FUNCTION_NAMES } from "../functions.js";

const VERSION = 1;
const FILE_HEADER = /^\/\/ Game of Life, code version (\d+).*\n*/;
const TASK_MARKER = /^\/\/ --- Task ([1-5])\b.*\n?/m;

/** A line of the pupil's that looks like a marker gets a further dash. @param {string} text */
const escapeMarkers = (text) => text.replace(/^\/\/ (-{3,} Task)/gm, "// -$1");
const unescapeMarkers = (/** @type {string} */ text) => text.replace(/^\/\/ -(-{3,} Task)/gm, "// $1");

const ProgramSchema = v.object({
  /** The task to show, counted from 0. */
  place: v.picklist([...FUNCTION_NAMES.keys()]),
  /** The code of each task, or null where nothing is written. */
  texts: v.pipe(v.array(v.nullable(SourceSchema)), v.maxLength(FUNCTION_NAMES.length)),
});

/** @typedef {v.InferOutput<typeof ProgramSchema>} Program */

/** Returns the link's fragment, without the `#`. @param {Program} program */
export const toProgramLink = (program) => `code.${VERSION}.${pack(program)}`;

/** @param {string} fragment */
export async function parseProgramLink(fragment) {
  const [, version, packed] = /^code\.(\d+)\.([\w-]*)/i.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new UserError("program-newer");
  const { success, output } = v.safeParse(ProgramSchema, Number(version) === VERSION && (await unpack(packed)));
  if (!success) throw new UserError("program-damaged");
  return output;
}

/** @param {Program} program */
export function toProgramFile({ texts }) {
  const sections = texts.map((text, task) =>
    text === null ? "" : `// --- Task ${task + 1} ---\n${escapeMarkers(text)}\n`,
  );
  return `// Game of Life, code version ${VERSION}\n\n${sections.join("")}`;
}

/** Returns `undefined` if the file has no task marker. @type {(file: string) => Program | undefined} */
export function parseProgramFile(file) {
  const content = file.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  if (Number(FILE_HEADER.exec(content)?.[1]) > VERSION) throw new UserError("program-newer");
  // The parts alternate between a marker's number and the text below that marker.
  const [preamble, ...parts] = content.replace(FILE_HEADER, "").split(TASK_MARKER);
  if (!parts.length) return undefined;
  parts[1] = preamble + parts[1];
  const texts = FUNCTION_NAMES.map((_, task) => {
    const sections = parts.filter((_, index) => index % 2 === 1 && Number(parts[index - 1]) === task + 1);
    return sections.length ? unescapeMarkers(sections.join("").replace(/\n$/, "")) : null;
  });
  if (texts.some((text) => text && text.length > MAX_SOURCE_LENGTH))
    throw new UserError({ id: "code-too-long", max: MAX_SOURCE_LENGTH });
  return { place: Number(parts[0]) - 1, texts };
}
