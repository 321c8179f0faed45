// The classes of <game-of-life> and <life-mark>. game-of-life.d.ts documents them, and widget.js does the work.

/** @import { GameOfLifeElement as Api, Mode } from "../game-of-life.js" */
/** @import { Attribute, Command, NumberInput } from "../generated/bridge.js" */

import { ATTRIBUTES } from "../generated/constants.js";
import { toResult, toStats } from "./events.js";
import { getPart } from "./loading/parts.js";
import { WidgetLoader } from "./loading/widget-loader.js";
import { ANNOTATION_ATTRIBUTES } from "./markup/annotation-text.js";
import { LOADING_SERVICE, MAIN_PAGE_SERVICE, PREPARE_FOR_LINK, TEACHING_SERVICE } from "./markup/host-page.js";
import { defineProperties, readMode, setOrRemoveAttribute, upgradeProperties } from "./markup/properties.js";
import { loadingService } from "./services/loading.js";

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
  static [LOADING_SERVICE] = loadingService;
  #loader = new WidgetLoader(this);

  constructor() {
    super();
    upgradeProperties(this, ATTRIBUTES);
  }

  connectedCallback() {
    this.#loader.connected();
  }

  disconnectedCallback() {
    this.#loader.disconnected();
  }

  /** @param {Attribute} name */
  attributeChangedCallback(name) {
    this.#loader.attributeChanged(name);
  }

  /** Members use this only once the widget has started. */
  get #widget() {
    return /** @type {import("./widget.js").Widget} */ (this.#loader.widget);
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
    return this.#loader.isReady ? run() : this.#loader.whenUsable().then(run);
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
    if (!this.#loader.widget?.isStarted) throw new Error("<game-of-life>: await element.ready first.");
    this.#widget.session.finishPendingEdits();
    return this.#widget;
  }

  get ready() {
    return this.#loader.ready;
  }

  get paused() {
    const { canUseCore, session } = this.#loader.widget ?? {};
    session?.finishPendingEdits();
    return !(canUseCore && session?.isPlaying);
  }

  /** @returns {Mode} */
  get mode() {
    const { canUseCore, session } = this.#loader.widget ?? {};
    session?.finishPendingEdits();
    const state = canUseCore ? session?.runOrDefer(() => session.query("state", null)) : undefined;
    return state?.mode ?? readMode(this) ?? "watch";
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
    const { rule, states, edges, size } = this.#upToDate.session.query("state", null);
    return { rule, states, edges, ...(size ?? { width: null, height: null }) };
  }

  get stats() {
    return toStats(this.#upToDate.session.query("state", null));
  }

  play() {
    this.#dispatch("play");
  }

  pause() {
    const { widget, isReady } = this.#loader;
    // The queued command waits for the new pattern, but the old one must stop now.
    if (widget?.canUseCore && (widget.loads.isLoading || !isReady)) widget.session.dispatch("pause");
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
    const load = () => this.#widget.loads.load(getPart("widget").readSource(source), "load");
    // A server may never answer, so this replaces a pending `src` instead of waiting for it.
    await (this.#loader.widget?.loads.fetching === "src" ? load() : this.#whenLoaded(load));
  }

  /** @type {Api["addRule"]} */
  async addRule(source) {
    return this.#whenLoaded(() => getPart("extras").addRule(this.#widget, source));
  }

  /**
   * @param {string} format
   * @param {{ generations?: number }} [options]
   * @returns {Promise<any>}
   */
  async export(format = "rle", { generations } = {}) {
    const options = { generations: toOptionalNumeral(generations) };
    const file = await this.#whenLoaded(() =>
      getPart("extras").exportFile(this.#widget.parts, String(format), options),
    );
    return getPart("extras").toTextUnlessPicture(file);
  }

  /** @type {Api["getCell"]} */
  getCell(x, y) {
    return this.#upToDate.session.query("is-alive", [Number(x), Number(y)]);
  }

  /** @type {Api["setCell"]} */
  setCell(x, y, alive = true) {
    this.#dispatch({ "set-cell": [[Number(x), Number(y)], Boolean(alive)] });
  }

  /** @type {Api["getState"]} */
  getState(x, y) {
    return this.#upToDate.session.query("cell-state", [Number(x), Number(y)]);
  }

  /** @type {Api["setState"]} */
  setState(x, y, state) {
    this.#dispatch({ "set-state": [[Number(x), Number(y)], toNumeral(state)] });
  }

  /**
   * @param {{ states?: boolean }} [options]
   * @returns {any[]}
   */
  cells({ states } = {}) {
    const numbers = this.#upToDate.session.withCore((core) => core.cells(Boolean(states)));
    return Array.from({ length: numbers.length / (states ? 3 : 2) }, (_, i) =>
      states ? [numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]] : [numbers[2 * i], numbers[2 * i + 1]],
    );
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
    await this.#loader.loadLanguage();
    const { objectName } = this.#widget.session.translator;
    return {
      settled: after !== null,
      after,
      objects: objects.map(([code, name, count]) => ({ code, name: name && objectName(name), count })),
    };
  }

  async check() {
    const result = await this.#request({ task: "check" });
    await this.#loader.loadLanguage();
    return toResult(
      /** @type {Extract<typeof result, { type: "graded" }>} */ (result),
      this.#widget.session.translator,
    );
  }

  async shareUrl() {
    return this.#whenLoaded(() => getPart("extras").createShareUrl(this.#widget.parts));
  }

  // The remaining methods are private to our own pages.

  [PREPARE_FOR_LINK]() {
    if (this.#loader.widget?.isStarted) this.#widget.markup.prepareForLink();
  }

  /** @param {import("./services/main-page.js").Listener} listener */
  async [MAIN_PAGE_SERVICE](listener) {
    const widget = await this.#loader.show();
    return getPart("widget").createMainPageService(widget, listener);
  }

  /** The part `widget` must have arrived. */
  [TEACHING_SERVICE]() {
    return getPart("widget").createTeachingService(this.#loader);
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
