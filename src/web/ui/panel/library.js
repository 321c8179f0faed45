// The library, and a search through its words.

/** @import { Entry } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { commandButton, inputOf } from "../common/controls.js";

/**
 * Without case, accents and apostrophes, and with the letters that people type for one another.
 * @param {string} text
 */
const folded = (text) =>
  text
    .replace(/['’‘´`]/g, "")
    .toUpperCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[Łةى]/g, (letter) => "Lهي"["Łةى".indexOf(letter)]);

/**
 * @param {Ui} ui
 * @param {Entry} entry
 */
function matches(ui, { id, shelf, discoverer }) {
  const { name, about } = ui.entry(id);
  const text = folded([id, name, about, ui.say(shelf), discoverer].join(" "));
  return folded(ui.local.search ?? "")
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/**
 * @param {Ui} ui
 * @param {Entry} entry
 * @param {Entry | undefined} before
 */
function item(ui, { id, shelf, discoverer }, before) {
  const { name, about } = ui.entry(id);
  return html`
    ${shelf === before?.shelf ? nothing : html`<b>${ui.say(shelf)}</b>`}
    <div class="entry" role="group" aria-label=${name}>
      ${guard([id], () => ui.thumbnail(id))}
      <p><b>${name}</b> <span>${about}</span> <span class="quiet">${discoverer}</span></p>
      <div class="row">
        ${commandButton(ui, { open: id }, "open")}
        ${commandButton(ui, { stamp: id }, "stamp", { then: ui.actions.focusBoard })}
      </div>
    </div>`;
}

/** @param {Ui} ui */
function list(ui) {
  /** @param {Entry} entry */
  const isNamed = ({ id }) => Number(folded(ui.entry(id).name).includes(folded(ui.local.search ?? "").trim()));
  const found = ui
    .library()
    .filter((entry) => matches(ui, entry))
    .sort((one, other) => isNamed(other) - isNamed(one));
  return html`
    ${found.map((entry, index) => item(ui, entry, found[index - 1]))}
    <p role="status">${found.length ? nothing : ui.say("no-entries")}</p>`;
}

/** @param {Ui} ui */
export function library(ui) {
  const search = ui.local.search ?? "";
  return html`
    <label>
      <span>${ui.say("search")}</span>
      <input type="search" .value=${search}
        @input=${(/** @type {Event} */ event) => ui.update({ search: inputOf(event).value })} />
    </label>
    ${guard([search, ui.say], () => list(ui))}`;
}
