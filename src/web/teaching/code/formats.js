// A pupil's code as a link and as a file. docs/formats.md defines both.

import * as v from "valibot";
import { LONGEST_SOURCE, Source } from "../formats/answer.js";
import { pack, unpack } from "../formats/packing.js";
import { UserError } from "../formats/user-error.js";
import { FUNCTIONS } from "./functions.js";

const VERSION = 1;
const HEADER = /^\/\/ Game of Life, code version (\d+).*\n*/;
/** A line of the pupil's that looks like one gets a further dash. */
const MARKER = /^\/\/ --- Task ([1-5])\b.*\n?/m;

const ProgramSchema = v.object({
  /** The task to show, counted from 0. */
  place: v.picklist([...FUNCTIONS.keys()]),
  /** For each task, or null where nothing is written. */
  texts: v.pipe(v.array(v.nullable(Source)), v.maxLength(FUNCTIONS.length)),
});

/** @typedef {v.InferOutput<typeof ProgramSchema>} Program */

/** @param {Program} program */
export const writeLink = (program) => `code.${VERSION}.${pack(program)}`;

/** @param {string} word */
export async function readLink(word) {
  const [, version, letters] = /^code\.(\d+)\.([\w-]*)/i.exec(word) ?? [];
  if (Number(version) > VERSION) throw new UserError("program-newer");
  const { success, output } = v.safeParse(ProgramSchema, Number(version) === VERSION && (await unpack(letters)));
  if (!success) throw new UserError("program-damaged");
  return output;
}

/** @param {Program} program */
export function writeFile({ texts }) {
  const sections = texts.map((text, task) =>
    text === null ? "" : `// --- Task ${task + 1} ---\n${text.replace(/^\/\/ (-{3,} Task)/gm, "// -$1")}\n`,
  );
  return `// Game of Life, code version ${VERSION}\n\n${sections.join("")}`;
}

/**
 * Nothing if it has no task in it. What stands above the first task goes with that one.
 * @param {string} file
 * @returns {Program | undefined}
 */
export function readFile(file) {
  const text = file.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  if (Number(HEADER.exec(text)?.[1]) > VERSION) throw new UserError("program-newer");
  const [above, ...parts] = text.replace(HEADER, "").split(MARKER);
  if (!parts.length) return undefined;
  parts[1] = above + parts[1];
  const texts = FUNCTIONS.map((_, task) => {
    const own = parts.filter((_, index) => index % 2 && Number(parts[index - 1]) === task + 1);
    return own.length
      ? own
          .join("")
          .replace(/\n$/, "")
          .replace(/^\/\/ -(-{3,} Task)/gm, "// $1")
      : null;
  });
  if (texts.some((text) => text && text.length > LONGEST_SOURCE))
    throw new UserError({ id: "code-too-long", most: LONGEST_SOURCE });
  return { place: Number(parts[0]) - 1, texts };
}
