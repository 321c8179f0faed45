// The panel's Library section: the list of patterns and its search.

/** @import { Entry } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { commandButton, inputOf } from "../common/controls.js";

/** Maps a letter to the one that people often type instead. Unicode does not decompose these. */
const SIMILAR_LETTERS = /** @type {Record<string, string>} */ ({ Ł: "L", "\u0629": "\u0647", "\u0649": "\u064a" });

/**
 * Removes the differences that a search ignores: case, accents, apostrophes and similar letters.
 * @param {string} text
 */
const normalize = (text) =>
  text
    .replace(/['’‘´`]/g, "")
    .toUpperCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^ -~]/g, (letter) => SIMILAR_LETTERS[letter] ?? letter);

/**
 * Returns the entries that contain every word of the search. Those that have it in their name come first.
 * @type {(ui: Ui, search: string) => Entry[]}
 */
function findEntries(ui, search) {
  const query = normalize(search).trim();
  const found = ui.library().filter(({ id, category, discoverer }) => {
    const { name, about } = ui.entry(id);
    const text = normalize([id, name, about, ui.say(category), discoverer].join(" "));
    return query.split(/\s+/).every((word) => text.includes(word));
  });
  /** @param {Entry} entry */
  const rank = ({ id }) => (normalize(ui.entry(id).name).includes(query) ? 0 : 1);
  return found.sort((a, b) => rank(a) - rank(b));
}

/** @type {(ui: Ui, entry: Entry, previous?: Entry) => unknown} */
function renderEntry(ui, { id, category, discoverer }, previous) {
  const { name, about } = ui.entry(id);
  return html`
    ${category === previous?.category ? nothing : html`<b>${ui.say(category)}</b>`}
    <div class="entry" role="group" aria-label=${name}>
      ${guard([id], () => ui.thumbnail(id))}
      <p><b>${name}</b> <span>${about}</span> <span class="muted">${discoverer}</span></p>
      <div class="row">
        ${commandButton(ui, { open: id }, "open")}
        ${commandButton(ui, { stamp: id }, "stamp", { afterClick: ui.actions.focusBoard })}
      </div>
    </div>`;
}

/** @type {(ui: Ui, entries: Entry[]) => unknown} */
function renderEntries(ui, entries) {
  return html`
    ${entries.map((entry, index) => renderEntry(ui, entry, entries[index - 1]))}
    <p role="status">${entries.length ? nothing : ui.say("library-no-matches")}</p>`;
}

/** @param {Ui} ui */
export function renderLibrarySection(ui) {
  const search = ui.local.librarySearch ?? "";
  // The long list is rendered again only for another search or language, not for each generation.
  return html`
    <label>
      <span>${ui.say("library-search")}</span>
      <input type="search" .value=${search}
        @input=${(/** @type {Event} */ event) => ui.update({ librarySearch: inputOf(event).value })} />
    </label>
    ${guard([search, ui.say], () => renderEntries(ui, findEntries(ui, search)))}`;
}
