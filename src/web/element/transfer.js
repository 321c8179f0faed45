// Patterns in and out: files, drops, the clipboard and downloads, and what to do where a page
// refuses those.

import { exportFile } from "./export.js";
import { isFramed, ownPage } from "./page.js";
import { readSource } from "./sources.js";

/** @type {Record<string, string>} */
const ENDINGS = { life106: "lif" };

export class Transfers {
  #widget;
  /** @type {AbortController | undefined} */
  #connection;
  /** Stands in for the clipboard where that cannot be read. */
  #lastCopy = "";

  /** @param {import("./widget.js").Widget} widget */
  constructor(widget) {
    this.#widget = widget;
  }

  connect() {
    const options = { signal: (this.#connection = new AbortController()).signal };
    // Browsers send these to the selection or the body, not to a focused canvas.
    for (const type of /** @type {const} */ (["copy", "cut", "paste"])) {
      document.addEventListener(type, (event) => this.#clipboardEvent(event), options);
    }
    const target = ownPage() && this.#widget.host.getRootNode() === document ? document : this.#widget.shadow.root;
    for (const type of ["dragover", "drop"]) {
      target.addEventListener(type, (event) => this.#dragEvent(/** @type {DragEvent} */ (event)), options);
    }
  }

  disconnect() {
    this.#connection?.abort();
  }

  get #takesPatterns() {
    const { scope } = this.#widget.shadow;
    return scope.live && !scope.readonly && !scope.sharing;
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
    const { tree, scope } = this.#widget.shadow;
    const isThePage = ownPage() && this.#widget.host.getRootNode() === document;
    const isInUse = tree.activeElement
      ? !tree.activeElement.matches("input:not([type=range]), textarea, dialog *")
      : isThePage;
    if (!isInUse || !scope.live) return;
    if (event.type === "paste") {
      if (!this.#takesPatterns) return;
      this.#take(event.clipboardData, "paste");
    } else {
      if (String(getSelection()) && tree.activeElement !== this.#widget.board.canvas) return;
      try {
        event.clipboardData?.setData("text/plain", this.takeSelection(event.type === "cut"));
      } catch {
        // The widget shows why.
      }
    }
    event.preventDefault();
  }

  /**
   * Text comes first, since a spreadsheet also offers its cells as a picture.
   * @param {DataTransfer | null} data
   * @param {string} purpose
   */
  #take(data, purpose) {
    const [text, file] = [data?.getData("text/plain"), data?.files[0]];
    const isPicture = file?.type.startsWith("image/");
    if (file && !(text && isPicture)) this.open(file, "load");
    else this.open(text ?? "", purpose);
  }

  /**
   * @param {string | Blob} source
   * @param {string} purpose
   */
  async open(source, purpose) {
    await this.#widget.load(readSource(source), purpose, true);
    if (purpose === "paste") this.#widget.board.canvas.focus({ preventScroll: true });
  }

  /** @param {HTMLInputElement} input */
  async openFile(input) {
    if (input.files?.length) await this.open(input.files[0], "load");
    // So that choosing the same file again is a change.
    input.value = "";
  }

  /** @param {boolean} cut */
  takeSelection(cut) {
    return this.#widget.session.use((core) => {
      this.#lastCopy = core.copy();
      if (cut) core.key("Delete", false, false);
      return this.#lastCopy;
    });
  }

  async pasteFromClipboard() {
    let text;
    try {
      text = await navigator.clipboard.readText();
    } catch {
      text = this.#lastCopy;
    }
    if (text) await this.open(text, "paste");
    else this.#handOver("t.pasteByHand", { handed: "", handedIn: true });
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
    this.#widget.shadow.show({ copied: this.#widget.shadow.scope["t.copied"] });
    setTimeout(() => this.#widget.shadow.show({ copied: "" }), 2000);
    return true;
  }

  /** @param {string} text */
  async copyText(text) {
    if (!(await this.#write(text))) this.#handOver("t.copyByHand", { handed: text });
  }

  /** @param {HTMLInputElement} field */
  async copyField(field) {
    if (await this.#write(field.value)) return;
    this.#widget.shadow.show({ copied: this.#widget.shadow.scope["t.copyByHand"] });
    field.focus();
    field.select();
  }

  /**
   * @param {string} format
   * @param {string} generations of a GIF
   */
  async download(format, generations) {
    const content = await exportFile(this.#widget, format, generations);
    this.save(content, `life.${ENDINGS[format] ?? format}`);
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
    if (isText) this.#handOver("t.saveByHand", { handed: content, handedName: name });
    else this.#handOver("t.savePicture", { handedPicture: href, handedName: name });
  }

  /**
   * @param {string} label
   * @param {import("./bind.js").Scope} keys
   */
  #handOver(label, keys) {
    const { shadow } = this.#widget;
    const blank = { handedIn: false, handedName: "", handedPicture: undefined };
    shadow.openDialog("handing", { ...blank, ...keys, handedWhy: shadow.scope[label] });
    shadow.find("[name=handed]")?.focus();
    shadow.find("[name=handed]")?.select();
  }
}
