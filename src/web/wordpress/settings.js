// Reads a shortcode or a block, as settings.php does for visitors. A block's settings are those of a shortcode:
// attributes and numbered marks, with percent codes.

/** @import { AnnotationText } from "../generated/bridge.js" */

import { fromElement, fromParameter } from "../element/markup/annotation-text.js";
import { readInnerText } from "../element/markup/inner-text.js";
import { toSettings } from "../element/share/shortcode.js";
import { NAMES, readFragment } from "../pages/link-attributes.js";
import { REWRITES, SYNTAX } from "./syntax.js";

/** @typedef {{ attributes: Record<string, string>, marks: AnnotationText[] }} Board */
/** A name and a value. A value without a name is a link or a switch. @typedef {[string, string]} Pair */

const CLOSING_TAG = "[/game-of-life]";

/** @param {string} html */
const parsed = (html) => new DOMParser().parseFromString(html, "text/html").body;

/** Editors write quotes, & and < as entities. @param {string} text */
const unescaped = (text) => parsed(`<span>${text.replaceAll("<", "&lt;")}`).textContent;

/** Leaves a percent sign that begins no code, as PHP does. @param {string} value */
const decoded = (value) => new URLSearchParams(`=${value.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "";

/** WordPress reads backslashes in every shortcode's values as C does. @param {string} value */
const withoutBackslashes = (value) =>
  value.replace(/\\(.)/gs, (_, /** @type {string} */ letter) => ({ n: "\n", r: "\r", t: "\t" })[letter] ?? letter);

/** @type {(text: string, rewrites: [RegExp, string][]) => string} */
const rewritten = (text, rewrites) => rewrites.reduce((text, [from, to]) => text.replace(from, to), text);

/** @param {Board} board */
const isEmpty = ({ attributes, marks }) => !Object.keys(attributes).length && !marks.length;

/** @type {(pairs: Pair[], marks: string[]) => Board} */
function toBoard(pairs, marks) {
  const attributes = pairs
    .filter(([name]) => NAMES.includes(name))
    .map(([name, value]) => [name, SYNTAX.SWITCHED_OFF.test(`${name}=${value}`) ? "false" : value]);
  return { attributes: Object.fromEntries(attributes), marks: marks.map(fromParameter) };
}

/** @param {string} link */
export function fromLink(link) {
  const { attributes, marks } = readFragment(SYNTAX.FRAGMENT.exec(link)?.[0] ?? "");
  return toBoard([...attributes], marks);
}

/**
 * What is named wins over what a link says.
 * @param {Pair[]} pairs
 * @returns {Board | undefined} nothing if a link holds no board
 */
function fromPairs(pairs) {
  const links = /** @type {Board[]} */ ([]);
  const named = /** @type {Pair[]} */ ([]);
  for (const [name, value] of pairs.map(([name, value]) => [name.toLowerCase(), unescaped(value)])) {
    if (name === "link" || (!name && SYNTAX.UNNAMED_LINK.test(value))) links.push(fromLink(value));
    else named.push(name ? [name, decoded(value)] : [value.toLowerCase(), ""]);
  }
  if (links.length && links.every(isEmpty)) return undefined;
  const marks = named.filter(([name]) => SYNTAX.MARK_NAME.test(name)).map(([, value]) => value);
  const boards = [...links, toBoard(named, marks)];
  return {
    attributes: Object.assign({}, ...boards.map((board) => board.attributes)),
    marks: boards.flatMap((board) => board.marks),
  };
}

/**
 * @param {Record<string, unknown>} settings
 * @returns {Board}
 */
export function fromSettings(settings) {
  const pairs = /** @type {Pair[]} */ (Object.entries(settings).filter(([, value]) => typeof value === "string"));
  return fromPairs(pairs) ?? toBoard([], []);
}

/** @param {Board} board */
export const settingsOf = ({ attributes, marks }) => toSettings(attributes, marks);

/**
 * @param {string} attributeText what follows the name in the opening tag
 * @param {string} content between the tags: a link, or pattern text
 * @returns {Board | undefined} nothing if a link holds no board, or if the pattern's rows cannot be told
 */
function fromShortcode(attributeText, content) {
  const matches = [...rewritten(attributeText, REWRITES.IN_ATTRIBUTES).matchAll(SYNTAX.ATTRIBUTE)];
  /** @type {Pair[]} */
  const pairs = matches.map(([, name = "", ...value]) => [name, withoutBackslashes(value.join(""))]);

  const html = rewritten(content, REWRITES.IN_CONTENT);
  const text = html.replace(SYNTAX.ROW_TAG, "");
  if (SYNTAX.LINK.test(unescaped(text))) return fromPairs([["link", text], ...pairs]);
  const board = fromPairs(pairs);
  if (!board || board.attributes.pattern) return board;
  // Among letters, emphasis is an author's formatting and stands for no stars.
  const rows = /[a-z]/i.test(unescaped(text)) ? html.replace(SYNTAX.EMPHASIS_TAG, "") : html;
  const pattern = readInnerText(parsed(`<pre>${rows}</pre>`))
    ?.replace(/^\s*\n/, "")
    .trimEnd();
  if (pattern) board.attributes.pattern = pattern;
  return pattern === undefined ? undefined : board;
}

/**
 * The first shortcode in a text, with its own source and the text after it. It never takes the end of a later one.
 * @param {string} text
 */
export function firstShortcode(text) {
  const opening = SYNTAX.OPENING_TAG.exec(text);
  if (!opening) return undefined;
  const start = opening.index + opening[0].length;
  const closing = opening[1].endsWith("/") ? -1 : text.indexOf(CLOSING_TAG, start);
  const isClosed = closing >= 0 && !SYNTAX.OPENING_TAG.test(text.slice(start, closing));
  const end = isClosed ? closing + CLOSING_TAG.length : start;
  const board = fromShortcode(opening[1].replace(/\/$/, ""), isClosed ? text.slice(start, closing) : "");
  return { board, source: text.slice(opening.index, end), rest: text.slice(end) };
}

/**
 * @param {Element} tag
 * @returns {Board}
 */
function fromTag(tag) {
  const names = NAMES.filter((name) => tag.hasAttribute(name));
  const marks = [...tag.querySelectorAll("life-mark")].map((mark) => fromElement(mark, mark.textContent));
  return { attributes: Object.fromEntries(names.map((name) => [name, tag.getAttribute(name) ?? ""])), marks };
}

/**
 * Anything that Share offers to copy. Nothing if it holds no board.
 * @param {string} text
 */
export function fromPasted(text) {
  const [found, snippet] = [firstShortcode(text), parsed(text)];
  const [tag, framed] = [snippet.querySelector("game-of-life"), snippet.querySelector("iframe")?.getAttribute("src")];
  const board = tag ? fromTag(tag) : found ? found.board : fromLink(framed ?? text);
  return board && !isEmpty(board) ? board : undefined;
}
