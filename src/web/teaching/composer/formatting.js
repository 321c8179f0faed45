// Writes the signs for bold, a list or a link around the selection in a text. formats/rich-text.js reads them.

/** A text, and the part of it that is selected. @typedef {{ text: string, start: number, end: number }} Selection */

/** @type {(selection: Selection, before: string, selected: string, after: string) => Selection} */
const replaceSelection = ({ text, start, end }, before, selected, after) => ({
  text: text.slice(0, start) + before + selected + after + text.slice(end),
  start: start + before.length,
  end: start + before.length + selected.length,
});

/** @type {(selection: Selection, sample: string) => Selection} */
function formatAsList({ text, start, end }, sample) {
  const lineStart = text.slice(0, start).lastIndexOf("\n") + 1;
  const lineEnd = `${text}\n`.indexOf("\n", Math.max(start, end - 1));
  const lines = text.slice(lineStart, lineEnd);
  const range = { text, start: lineStart, end: lineEnd };
  if (!lines.trim()) return replaceSelection(range, "- ", sample, "");
  return replaceSelection(range, lines.replace(/^(?!- |$)/gm, "- "), "", "");
}

/**
 * Returns the new text, with what the teacher may want to type over selected.
 * @param {"bold" | "list" | "link"} format
 * @param {Selection} selection
 * @param {string} sample stands in for an empty selection
 */
export function applyFormat(format, selection, sample) {
  if (format === "list") return formatAsList(selection, sample);
  const raw = selection.text.slice(selection.start, selection.end);
  // A double click selects the space after a word too, and the signs must touch the word.
  const words = raw.trim();
  const start = selection.start + raw.indexOf(words);
  const range = { text: selection.text, start, end: start + words.length };
  if (format === "bold") return replaceSelection(range, "**", (words || sample).replace(/\s*\n\s*/g, "**$&**"), "**");
  if (/^https?:\/\/\S+$/i.test(words)) return replaceSelection(range, "[", sample, `](${words})`);
  return replaceSelection(range, `[${words || sample}](`, "https://", ")");
}
