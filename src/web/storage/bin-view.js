// Renders the bin of deleted and overwritten items, and the Undo offer after a deletion. Every page uses these.

/** @import { html } from "lit-html" */
/** @import { Translator } from "../locales/translator.js" */
/** @import { StoredItem, Store } from "./store.js" */

import { ignoreDoubleClick } from "./double-click.js";
import { formatDateTime } from "./format-time.js";

/**
 * The part of a store's bin that one page shows.
 * @template T
 * @typedef {object} Bin
 * @property {Store<T>} store
 * @property {(item: StoredItem<T>) => string | undefined} getTitle returns `undefined` for an item that this page hides
 * @property {(item: StoredItem<T>) => void} restore
 */

/**
 * What the bin needs from its page. lit-html is passed in, because the main page borrows its widget's copy.
 * @typedef {{ html: typeof html, translator: Translator, onChange: () => void }} BinContext
 */

/**
 * Offers to restore the item that this page deleted last.
 * @param {BinContext} context
 * @param {Bin<any>[]} bins
 */
export function renderUndo({ html, translator: { say } }, bins) {
  const [last] = bins
    .flatMap((bin) => {
      const item = bin.store.lastRemoved;
      const title = item && bin.getTitle(item);
      return item && title !== undefined ? [{ bin, item, title }] : [];
    })
    .sort((a, b) => Number(b.item.deleted) - Number(a.item.deleted));
  if (!last) return undefined;
  return html`<p class="undo" role="status"><span>${say({ id: "moved-to-bin", title: last.title })}</span>
    <button data-action="undo" @click=${ignoreDoubleClick(() => last.bin.restore(last.item))}>${say("undo")}</button></p>`;
}

/**
 * Lists the items in the bin, the latest first. Renders nothing while the bin is empty.
 * @param {BinContext} context
 * @param {Bin<any>[]} bins
 */
export function renderBin({ html, translator: { say, locale }, onChange }, bins) {
  const rows = bins
    .flatMap((bin) => bin.store.bin.map((item) => ({ bin, item, title: bin.getTitle(item) })))
    .filter(({ title }) => title !== undefined)
    .sort(({ item: a }, { item: b }) => (b.deleted ?? b.time) - (a.deleted ?? a.time));
  if (!rows.length) return undefined;
  /** @param {(typeof rows)[number]} row */
  const renderRow = ({ bin, item, title }) => {
    const isEarlierVersion = (item.deleted ?? item.time) === item.time;
    return html`<li><span><b dir="auto">${title}</b>
        <small>${formatDateTime(item.time, locale, "medium")}${isEarlierVersion ? ` · ${say("earlier-version")}` : ""}</small></span>
      <button @click=${ignoreDoubleClick(() => bin.restore(item))}>${say("restore")}</button></li>`;
  };
  const emptyBin = () => {
    for (const bin of bins) bin.store.purge(rows.filter((row) => row.bin === bin).map(({ item }) => item));
    onChange();
  };
  return html`<details class="bin">
    <summary>${say({ id: "bin", count: rows.length })}</summary>
    <ul>${rows.map(renderRow)}</ul>
    <details><summary>${say("empty-bin")}</summary>
      <p><span>${say("empty-bin-warning")}</span>
        <button @click=${ignoreDoubleClick(emptyBin)}>${say("delete-permanently")}</button></p>
    </details>
  </details>`;
}
