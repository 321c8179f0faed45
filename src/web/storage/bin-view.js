// The bin and its Undo, as every page shows them.

/** @import { html } from "lit-html" */
/** @import { Translator } from "../locales/translator.js" */
/** @import { Item, Store } from "./store.js" */

import { ignoringDoubleClick } from "./double-click.js";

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
 * @typedef {{ html: typeof html, words: Translator, changed: () => void }} Page
 */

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
    .flatMap((bin) => bin.store.bin.map((item) => ({ bin, item, title: bin.titleOf(item) })))
    .filter(({ title }) => title !== undefined)
    .sort(({ item: one }, { item: other }) => (other.deleted ?? other.time) - (one.deleted ?? one.time));
  if (!rows.length) return undefined;
  const dates = new Intl.DateTimeFormat(words.locale, { dateStyle: "medium", timeStyle: "medium" });
  /** @param {(typeof rows)[number]} row */
  const rowView = ({ bin, item, title }) =>
    html`<li><span><b dir="auto">${title}</b>
        <small>${dates.format(item.time)}${(item.deleted ?? item.time) === item.time ? ` · ${say("earlier-version")}` : ""}</small></span>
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
