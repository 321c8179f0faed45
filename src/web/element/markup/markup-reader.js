// What the author wrote: the element's attributes, its own text and its marks, as commands and loads.

/** @import { Attribute, Command, Mode, LoadPurpose } from "../../generated/bridge.js" */
/** @import { Loads } from "../wasm/load-queue.js" */
/** @import { Session } from "../wasm/session.js" */
/** @import { Source } from "../io/sources.js" */

import { LANGUAGES } from "../../locales/languages.js";
import { ATTRIBUTES } from "../../generated/constants.js";
import { MARK_ATTRIBUTES } from "./annotation-text.js";
import { marksCommand } from "./annotations.js";
import { ownText, reclaimText } from "./inner-text.js";
import { knownLanguage } from "./host-page.js";
import { isOn } from "./properties.js";
import { fetchSource, readSource } from "../io/sources.js";

/** @type {Mode[]} */
const MODES = ["watch", "edit", "explain", "predict"];

export class Authored {
  /** The element's own text, as the core last heard of it. @type {string | undefined} */
  #text = "";
  /** The marks, likewise. */
  #marks = "";
  #isReflecting = false;
  #textObserver = new MutationObserver(() => this.#textChanged());
  #host;
  #session;
  #loads;

  /**
   * @param {HTMLElement} host
   * @param {Session} session
   * @param {Loads} loads
   */
  constructor(host, session, loads) {
    this.#host = host;
    this.#session = session;
    this.#loads = loads;
  }

  /** @param {Attribute} name */
  #given(name) {
    return this.#host.getAttribute(name)?.trim();
  }

  /**
   * @param {Attribute} name
   * @returns {Command}
   */
  #command(name) {
    const tag = name === "lang" && this.#given(name);
    if (tag && !knownLanguage(tag)) return { "unknown-language": { tag, known: Object.keys(LANGUAGES) } };
    return { attribute: [name, this.#host.getAttribute(name)] };
  }

  /** For a new core. The pattern and `autoplay` follow once it is there. */
  settings() {
    const isSetting = (/** @type {Attribute} */ name) => !["pattern", "src", "autoplay"].includes(name);
    const given = ATTRIBUTES.filter((name) => isSetting(name) && this.#host.hasAttribute(name));
    return [...given.map((name) => this.#command(name)), this.#readMarks()];
  }

  #readMarks() {
    const command = marksCommand(this.#host);
    this.#marks = JSON.stringify(command);
    return command;
  }

  get wantsToFit() {
    return this.#given("size")?.toLowerCase() === "fit";
  }

  /** @param {Attribute} name */
  changed(name) {
    if (this.#isReflecting) return;
    if (name === "pattern" || name === "src") return void this.load();
    const wouldPlay = name === "autoplay" && isOn(this.#host, name);
    if (wouldPlay && matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.#session.attempt(() => this.#session.dispatch(this.#command(name)));
  }

  /** Call before a batch of attributes that ends with another pattern, and is meant for that alone. */
  makeWay() {
    this.#session.attempt(() => this.#session.dispatch("prepare-for-link"));
    this.catchUp();
  }

  /** A failure shows in the widget and fires `life-error`. */
  async load() {
    await this.#loads.start(...this.#source()).catch(() => {});
  }

  /** @returns {[Source | Promise<Source>, LoadPurpose]} */
  #source() {
    const src = this.#given("src");
    if (src) return [fetchSource(src), "src"];
    if (this.#given("pattern")) return [readSource(this.#host.getAttribute("pattern")), "pattern"];
    reclaimText(this.#host);
    this.#text = ownText(this.#host);
    if (this.#text === undefined) return [{ failure: "rewritten" }, "text"];
    return this.#text.trim() ? [readSource(this.#text), "text"] : [readSource("random"), "pattern"];
  }

  watchText() {
    const attributeFilter = [...MARK_ATTRIBUTES];
    this.#textObserver.observe(this.#host, { childList: true, characterData: true, subtree: true, attributeFilter });
  }

  /** New text counts for the very next call. */
  catchUp() {
    if (this.#textObserver.takeRecords().length) this.#textChanged();
  }

  /** Frameworks and translators rearrange nodes without changing the pattern. */
  #textChanged() {
    const [before, marks] = [this.#marks, this.#readMarks()];
    if (before !== this.#marks) this.#session.attempt(() => this.#session.dispatch(marks));
    if (!this.#given("pattern") && !this.#given("src") && ownText(this.#host) !== this.#text) this.load();
  }

  /** Nothing for a bad value. */
  mode() {
    return MODES.find((mode) => mode === (this.#given("mode")?.toLowerCase() || "watch"));
  }

  /**
   * Keeps the attribute true, so that setting it to its old value again is a change.
   * @param {Mode} mode
   */
  reflectMode(mode) {
    if (!this.mode() || mode === (this.#given("mode") ?? "watch")) return;
    this.#isReflecting = true;
    this.#host.setAttribute("mode", mode);
    this.#isReflecting = false;
  }
}
