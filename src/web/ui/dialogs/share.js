// Share, and the stand-in for a refused clipboard or download.

/** @import { Handover, ShareOptions, Sharing, Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { actionButton, clipboardNote, form, inputOf } from "../common/controls.js";
import { ICONS } from "../common/icons.js";

/** In letters. Laying out more would hold up the page. */
const LONGEST_SHOWN = 100_000;

/** @param {Event} event */
const close = ({ target }) => /** @type {Element} */ (target).closest("dialog")?.close();

/** @param {Ui} ui */
const closeButton = (ui) => actionButton(ui, "close", "close", close, { class: "icon", icon: ICONS.close });

/**
 * @param {Ui} ui
 * @param {Sharing} sharing
 */
function share(ui, { options, needsAddress, link, iframe, tag, shortcode, isLongLink, isTooLong, preview, hints }) {
  const { say, actions } = ui;
  /** @param {ShareOptions["controls"]} controls */
  const radio = (controls) => html`<label class="choice">
    <input type="radio" name="controls" value=${controls} ?checked=${controls === options.controls}
      @change=${() => actions.chooseShared({ controls })} />
    <span>${say(controls)}</span>
  </label>`;
  /** @param {"autoplay" | "readonly"} name */
  const box = (name) => html`<label class="choice">
    <input type="checkbox" name=${name} ?checked=${options[name]}
      @change=${(/** @type {Event} */ event) => actions.chooseShared({ [name]: inputOf(event).checked })} />
    <span>${say(name)}</span>
  </label>`;
  /** @type {(name: "link" | "iframe" | "tag" | "shortcode", text: string) => unknown} */
  const copyable = (name, text) => {
    const [shown, hint] = [text.length > LONGEST_SHOWN ? "" : text, say("too-long-to-show")];
    const field =
      name === "link"
        ? html`<input name=${name} readonly placeholder=${hint} .value=${shown} />`
        : html`<textarea name=${name} rows="2" readonly placeholder=${hint} .value=${shown}></textarea>`;
    return form([
      html`<label><span>${say(name)}</span>${field}</label>`,
      actionButton(ui, "copy-field", "copy", () => actions.copyField(name, text)),
    ]);
  };
  const address = html`<p>${say("address-help")}</p>
    <label>
      <span>${say("address")}</span>
      <input type="url" name="address" value=${options.address}
        @input=${(/** @type {Event} */ event) => actions.chooseShared({ address: inputOf(event).value })} />
    </label>`;
  return html`<dialog class="sharing" aria-label=${say("share")} @close=${() => ui.update({ sharing: undefined, clipboardNote: undefined })}>
    <div class="title"><b>${say("share")}</b>${closeButton(ui)}</div>
    <div class="halves">
      <div class="section">
        <fieldset class="row">
          <legend>${say("controls")}</legend>
          ${radio("full")}${radio("basic")}${radio("none")}
        </fieldset>
        <div class="row">${box("autoplay")}${box("readonly")}</div>
        ${hints.length ? html`<p>${hints.map(say).join(" ")}</p>` : nothing}
        ${needsAddress ? address : nothing}
        ${link && copyable("link", link)}
        ${iframe && copyable("iframe", iframe)}
        ${tag ? copyable("tag", tag) : html`<p>${say(isTooLong ? "too-long-for-a-link" : "no-script-hosted")}</p>`}
        ${shortcode && copyable("shortcode", shortcode)}
        ${isLongLink ? html`<p>${say("long-link")}</p>` : nothing}
        ${actionButton(ui, "share-page", "page", actions.downloadPage)}
        ${clipboardNote(ui)}
      </div>
      <div class="section"><b>${say("preview")}</b>${preview}</div>
    </div>
  </dialog>`;
}

/**
 * @param {Ui} ui
 * @param {Handover} handover
 */
function handOver(ui, { why, fileName, text = "", picture }) {
  const isPasting = why === "paste-by-hand";
  /** @param {Event} event */
  const paste = (event) => {
    ui.actions.openText(ui.field("handed"), "paste");
    close(event);
  };
  return html`<dialog class="handing" aria-label=${ui.say(why)} @close=${() => ui.update({ handover: undefined })}>
    <div class="title"><p><span>${ui.say(why)}</span> <b>${fileName}</b></p>${closeButton(ui)}</div>
    <div class="section">
      ${
        picture
          ? html`<img src=${picture} alt=${fileName} />`
          : html`<textarea name="handed" rows="8" aria-label=${ui.say(why)} ?readonly=${!isPasting} .value=${text}></textarea>`
      }
      ${isPasting ? actionButton(ui, "paste-text", "paste", paste, { class: "primary" }) : nothing}
    </div>
  </dialog>`;
}

/** @param {Ui} ui */
export function dialogs(ui) {
  const { sharing, handover } = ui.local;
  return [sharing && share(ui, sharing), handover && handOver(ui, handover)];
}
