// Opening and saving files and pictures.

/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { description } from "../caption.js";
import { actionButton, clipboardNote, commandButton, form, inputOf, textField } from "../common/controls.js";

const FORMATS = { rle: "RLE", cells: "Plaintext", life106: "Life 1.06", mc: "Macrocell" };
const FRAMINGS = /** @type {const} */ ([
  ["auto", "framing-auto"],
  ["view", "framing-view"],
  ["whole", "framing-whole"],
]);

/** @param {Ui} ui */
function opening(ui) {
  const { say, actions } = ui;
  /** @param {Event} event */
  const pick = ({ currentTarget }) =>
    /** @type {HTMLElement} */ (/** @type {Element} */ (currentTarget).nextElementSibling).click();
  return html`
    ${actionButton(ui, "choose-file", "open-file", pick)}
    <input type="file" data-act="open-file" hidden @change=${(/** @type {Event} */ event) => actions.openFile(inputOf(event))} />
    <p class="quiet">${say("open-help")}</p>
    ${form([
      html`<label><span>${say("pattern-text")}</span><textarea name="text" rows="2" spellcheck="false"></textarea></label>`,
      actionButton(ui, "open-text", "open", () => actions.openText(ui.field("text"), "load")),
    ])}`;
}

/**
 * What pictures of the plane show. Those of a bounded board show all of it.
 * @param {Ui} ui
 */
function framing(ui) {
  if (ui.view.facts.surface.size) return nothing;
  return html`<fieldset class="row">
    <legend>${ui.say("framing")}</legend>
    ${FRAMINGS.map(([framing, label]) => commandButton(ui, { framing }, label, { pressed: framing === ui.view.settings.framing }))}
  </fieldset>`;
}

/** @param {Ui} ui */
export function files(ui) {
  const { say, actions, field } = ui;
  const { about } = description(ui.view.caption, ui);
  const saving = [
    html`<label class="wide">
      <span>${say("format")}</span>
      <select name="format">
        ${Object.entries(FORMATS).map(([format, name]) => html`<option value=${format}>${name}</option>`)}
      </select>
    </label>`,
    actionButton(ui, "download", "download", () => actions.download(field("format"))),
    actionButton(ui, "copy-board", "copy", () => actions.copyBoard(field("format"))),
  ];
  return html`
    ${ui.view.mayEdit ? opening(ui) : nothing}
    ${form(saving, "wrapping")}
    ${clipboardNote(ui)}
    ${framing(ui)}
    ${form([
      textField(ui, "frames", "frames", { value: 60, inputmode: "numeric" }),
      actionButton(ui, "download", "gif", () => actions.download("gif", field("frames"))),
    ])}
    <div class="row">
      ${actionButton(ui, "download", "png", () => actions.download("png"))}
      ${actionButton(ui, "print", "print", () => print())}
    </div>
    ${about && html`<b>${say("comments")}</b><p class="comments" dir="auto">${about}</p>`}`;
}
