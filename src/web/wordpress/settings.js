// Reads a board from a shortcode, a block or a link, in the editor. A block's settings are those of a shortcode:
// attributes and numbered annotations (`mark1`, `mark2`, ...), with percent codes.
//
// settings.php does the same on purpose. Visitors must get finished HTML from the server, and the editor must convert
// a shortcode without asking the server. The two share syntax.js, and tests/wordpress/cases.mjs tests both.

/** @import { AnnotationText } from "../generated/bridge.js" */

import { fromElement, fromParameter } from "../element/markup/annotation-text.js";
import { readInnerText } from "../element/markup/inner-text.js";
import { toSettings } from "../element/share/shortcode.js";
import { LINK_ATTRIBUTES, parseFragment } from "../pages/link-attributes.js";
import { REWRITES, SYNTAX } from "./syntax.js";

/** @typedef {{ attributes: Record<string, string>, annotations: AnnotationText[] }} Board */
/** Changes the block's board. Typed changes share one undo step. @typedef {(board: Board, isTyping?: boolean) => void} OnChange */
/** A name and a value. A value without a name is a link or a boolean attribute. @typedef {[string, string]} Pair */

const CLOSING_TAG = "[/game-of-life]";

/** @param {string} html */
const parseHtml = (html) => new DOMParser().parseFromString(html, "text/html").body;

/** Editors write quotes, & and < as entities. @param {string} text */
const decodeEntities = (text) => parseHtml(`<span>${text.replaceAll("<", "&lt;")}`).textContent;

/** Like PHP and unlike `decodeURIComponent`, this accepts a percent sign that begins no code. @param {string} value */
const decodePercent = (value) => new URLSearchParams(`=${value.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "";

/** WordPress reads backslashes in every shortcode's values as C does. @param {string} value */
const decodeBackslashes = (value) =>
  value.replace(/\\(.)/gs, (_, /** @type {string} */ letter) => ({ n: "\n", r: "\r", t: "\t" })[letter] ?? letter);

/** @type {(text: string, rewrites: [RegExp, string][]) => string} */
const applyRewrites = (text, rewrites) => rewrites.reduce((text, [from, to]) => text.replace(from, to), text);

/** @param {Board} board */
const isEmpty = ({ attributes, annotations }) => !Object.keys(attributes).length && !annotations.length;

/** @type {(pairs: Pair[], annotations: string[]) => Board} */
function createBoard(pairs, annotations) {
  const attributes = pairs
    .filter(([name]) => LINK_ATTRIBUTES.includes(name))
    .map(([name, value]) => [name, SYNTAX.SWITCHED_OFF.test(`${name}=${value}`) ? "false" : value]);
  return { attributes: Object.fromEntries(attributes), annotations: annotations.map(fromParameter) };
}

/** @param {string} link */
export function fromLink(link) {
  const { attributes, annotations } = parseFragment(SYNTAX.FRAGMENT.exec(link)?.[0] ?? "");
  return createBoard([...attributes], annotations);
}

/**
 * A named attribute overrides that of a link. Returns `undefined` if there are links and none of them holds a board.
 * @param {Pair[]} pairs
 * @returns {Board | undefined}
 */
function fromPairs(pairs) {
  const links = /** @type {Board[]} */ ([]);
  const named = /** @type {Pair[]} */ ([]);
  for (const [name, value] of pairs.map(([name, value]) => [name.toLowerCase(), decodeEntities(value)])) {
    if (name === "link" || (!name && SYNTAX.UNNAMED_LINK.test(value))) links.push(fromLink(value));
    else named.push(name ? [name, decodePercent(value)] : [value.toLowerCase(), ""]);
  }
  if (links.length && links.every(isEmpty)) return undefined;
  const annotations = named.filter(([name]) => SYNTAX.ANNOTATION_NAME.test(name)).map(([, value]) => value);
  const boards = [...links, createBoard(named, annotations)];
  return {
    attributes: Object.assign({}, ...boards.map((board) => board.attributes)),
    annotations: boards.flatMap((board) => board.annotations),
  };
}

/** @type {(settings: Record<string, unknown>) => Board} */
export function fromBlockSettings(settings) {
  const pairs = /** @type {Pair[]} */ (Object.entries(settings).filter(([, value]) => typeof value === "string"));
  return fromPairs(pairs) ?? createBoard([], []);
}

/** @param {Board} board */
export const toBlockSettings = ({ attributes, annotations }) => toSettings(attributes, annotations);

/**
 * Returns `undefined` if a link holds no board, or if it is unclear where the pattern's rows end.
 * @param {string} attributeText what follows the name in the opening tag
 * @param {string} content what lies between the tags: a link, or pattern text
 * @returns {Board | undefined}
 */
function fromShortcode(attributeText, content) {
  const matches = [...applyRewrites(attributeText, REWRITES.ATTRIBUTE_REWRITES).matchAll(SYNTAX.ATTRIBUTE)];
  /** @type {Pair[]} */
  const pairs = matches.map(([, name = "", ...value]) => [name, decodeBackslashes(value.join(""))]);

  const html = applyRewrites(content, REWRITES.CONTENT_REWRITES);
  const text = html.replace(SYNTAX.ROW_TAG, "");
  if (SYNTAX.LINK.test(decodeEntities(text))) return fromPairs([["link", text], ...pairs]);
  const board = fromPairs(pairs);
  if (!board || board.attributes.pattern) return board;
  // Markdown turns a pattern's stars into emphasis. In a pattern of letters, emphasis is only the author's formatting.
  const rows = /[a-z]/i.test(decodeEntities(text)) ? html.replace(SYNTAX.EMPHASIS_TAG, "") : html;
  const innerText = readInnerText(parseHtml(`<pre>${rows}</pre>`));
  if (innerText === undefined) return undefined;
  const pattern = innerText.replace(/^\s*\n/, "").trimEnd();
  if (pattern) board.attributes.pattern = pattern;
  return board;
}

/**
 * Returns the first shortcode's board, its source, and the text after it. It never takes a later one's closing tag.
 * @param {string} text
 */
export function findShortcode(text) {
  const opening = SYNTAX.OPENING_TAG.exec(text);
  if (!opening) return undefined;
  const start = opening.index + opening[0].length;
  const closing = opening[1].endsWith("/") ? -1 : text.indexOf(CLOSING_TAG, start);
  const isClosed = closing >= 0 && !SYNTAX.OPENING_TAG.test(text.slice(start, closing));
  const end = isClosed ? closing + CLOSING_TAG.length : start;
  const board = fromShortcode(opening[1].replace(/\/$/, ""), isClosed ? text.slice(start, closing) : "");
  return { board, source: text.slice(opening.index, end), rest: text.slice(end) };
}

/** @type {(tag: Element) => Board} */
function fromTag(tag) {
  const names = LINK_ATTRIBUTES.filter((name) => tag.hasAttribute(name));
  return {
    attributes: Object.fromEntries(names.map((name) => [name, tag.getAttribute(name) ?? ""])),
    annotations: [...tag.querySelectorAll("life-mark")].map((element) => fromElement(element, element.textContent)),
  };
}

/**
 * Reads any link or snippet that Share offers to copy. Returns `undefined` if the text holds no board.
 * @param {string} text
 */
export function fromPastedText(text) {
  const snippet = parseHtml(text);
  const tag = snippet.querySelector("game-of-life");
  const shortcode = findShortcode(text);
  let board;
  if (tag) board = fromTag(tag);
  else if (shortcode) board = shortcode.board;
  else board = fromLink(snippet.querySelector("iframe")?.getAttribute("src") ?? text);
  return board && !isEmpty(board) ? board : undefined;
}
