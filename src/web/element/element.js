// The public face. game-of-life.d.ts describes each member.

/** @import { GameOfLifeElement as Contract, Mode } from "../game-of-life.js" */
/** @import { Attribute, Command, Numeral } from "../generated/bridge.js" */

import { ATTRIBUTES } from "../generated/constants.js";
import { resultOf, statsOf } from "./events.js";
import { asText, exportFile } from "./io/export.js";
import { PREPARE_FOR_LINK } from "./share/link.js";
import { serveMainPage } from "./services/main-page.js";
import { MARK_ATTRIBUTES } from "./markup/annotation-text.js";
import { MAIN_PAGE, TASK_PAGES } from "./markup/host-page.js";
import { defineProperties, reflect, takeOverProperties } from "./markup/properties.js";
import { shareUrl } from "./share/share.js";
import { readSource } from "./io/sources.js";
import { serveTaskPages } from "./services/teaching-pages.js";
import { Widget } from "./widget.js";

/**
 * What is not a finite number goes as text, for the core to read or to quote in its refusal.
 * @param {unknown} value
 * @returns {Numeral}
 */
const numeral = (value) => (typeof value === "number" && Number.isFinite(value) ? value : String(value));

/** @param {unknown} value */
const optional = (value) => (value == null || String(value).trim() === "" ? undefined : numeral(value));

/** @implements {Contract} */
export class GameOfLifeElement extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  #widget = new Widget(this);

  constructor() {
    super();
    takeOverProperties(this, ATTRIBUTES);
  }

  connectedCallback() {
    this.#widget.connected();
  }

  disconnectedCallback() {
    this.#widget.disconnected();
  }

  /** @param {Attribute} name */
  attributeChangedCallback(name) {
    this.#widget.attributeChanged(name);
  }

  /**
   * Acts at once, or in the order of the calls as soon as the pattern is there.
   * @template T
   * @param {() => T} action
   */
  #inTurn(action) {
    const act = () => {
      this.#widget.authored.catchUp();
      return this.#widget.loads.after(action);
    };
    return this.#widget.isReady ? act() : this.ready.then(act);
  }

  /**
   * A command that had to wait has no caller left to throw to. Its refusal fires `life-error`.
   * @param {Command} command
   */
  #dispatch(command) {
    Promise.resolve(this.#inTurn(() => this.#widget.session.dispatch(command))).catch(() => {});
  }

  /** @param {Command} command */
  async #request(command) {
    return this.#inTurn(() => this.#widget.session.request(command));
  }

  get #started() {
    if (!this.#widget.isStarted) throw new Error("<game-of-life>: await element.ready first.");
    this.#widget.session.catchUp();
    return this.#widget;
  }

  get ready() {
    return this.#widget.ready;
  }

  get paused() {
    this.#widget.session.catchUp();
    return !(this.#widget.hasCore && this.#widget.session.isPlaying);
  }

  /** @returns {Mode} */
  get mode() {
    const { hasCore, session, authored } = this.#widget;
    session.catchUp();
    return hasCore ? session.ask("state", null).mode : (authored.mode() ?? "watch");
  }

  /** @param {Mode | null | undefined} mode */
  set mode(mode) {
    reflect(this, "mode", mode);
  }

  /** @returns {string} */
  get lang() {
    return super.lang;
  }

  /** @param {string | null | undefined} tag HTMLElement would write "undefined" */
  set lang(tag) {
    reflect(this, "lang", tag);
  }

  get board() {
    const { rule, edges, size } = this.#started.session.ask("state", null);
    return { rule, edges, ...(size ?? { width: null, height: null }) };
  }

  get stats() {
    return statsOf(this.#started.session.ask("state", null));
  }

  play() {
    this.#dispatch("play");
  }

  pause() {
    const { hasCore, isReady, loads, session } = this.#widget;
    // What runs now must not run on until a pattern has arrived.
    if (hasCore && (loads.isPending || !isReady)) session.dispatch("pause");
    this.#dispatch("pause");
  }

  async step(n = 1) {
    await this.#request({ step: numeral(n) });
  }

  async back(n = 1) {
    await this.#request({ back: numeral(n) });
  }

  reset() {
    this.#dispatch("reset");
  }

  clear() {
    this.#dispatch("clear");
  }

  /** @param {{ density?: number, count?: number, seed?: number | bigint }} [options] */
  randomize({ density, count, seed } = {}) {
    this.#dispatch({ randomize: { density: optional(density), count: optional(count), seed: optional(seed) } });
  }

  undo() {
    this.#dispatch("undo");
  }

  redo() {
    this.#dispatch("redo");
  }

  fit() {
    this.#dispatch("fit");
  }

  /** @param {string | Blob | Uint8Array} source */
  async load(source) {
    const load = () => this.#widget.loads.start(readSource(source), "load");
    // A server may never answer, so `src` is overtaken rather than waited for.
    await (this.#widget.loads.awaited === "src" ? load() : this.#inTurn(load));
  }

  /**
   * @param {string} format
   * @param {{ generations?: number }} [options]
   * @returns {Promise<any>}
   */
  async export(format = "rle", { generations } = {}) {
    const options = { generations: optional(generations) };
    return asText(await this.#inTurn(() => exportFile(this.#widget.parts, String(format), options)));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  getCell(x, y) {
    return this.#started.session.ask("is-alive", [Number(x), Number(y)]);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  setCell(x, y, alive = true) {
    this.#dispatch({ "set-cell": [[Number(x), Number(y)], Boolean(alive)] });
  }

  /** @returns {[number, number][]} */
  cells() {
    const flat = this.#started.session.read((core) => core.cells());
    return Array.from({ length: flat.length / 2 }, (_, index) => [flat[2 * index], flat[2 * index + 1]]);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cellRect(x, y) {
    return this.#started.board.cellRect(Number(x), Number(y));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  explain(x, y) {
    const { session } = this.#started;
    const { reason, caveats, ...facts } = session.ask("explain", [Number(x), Number(y)]);
    return { ...facts, text: [reason, ...caveats].map(session.words.say).join(" ") };
  }

  async identify() {
    const result = await this.#request("identify");
    return /** @type {Extract<typeof result, { type: "identified" }>} */ (result).identity;
  }

  async census() {
    const result = await this.#request("census");
    const { after, objects } = /** @type {Extract<typeof result, { type: "counted" }>} */ (result).census;
    const { objectName } = this.#widget.parts.session.words;
    return {
      settled: after !== null,
      after,
      objects: objects.map(([code, name, count]) => ({ code, name: name && objectName(name), count })),
    };
  }

  async check() {
    const result = await this.#request({ task: "check" });
    return resultOf(/** @type {Extract<typeof result, { type: "graded" }>} */ (result), this.#widget.session.words);
  }

  async shareUrl() {
    return this.#inTurn(() => shareUrl(this.#widget.parts));
  }

  [PREPARE_FOR_LINK]() {
    if (this.#widget.isStarted) this.#widget.authored.makeWay();
  }

  /**
   * Not public.
   * @param {import("./services/main-page.js").Listener} listener
   */
  [MAIN_PAGE](listener) {
    return serveMainPage(this.#widget, listener);
  }

  /** Not public. */
  [TASK_PAGES]() {
    return serveTaskPages(this.#widget);
  }
}

defineProperties(GameOfLifeElement.prototype, ATTRIBUTES);

/** Its `<game-of-life>` reads and shows it. */
export class LifeMarkElement extends HTMLElement {
  constructor() {
    super();
    takeOverProperties(this, MARK_ATTRIBUTES);
  }
}

defineProperties(LifeMarkElement.prototype, MARK_ATTRIBUTES);
