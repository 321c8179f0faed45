// The text inside the tag as its author wrote it, before a site editor, Markdown or a formula
// typesetter was at it. Where that cannot be told for certain, there is no text.

/** Stand-ins for markup, from Unicode's private area. */
const [BREAK, BLOCK, PARAGRAPH, VERBATIM, EMPHASIS, LOST] = "\ue000\ue001\ue002\ue003\ue004\ue005";

const NO_PATTERN = "script, style, noscript, template, img, button, life-mark, game-of-life";
const PLAIN_INLINE = "span:not([class*=katex], [class*=MathJax]), font, code, tt, a, b, i, u";
/** What Markdown leaves in a `<script>`, where it stays text. */
const MARKDOWN_TAG = /<\/(em|strong|p)>|^<p>/m;

const COMMENT = /^\s*(!|#[a-z]).*/gim;
const ROW = /^[-.·…–—_0O*X#@1■□\ue004]+$/i;
const RLE_END = /^[\dbo$]+!$/i;

/** @param {string} text */
const linesOf = (text) => text.split("\n").map((line) => line.trim());

/** @param {Node} node */
const flattenChildren = (node) => [...node.childNodes].map(flatten).join("");

/**
 * @param {Node} node
 * @returns {string}
 */
function flatten(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  if (node.nodeType !== Node.ELEMENT_NODE) return "";
  const element = /** @type {Element} */ (node);
  if (element.matches("script[type='text/plain' i]")) {
    return MARKDOWN_TAG.test(element.textContent) ? LOST : BLOCK + VERBATIM + element.textContent + BLOCK;
  }
  if (element.matches(NO_PATTERN)) return "";
  if (element.matches(".katex, .katex-display")) {
    const dollars = element.matches(".katex") ? "$" : "$$";
    return dollars + (element.querySelector("annotation")?.textContent ?? LOST) + dollars;
  }
  const inner = flattenChildren(element);
  if (element.matches("br")) return BREAK;
  if (element.matches("em")) return EMPHASIS + inner + EMPHASIS;
  if (element.matches("strong")) return EMPHASIS + EMPHASIS + inner + EMPHASIS + EMPHASIS;
  if (element.matches("pre")) return BLOCK + VERBATIM + inner + BLOCK;
  if (element.matches("p")) return PARAGRAPH + inner + BLOCK;
  if (element.matches("div, blockquote")) return BLOCK + inner + BLOCK;
  return element.matches(PLAIN_INLINE) ? inner : LOST;
}

/**
 * One line break wherever a site editor put `<br>` or a paragraph.
 * @param {string} flat
 */
function breakLines(flat) {
  return flat
    .replace(/\ue002/g, BLOCK)
    .replace(/[ \t\r\n]*([\ue000\ue001])[ \t\r\n]*/g, "$1")
    .replace(/\ue001\ue000\ue001/g, `${BLOCK} ${BLOCK}`)
    .replace(/\ue000?\ue001+|\ue000/g, "\n")
    .replace(/\ue003/g, "");
}

/**
 * A site editor makes a paragraph of each row. Markdown begins one after any number of empty rows.
 * @param {string} flat
 */
function hasLostEmptyRows(flat) {
  const parts = flat.split(PARAGRAPH);
  const rows = parts.map((part) => linesOf(breakLines(part).trim()));
  const isFromEditor = (/** @type {string} */ part) => !/[^\s\ue000\ue001] *\n\s*[^\s\ue000\ue001]/.test(part);
  return parts.slice(1).some((part, index) => {
    const [before, rowsBefore] = [parts[index], rows[index]];
    const isBetweenRows = ROW.test(rowsBefore[rowsBefore.length - 1]) && ROW.test(rows[index + 1][0]);
    return isBetweenRows && !(before.trimEnd().endsWith(BLOCK) && isFromEditor(before) && isFromEditor(part));
  });
}

/**
 * Emphasis comes from `*`, from `_` or from an editor's button. Only among dead cells of another
 * mark, and no other live ones, is it surely stars.
 * @param {string} text
 */
function restoreStars(text) {
  const cells = text.replace(COMMENT, "");
  const isSure = !cells.includes(EMPHASIS) || (/^[-.·…–—0□*\s\ue004]*$/.test(cells) && /[^*\s\ue004]/.test(cells));
  return isSure ? text.replace(/\ue004/g, "*") : LOST;
}

/**
 * Smart punctuation joins hyphens into dashes, by rules that differ. Rows of one length confirm the usual one.
 * @param {string} text
 */
function restoreHyphens(text) {
  const restored = text.replace(/\S+/g, (word) =>
    ROW.test(word) && /[^–—]/.test(word) ? word.replace(/–/g, "--").replace(/—/g, "---") : word,
  );
  if (restored === text) return text;
  const rows = restored.replace(COMMENT, "").trim().split(/\s+/);
  return rows.every((row) => row.length === rows[0].length) ? restored : LOST;
}

/**
 * The block after the paragraph that ends with the element. HTML ends an element with its
 * paragraph, so the rest of its text may have landed there.
 * @param {Element} element
 */
function blockAfter({ nextSibling, parentElement }) {
  return !nextSibling && parentElement?.matches("p, h1, h2") ? parentElement.nextElementSibling : null;
}

/** @param {Element} block */
const linesIn = (block) => linesOf(breakLines(flatten(block)).trim());

/** @param {string} line */
const hasLiveCells = (line) => (ROW.test(line) && /[O*X#@■\ue004]/i.test(line)) || RLE_END.test(line);

/** @param {Node | null} node */
const leadingLines = (node) =>
  (node?.nodeType === Node.TEXT_NODE && node.nodeValue?.match(/^\s*/)?.[0].split("\n").length) || 0;

/**
 * Whether the element's only row was `***`, which Markdown has made a rule behind the paragraph.
 * An empty tag may stand above a rule too. But then more follows the rule, and the browser has left
 * no trace of an end tag below it: no empty paragraph, and no more line ends than above it.
 * @param {Element} element
 * @param {string} flat
 */
function hasBecomeRule(element, flat) {
  const rule = blockAfter(element);
  if (flat.trim() || !element.previousSibling || !rule?.matches("hr")) return false;
  if (element.matches("[seed], [density], [count]")) return false;
  const next = rule.nextElementSibling;
  return !next || next.matches("p:empty") || leadingLines(rule.nextSibling) > leadingLines(rule.previousSibling);
}

/**
 * Whether Markdown has ended the element at an empty row, or at one that it took for a rule, a
 * list or a heading's underline.
 * @param {Element} element
 * @param {string} flat
 */
function isCutShort(element, flat) {
  if (element.nextSibling || flat.slice(flat.trimEnd().length).includes("\n")) return false;
  let next = blockAfter(element);
  if (flat.includes("\n") && (element.parentElement?.matches("h1, h2") || next?.matches("hr, ul, h1, h2"))) return true;
  while (next?.matches("hr")) next = next.nextElementSibling;
  const lines = next?.matches("p") ? linesIn(next) : [];
  return lines.some(hasLiveCells) && lines.every((line) => ROW.test(line) || RLE_END.test(line));
}

/**
 * A paragraph cannot hold a `<pre>`. Where Markdown has put the tag into one, the browser has moved
 * the pattern out behind it; this takes it back.
 * @param {Element} element
 */
export function reclaimText(element) {
  const next = blockAfter(element);
  const isOurs = next?.matches("pre, script") && !next.querySelector("code") && !flattenChildren(element).trim();
  if (next && isOurs && linesIn(next).some(hasLiveCells)) element.append(next);
}

/**
 * @param {Element} element
 * @returns {string | undefined} nothing if it has been rewritten beyond repair
 */
export function ownText(element) {
  const flat = flattenChildren(element);
  if (isCutShort(element, flat) || hasBecomeRule(element, flat) || hasLostEmptyRows(flat)) return undefined;
  const text = restoreHyphens(restoreStars(breakLines(flat)));
  return flat.includes(LOST) || text === LOST ? undefined : text;
}
