// Recovers the pattern text inside the tag as its author wrote it, before a site editor, Markdown or a formula
// typesetter rewrote it. If the original is uncertain, there is no text: an error is better than a wrong board.
//
// The element's children are first flattened to one string, in which a placeholder stands for each piece of markup.

// The placeholders come from Unicode's private use area.
const BREAK = "\ue000";
const BLOCK_EDGE = "\ue001";
const PARAGRAPH_START = "\ue002";
/** This keeps the white space at the start of a `<pre>` from being trimmed. */
const VERBATIM_START = "\ue003";
/** This was a `*` or a `_` before Markdown made emphasis of it. */
const EMPHASIS = "\ue004";
/** This stands for markup whose source cannot be known. */
const UNKNOWN = "\ue005";

const IGNORED_ELEMENTS = "script, style, noscript, template, img, button, life-mark, game-of-life";
const PLAIN_INLINE_ELEMENTS = "span:not([class*=katex], [class*=MathJax]), font, code, tt, a, b, i, u";
/** Inside a `<script>`, the tags that Markdown adds remain text. */
const MARKDOWN_TAG = /<\/(em|strong|p)>|^<p>/m;

const COMMENT_LINE = /^\s*(!|#[a-z]).*/gim;
const CELL_ROW = RegExp(`^[-.·…–—_0O*X#@1■□${EMPHASIS}]+$`, "i");
const LIVE_CELL = RegExp(`[O*X#@■${EMPHASIS}]`, "i");
const LAST_RLE_LINE = /^[\dbo$]+!$/i;
/** A site editor writes `<br>` between two rows, and Markdown leaves this bare line break. */
const BARE_NEWLINE = RegExp(`[^\\s${BREAK}${BLOCK_EDGE}] *\n\\s*[^\\s${BREAK}${BLOCK_EDGE}]`);

/**
 * Returns the element's pattern text, or `undefined` if it has been rewritten beyond repair.
 * @param {Element} element
 */
export function readInnerText(element) {
  const flat = flattenChildren(element);
  if (isCutShort(element, flat) || hasBecomeHr(element, flat) || hasLostEmptyRows(flat)) return undefined;
  const text = restoreHyphens(restoreStars(restoreLines(flat)));
  return flat.includes(UNKNOWN) || text === UNKNOWN ? undefined : text;
}

/**
 * A paragraph cannot hold a `<pre>`. If Markdown has put the tag into one, the browser has moved the pattern out
 * behind that paragraph. This moves it back.
 * @param {Element} element
 */
export function reclaimDisplacedText(element) {
  const next = blockAfter(element);
  if (!next?.matches("pre, script") || next.querySelector("code") || flattenChildren(element).trim()) return;
  if (linesIn(next).some(hasLiveCells)) element.append(next);
}

/** @param {Node} node */
const flattenChildren = (node) => [...node.childNodes].map(flatten).join("");

/** @type {(node: Node) => string} */
function flatten(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  if (node.nodeType !== Node.ELEMENT_NODE) return "";
  const element = /** @type {Element} */ (node);
  if (element.matches("script[type='text/plain' i]")) {
    const text = element.textContent;
    return MARKDOWN_TAG.test(text) ? UNKNOWN : BLOCK_EDGE + VERBATIM_START + text + BLOCK_EDGE;
  }
  if (element.matches(IGNORED_ELEMENTS)) return "";
  // KaTeX takes the `$` signs of RLE for a formula, and keeps the source in a MathML annotation.
  if (element.matches(".katex, .katex-display")) {
    const dollars = element.matches(".katex") ? "$" : "$$";
    return dollars + (element.querySelector("annotation")?.textContent ?? UNKNOWN) + dollars;
  }
  const inner = flattenChildren(element);
  if (element.matches("br")) return BREAK;
  if (element.matches("em")) return EMPHASIS + inner + EMPHASIS;
  if (element.matches("strong")) return EMPHASIS + EMPHASIS + inner + EMPHASIS + EMPHASIS;
  if (element.matches("pre")) return BLOCK_EDGE + VERBATIM_START + inner + BLOCK_EDGE;
  if (element.matches("p")) return PARAGRAPH_START + inner + BLOCK_EDGE;
  if (element.matches("div, blockquote")) return BLOCK_EDGE + inner + BLOCK_EDGE;
  return element.matches(PLAIN_INLINE_ELEMENTS) ? inner : UNKNOWN;
}

/**
 * Puts one line break wherever there was a `<br>` or the edge of a block. A block with only a `<br>` is an empty row.
 * @param {string} flat
 */
function restoreLines(flat) {
  return flat
    .replace(RegExp(PARAGRAPH_START, "g"), BLOCK_EDGE)
    .replace(RegExp(`[ \t\r\n]*([${BREAK}${BLOCK_EDGE}])[ \t\r\n]*`, "g"), "$1")
    .replace(RegExp(BLOCK_EDGE + BREAK + BLOCK_EDGE, "g"), `${BLOCK_EDGE} ${BLOCK_EDGE}`)
    .replace(RegExp(`${BREAK}?${BLOCK_EDGE}+|${BREAK}`, "g"), "\n")
    .replace(RegExp(VERBATIM_START, "g"), "");
}

/** @param {string} flat */
function toLines(flat) {
  const lines = restoreLines(flat).trim().split("\n");
  return lines.map((line) => line.trim());
}

/** @param {Element} block */
const linesIn = (block) => toLines(flatten(block));

/** @param {string} line */
const hasLiveCells = (line) => (CELL_ROW.test(line) && LIVE_CELL.test(line)) || LAST_RLE_LINE.test(line);

/**
 * Emphasis may come from `*`, from `_` or from an editor's button. It was surely stars only if the grid has no other
 * symbol for live cells, and does have one for dead cells that is not `_`.
 * @param {string} text
 */
function restoreStars(text) {
  const cells = text.replace(COMMENT_LINE, "");
  const otherSymbols = cells.replace(RegExp(`[*\\s${EMPHASIS}]`, "g"), "");
  const isCertain = !cells.includes(EMPHASIS) || /^[-.·…–—0□]+$/.test(otherSymbols);
  return isCertain ? text.replace(RegExp(EMPHASIS, "g"), "*") : UNKNOWN;
}

/**
 * Smart punctuation joins hyphens into dashes, and tools differ in how. This assumes the usual way, and trusts the
 * result only if all rows come out equally long.
 * @param {string} text
 */
function restoreHyphens(text) {
  const restored = text.replace(/\S+/g, (word) =>
    CELL_ROW.test(word) && /[^–—]/.test(word) ? word.replace(/–/g, "--").replace(/—/g, "---") : word,
  );
  if (restored === text) return text;
  const rows = restored.replace(COMMENT_LINE, "").trim().split(/\s+/);
  return rows.every((row) => row.length === rows[0].length) ? restored : UNKNOWN;
}

/**
 * Markdown starts a paragraph after any number of empty rows, so their count is lost. A site editor makes a paragraph
 * of each row, which loses nothing.
 * @param {string} flat
 */
function hasLostEmptyRows(flat) {
  const paragraphs = flat.split(PARAGRAPH_START);
  return paragraphs.slice(1).some((after, index) => {
    const before = paragraphs[index];
    const isBetweenRows = CELL_ROW.test(toLines(before).pop() ?? "") && CELL_ROW.test(toLines(after)[0]);
    const isFromEditor =
      before.trimEnd().endsWith(BLOCK_EDGE) && !BARE_NEWLINE.test(before) && !BARE_NEWLINE.test(after);
    return isBetweenRows && !isFromEditor;
  });
}

/**
 * If the element is the last thing in a paragraph or heading, this returns the next block. HTML closes an element
 * together with its paragraph, so the rest of its text may have landed there.
 * @param {Element} element
 */
function blockAfter({ nextSibling, parentElement }) {
  return !nextSibling && parentElement?.matches("p, h1, h2") ? parentElement.nextElementSibling : null;
}

/** @param {Node | null} node */
function countLeadingLines(node) {
  if (node?.nodeType !== Node.TEXT_NODE) return 0;
  return node.nodeValue?.match(/^\s*/)?.[0].split("\n").length ?? 0;
}

/**
 * Returns whether the element's only row was `***`, which Markdown has turned into an `<hr>` behind the paragraph.
 * An empty tag may also stand above a real `<hr>`. Then more content follows, and the browser has left no trace of an
 * end tag below the `<hr>`: no empty paragraph, and no more line breaks than above it.
 * @type {(element: Element, flat: string) => boolean}
 */
function hasBecomeHr(element, flat) {
  const hr = blockAfter(element);
  if (flat.trim() || !element.previousSibling || !hr?.matches("hr")) return false;
  if (element.matches("[seed], [density], [count]")) return false;
  const next = hr.nextElementSibling;
  return !next || next.matches("p:empty") || countLeadingLines(hr.nextSibling) > countLeadingLines(hr.previousSibling);
}

/**
 * Returns whether Markdown has ended the element at an empty row, or at a row that it took for an `<hr>`, a list or a
 * heading's underline.
 * @type {(element: Element, flat: string) => boolean}
 */
function isCutShort(element, flat) {
  const endsWithNewline = flat.slice(flat.trimEnd().length).includes("\n");
  if (element.nextSibling || endsWithNewline) return false;
  let next = blockAfter(element);
  if (flat.includes("\n") && (element.parentElement?.matches("h1, h2") || next?.matches("hr, ul, h1, h2"))) return true;
  while (next?.matches("hr")) next = next.nextElementSibling;
  const lines = next?.matches("p") ? linesIn(next) : [];
  return lines.some(hasLiveCells) && lines.every((line) => CELL_ROW.test(line) || LAST_RLE_LINE.test(line));
}
