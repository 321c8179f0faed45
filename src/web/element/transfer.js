// Patterns in and out: files, drops, the clipboard and downloads, and what to do where a page
// refuses those.

/** @import { Handover } from "../ui/context.js" */
/** @import { Board } from "./board.js" */
/** @import { Loads } from "./loads.js" */
/** @import { Session } from "./session.js" */
/** @import { Shadow } from "./shadow.js" */

import { isFramed, ownPage } from "./page.js";
import { readSource } from "./sources.js";

export class Transfers {
  #host;
  #shadow;
  #session;
  #board;
  #loads;
  /** @type {AbortController | undefined} */
  #connection;
  /** Stands in for the clipboard where that cannot be read. */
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

  get #isThePage() {
    return ownPage() && this.#host.getRootNode() === document;
  }

  connect() {
    const options = { signal: (this.#connection = new AbortController()).signal };
    // Browsers send these to the selection or the body, not to a focused canvas.
    for (const type of /** @type {const} */ (["copy", "cut", "paste"])) {
      document.addEventListener(type, (event) => this.#clipboardEvent(event), options);
    }
    const target = this.#isThePage ? document : this.#shadow.root;
    for (const type of ["dragover", "drop"]) {
      target.addEventListener(type, (event) => this.#dragEvent(/** @type {DragEvent} */ (event)), options);
    }
  }

  disconnect() {
    this.#connection?.abort();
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
      : this.#isThePage;
    if (!isInUse || !view) return;
    if (event.type === "paste") {
      if (!this.#takesPatterns) return;
      this.#take(event.clipboardData, "paste");
    } else {
      if (String(getSelection()) && tree.activeElement !== this.#board.canvas) return;
      this.#session.attempt(() => event.clipboardData?.setData("text/plain", this.takeSelection(event.type === "cut")));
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

  /** @param {boolean} cut */
  takeSelection(cut) {
    this.#lastCopy = this.#session.ask("copy", this.#session.title());
    if (cut) this.#session.give({ selection: "delete" }, "user");
    return this.#lastCopy;
  }

  async pasteFromClipboard() {
    let text;
    try {
      text = await navigator.clipboard.readText();
    } catch {
      text = this.#lastCopy;
    }
    if (text) await this.open(text, "paste");
    else this.#handOver({ why: "paste-by-hand" });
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

  /** @param {HTMLInputElement} field */
  async copyField(field) {
    if (await this.#write(field.value)) return;
    this.#shadow.update({ clipboardNote: "copy-by-hand" });
    field.focus();
    field.select();
  }

  /**
   * @param {string | Blob} content
   * @param {string} name
   */
  save(content, name) {
    const isText = typeof content === "string";
    const href = URL.createObjectURL(isText ? new Blob([content], { type: "application/octet-stream" }) : content);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
    // A sandbox drops downloads without a word, and a frame cannot tell whether it is in one.
    if (!isFramed() && !(origin === "null" && location.protocol !== "file:")) return;
    if (isText) this.#handOver({ why: "save-by-hand", text: content, fileName: name });
    else this.#handOver({ why: "save-picture", picture: href, fileName: name });
  }

  /** @param {Handover} handover */
  #handOver(handover) {
    this.#shadow.openDialog("handing", { handover });
    this.#shadow.find("[name=handed]")?.focus();
    this.#shadow.find("[name=handed]")?.select();
  }
}
