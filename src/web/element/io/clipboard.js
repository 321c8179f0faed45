// Copy, cut and paste, by keys and by buttons. Where the page may not use the clipboard, the user does it by hand.

/** @import { Parts } from "../widget.js" */

import { isMainWidget } from "../markup/host-page.js";
import { runtime } from "../wasm/runtime.js";
import { toBlob } from "./bytes.js";
import { acceptsPatterns, openDataTransfer, openPattern } from "./open.js";
import { generatedCaption, writePattern } from "./pattern-text.js";

const COPIED_MESSAGE_MS = 2000;

export class BoardClipboard {
  /** Paste offers this where the clipboard cannot be read. */
  #lastCopied = "";
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    // Browsers send these events to the text selection or the body, not to a focused canvas.
    for (const type of /** @type {const} */ (["copy", "cut", "paste"])) {
      this.#parts.shadow.host.ownerDocument.addEventListener(type, (event) => this.#onEvent(event), { signal });
    }
  }

  /** @param {ClipboardEvent} event */
  #onEvent(event) {
    const { shadow, session, board } = this.#parts;
    const focused = shadow.tree.activeElement;
    const isForBoard = focused
      ? !focused.matches("input:not([type=range]), textarea, dialog *")
      : isMainWidget(shadow.host);
    if (!isForBoard || !shadow.view) return;
    if (event.type === "paste") {
      if (!acceptsPatterns(shadow)) return;
      openDataTransfer(this.#parts, event.clipboardData, "paste");
    } else {
      const hasSelectedText = Boolean(String(shadow.host.ownerDocument.getSelection()));
      if (hasSelectedText && focused !== board.canvas) return;
      const take = () => this.takeSelection(event.type === "cut");
      const text = runtime.isComplete ? session.catchErrors(take) : shadow.loadExtras().then(take);
      if (typeof text === "string") event.clipboardData?.setData("text/plain", text);
      else text?.then((text) => this.copyText(text)).catch(() => {});
    }
    event.preventDefault();
  }

  /**
   * Returns the selected cells as text, or a promise of it if they are too many to write at once.
   * @param {boolean} isCut
   */
  takeSelection(isCut) {
    const { session } = this.#parts;
    const smallText = session.query("copy", generatedCaption(session));
    if (smallText !== null) this.#lastCopied = smallText;
    const text = smallText ?? this.#writeLargeSelection();
    if (isCut) session.dispatch({ selection: "delete" }, "user");
    return text;
  }

  async #writeLargeSelection() {
    const blob = await toBlob(await writePattern(this.#parts.session, "selection"));
    this.#lastCopied = await blob.text();
    return this.#lastCopied;
  }

  async paste() {
    let text;
    try {
      text = await navigator.clipboard.readText();
    } catch {
      return this.#parts.shadow.openFallbackDialog({ why: "paste-by-hand", text: this.#lastCopied });
    }
    await openPattern(this.#parts, text, "paste");
  }

  /** @param {string} text */
  async copyText(text) {
    if (!(await this.#tryWrite(text))) this.#parts.shadow.openFallbackDialog({ why: "copy-by-hand", text });
  }

  /**
   * @param {HTMLInputElement} field
   * @param {string} text The whole text, of which the field may show only the beginning.
   */
  async copyField(field, text) {
    if (await this.#tryWrite(text)) return;
    field.value = text;
    this.#parts.shadow.update({ clipboardMessage: "copy-by-hand" });
    field.focus();
    field.select();
  }

  /**
   * Returns whether the clipboard accepted the text.
   * @param {string} text
   */
  async #tryWrite(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return false;
    }
    const { shadow } = this.#parts;
    shadow.update({ clipboardMessage: "copied" });
    setTimeout(() => shadow.update({ clipboardMessage: undefined }), COPIED_MESSAGE_MS);
    return true;
  }
}
