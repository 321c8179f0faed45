// The dialog in which users copy, paste or save by hand, where a page blocks the clipboard or downloads.

/** @import { FallbackDialog, Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { actionButton, closeButton, closeDialog } from "../common/controls.js";

/** @type {(ui: Ui, dialog: FallbackDialog) => unknown} */
export function renderFallbackDialog(ui, { why, fileName, text = "", picture }) {
  const instruction = ui.say(why);
  const isPasting = why === "paste-by-hand";
  const paste = () => ui.actions.openText(ui.field("fallback-text"), "paste");
  const content = picture
    ? html`<img src=${picture} alt=${fileName} />`
    : html`<textarea name="fallback-text" rows="8" aria-label=${instruction} ?readonly=${!isPasting} .value=${text}></textarea>`;
  return html`<dialog class="fallback" aria-label=${instruction} @close=${() => ui.update({ fallbackDialog: undefined })}>
    <div class="title"><p><span>${instruction}</span> <b>${fileName}</b></p>${closeButton(ui, closeDialog)}</div>
    <div class="section">
      ${content}
      ${isPasting ? actionButton(ui, "paste-text", "paste", paste, { class: "primary", afterClick: closeDialog }) : nothing}
    </div>
  </dialog>`;
}
