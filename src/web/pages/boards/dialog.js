// The dialog of My boards. It only shows and asks.

/** @import { Service } from "../../element/services/main-page.js" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { BoardMetadata } from "../../generated/bridge.js" */
/** @import { Bin } from "../../storage/bin-view.js" */
/** @import { StoredItem } from "../../storage/store.js" */

import { formatDateTime } from "../../storage/format-time.js";
import { renderBin, renderUndo } from "../../storage/bin-view.js";
import { ignoreDoubleClick } from "../../storage/double-click.js";
import { LONGEST_TITLE, titleOf } from "./board.js";

/**
 * @typedef {object} Listing
 * @property {Service["lit"]} lit
 * @property {Translator} words
 * @property {StoredItem<BoardMetadata>[]} items
 * @property {Bin<BoardMetadata>} bin
 * @property {string} [renaming] a key
 * @property {string | null} [onScreen] a key
 * @property {string} note
 * @property {boolean} hasUnreadable
 * @property {(item: StoredItem<BoardMetadata>) => HTMLCanvasElement} picture
 * @property {Record<"open" | "duplicate" | "delete" | "startRenaming", (item: StoredItem<BoardMetadata>) => void>} each
 * @property {(item: StoredItem<BoardMetadata>, title?: string) => void} rename without a title, it only stops renaming
 * @property {Record<"download" | "refresh" | "close", () => void>} all
 * @property {(file: File) => void} bringBack
 */

/** As the browser writes that language, such as `en-GB`. @param {string} language */
const regional = (language) => navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

/**
 * @param {Listing} listing
 * @param {StoredItem<BoardMetadata>} item
 * @param {string} title
 */
function titleField({ lit: { html }, words, rename }, item, title) {
  /** @param {Event} event */
  const commit = ({ target }) => rename(item, /** @type {HTMLInputElement} */ (target).value.trim());
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") commit(event);
    else rename(item);
  };
  return html`<input aria-label=${words.say("title")} dir="auto" maxlength=${LONGEST_TITLE} .value=${title}
    @keydown=${press} @blur=${commit} @focus=${(/** @type {Event} */ { target }) => /** @type {HTMLInputElement} */ (target).select()} />`;
}

/**
 * @param {Listing} listing
 * @param {StoredItem<BoardMetadata>} item
 */
function itemView(listing, item) {
  const { words, each } = listing;
  const { html, nothing, guard } = listing.lit;
  const title = titleOf(item.value, words);
  /** @type {(label: "rename" | "duplicate" | "delete", act: (item: StoredItem<BoardMetadata>) => void) => unknown} */
  const action = (label, act) =>
    html`<button data-action=${label} @click=${ignoreDoubleClick(() => act(item))}>${words.say(label)}</button>`;
  return html`<li data-key=${item.key}>
    <button class="open" @click=${() => each.open(item)}>
      ${guard([item.key], () => listing.picture(item))}
      <b dir="auto">${title}</b>
      <time>${formatDateTime(item.time, regional(words.language))}</time>
      <small>
        ${item.value.drawn.length > 1 ? html`<span>${words.say({ id: "changed-in-generations", count: item.value.drawn.length })}</span>` : nothing}
        ${listing.onScreen === item.key ? html`<em>${words.say("on-screen")}</em>` : nothing}
        ${listing.bin.store.hasFailedToStore(item) ? html`<strong>${words.say("not-stored")}</strong>` : nothing}
      </small>
    </button>
    <div role="group" aria-label=${title}>
      ${
        listing.renaming === item.key
          ? titleField(listing, item, title)
          : [action("rename", each.startRenaming), action("duplicate", each.duplicate), action("delete", each.delete)]
      }
    </div>
  </li>`;
}

/** @param {Listing} listing */
export function list(listing) {
  const { words, items, bin, hasUnreadable, all } = listing;
  const { html, nothing, guard, repeat } = listing.lit;
  const { say } = words;
  const page = { html, words, onChange: all.refresh };
  /** @param {Event} event */
  const pick = ({ target }) => /** @type {HTMLElement} */ (/** @type {Element} */ (target).nextElementSibling).click();
  /** @param {Event} event */
  const take = ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.files?.length) listing.bringBack(input.files[0]);
    // So that choosing the same file again is a change.
    input.value = "";
  };
  /** @param {StoredItem<BoardMetadata>} item */
  const row = (item) =>
    guard(
      [
        item.value.title,
        words,
        listing.onScreen === item.key,
        listing.renaming === item.key,
        listing.bin.store.hasFailedToStore(item),
      ],
      () => itemView(listing, item),
    );
  return html`
    <div class="top">
      <h2>${say("my-boards")}</h2>
      <button data-action="close" @click=${all.close}>${say("close")}</button>
    </div>
    <div class="scroller">
      ${hasUnreadable ? html`<p role="alert">${say("unreadable-drawings")}</p>` : nothing}
      ${bin.store.isUnreadable ? html`<p role="alert">${say("storage-unreadable")}</p>` : nothing}
      ${renderBin(page, [bin])}
      ${items.length ? nothing : html`<p>${say("no-boards")}</p>`}
      <ul class="boards">${repeat(items, ({ key }) => key, row)}</ul>
    </div>
    <div class="foot">
      ${renderUndo(page, [bin])}
      <p role="status">${listing.note || say("boards-help")}</p>
      <button data-action="download" ?disabled=${!items.length && !hasUnreadable} @click=${all.download}>${say("download-all")}</button>
      <button @click=${pick}>${say("import-boards")}</button>
      <input type="file" hidden @change=${take} />
    </div>`;
}
