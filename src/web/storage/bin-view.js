// The bin and its Undo, as every page shows them.

/** @import { html } from "lit-html" */
/** @import { Words } from "../locales/words.js" */
/** @import { Item, Store } from "./store.js" */

/**
 * The part of a store's bin that a page shows.
 * @template T
 * @typedef {object} Bin
 * @property {Store<T>} store
 * @property {(item: Item<T>) => string | undefined} titleOf nothing for one that does not belong on this page
 * @property {(item: Item<T>) => void} restore
 */

/**
 * The page passes its lit-html, since the main page borrows that of its widget.
 * @typedef {{ html: typeof html, words: Words, changed: () => void }} Page
 */

/**
 * For a button after which something else moves under the pointer: the second click of a double click does nothing.
 * @param {() => unknown} act
 */
export const ignoringDoubleClick = (act) => () => {
  /** @param {MouseEvent} event */
  const ignoreRepeat = (event) => {
    if (event.detail < 2) return removeEventListener("click", ignoreRepeat, true);
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  addEventListener("click", ignoreRepeat, true);
  act();
};

/**
 * Offers to bring back what this page has deleted last, and after that the one before.
 * @param {Page} page
 * @param {Bin<any>[]} bins
 */
export function undoView({ html, words: { say } }, bins) {
  const [last] = bins
    .flatMap((bin) => {
      const item = bin.store.lastRemoved;
      const title = item && bin.titleOf(item);
      return item && title !== undefined ? [{ bin, item, title }] : [];
    })
    .sort((one, other) => Number(other.item.deleted) - Number(one.item.deleted));
  return (
    last &&
    html`<p class="undo" role="status"><span>${say({ id: "moved-to-the-bin", title: last.title })}</span>
      <button data-act="undo" @click=${ignoringDoubleClick(() => last.bin.restore(last.item))}>${say("undo")}</button></p>`
  );
}

/**
 * Nothing while the bin is empty.
 * @param {Page} page
 * @param {Bin<any>[]} bins
 */
export function binView({ html, words, changed }, bins) {
  const { say } = words;
  const rows = bins
    .flatMap((bin) => {
      const keys = new Set(bin.store.items.map(({ key }) => key));
      return bin.store.bin.map((item) => ({ bin, item, title: bin.titleOf(item), isEarlier: keys.has(item.key) }));
    })
    .filter(({ title }) => title !== undefined)
    .sort(({ item: one }, { item: other }) => (other.deleted ?? other.time) - (one.deleted ?? one.time));
  if (!rows.length) return undefined;
  const dates = new Intl.DateTimeFormat(words.locale, { dateStyle: "medium", timeStyle: "short" });
  /** @param {(typeof rows)[number]} row */
  const rowView = ({ bin, item, title, isEarlier }) =>
    html`<li><span><b dir="auto">${title}</b>
        <small>${dates.format(item.time)}${isEarlier && !item.deleted ? ` · ${say("earlier-version")}` : ""}</small></span>
      <button @click=${ignoringDoubleClick(() => bin.restore(item))}>${say("restore")}</button></li>`;
  const empty = () => {
    for (const bin of bins) bin.store.purge(rows.filter((row) => row.bin === bin).map(({ item }) => item));
    changed();
  };
  return html`<details class="bin">
    <summary>${say({ id: "bin", count: rows.length })}</summary>
    <ul>${rows.map(rowView)}</ul>
    <details><summary>${say("empty-the-bin")}</summary>
      <p><span>${say("emptying-is-final")}</span>
        <button @click=${ignoringDoubleClick(empty)}>${say("delete-for-good")}</button></p>
    </details>
  </details>`;
}
