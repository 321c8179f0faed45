// Opens the patterns that a user brings: a chosen or dropped file, or pasted text.

/** @import { Shadow } from "../shadow.js" */
/** @import { Parts } from "../widget.js" */

import { getPart, loadParts } from "../loading/parts.js";
import { isMainWidget } from "../markup/host-page.js";
import { readSource } from "./sources.js";

/** "load" replaces the board, and "paste" lets the user place the pattern on it. @typedef {"load" | "paste"} Purpose */

/** @param {Shadow} shadow */
export const acceptsPatterns = ({ view, local }) => view?.mayEdit && !local.sharing;

/** Several files count as one archive, so that a pattern can come with its rule. @param {File[]} files */
const readFiles = (files) =>
  files.length > 1 ? loadParts(["extras"]).then(() => getPart("extras").readFiles(files)) : readSource(files[0]);

/** @type {(parts: Parts, source: string | File[], purpose: Purpose) => Promise<void>} */
export async function openPattern({ loads, board }, source, purpose) {
  await loads.load(typeof source === "string" ? readSource(source) : readFiles(source), purpose, "user");
  if (purpose === "paste") board.focus();
}

/** @type {(parts: Parts, input: HTMLInputElement) => Promise<void>} */
export async function openChosenFile(parts, input) {
  if (input.files?.length) await openPattern(parts, [...input.files], "load");
  // Otherwise choosing the same file again would fire no event.
  input.value = "";
}

/**
 * Prefers a file to text, unless the file is a picture: a spreadsheet offers its cells as both text and picture.
 * @type {(parts: Parts, data: DataTransfer | null, purpose: Purpose) => void}
 */
export function openDataTransfer(parts, data, purpose) {
  const text = data?.getData("text/plain") ?? "";
  const files = [...(data?.files ?? [])];
  if (files.length && !(text && files[0].type.startsWith("image/"))) openPattern(parts, files, "load");
  else openPattern(parts, text, purpose);
}

/** @type {(parts: Parts, signal: AbortSignal) => void} */
export function listenForDrops(parts, signal) {
  const { shadow } = parts;
  /** @param {Event} event */
  const onDrag = (event) => {
    const { dataTransfer } = /** @type {DragEvent} */ (event);
    const isOverField = /** @type {Element} */ (event.composedPath()[0]).matches?.("input, textarea");
    if (!acceptsPatterns(shadow) || (isOverField && !dataTransfer?.types.includes("Files"))) return;
    event.preventDefault();
    if (event.type === "drop") openDataTransfer(parts, dataTransfer, "load");
  };
  const dropZone = isMainWidget(shadow.host) ? document : shadow.root;
  for (const type of ["dragover", "drop"]) dropZone.addEventListener(type, onDrag, { signal });
}
