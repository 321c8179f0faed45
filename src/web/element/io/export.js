// Exports the board as a pattern file, a CSV table, a PNG or a GIF.

/** @import { NumberInput } from "../../generated/bridge.js" */
/** @import { Parts } from "../widget.js" */

import { createCanvas } from "../canvas/create-canvas.js";
import { sendLabelBitmaps } from "../canvas/label-bitmaps.js";
import { withProgress } from "../wasm/progress.js";
import { blobToText, toBlob } from "./bytes.js";
import { populationCsv } from "./export-csv.js";
import { writePattern } from "./pattern-text.js";

/** A PNG is about twice as wide as a GIF. */
const LABEL_FONT_PX = { png: 26, gif: 15 };

/**
 * Returns a string for CSV, a Blob with a type for a picture, and a Blob without one for a pattern, which may be huge.
 * @param {Parts} parts
 * @param {string} format
 * @param {{ generations?: NumberInput | null, separator?: string }} [options] By default a GIF shows one period.
 * @returns {Promise<string | Blob>}
 */
export async function exportFile(parts, format, { generations = null, separator } = {}) {
  const { session, board, shadow } = parts;
  const plan = session.query("export", format);
  if (plan.kind === "text") return toBlob(await writePattern(session, { file: plan.format }));
  if (plan.kind === "table" || plan.kind === "state-table") return populationCsv(session, plan, separator);
  board.syncCore();
  sendLabelBitmaps(shadow.host, session, LABEL_FONT_PX[plan.kind]);
  if (plan.kind === "png") return paintPng(parts);
  return new Blob([await session.requestFile({ gif: generations })], { type: "image/gif" });
}

/** @param {string | Blob} file A result of `exportFile`. */
export const isPicture = (file) => typeof file !== "string" && file.type !== "";

/** @param {string | Blob} file A result of `exportFile`. */
export const toTextUnlessPicture = (file) => (typeof file === "string" || isPicture(file) ? file : blobToText(file));

/** @param {Parts} parts */
async function paintPng(parts) {
  const { session } = parts;
  const picture = session.withCore((core) => core.start_picture());
  const { canvas, context } = createCanvas(picture.width, picture.height, { willReadFrequently: true });
  const paintNextBand = () => session.withCore((core) => core.draw_next_band(picture, context));
  try {
    await withProgress(parts, "writing", async (pause) => {
      for (let row = paintNextBand(); row !== undefined; row = paintNextBand()) await pause(row / canvas.height);
    });
  } finally {
    session.withCore(() => picture.free());
  }
  // `toBlob` blocks while it copies the canvas, so it gets a turn of the event loop to itself.
  await new Promise((resolve) => setTimeout(resolve));
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error(session.failureMessage());
  return blob;
}
