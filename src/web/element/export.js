// The board and its numbers as files.

/** @import { Numeral } from "../generated/bridge.js" */
/** @import { Words } from "../locales/words.js" */
/** @import { Session } from "./session.js" */

/**
 * Whole numbers under a header, as a spreadsheet in that language expects them.
 * @param {Words} words
 * @param {"series-header" | "experiment-header"} header
 * @param {(number | null)[][]} rows
 * @param {string[]} [notes]
 */
function csv({ say, language }, header, rows, notes = []) {
  const separator = say("csv-separator");
  const lines = [say(header), ...rows.map((row) => row.join(separator)), ...notes];
  // Excel needs the byte order mark to read anything but ASCII.
  return `${language === "en" ? "" : "\ufeff"}${lines.join("\r\n")}\r\n`;
}

/** @param {Session} session */
export function trialsCsv(session) {
  return csv(session.words, "experiment-header", session.ask("trials", null));
}

/** @param {ImageData} image */
export function canvasOf(image) {
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/**
 * @param {Session} session
 * @param {{ sync(): void }} board
 * @param {string} format
 * @param {Numeral | null} generations of a GIF; nothing for one period
 * @returns {Promise<string | Blob>}
 */
export async function exportFile(session, board, format, generations) {
  const file = session.ask("export", [format, session.title()]);
  if (file.kind === "text") return file.text;
  if (file.kind === "table") {
    const [{ words }, listed, all] = [session, file.rows.length, file.generations];
    return csv(words, "series-header", file.rows, listed < all ? [words.say({ id: "thinned", listed, all })] : []);
  }
  board.sync();
  if (file.kind === "gif") {
    const { file: bytes } = await session.request({ gif: generations });
    return new Blob([/** @type {BlobPart} */ (bytes)], { type: "image/gif" });
  }
  const canvas = canvasOf(session.read((core) => core.picture()));
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(session.failure()))));
  });
}
