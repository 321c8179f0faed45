// Passes what the page's author wrote on to the core: the element's attributes, its inner text and its annotations.

/** @import { Attribute, Command, LoadPurpose, Mode } from "../../generated/bridge.js" */
/** @import { Source } from "../io/sources.js" */
/** @import { LoadQueue } from "../wasm/load-queue.js" */
/** @import { Session } from "../wasm/session.js" */

import { ATTRIBUTES } from "../../generated/constants.js";
import { LANGUAGES } from "../../locales/languages.js";
import { fetchSource, readSource } from "../io/sources.js";
import { ANNOTATION_ATTRIBUTES } from "./annotation-text.js";
import { annotationsCommand } from "./annotations.js";
import { supportedLanguage } from "./host-page.js";
import { readInnerText, reclaimDisplacedText } from "./inner-text.js";
import { readBoolean, readMode } from "./properties.js";

/** These are not part of a new core's setup. The pattern is loaded afterwards, and `autoplay` waits for it. */
const LATE_ATTRIBUTES = ["pattern", "src", "autoplay"];

export class MarkupReader {
  /** The inner text as it was last loaded. @type {string | undefined} */
  #lastText = "";
  /** The annotations as they were last read, in JSON. */
  #lastAnnotations = "";
  #isReflecting = false;
  #observer = new MutationObserver(() => this.#onContentChanged());
  #host;
  #session;
  #loads;

  /**
   * @param {HTMLElement} host
   * @param {Session} session
   * @param {LoadQueue} loads
   */
  constructor(host, session, loads) {
    this.#host = host;
    this.#session = session;
    this.#loads = loads;
  }

  /** @param {Attribute} name */
  #attribute(name) {
    return this.#host.getAttribute(name)?.trim();
  }

  /** @type {(name: Attribute) => Command} */
  #attributeCommand(name) {
    const tag = name === "lang" && this.#attribute(name);
    if (tag && !supportedLanguage(tag)) return { "unknown-language": { tag, known: Object.keys(LANGUAGES) } };
    return { attribute: [name, this.#host.getAttribute(name)] };
  }

  /** Returns the commands that tell a new core the attributes and the annotations. */
  setupCommands() {
    const names = ATTRIBUTES.filter((name) => !LATE_ATTRIBUTES.includes(name) && this.#host.hasAttribute(name));
    return [...names.map((name) => this.#attributeCommand(name)), this.#readAnnotations()];
  }

  #readAnnotations() {
    const command = annotationsCommand(this.#host);
    this.#lastAnnotations = JSON.stringify(command);
    return command;
  }

  get hasSizeFit() {
    return this.#attribute("size")?.toLowerCase() === "fit";
  }

  /** @param {Attribute} name */
  applyAttribute(name) {
    if (this.#isReflecting) return;
    if (name === "pattern" || name === "src") return this.loadPattern();
    const wouldPlay = name === "autoplay" && readBoolean(this.#host, name);
    if (wouldPlay && matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.#session.tryDispatch(this.#attributeCommand(name));
  }

  /** Tells the core that the next attributes belong to a new link's pattern, and must not change the current board. */
  prepareForLink() {
    this.#session.tryDispatch("prepare-for-link");
    this.applyContentChanges();
  }

  loadPattern() {
    const { source, purpose } = this.#findPattern();
    // The widget shows the error and fires `life-error`.
    this.#loads.load(source, purpose).catch(() => {});
  }

  /** @returns {{ source: Source | Promise<Source>, purpose: LoadPurpose }} */
  #findPattern() {
    const src = this.#attribute("src");
    if (src) return { source: fetchSource(src), purpose: "src" };
    const pattern = this.#host.getAttribute("pattern");
    if (pattern?.trim()) return { source: readSource(pattern), purpose: "pattern" };
    reclaimDisplacedText(this.#host);
    this.#lastText = readInnerText(this.#host);
    if (this.#lastText === undefined) return { source: { failure: "rewritten" }, purpose: "text" };
    if (this.#lastText.trim()) return { source: readSource(this.#lastText), purpose: "text" };
    return { source: readSource("random"), purpose: "pattern" };
  }

  watchContent() {
    const attributeFilter = [...ANNOTATION_ATTRIBUTES];
    this.#observer.observe(this.#host, { childList: true, characterData: true, subtree: true, attributeFilter });
  }

  /** Applies the changes that the observer has not reported yet, so that a script's next call sees its new text. */
  applyContentChanges() {
    if (this.#observer.takeRecords().length) this.#onContentChanged();
  }

  /** Compares the content, because frameworks and translators replace nodes without changing what they say. */
  #onContentChanged() {
    const previous = this.#lastAnnotations;
    const command = this.#readAnnotations();
    if (previous !== this.#lastAnnotations) this.#session.tryDispatch(command);
    const usesInnerText = !this.#attribute("pattern") && !this.#attribute("src");
    if (usesInnerText && readInnerText(this.#host) !== this.#lastText) this.loadPattern();
  }

  /**
   * Writes the current mode into the attribute, so that setting it to its earlier value counts as a change.
   * @param {Mode} mode
   */
  reflectMode(mode) {
    if (!readMode(this.#host) || mode === (this.#attribute("mode") ?? "watch")) return;
    this.#isReflecting = true;
    this.#host.setAttribute("mode", mode);
    this.#isReflecting = false;
  }
}
