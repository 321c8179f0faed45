// The board and its numbers as files.

/** @import { Numeral, Writing } from "../../generated/bridge.js" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { Board } from "../canvas/board.js" */
/** @import { Session } from "../wasm/session.js" */
/** @import { Shadow } from "../shadow.js" */

import { withoutIsolates } from "../../locales/direction.js";
import { description } from "../../ui/caption.js";
import { called } from "../../ui/specimen.js";
import { toBlob } from "./bytes.js";
import { withProgress } from "../wasm/progress.js";
import { regionalSeparator } from "./csv.js";
import { letterMarks } from "../canvas/label-bitmaps.js";

/** @typedef {{ shadow: Shadow, session: Session, board: Board }} Parts */

/** In pixels. A PNG is about twice as large as a GIF. */
const LABEL_SIZES = { png: 26, gif: 15 };

/**
 * Numbers and words of our own under a header. None holds the separator.
 * @param {Translator} words
 * @param {"series-header" | "experiment-header" | "search-header"} header
 * @param {(number | string | null)[][]} rows
 * @param {string} separator
 */
function csv({ say, language }, header, rows, separator) {
  const lines = [say(header).split(say("csv-separator")), ...rows].map((row) => row.join(separator));
  // Excel needs the byte order mark to read anything but ASCII.
  return `${language === "en" ? "" : "\ufeff"}${withoutIsolates(lines.join("\r\n"))}\r\n`;
}

/** @param {Session} session */
export function trialsCsv(session) {
  return csv(session.words, "experiment-header", session.ask("trials", null), regionalSeparator());
}

/** @param {Session} session */
export function catchesCsv(session) {
  const [{ words }, separator] = [session, regionalSeparator()];
  /** @param {number | null} share */
  const percent = (share) => share?.toFixed(4).replace(".", separator === ";" ? "," : ".") ?? null;
  const rows = session.ask("soup-objects", null).map(({ object, share, published, seed }) => {
    return [object.code, called(words, object, 1), object.count, percent(share), percent(published), seed];
  });
  return csv(words, "search-header", rows, separator);
}

/** @param {ImageData} image */
export function canvasOf(image) {
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/**
 * The caption's words, where the core does not have them. A file gets only a library entry's name.
 * @param {Session} session
 * @param {boolean} isForALink
 */
export function describe(session, isForALink) {
  const { caption } = session.ask("state", null);
  const { name, about } = description(caption, session.words);
  return caption.entry || caption.seed
    ? { name: name && withoutIsolates(name), about: isForALink ? about : undefined }
    : {};
}

/**
 * @param {Session} session
 * @param {Writing} what
 * @returns {Promise<Uint8Array<ArrayBuffer>>} in UTF-8
 */
export async function writeBoard(session, what) {
  const { file } = await session.request({ write: [what, describe(session, false)] });
  return /** @type {Uint8Array<ArrayBuffer>} */ (file);
}

/** @param {Parts} parts */
async function paintPicture(parts) {
  const { session } = parts;
  const picture = session.read((core) => core.picture());
  const { width, height } = picture;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  try {
    await withProgress(parts, "writing", async (pause) => {
      for (let row; (row = session.read((core) => core.band(picture, context))) !== undefined;)
        await pause(row / height);
    });
  } finally {
    session.read(() => picture.free());
  }
  // In a task of its own, as it begins by copying the canvas.
  await new Promise((resolve) => setTimeout(resolve));
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error(session.failure());
  return blob;
}

/**
 * @param {Parts} parts
 * @param {string} format
 * @param {{ generations?: Numeral | null, separator?: string }} [options] a GIF without generations shows one period
 * @returns {Promise<string | Blob>} pattern text is a Blob without a type, since it may be huge
 */
export async function exportFile(parts, format, { generations = null, separator } = {}) {
  const { session, board, shadow } = parts;
  const file = session.ask("export", format);
  if (file.kind === "text") return toBlob(await writeBoard(session, { file: file.format }));
  if (file.kind === "table") {
    const [{ words }, listed, all] = [session, file.rows.length, file.generations];
    const rows = listed < all ? [...file.rows, [words.say({ id: "thinned", listed, all })]] : file.rows;
    return csv(words, "series-header", rows, separator ?? words.say("csv-separator"));
  }
  board.sync();
  letterMarks(shadow.tree.host, session, LABEL_SIZES[file.kind]);
  if (file.kind === "png") return paintPicture(parts);
  const { file: bytes } = await session.request({ gif: generations });
  return new Blob([/** @type {BlobPart} */ (bytes)], { type: "image/gif" });
}

/**
 * Pictures stay as they are.
 * @param {string | Blob} file
 */
export const asText = (file) => (typeof file === "string" || file.type ? file : file.text());
