// Finds the first line whose indentation Python refuses.

/** @import { Diagnostic } from "../../protocol.js" */
/** @import { Line } from "./lines.js" */

import { ENDS_WITH_OPERATOR } from "./lines.js";

/** The keywords after whose block each of these may follow. @type {Record<string, RegExp | undefined>} */
const PREDECESSORS = { elif: /^(if|elif)\b/, else: /^(if|elif|for|while|except)\b/, except: /^(try|except)\b/ };

/** Python takes a tab to the next multiple of eight. @param {Line} line */
const widthOf = ({ indent }) => [...indent].reduce((width, each) => (each === "\t" ? (width | 7) + 1 : width + 1), 0);

/** @param {Line} line */
export const firstWord = ({ code }) => /^\w*/.exec(code)?.[0] ?? "";

/** Whether a pupil has broken one long expression into two lines. @type {(line: Line, next: Line) => boolean} */
const isContinuedBy = (line, next) =>
  widthOf(next) > widthOf(line) && (ENDS_WITH_OPERATOR.test(line.code) || /^(\+ |and\b|or\b)/.test(next.code));

/** Returns the first line with the rarer of tabs and spaces, if the code is indented with both. @param {Line[]} lines */
export function findMixedTabs(lines) {
  const [withTabs, withSpaces] = ["\t", " "].map((each) => lines.filter(({ indent }) => indent.includes(each)));
  return withTabs.length <= withSpaces.length ? withTabs.at(0) : withSpaces.at(0);
}

/** @type {(lines: Line[]) => Diagnostic | undefined} */
export function findIndentationError(lines) {
  /** The last line of each block that is still open. @type {Line[]} */
  const open = [];
  for (const line of [...lines, { number: Infinity, indent: "", code: "" }]) {
    const previous = open.at(-1);
    if (previous && isContinuedBy(previous, line)) return { message: "syntax-incomplete-line", line: previous.number };
    const isDeeper = widthOf(line) > (previous ? widthOf(previous) : 0);
    if (previous?.code.endsWith(":") && !isDeeper) {
      const message = /** @type {const} */ ({ id: "syntax-missing-indent", word: firstWord(previous) });
      return { message, line: previous.number };
    }
    if (!previous?.code.endsWith(":") && isDeeper) return { message: "syntax-unexpected-indent", line: line.number };
    while (open.length && widthOf(open[open.length - 1]) > widthOf(line)) open.pop();
    const before = isDeeper ? undefined : open.pop();
    if (before && widthOf(before) !== widthOf(line))
      return { message: "syntax-inconsistent-indent", line: line.number };
    const word = firstWord(line);
    if (Object.hasOwn(PREDECESSORS, word) && !PREDECESSORS[word]?.test(before?.code ?? ""))
      return { message: { id: "syntax-unmatched-else", word }, line: line.number };
    open.push(line);
  }
  return undefined;
}
