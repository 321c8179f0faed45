// Renders the annotations' labels to bitmaps, so that the core, which has no font, can paint them into pictures.

import { listAnnotations } from "../markup/annotations.js";
import { createCanvas } from "./create-canvas.js";

const MAX_LINE_WIDTH_EM = 18;
const LINE_HEIGHT_EM = 1.25;
const MARGIN_EM = 0.5;

/** @type {(text: string, fits: (line: string) => boolean) => string[]} */
function wrapLines(text, fits) {
  /** @type {string[]} */
  const lines = [];
  // Long words are split, because Chinese and Japanese have no spaces.
  for (const word of text.match(/\S{1,16}\s*/gu) ?? []) {
    if (lines.length && fits(lines[lines.length - 1] + word.trimEnd())) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  return lines.map((line) => line.trimEnd());
}

/** @type {(text: string, fontSize: number) => { width: number, alphas: Uint8Array }} */
function renderLabel(text, fontSize) {
  const { canvas, context } = createCanvas(1, 1, { willReadFrequently: true });
  const font = `${fontSize}px system-ui, sans-serif`;
  context.font = font;
  /** @param {string} line */
  const widthInEm = (line) => context.measureText(line).width / fontSize;
  const lines = wrapLines(text, (line) => widthInEm(line) <= MAX_LINE_WIDTH_EM);
  const width = Math.ceil((Math.max(0, ...lines.map(widthInEm)) + 2 * MARGIN_EM) * fontSize);
  const height = Math.ceil((lines.length * LINE_HEIGHT_EM + MARGIN_EM) * fontSize);
  if (!lines.length) return { width, alphas: new Uint8Array() };
  // Resizing a canvas resets its font.
  Object.assign(canvas, { width, height });
  Object.assign(context, { font, textAlign: "center", textBaseline: "middle" });
  // Between Unicode's isolate marks, a line takes the direction of its own letters.
  lines.forEach((line, row) =>
    context.fillText(`\u2068${line}\u2069`, width / 2, ((row + 0.5) * LINE_HEIGHT_EM + MARGIN_EM / 2) * fontSize),
  );
  const { data } = context.getImageData(0, 0, width, height);
  return { width, alphas: new Uint8Array(width * height).map((_, pixel) => data[4 * pixel + 3]) };
}

/** @type {(host: Element, session: import("../wasm/session.js").Session, fontSize: number) => void} */
export function sendLabelBitmaps(host, session, fontSize) {
  for (const { index, text } of listAnnotations(host, session)) {
    const { width, alphas } = renderLabel(text.label, fontSize);
    session.withCore((core) => core.set_label(index, width, alphas));
  }
}
