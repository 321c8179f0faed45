// The shadow tree: renders the pieces of `ui/` with the core's view and the page's own state.

/** @import { View } from "../generated/bridge.js" */
/** @import { Actions, Local, Ui } from "../ui/context.js" */
/** @import { Session } from "./wasm/session.js" */

import { render } from "lit-html";
import { STYLES } from "styles";
import { THUMBNAIL_SIDE } from "../generated/constants.js";
import { inAscii } from "../locales/typed.js";
import { frame } from "../ui/frame.js";
import { canvasOf } from "./io/export.js";
import { Fields } from "./input/panel-fields.js";
import { isFramed, ownPage } from "./markup/host-page.js";
import { runtime } from "./wasm/runtime.js";

/**
 * @typedef {object} Owner
 * @property {() => void} repaint
 * @property {() => Actions} actions
 * @property {(view: View) => void} shown follows each rendering
 */

/** A sheet serves only the document that it was made for. @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

export class Shadow {
  /** As last shown; nothing without a core. @type {View | undefined} */
  view;
  /** @type {Local} */
  local = {};
  /** What the last rendering was made of. @type {unknown[]} */
  #sources = [];
  #fields;
  #session;
  #owner;

  /**
   * @param {HTMLElement} host
   * @param {Session} session
   * @param {Owner} owner
   */
  constructor(host, session, owner) {
    this.#session = session;
    this.#owner = owner;
    this.#fields = new Fields(this, session);
    this.tree = host.attachShadow({ mode: "open", slotAssignment: "manual" });
    // For browsers that get no further than the message that asks for a newer one.
    if (!this.tree.adoptedStyleSheets) {
      this.tree.append(Object.assign(document.createElement("style"), { textContent: STYLES }));
    }
    render(frame({}), this.tree);
    this.root = this.find(".root");
    this.root.onfullscreenchange = () => this.update({ fullscreen: this.tree.fullscreenElement ? "real" : undefined });
  }

  /** Not the script's own, once a frame's document has adopted the element. */
  get window() {
    return this.tree.ownerDocument.defaultView ?? window;
  }

  /** The only kind of style that a strict content security policy allows. A move to another document drops it. */
  adoptStyles() {
    const { ownerDocument, adoptedStyleSheets } = this.tree;
    if (!ownerDocument.defaultView || adoptedStyleSheets?.length !== 0) return;
    let sheet = sheets.get(ownerDocument);
    if (!sheet) {
      sheet = new ownerDocument.defaultView.CSSStyleSheet();
      sheet.replaceSync(STYLES);
      sheets.set(ownerDocument, sheet);
    }
    this.tree.adoptedStyleSheets = [sheet];
  }

  /**
   * @template {HTMLElement} [T=HTMLInputElement]
   * @param {string} selector
   */
  find(selector) {
    return /** @type {T} */ (this.tree.querySelector(selector));
  }

  /**
   * Shows in the next frame.
   * @param {Local} changes
   */
  update(changes) {
    this.local = { ...this.local, ...changes };
    this.#owner.repaint();
  }

  /**
   * Shows at once.
   * @param {Local} changes
   */
  show(changes) {
    this.update(changes);
    this.#session.attempt(() => this.render());
  }

  render() {
    const { words } = this.#session;
    const json = runtime.Core && this.#session.read((core) => core.view());
    const sources = [json, words, this.local];
    if (sources.some((source, index) => source !== this.#sources[index])) {
      this.#sources = sources;
      this.view = json && JSON.parse(json);
      this.#draw();
    }
    if (this.view) this.#owner.shown(this.view);
    this.#fields.resume();
  }

  #draw() {
    const { view, root } = this;
    const { language } = this.#session.words;
    const focused = this.tree.activeElement;
    this.#holdCaption();
    const content = view ? { ui: this.#ui(view) } : { failure: this.#failure() };
    render(frame({ ...content, language, theme: view?.settings.theme ?? root.dataset.theme }), this.tree);
    // A strict policy would block a style attribute in the template.
    if (view) root.style.setProperty("--aspect", String(view.aspect / 100));
    if (focused && (!focused.isConnected || focused.matches(":disabled"))) {
      (this.find("[data-focus]") ?? this.find(".stage canvas")).focus({ preventScroll: true });
    }
  }

  /** A shorter caption after the first edit must not move the board under the pointer. */
  #holdCaption() {
    /** @type {HTMLElement | null} */
    const caption = this.tree.querySelector(".caption");
    if (!caption) return;
    if (!this.view?.caption.isChanged) caption.style.minHeight = "";
    else caption.style.minHeight ||= `${caption.offsetHeight}px`;
  }

  #failure() {
    const restart = { label: this.#session.words.say("restart"), run: () => runtime.restart() };
    return { text: this.#session.failure(), restart: runtime.failure === "crashed" ? restart : undefined };
  }

  /**
   * @param {View} view
   * @returns {Ui}
   */
  #ui(view) {
    const session = this.#session;
    const { say, list, count, decimal, entry, objectName } = session.words;
    return {
      ...{ say, list, count, decimal, entry, objectName, view },
      local: this.local,
      fillsThePage: Boolean(ownPage()) && !isFramed(),
      translate: /** @type {HTMLElement} */ (this.tree.host).translate ? "yes" : "no",
      actions: this.#owner.actions(),
      offers: (group) => view.groups.includes(group),
      dispatch: (command) => this.#fields.dispatch(command),
      update: (changes) => this.show(changes),
      field: (name) => {
        const { localName, value } = this.find(`[name=${name}]:checked`) ?? this.find(`[name=${name}]`);
        return localName === "input" ? inAscii(value) : value;
      },
      library: () => session.ask("library", null),
      readout: (share) => session.ask("readout", share),
      thumbnail: (id) => canvasOf(session.read((core) => core.thumbnail(id, THUMBNAIL_SIDE))),
    };
  }

  /**
   * @param {"sharing" | "handing"} name the dialog's class
   * @param {Local} changes that bring it into being
   */
  openDialog(name, changes) {
    this.show(changes);
    /** @type {HTMLDialogElement | null} */
    const dialog = this.tree.querySelector(`dialog.${name}`);
    if (dialog?.isConnected && !dialog.open) dialog.showModal();
  }

  /** Later, since a tap gives the board the focus only after its end. */
  focusNewMark() {
    this.show({});
    setTimeout(
      () =>
        [...this.tree.querySelectorAll("input")]
          .filter(({ name }) => name === "label")
          .pop()
          ?.focus(),
      50,
    );
  }

  /** Leaving the document takes a dialog out of the top layer without closing it. */
  closeDialogs() {
    this.tree.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  }
}
