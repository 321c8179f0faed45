// The shadow tree: the template, its styles, and the view bound to it.

import { markup, styles } from "core";
import { bind } from "./bind.js";
import { RESTART, runtime } from "./runtime.js";
import { requestFrame } from "./scheduler.js";

/** @typedef {import("./bind.js").Scope} Scope */

/** @type {HTMLTemplateElement | undefined} */
let template;
/** @type {CSSStyleSheet | undefined} */
let sheet;
/** By language. @type {Record<string, Scope>} */
const labels = {};

/** @param {ShadowRoot} root */
function addStyles(root) {
  if (root.adoptedStyleSheets) {
    // The only kind of style that a strict content security policy allows.
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
  } else {
    root.append(Object.assign(document.createElement("style"), { textContent: styles }));
  }
}

/** @param {wasm_bindgen.Core} core */
function readLabels(core) {
  const all = JSON.parse(core.labels());
  all.shortcuts = all["t.keys"].split("\n").map((/** @type {string} */ line) => {
    const [keys, effect] = line.split("=");
    return { keys, effect };
  });
  return all;
}

export class Shadow {
  /** The keys last shown. @type {Scope} */
  scope = {};
  /** Keys that only the page knows, such as which dialog is open. @type {Scope} */
  #local = {};
  #widget;
  #update;

  /** @param {import("./widget.js").Widget} widget */
  constructor(widget) {
    this.#widget = widget;
    this.tree = widget.host.attachShadow({ mode: "open" });
    template ??= Object.assign(document.createElement("template"), { innerHTML: markup });
    this.tree.append(document.importNode(template.content, true));
    addStyles(this.tree);
    this.root = this.find(".root");
    this.#update = bind(this.tree, {
      // Charts come from the core and hold only numbers and its own words.
      shapes: (svg, shapes) => (svg.innerHTML = shapes ?? ""),
      aspect: (stage, percent) => stage.style.setProperty("--aspect", (percent ?? 160) / 100),
      thumbnail(canvas, id) {
        const image = widget.session.read((core) => core.thumbnail(id, canvas.width, canvas.height));
        canvas.getContext("2d").putImageData(image, 0, 0);
      },
    });
  }

  /**
   * @template {HTMLElement} [T=HTMLInputElement]
   * @param {string} selector
   */
  find(selector) {
    return /** @type {T} */ (this.tree.querySelector(selector));
  }

  /** @param {Scope} keys */
  show(keys) {
    Object.assign(this.#local, keys);
    requestFrame(this.#widget);
  }

  render() {
    const widget = this.#widget;
    const previous = this.scope;
    if (runtime.Core) {
      const view = JSON.parse(widget.session.read((core) => core.view()));
      labels[view.lang] ??= widget.session.read(readLabels);
      this.scope = Object.assign(Object.create(labels[view.lang]), view, this.#local, { live: true });
    } else {
      const lang = widget.language();
      const restart = runtime.failure === "crashed" && RESTART[lang];
      this.scope = { lang, theme: previous.theme, failure: widget.failure(), restart };
    }
    const focused = this.tree.activeElement;
    this.#update(this.scope);
    if (focused && (!focused.isConnected || focused.matches(":disabled"))) {
      (this.find("[data-focus]") ?? widget.board.canvas).focus({ preventScroll: true });
    }
    if (this.scope.theme !== previous.theme) widget.board.themeChanged();
    if (this.scope.mode) widget.reflectMode(this.scope.mode);
  }

  /**
   * Opens the dialog that some keys bring into being. Closing it clears the first of them.
   * @param {string} name
   * @param {Scope} keys
   */
  openDialog(name, keys) {
    this.show({ ...keys, [name]: true });
    this.render();
    const dialog = /** @type {HTMLDialogElement | null} */ (this.tree.querySelector(`dialog.${name}`));
    if (!dialog?.isConnected || dialog.open) return;
    dialog.onclose = () => this.show({ [name]: false });
    dialog.showModal();
  }
}
