// Reads and writes a pupil's code as a link and as a file. docs/formats.md defines both.

import * as v from "valibot";
import { MAX_SOURCE_LENGTH, SourceSchema } from "../../formats/answer.js";
import { pack, unpack } from "../../formats/packing.js";
import { UserError } from "../../formats/user-error.js";
import { CODE_LANGUAGES, COMMENT_SIGNS, FUNCTION_NAMES } from "../functions.js";

const VERSION = 1;
/** How a link begins in each language. */
const LINK_PREFIXES = { javascript: "code", python: "python" };

const fileHeader = (/** @type {string} */ sign) => RegExp(`^${sign} Game of Life, code version (\\d+).*\\n*`);
const taskMarker = (/** @type {string} */ sign) => RegExp(`^${sign} --- Task ([1-5])\\b.*\\n?`, "m");

/** A line of the pupil's that looks like a marker gets a further dash. @type {(text: string, sign: string) => string} */
const escapeMarkers = (text, sign) => text.replace(RegExp(`^${sign} (-{3,} Task)`, "gm"), `${sign} -$1`);
/** @type {(text: string, sign: string) => string} */
const unescapeMarkers = (text, sign) => text.replace(RegExp(`^${sign} -(-{3,} Task)`, "gm"), `${sign} $1`);

const ProgramSchema = v.object({
  /** The task to show, counted from 0. */
  place: v.picklist([...FUNCTION_NAMES.keys()]),
  /** The code of each task, or null where nothing is written. */
  texts: v.pipe(v.array(v.nullable(SourceSchema)), v.maxLength(FUNCTION_NAMES.length)),
});

/** @typedef {v.InferOutput<typeof ProgramSchema> & { language: import("../functions.js").CodeLanguage }} Program */

/** Returns the link's fragment, without the `#`. @param {Program} program */
export const toProgramLink = ({ place, texts, language }) =>
  `${LINK_PREFIXES[language]}.${VERSION}.${pack({ place, texts })}`;

/** @type {(fragment: string) => Promise<Program>} */
export async function parseProgramLink(fragment) {
  const [, prefix, version, packed] = /^(code|python)\.(\d+)\.([\w-]*)/i.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new UserError("program-newer");
  const { success, output } = v.safeParse(ProgramSchema, Number(version) === VERSION && (await unpack(packed)));
  if (!success) throw new UserError("program-damaged");
  return { ...output, language: prefix.toLowerCase() === LINK_PREFIXES.python ? "python" : "javascript" };
}

/** @param {Program} program */
export function toProgramFile({ texts, language }) {
  const sign = COMMENT_SIGNS[language];
  const sections = texts.map((text, task) =>
    text === null ? "" : `${sign} --- Task ${task + 1} ---\n${escapeMarkers(text, sign)}\n`,
  );
  return `${sign} Game of Life, code version ${VERSION}\n\n${sections.join("")}`;
}

/** Returns `undefined` if the file has no task marker. @type {(file: string) => Program | undefined} */
export function parseProgramFile(file) {
  const content = file.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  // The first header or marker tells the language, since later ones may be a part of the pupil's code.
  const firstSign = /^(\/\/|#) (Game of Life, code version|--- Task [1-5]\b)/m.exec(content)?.[1];
  const language = CODE_LANGUAGES.find((each) => COMMENT_SIGNS[each] === firstSign);
  if (!language) return undefined;
  const sign = COMMENT_SIGNS[language];
  if (Number(fileHeader(sign).exec(content)?.[1]) > VERSION) throw new UserError("program-newer");
  // The parts alternate between a marker's number and the text below that marker.
  const [preamble, ...parts] = content.replace(fileHeader(sign), "").split(taskMarker(sign));
  if (!parts.length) return undefined;
  parts[1] = preamble + parts[1];
  const texts = FUNCTION_NAMES.map((_, task) => {
    const sections = parts.filter((_, index) => index % 2 === 1 && Number(parts[index - 1]) === task + 1);
    return sections.length ? unescapeMarkers(sections.join("").replace(/\n$/, ""), sign) : null;
  });
  if (texts.some((text) => text && text.length > MAX_SOURCE_LENGTH))
    throw new UserError({ id: "code-too-long", max: MAX_SOURCE_LENGTH });
  return { place: Number(parts[0]) - 1, texts, language };
}
