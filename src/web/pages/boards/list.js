// The dialog of My boards. It only shows and asks.

/** @import { Service } from "../../element/main-page.js" */
/** @import { Words } from "../../locales/words.js" */
/** @import { DatedCard } from "./board.js" */

import { LONGEST_TITLE, titleOf } from "./board.js";

/**
 * @typedef {object} Listing
 * @property {Service["lit"]} lit
 * @property {Words} words
 * @property {DatedCard[] | undefined} cards nothing until they have been read
 * @property {string} [renaming] a key
 * @property {string | null} [onScreen] a key
 * @property {string} note
 * @property {boolean} canUndo
 * @property {boolean} hasUnreadable
 * @property {(key: string) => boolean} isRefused
 * @property {(card: DatedCard) => HTMLCanvasElement} picture
 * @property {Record<"open" | "duplicate" | "delete" | "startRenaming", (card: DatedCard) => void>} each
 * @property {(card: DatedCard, title?: string) => void} rename without a title, it only stops renaming
 * @property {Record<"download" | "undo" | "close", () => void>} all
 * @property {(file: File) => void} bringBack
 */

/** As the browser writes that language, such as `en-GB`. @param {string} language */
const regional = (language) => navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

/** @type {Record<string, Intl.DateTimeFormat>} */
const dates = {};

/**
 * @param {Listing} listing
 * @param {DatedCard} card
 * @param {string} title
 */
function titleField({ lit: { html }, words, rename }, card, title) {
  /** @param {Event} event */
  const commit = ({ target }) => rename(card, /** @type {HTMLInputElement} */ (target).value.trim());
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") commit(event);
    else rename(card);
  };
  return html`<input aria-label=${words.say("title")} dir="auto" maxlength=${LONGEST_TITLE} .value=${title}
    @keydown=${press} @blur=${commit} @focus=${(/** @type {Event} */ { target }) => /** @type {HTMLInputElement} */ (target).select()} />`;
}

/**
 * @param {Listing} listing
 * @param {DatedCard} card
 */
function item(listing, card) {
  const { words, each } = listing;
  const { html, nothing, guard } = listing.lit;
  const title = titleOf(card, words);
  dates[words.language] ??= new Intl.DateTimeFormat(regional(words.language), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  /** @type {(label: "rename" | "duplicate" | "delete", act: (card: DatedCard) => void) => unknown} */
  const action = (label, act) => html`<button data-act=${label} @click=${() => act(card)}>${words.say(label)}</button>`;
  return html`<li data-key=${card.key}>
    <button class="open" @click=${() => each.open(card)}>
      ${guard([card.key], () => listing.picture(card))}
      <b dir="auto">${title}</b>
      <time>${dates[words.language].format(card.time)}</time>
      <small>
        ${card.drawn.length > 1 ? html`<span>${words.say({ id: "changed-in-generations", count: card.drawn.length })}</span>` : nothing}
        ${listing.onScreen === card.key ? html`<em>${words.say("on-screen")}</em>` : nothing}
        ${listing.isRefused(card.key) ? html`<strong>${words.say("not-stored")}</strong>` : nothing}
      </small>
    </button>
    <div role="group" aria-label=${title}>
      ${
        listing.renaming === card.key
          ? titleField(listing, card, title)
          : [action("rename", each.startRenaming), action("duplicate", each.duplicate), action("delete", each.delete)]
      }
    </div>
  </li>`;
}

/** @param {Listing} listing */
export function list(listing) {
  const { words, cards, all } = listing;
  const { html, nothing, guard, repeat } = listing.lit;
  const { say } = words;
  /** @param {Event} event */
  const pick = ({ target }) => /** @type {HTMLElement} */ (/** @type {Element} */ (target).nextElementSibling).click();
  /** @param {Event} event */
  const take = ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.files?.length) listing.bringBack(input.files[0]);
    // So that choosing the same file again is a change.
    input.value = "";
  };
  /** @param {DatedCard} card */
  const row = (card) =>
    guard(
      [card.title, words, listing.onScreen === card.key, listing.renaming === card.key, listing.isRefused(card.key)],
      () => item(listing, card),
    );
  return html`
    <div class="top">
      <h2>${say("my-boards")}</h2>
      <button data-act="close" @click=${all.close}>${say("close")}</button>
    </div>
    <div class="scroller">
      ${listing.hasUnreadable ? html`<p role="alert">${say("unreadable-drawings")}</p>` : nothing}
      ${cards?.length === 0 ? html`<p>${say("no-boards")}</p>` : nothing}
      <ul>${repeat(cards ?? [], ({ key }) => key, row)}</ul>
    </div>
    <div class="foot">
      <p role="status">${listing.note || say("boards-help")}</p>
      ${listing.canUndo ? html`<button data-act="undo" @click=${all.undo}>${say("undo")}</button>` : nothing}
      <button data-act="download" ?disabled=${!cards?.length && !listing.hasUnreadable} @click=${all.download}>${say("download-all")}</button>
      <button @click=${pick}>${say("bring-back")}</button>
      <input type="file" hidden @change=${take} />
    </div>`;
}
