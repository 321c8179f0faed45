// Buttons and fields. Those with `data-do` name a command of the core, whose value is their own or
// that of the fields in `data-from`. Those with `data-act` need something that only a page can do.

import { runtime } from "./runtime.js";
import { Sharing } from "./share.js";
import { Transfers } from "./transfer.js";

/** @typedef {HTMLInputElement | HTMLButtonElement} Control */

export class Controls {
  #widget;
  #transfers;
  #readoutShare = 1;
  /** @type {Record<string, (control: any) => unknown>} */
  #actions;

  /** @param {import("./widget.js").Widget} widget */
  constructor(widget) {
    this.#widget = widget;
    const { shadow, session } = widget;
    const transfers = (this.#transfers = new Transfers(widget));
    const sharing = new Sharing(widget, transfers);
    this.#actions = {
      restart: () => runtime.restart(),
      fullscreen: () => this.#toggleFullscreen(),
      colour: (picker) => widget.board.pick(picker.name, picker.value),
      print: () => print(),
      close: (button) => button.closest("dialog").close(),
      share: () => sharing.open(),
      "share-options": () => sharing.refresh(),
      "share-page": () => sharing.downloadPage(),
      "copy-field": (button) => transfers.copyField(shadow.find(`[name=${button.value}]`)),
      "choose-file": () => shadow.find("[type=file]").click(),
      "open-file": (input) => transfers.openFile(input),
      "open-text": () => transfers.open(this.#field("text"), "load"),
      download: (button) => transfers.download(button.value || this.#field("format"), this.#field("frames")),
      "download-experiment": () =>
        transfers.save(
          session.read((core) => core.experiment_csv()),
          "experiment.csv",
        ),
      "copy-board": () => transfers.copyText(session.use((core) => core.export(this.#field("format")))),
      copy: (button) => transfers.copyText(transfers.takeSelection(button.value === "cut")),
      paste: () => transfers.pasteFromClipboard(),
      "paste-text": (button) => {
        transfers.open(this.#field("handed"), "paste");
        button.closest("dialog").close();
      },
    };
    for (const type of ["click", "change", "input", "keydown"]) {
      shadow.root.addEventListener(type, (event) => this.#handle(event));
    }
    shadow.root.addEventListener("pointermove", (event) => this.#pointAtChart(event));
    shadow.root.addEventListener("pointerdown", (event) => this.#pointAtChart(event));
    shadow.root.onfullscreenchange = () => shadow.show({ fullscreen: Boolean(shadow.tree.fullscreenElement) });
  }

  connect() {
    this.#transfers.connect();
  }

  disconnect() {
    this.#transfers.disconnect();
    // Leaving the document takes a dialog out of the top layer without closing it.
    this.#widget.shadow.tree.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  }

  /** @param {string} name of a field, or of radio buttons; `@name` is the field that those name */
  #field(name) {
    const { shadow } = this.#widget;
    if (name.startsWith("@")) name = shadow.find(`[name=${name.slice(1)}]:checked`).value;
    return (shadow.find(`[name=${name}]:checked`) ?? shadow.find(`[name=${name}]`))?.value ?? "";
  }

  /**
   * Which event makes a control act. Forms would say this for us, but a sandbox blocks them.
   * @param {Control} control
   * @param {Event} event
   */
  #triggers(control, event) {
    if (control instanceof HTMLButtonElement) return event.type === "click";
    if ("live" in control.dataset) return event.type === "input";
    return event.type === "change";
  }

  /** @param {Event} event */
  #handle(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event instanceof KeyboardEvent) return this.#key(event, target);
    const choice = event.type === "input" && target.dataset.chooses;
    if (choice) this.#widget.shadow.find(`[type=radio][value=${choice}]`).checked = true;
    /** @type {Control | null} */
    const control = target.closest("[data-do], [data-act]");
    if (control && this.#triggers(control, event)) this.#run(control);
  }

  /** @param {Control} control */
  async #run(control) {
    const { session, shadow, board } = this.#widget;
    const { do: command, act, from } = control.dataset;
    if (act) {
      try {
        await this.#actions[act](control);
      } catch (error) {
        // The core's refusals are plain errors, and the widget already shows them.
        if (/** @type {Error} */ (error).constructor !== Error) throw error;
      }
      return;
    }
    const value =
      from
        ?.split(" ")
        .map((name) => this.#field(name))
        .join("\n") ?? control.value;
    session.attempt((core) => core.command(command ?? "", value, 0));
    this.#widget.work();
    if (command === "theme") board.themeChanged();
    shadow.render();
    if (command === "section") control.scrollIntoView({ block: "nearest" });
    if ("thenBoard" in control.dataset) board.canvas.focus({ preventScroll: true });
  }

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLElement} target
   */
  #key(event, target) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && target.matches(".readable")) {
      event.preventDefault();
      this.#readOut(this.#readoutShare + step / 100);
    } else if (event.key === "Enter" && target.matches(".form input")) {
      // Also keeps a form of the host page from being sent.
      event.preventDefault();
      /** @type {HTMLElement | null | undefined} */ (target.closest(".form")?.querySelector("button"))?.click();
    } else if (event.key === "Escape" && this.#widget.shadow.scope.filling && !target.closest("dialog")) {
      this.#toggleFullscreen();
    }
  }

  /** @param {PointerEvent} event */
  #pointAtChart(event) {
    const box = /** @type {Element} */ (event.target).closest(".readable")?.getBoundingClientRect();
    if (box) this.#readOut((event.clientX - box.left) / box.width);
  }

  /** @param {number} share of the chart's width */
  #readOut(share) {
    this.#readoutShare = Math.max(0.15, Math.min(0.95, share));
    const readout = this.#widget.session.attempt((core) => core.readout(this.#readoutShare));
    this.#widget.shadow.show(JSON.parse(readout ?? "{}"));
  }

  /** Where fullscreen is refused, as in a sandbox or on an iPhone, the widget fills the window. */
  async #toggleFullscreen() {
    const { shadow } = this.#widget;
    if (shadow.tree.fullscreenElement) return document.exitFullscreen();
    if (shadow.scope.filling) return shadow.show({ filling: false, fullscreen: false });
    try {
      await shadow.root.requestFullscreen();
    } catch {
      shadow.show({ filling: true, fullscreen: true });
    }
  }
}
