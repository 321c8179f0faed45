// Patterns in and out: files, drops, the clipboard and downloads, and what to do where a page
// refuses those.

/** @import { Handover } from "../../ui/context.js" */
/** @import { Board } from "../canvas/board.js" */
/** @import { Loads } from "../wasm/load-queue.js" */
/** @import { Session } from "../wasm/session.js" */
/** @import { Shadow } from "../shadow.js" */

import { toBlob } from "./bytes.js";
import { download } from "./download.js";
import { asText, describe, writeBoard } from "./export.js";
import { isFramed, isThePage } from "../markup/host-page.js";
import { readSource } from "./sources.js";

export class Transfers {
  #host;
  #shadow;
  #session;
  #board;
  #loads;
  /** Is offered where the clipboard cannot be read. */
  #lastCopy = "";

  /**
   * @param {HTMLElement} host
   * @param {{ shadow: Shadow, session: Session, board: Board, loads: Loads }} parts
   */
  constructor(host, { shadow, session, board, loads }) {
    this.#host = host;
    this.#shadow = shadow;
    this.#session = session;
    this.#board = board;
    this.#loads = loads;
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    const options = { signal };
    // Browsers send these to the selection or the body, not to a focused canvas.
    for (const type of /** @type {const} */ (["copy", "cut", "paste"])) {
      this.#host.ownerDocument.addEventListener(type, (event) => this.#clipboardEvent(event), options);
    }
    const target = isThePage(this.#host) ? document : this.#shadow.root;
    for (const type of ["dragover", "drop"]) {
      target.addEventListener(type, (event) => this.#dragEvent(/** @type {DragEvent} */ (event)), options);
    }
  }

  get #takesPatterns() {
    return this.#shadow.view?.mayEdit && !this.#shadow.local.sharing;
  }

  /** @param {DragEvent} event */
  #dragEvent(event) {
    const isInField = /** @type {Element} */ (event.composedPath()[0]).matches?.("input, textarea");
    if (!this.#takesPatterns || (isInField && !event.dataTransfer?.types.includes("Files"))) return;
    event.preventDefault();
    if (event.type === "drop") this.#take(event.dataTransfer, "load");
  }

  /** @param {ClipboardEvent} event */
  #clipboardEvent(event) {
    const { tree, view } = this.#shadow;
    const isInUse = tree.activeElement
      ? !tree.activeElement.matches("input:not([type=range]), textarea, dialog *")
      : isThePage(this.#host);
    if (!isInUse || !view) return;
    if (event.type === "paste") {
      if (!this.#takesPatterns) return;
      this.#take(event.clipboardData, "paste");
    } else {
      if (String(tree.ownerDocument.getSelection()) && tree.activeElement !== this.#board.canvas) return;
      const text = this.#session.attempt(() => this.takeSelection(event.type === "cut"));
      if (typeof text === "string") event.clipboardData?.setData("text/plain", text);
      else text?.then((text) => this.copyText(text)).catch(() => {});
    }
    event.preventDefault();
  }

  /**
   * Text comes first, since a spreadsheet also offers its cells as a picture.
   * @param {DataTransfer | null} data
   * @param {"load" | "paste"} purpose
   */
  #take(data, purpose) {
    const [text, file] = [data?.getData("text/plain"), data?.files[0]];
    const isPicture = file?.type.startsWith("image/");
    if (file && !(text && isPicture)) this.open(file, "load");
    else this.open(text ?? "", purpose);
  }

  /**
   * @param {string | Blob} source
   * @param {"load" | "paste"} purpose
   */
  async open(source, purpose) {
    await this.#loads.start(readSource(source), purpose, true);
    if (purpose === "paste") this.#board.focus();
  }

  /** @param {HTMLInputElement} input */
  async openFile(input) {
    if (input.files?.length) await this.open(input.files[0], "load");
    // So that choosing the same file again is a change.
    input.value = "";
  }

  /**
   * A large one takes its time.
   * @param {boolean} cuts
   */
  takeSelection(cuts) {
    const session = this.#session;
    const keep = (/** @type {string} */ text) => (this.#lastCopy = text);
    const small = session.ask("copy", describe(session, false));
    const text =
      small === null
        ? writeBoard(session, "selection")
            .then(toBlob)
            .then((blob) => blob.text())
            .then(keep)
        : keep(small);
    if (cuts) session.dispatch({ selection: "delete" }, "user");
    return text;
  }

  async pasteFromClipboard() {
    let text;
    try {
      text = await navigator.clipboard.readText();
    } catch {
      return this.#handOver({ why: "paste-by-hand", text: this.#lastCopy });
    }
    await this.open(text, "paste");
  }

  /**
   * @param {string} text
   * @returns {Promise<boolean>} whether the clipboard took it
   */
  async #write(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return false;
    }
    this.#shadow.update({ clipboardNote: "copied" });
    setTimeout(() => this.#shadow.update({ clipboardNote: undefined }), 2000);
    return true;
  }

  /** @param {string} text */
  async copyText(text) {
    if (!(await this.#write(text))) this.#handOver({ why: "copy-by-hand", text });
  }

  /**
   * @param {HTMLInputElement} field
   * @param {string} text which it may be too short to show
   */
  async copyField(field, text) {
    if (await this.#write(text)) return;
    field.value = text;
    this.#shadow.update({ clipboardNote: "copy-by-hand" });
    field.focus();
    field.select();
  }

  /**
   * @param {string | Blob} content
   * @param {string} name
   */
  async save(content, name) {
    const isPicture = typeof content !== "string" && content.type;
    const href = download(isPicture ? content : new Blob([content], { type: "application/octet-stream" }), name);
    // A sandbox drops downloads without a word, and a frame cannot tell whether it is in one.
    if (!isFramed() && !(origin === "null" && location.protocol !== "file:")) return;
    if (isPicture) this.#handOver({ why: "save-picture", picture: href, fileName: name });
    else this.#handOver({ why: "save-by-hand", text: String(await asText(content)), fileName: name });
  }

  /** @param {Handover} handover */
  #handOver(handover) {
    this.#shadow.openDialog("handing", { handover });
    this.#shadow.find("[name=handed]")?.focus();
    this.#shadow.find("[name=handed]")?.select();
  }
}
