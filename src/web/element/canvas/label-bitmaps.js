// Has the browser set the marks' labels, so that the core can paint them into pictures.

/** @import { Session } from "../wasm/session.js" */

import { labelOf } from "../markup/annotations.js";

/** In font sizes. */
const [LONGEST_LINE, LINE_HEIGHT, MARGIN] = [18, 1.25, 0.5];

/**
 * @param {string} text
 * @param {(line: string) => boolean} fits
 */
function breakIntoLines(text, fits) {
  /** @type {string[]} */
  const lines = [];
  // Some scripts have no spaces.
  for (const word of text.match(/\S{1,16}\s*/gu) ?? []) {
    if (lines.length && fits(lines[lines.length - 1] + word.trimEnd())) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  return lines.map((line) => line.trimEnd());
}

/**
 * @param {Element} host
 * @param {Session} session
 * @param {number} size of the font, in the picture's pixels
 */
export function letterMarks(host, session, size) {
  for (const mark of session.ask("annotations", null)) {
    const canvas = document.createElement("canvas");
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    const font = (context.font = `${size}px system-ui, sans-serif`);
    /** @param {string} line */
    const lengthOf = (line) => context.measureText(line).width / size;
    const lines = breakIntoLines(labelOf(host, mark, session.words), (line) => lengthOf(line) <= LONGEST_LINE);
    const width = Math.ceil((Math.max(0, ...lines.map(lengthOf)) + 2 * MARGIN) * size);
    const height = Math.ceil((lines.length * LINE_HEIGHT + MARGIN) * size);
    Object.assign(canvas, { width, height });
    Object.assign(context, { font, textAlign: "center", textBaseline: "middle" });
    // As an isolate, a line takes the direction of its own letters.
    lines.forEach((line, row) =>
      context.fillText(`\u2068${line}\u2069`, width / 2, ((row + 0.5) * LINE_HEIGHT + MARGIN / 2) * size),
    );
    const { data } = context.getImageData(0, 0, width, height);
    const shares = new Uint8Array(lines.length && width * height).map((_, pixel) => data[4 * pixel + 3]);
    session.read((core) => core.letter(mark.index, width, shares));
  }
}
