// The classes of <game-of-life> and <life-mark>. game-of-life.d.ts documents them, and widget.js does the work.

/** @import { GameOfLifeElement as Api, Mode } from "../game-of-life.js" */
/** @import { Attribute, Command, NumberInput } from "../generated/bridge.js" */

import { ATTRIBUTES } from "../generated/constants.js";
import { toResult, toStats } from "./events.js";
import { toTextUnlessPicture, exportFile } from "./io/export.js";
import { PREPARE_FOR_LINK } from "./share/link.js";
import { createMainPageService } from "./services/main-page.js";
import { ANNOTATION_ATTRIBUTES } from "./markup/annotation-text.js";
import { MAIN_PAGE_SERVICE, TEACHING_SERVICE } from "./markup/host-page.js";
import { defineProperties, setOrRemoveAttribute, upgradeProperties } from "./markup/properties.js";
import { createShareUrl } from "./share/share.js";
import { readSource } from "./io/sources.js";
import { createTeachingService } from "./services/teaching-pages.js";
import { Widget } from "./widget.js";

/**
 * Anything but a finite number is sent as text, which the core either parses or quotes in its error.
 * @type {(value: unknown) => NumberInput}
 */
const toNumeral = (value) => (typeof value === "number" && Number.isFinite(value) ? value : String(value));

/** @param {unknown} value */
const toOptionalNumeral = (value) => (value == null || String(value).trim() === "" ? undefined : toNumeral(value));

/** @implements {Api} */
export class GameOfLifeElement extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  #widget = new Widget(this);

  constructor() {
    super();
    upgradeProperties(this, ATTRIBUTES);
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
   * Runs the action at once if the pattern is there. Otherwise it queues the action and returns a promise.
   * @template T
   * @param {() => T} action
   */
  #whenLoaded(action) {
    const run = () => {
      this.#widget.markup.applyContentChanges();
      return this.#widget.loads.runOrQueue(action);
    };
    return this.#widget.isReady ? run() : this.ready.then(run);
  }

  /**
   * Throws if the command fails at once. A queued command has no caller to throw to, and only fires `life-error`.
   * @param {Command} command
   */
  #dispatch(command) {
    Promise.resolve(this.#whenLoaded(() => this.#widget.session.dispatch(command))).catch(() => {});
  }

  /** @param {Command} command */
  async #request(command) {
    return this.#whenLoaded(() => this.#widget.session.request(command));
  }

  /** Members that answer at once use this, so that they see every change that the script has asked for. */
  get #upToDate() {
    if (!this.#widget.isStarted) throw new Error("<game-of-life>: await element.ready first.");
    this.#widget.session.finishPendingEdits();
    return this.#widget;
  }

  get ready() {
    return this.#widget.ready;
  }

  get paused() {
    this.#widget.session.finishPendingEdits();
    return !(this.#widget.canUseCore && this.#widget.session.isPlaying);
  }

  /** @returns {Mode} */
  get mode() {
    const { canUseCore, session, markup } = this.#widget;
    session.finishPendingEdits();
    return canUseCore ? session.query("state", null).mode : (markup.mode() ?? "watch");
  }

  /** @param {Mode | null | undefined} mode */
  set mode(mode) {
    setOrRemoveAttribute(this, "mode", mode);
  }

  /** @returns {string} */
  get lang() {
    return super.lang;
  }

  /** The inherited setter would write "undefined" into the attribute. @param {string | null | undefined} tag */
  set lang(tag) {
    setOrRemoveAttribute(this, "lang", tag);
  }

  get board() {
    const { rule, edges, size } = this.#upToDate.session.query("state", null);
    return { rule, edges, ...(size ?? { width: null, height: null }) };
  }

  get stats() {
    return toStats(this.#upToDate.session.query("state", null));
  }

  play() {
    this.#dispatch("play");
  }

  pause() {
    const { canUseCore, isReady, loads, session } = this.#widget;
    // The queued command waits for the new pattern, but the old one must stop now.
    if (canUseCore && (loads.isLoading || !isReady)) session.dispatch("pause");
    this.#dispatch("pause");
  }

  async step(n = 1) {
    await this.#request({ step: toNumeral(n) });
  }

  async back(n = 1) {
    await this.#request({ back: toNumeral(n) });
  }

  reset() {
    this.#dispatch("reset");
  }

  clear() {
    this.#dispatch("clear");
  }

  /** @type {Api["randomize"]} */
  randomize({ density, count, seed } = {}) {
    this.#dispatch({
      randomize: {
        density: toOptionalNumeral(density),
        count: toOptionalNumeral(count),
        seed: toOptionalNumeral(seed),
      },
    });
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

  /** @type {Api["load"]} */
  async load(source) {
    const load = () => this.#widget.loads.load(readSource(source), "load");
    // A server may never answer, so this replaces a pending `src` instead of waiting for it.
    await (this.#widget.loads.fetching === "src" ? load() : this.#whenLoaded(load));
  }

  /**
   * @param {string} format
   * @param {{ generations?: number }} [options]
   * @returns {Promise<any>}
   */
  async export(format = "rle", { generations } = {}) {
    const options = { generations: toOptionalNumeral(generations) };
    return toTextUnlessPicture(await this.#whenLoaded(() => exportFile(this.#widget.parts, String(format), options)));
  }

  /** @type {Api["getCell"]} */
  getCell(x, y) {
    return this.#upToDate.session.query("is-alive", [Number(x), Number(y)]);
  }

  /** @type {Api["setCell"]} */
  setCell(x, y, alive = true) {
    this.#dispatch({ "set-cell": [[Number(x), Number(y)], Boolean(alive)] });
  }

  /** @type {Api["cells"]} */
  cells() {
    const coordinates = this.#upToDate.session.withCore((core) => core.cells());
    return Array.from({ length: coordinates.length / 2 }, (_, i) => [coordinates[2 * i], coordinates[2 * i + 1]]);
  }

  /** @type {Api["cellRect"]} */
  cellRect(x, y) {
    return this.#upToDate.board.cellRect(Number(x), Number(y));
  }

  /** @type {Api["explain"]} */
  explain(x, y) {
    const { session } = this.#upToDate;
    const { reason, caveats, ...facts } = session.query("explain", [Number(x), Number(y)]);
    return { ...facts, text: [reason, ...caveats].map(session.translator.say).join(" ") };
  }

  async identify() {
    const result = await this.#request("identify");
    return /** @type {Extract<typeof result, { type: "identified" }>} */ (result).identity;
  }

  async census() {
    const result = await this.#request("census");
    const { after, objects } = /** @type {Extract<typeof result, { type: "counted" }>} */ (result).census;
    const { objectName } = this.#widget.session.translator;
    return {
      settled: after !== null,
      after,
      objects: objects.map(([code, name, count]) => ({ code, name: name && objectName(name), count })),
    };
  }

  async check() {
    const result = await this.#request({ task: "check" });
    return toResult(
      /** @type {Extract<typeof result, { type: "graded" }>} */ (result),
      this.#widget.session.translator,
    );
  }

  async shareUrl() {
    return this.#whenLoaded(() => createShareUrl(this.#widget.parts));
  }

  // The remaining methods are private to our own pages.

  [PREPARE_FOR_LINK]() {
    if (this.#widget.isStarted) this.#widget.markup.prepareForLink();
  }

  /** @param {import("./services/main-page.js").Listener} listener */
  [MAIN_PAGE_SERVICE](listener) {
    return createMainPageService(this.#widget, listener);
  }

  [TEACHING_SERVICE]() {
    return createTeachingService(this.#widget);
  }
}

defineProperties(GameOfLifeElement.prototype, ATTRIBUTES);

/** This class only has properties. The `<game-of-life>` around the element reads it and shows it. */
export class LifeMarkElement extends HTMLElement {
  constructor() {
    super();
    upgradeProperties(this, ANNOTATION_ATTRIBUTES);
  }
}

defineProperties(LifeMarkElement.prototype, ANNOTATION_ATTRIBUTES);
