// One board of My boards, as it is stored and downloaded. docs/formats.md defines the format.

/** @import { BoardMetadata } from "../../generated/bridge.js" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { StoredItem, Store } from "../../storage/store.js" */

/**
 * @typedef {object} Board
 * @property {BoardMetadata} metadata
 * @property {number} time is in milliseconds since 1970
 * @property {string[]} texts holds the starting pattern, and then one pattern for each generation that was edited
 */

/** The store holds a board's metadata in memory, and its texts as an attachment. @typedef {Store<BoardMetadata>} BoardStore */
/** @typedef {StoredItem<BoardMetadata>} BoardItem */

export const MAX_TITLE_LENGTH = 200;

/**
 * @param {BoardMetadata} metadata
 * @param {Translator} translator
 */
export function getTitle({ title, entry, seed, notes }, translator) {
  const caption = new Map(notes).get("caption")?.slice(0, MAX_TITLE_LENGTH);
  const entryName = entry && translator.entry(entry).name;
  return title || caption || entryName || translator.say(seed ? "random-start" : "untitled");
}

/**
 * Returns the pattern of the edit in which the most cells were drawn, which is where the board opens.
 * @param {Board} board
 */
export function getMainPattern({ metadata: { drawn }, texts }) {
  const maxDrawn = drawn.reduce((max, count) => Math.max(max, count), 0);
  return texts[drawn.lastIndexOf(maxDrawn) + 1];
}

/**
 * Returns `undefined` if another tab has replaced the board.
 * @param {BoardStore} store
 * @param {BoardItem} item
 * @returns {Promise<Board | undefined>}
 */
export async function loadBoard(store, item) {
  const texts = /** @type {string[] | undefined} */ (await store.loadAttachment(item));
  return texts && { metadata: item.value, time: item.time, texts };
}

/** @param {Board} board */
export const toArchiveEntry = ({ metadata, time, texts }) => ({ ...metadata, time, texts });

/** @param {unknown} value */
const isString = (value) => typeof value === "string";

/**
 * Returns `undefined` unless the value has the shape of a board. The core checks the texts when the board is opened.
 * @param {any} value
 * @returns {Board | undefined}
 */
export function fromArchiveEntry(value) {
  const { key, time, title, entry = null, seed = null, drawn, texts, notes = [], marks = [] } = value ?? {};
  const isValid =
    [key, title, entry ?? "", seed ?? ""].every(isString) &&
    typeof time === "number" &&
    !isNaN(new Date(time).getTime()) &&
    Array.isArray(drawn) &&
    drawn.every((count) => Number.isSafeInteger(count) && count >= 0) &&
    Array.isArray(notes) &&
    notes.every((note) => Array.isArray(note) && note.length === 2 && note.every(isString)) &&
    Array.isArray(marks) &&
    marks.every((mark) => [mark?.at, mark?.to, mark?.generations, mark?.label].every(isString)) &&
    Array.isArray(texts) &&
    texts.every(isString) &&
    texts.length === drawn.length + 1;
  if (!isValid) return undefined;
  return { metadata: { key, title: title.slice(0, MAX_TITLE_LENGTH), entry, seed, drawn, notes, marks }, time, texts };
}
