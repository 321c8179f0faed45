// One of My boards, as it is stored and downloaded. docs/formats.md defines the format.

/** @import { BoardMetadata } from "../../generated/bridge.js" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { StoredItem, Store } from "../../storage/store.js" */

/** As a download holds it. `time` is in milliseconds since 1970. @typedef {{ card: BoardMetadata, time: number, texts: string[] }} Board */

export const VERSION = 2;
export const LONGEST_TITLE = 200;

/**
 * @param {BoardMetadata} card
 * @param {Translator} words
 */
export function titleOf({ title, entry, seed, notes }, words) {
  const caption = new Map(notes).get("caption")?.slice(0, LONGEST_TITLE);
  return title || caption || (entry && words.entry(entry).name) || words.say(seed ? "random-start" : "untitled");
}

/**
 * The text in which most was drawn, as the board opens there.
 * @param {Board} board
 */
export function mainText({ card: { drawn }, texts }) {
  return texts[drawn.lastIndexOf(drawn.reduce((most, count) => Math.max(most, count), 0)) + 1];
}

/**
 * Nothing if another tab has replaced it.
 * @param {Store<BoardMetadata>} store
 * @param {StoredItem<BoardMetadata>} item
 * @returns {Promise<Board | undefined>}
 */
export async function boardOf(store, item) {
  const texts = /** @type {string[] | undefined} */ (await store.loadAttachment(item));
  return texts && { card: item.value, time: item.time, texts };
}

/** @param {Board} board */
export const flatten = ({ card, time, texts }) => ({ ...card, time, texts });

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/**
 * Nothing unless it has the shape of a board. The core judges its texts when it is opened.
 * @param {any} flat
 * @returns {Board | undefined}
 */
export function unflatten(flat) {
  const { key, time, title, entry = null, seed = null, drawn, texts, notes = [], marks = [] } = flat ?? {};
  const isSound =
    [key, title, entry ?? "", seed ?? ""].every(isText) &&
    typeof time === "number" &&
    !isNaN(new Date(time).getTime()) &&
    Array.isArray(drawn) &&
    drawn.every((count) => Number.isSafeInteger(count) && count >= 0) &&
    Array.isArray(notes) &&
    notes.every((note) => Array.isArray(note) && note.length === 2 && note.every(isText)) &&
    Array.isArray(marks) &&
    marks.every((mark) => [mark?.at, mark?.to, mark?.generations, mark?.label].every(isText)) &&
    Array.isArray(texts) &&
    texts.every(isText) &&
    texts.length === drawn.length + 1;
  return isSound
    ? { card: { key, title: title.slice(0, LONGEST_TITLE), entry, seed, drawn, notes, marks }, time, texts }
    : undefined;
}
