// Small pieces that all three pages show.

/** @import { Label, Message } from "messages" */

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { download } from "../element/io/download.js";
import { isFramed } from "../element/markup/host-page.js";
import { languageButton } from "../pages/language-menu.js";
import { say, speak, words } from "./i18n.js";

/** @param {Event} event */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * Prose that a browser's translator may replace, since a new text gets a new element.
 * @param {string} text
 * @param {unknown} [content] if the text has markup
 */
export const translatable = (text, content = text) => keyed(text, html`<span translate="yes">${content}</span>`);

/** Backwards or onwards, as the language reads. @param {-1 | 1} way */
export const arrow = (way) => (way > 0 === (words.direction === "ltr") ? "→" : "←");

/**
 * @param {Label | Message} label
 * @param {(event: Event) => unknown} onClick
 * @param {{ class?: string, sign?: string, idle?: boolean, pressed?: boolean }} [looks]
 *   With a `sign`, the label is only heard. An `idle` one does nothing, but keeps the focus.
 */
export function button(label, onClick, { sign, idle, pressed, ...looks } = {}) {
  const name = sign ? say(label) : nothing;
  return html`<button class=${looks.class ?? nothing} aria-label=${name} title=${name} aria-pressed=${pressed ?? nothing}
    aria-disabled=${idle ?? nothing} @click=${idle ? nothing : onClick}>${sign ?? say(label)}</button>`;
}

/**
 * @param {Label} label
 * @param {(files: File[]) => unknown} take
 * @param {{ multiple?: boolean, class?: string }} [options]
 */
export function fileButton(label, take, { multiple, ...looks } = {}) {
  /** @param {Event} event */
  const chosen = (event) => {
    const files = [...(fieldOf(event).files ?? [])];
    fieldOf(event).value = "";
    take(files);
  };
  const choose = (/** @type {Event} */ event) => /** @type {HTMLElement} */ (fieldOf(event).nextElementSibling).click();
  return html`${button(label, choose, looks)}<input type="file" hidden ?multiple=${multiple} @change=${chosen} />`;
}

/**
 * A widget takes a drop on itself as a pattern, and so stops it.
 * @param {(files: File[]) => unknown} take
 */
export function takeDrops(take) {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}

/**
 * Long text to take along, with a button that copies it.
 * @param {Label} label
 * @param {Label} action
 * @param {string} text
 */
export function copyField(label, action, text) {
  /** @param {Event} event */
  const copy = async (event) => {
    const box = /** @type {HTMLElement} */ (fieldOf(event).closest(".copy"));
    /** @type {Label} */
    let note = "copied";
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      note = "copy-by-hand";
      box.querySelector("textarea")?.select();
    }
    render(say(note), /** @type {HTMLElement} */ (box.querySelector("[role=status]")));
  };
  return html`<div class="copy">
    <textarea readonly dir="ltr" rows="2" aria-label=${say(label)} .value=${text}
      @focus=${(/** @type {Event} */ event) => fieldOf(event).select()}></textarea>
    <div class="row">${button(action, copy)}<span role="status"></span></div>
  </div>`;
}

/**
 * @param {BlobPart} content
 * @param {string[]} names users' words, which are joined
 * @param {string} ending
 * @returns {boolean} whether the download is sure to have begun
 */
export function save(content, names, ending) {
  const name = names.map((name) => [...name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")].slice(0, 40).join("")).join("-");
  const file = `${name.replace(/^-+|-+$|(-)-+/g, "$1")}.${ending}`;
  download(new Blob([content], { type: "application/octet-stream" }), file);
  // A sandbox may forbid downloads, and the page cannot find that out.
  if (isFramed() && typeof content === "string") {
    openDialog(
      "share",
      (close) => html`<div class="row spread"><h2>${say("download")}</h2>${button("close", close)}</div>
        <p>${say("save-by-hand")} <b dir="auto">${file}</b></p>
        ${copyField("download", "copy", content)}`,
    );
  }
  return !isFramed();
}

/** @param {() => void} changed */
export const languageMenu = (changed) =>
  languageButton((language) => {
    speak(language);
    changed();
  });

/**
 * A modal dialog, which leaves the page when it closes.
 * @param {string} kind its class
 * @param {(close: () => void) => unknown} content
 * @returns {{ refresh(): void, closed: Promise<unknown> }}
 */
export function openDialog(kind, content) {
  const dialog = Object.assign(document.createElement("dialog"), { className: kind });
  const refresh = () =>
    void render(
      content(() => dialog.close()),
      dialog,
    );
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve)).then(() => dialog.remove());
  refresh();
  dialog.setAttribute("aria-label", dialog.querySelector("h2")?.textContent ?? "");
  document.body.append(dialog);
  dialog.showModal();
  return { refresh, closed };
}

/** @param {Label | Message | undefined} message */
export const warning = (message) => (message ? html`<p class="warning" role="alert">${say(message)}</p>` : nothing);
