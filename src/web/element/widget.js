// The element's life: starting, attributes, loads, frames and events.

import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { inheritedLanguage, languageWatchers } from "./page.js";
import { FAILURES, runtime } from "./runtime.js";
import { forget, requestFrame, requestTask, sliceDeadline } from "./scheduler.js";
import { Session } from "./session.js";
import { Shadow } from "./shadow.js";
import { fetchSource, ownText, readSource } from "./sources.js";

/** @typedef {import("./sources.js").Source} Source */

/** Those that the core takes as they are; `size` comes before `count`, which depends on it. */
const SETTINGS = "edges size rule density count seed speed theme controls mode readonly".split(" ");
export const ATTRIBUTES = [...SETTINGS, "lang", "autoplay", "pattern", "src"];
const MODES = /** @type {const} */ (["watch", "edit", "explain", "predict"]);

/** In milliseconds. During long work, drawing every frame would take time from it. */
const PAINT_INTERVAL_WHILE_BUSY = 150;
/** In milliseconds: enough to read a pattern that was written by hand. */
const SMALL_LOAD = 2;

export class Widget {
  session = new Session(this);
  isStarted = false;
  isReady = false;
  /** The purpose of the load whose bytes are still on their way, if there is one. */
  awaited = "";
  /** Calls that are meant for that pattern. @type {(() => void)[]} */
  #heldCalls = [];
  /** Called when the latest load is over. @type {((value?: unknown) => void) | undefined} */
  #onLoaded;
  /** The element's own text and its language, as the core last heard of them. */
  #text = "";
  #languageKey = "";
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {import("./session.js").Report[]} */
  #events = [];
  #isDispatching = false;
  /** The next change is a slice of long work, not something that a user or script did. */
  #isWorking = false;
  #isReflecting = false;
  #latestLoad = 0;
  #lastPaint = 0;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    this.shadow = new Shadow(this);
    this.board = new Board(this);
    this.controls = new Controls(this);
  }

  get ready() {
    return (this.#ready ??= this.#start());
  }

  get hasCore() {
    return this.isStarted && Boolean(runtime.Core);
  }

  async #start() {
    await runtime.start();
    // With the script in the head, the parser may still be inside the element's text.
    if (document.readyState === "loading" && this.host.isConnected && !this.host.nextSibling) {
      await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
    }
    this.isStarted = true;
    this.#textObserver.observe(this.host, { childList: true, characterData: true, subtree: true });
    await this.#begin();
    this.isReady = true;
  }

  #textObserver = new MutationObserver(() => this.#textChanged());

  /** Frameworks and translators rearrange nodes without changing the pattern. */
  #textChanged() {
    if (!this.#given("pattern") && !this.#given("src") && ownText(this.host) !== this.#text) this.#loadAuthored();
  }

  /**
   * @template T
   * @param {() => T} call
   * @returns {T | Promise<T>}
   */
  afterLoad(call) {
    if (this.#textObserver.takeRecords().length) this.#textChanged();
    if (!this.awaited) return call();
    return new Promise((resolve) => this.#heldCalls.push(() => resolve((async () => call())())));
  }

  async #begin() {
    if (runtime.Core) {
      await new Promise((resolve) => {
        this.#onLoaded = resolve;
        this.#loadAuthored();
      });
      const wantsToPlay = this.host.hasAttribute("autoplay") && runtime.Core;
      if (wantsToPlay && this.state().mode === "watch") this.#applyAutoplay();
    } else {
      this.#announceFailure();
    }
    this.#paint();
  }

  /** @param {string} name */
  #given(name) {
    return this.host.getAttribute(name)?.trim();
  }

  language() {
    return inheritedLanguage(this.host);
  }

  failure() {
    return FAILURES[runtime.failure ?? "crashed"][this.language()];
  }

  state() {
    return JSON.parse(this.session.read((core) => core.state()));
  }

  /**
   * Tells a new core what the element already knows.
   * @param {wasm_bindgen.Core} core
   */
  prepare(core) {
    this.#applyLanguage(core);
    for (const name of SETTINGS) {
      if (this.host.hasAttribute(name)) core.attribute(name, this.host.getAttribute(name));
    }
    this.board.forgetCore();
    runtime.listeners.add(this.#runtimeChanged);
    this.#parkIfRemoved();
  }

  /** @param {wasm_bindgen.Core} core */
  #applyLanguage(core) {
    this.#languageKey = this.language() + this.host.lang;
    core.attribute("lang", this.language());
    if (this.#given("lang")) core.attribute("lang", this.host.lang);
  }

  #languageChanged = () => {
    // A bad value is reported once, however often we hear of it.
    if (!this.isStarted || (this.session.isAwake && this.#languageKey === this.language() + this.host.lang)) return;
    if (runtime.Core) this.session.attempt((core) => this.#applyLanguage(core));
    else requestFrame(this);
  };

  #applyAutoplay() {
    const isWanted = this.host.hasAttribute("autoplay");
    if (isWanted && matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.session.attempt((core) => core.attribute("autoplay", isWanted ? "" : undefined));
  }

  /** @param {string} name */
  attributeChanged(name) {
    if (!this.isStarted || this.#isReflecting) return;
    if (name === "lang") this.#languageChanged();
    else if (name === "autoplay") this.#applyAutoplay();
    else if (name === "pattern" || name === "src") this.#loadAuthored();
    else this.session.attempt((core) => core.attribute(name, this.host.getAttribute(name)));
    // A pattern that was too large may fit now.
    const isBoard = name === "size" || name === "edges";
    if (isBoard && this.session.attempt((core) => core.lacks_room())) this.#loadAuthored();
  }

  /** A failure shows in the widget and fires `life-error`. */
  async #loadAuthored() {
    const src = this.#given("src");
    this.#text = ownText(this.host);
    const pattern = [this.host.getAttribute("pattern"), this.#text].find((text) => text?.trim());
    const source = src ? fetchSource(src) : readSource(pattern ?? "random");
    await this.load(source, src ? "src" : "pattern").catch(() => {});
  }

  /**
   * @param {Source | Promise<Source>} pending
   * @param {string} purpose
   * @param {boolean} [byUser]
   */
  async load(pending, purpose, byUser) {
    const number = ++this.#latestLoad;
    let source;
    if (pending instanceof Promise) {
      this.awaited = purpose;
      this.shadow.show({ fetching: true });
      source = await pending;
      // A later load has overtaken this one.
      if (number !== this.#latestLoad) return;
    } else {
      source = pending;
    }
    this.awaited = "";
    this.shadow.show({ fetching: false });
    const { bytes, isLink = false, failure = "", detail = "" } = source;
    /** @type {(core: wasm_bindgen.Core, ticket: number) => void} */
    const start = (core, ticket) =>
      bytes ? core.load(bytes, purpose, isLink, ticket) : core.fail_load(failure, detail, purpose, ticket);
    const done = byUser ? this.session.attempt((core) => start(core, 0)) : this.session.request(start);
    // Even if this task's slice is used up, so that the next call finds a small pattern in place.
    this.session.attempt((core) => core.work(performance.now() + SMALL_LOAD));
    while (!this.awaited && this.#heldCalls.length) this.#heldCalls.shift()?.();
    try {
      await done;
    } finally {
      if (number === this.#latestLoad) this.#onLoaded?.();
    }
  }

  connected() {
    runtime.listeners.add(this.#runtimeChanged);
    languageWatchers().add(this.#languageChanged);
    this.board.connect();
    this.controls.connect();
    this.#languageChanged();
    void this.ready;
  }

  disconnected() {
    languageWatchers().delete(this.#languageChanged);
    this.board.disconnect();
    this.controls.disconnect();
    // Later, so that an element that is only being moved keeps its work.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      if (this.session.isAwake) this.session.attempt((core) => core.command("cancel", "", 0));
      this.#park();
    });
  }

  /** A script may use an element that is not in the document. It rests again afterwards. */
  #parkIfRemoved() {
    if (!this.host.isConnected) setTimeout(() => this.#park(), 1000);
  }

  #park() {
    if (this.host.isConnected) return;
    if (this.session.isAwake) {
      if (this.session.read((core) => core.busy())) return this.#parkIfRemoved();
      this.session.park();
    }
    runtime.listeners.delete(this.#runtimeChanged);
    this.board.release();
    forget(this);
  }

  #runtimeChanged = () => {
    if (!runtime.Core) {
      this.session.abandon();
      this.#announceFailure();
    } else if (this.isStarted && !this.session.hasGame) {
      this.#begin();
    }
    requestFrame(this);
  };

  #announceFailure() {
    this.#events.push({ type: "life-error", message: this.failure() });
    requestTask(this);
  }

  /**
   * Follows every change of the game.
   * @param {import("./session.js").Report[]} events
   */
  changed(events) {
    this.#events.push(...events);
    const isBusy = this.session.read((core) => core.busy());
    const mayWait = isBusy && this.#isWorking && performance.now() - this.#lastPaint < PAINT_INTERVAL_WHILE_BUSY;
    this.#isWorking = false;
    if (!mayWait) requestFrame(this);
    if (isBusy) requestTask(this);
    this.#dispatch();
  }

  /** Events that a listener causes wait for the next task, so listeners cannot lock the page. */
  #dispatch() {
    if (!this.#isDispatching) {
      this.#isDispatching = true;
      for (const { type, ...detail } of this.#events.splice(0)) this.#fire(type, detail);
      this.#isDispatching = false;
    }
    if (this.#events.length) requestTask(this);
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #fire(type, detail) {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  work() {
    const isBusy = this.session.isAwake && this.session.read((core) => core.busy());
    if (!isBusy) return this.#dispatch();
    if (performance.now() >= sliceDeadline()) return requestTask(this);
    this.#isWorking = true;
    this.session.attempt((core) => core.work(sliceDeadline()));
  }

  wantsTicks() {
    return this.board.isOnScreen && this.session.isAwake && this.session.read((core) => core.playing());
  }

  /**
   * @param {number} time
   * @param {number} deadline
   */
  tick(time, deadline) {
    if (this.session.isAwake) this.session.attempt((core) => core.tick(time, deadline));
  }

  frame() {
    this.#lastPaint = performance.now();
    this.#paint();
    if (this.session.isAwake && this.session.read((core) => core.stats_changed())) {
      this.#fire("life-change", this.stats());
    }
    if (this.wantsTicks()) requestFrame(this);
  }

  stats() {
    const { generation, population, born, survived, died, last } = this.state();
    return { generation, population, born, survived, died, last };
  }

  #paint() {
    if (!this.isStarted || !this.host.isConnected) return;
    try {
      this.shadow.render();
      if (runtime.Core) this.board.draw();
    } catch (error) {
      // A crash while painting has asked for another frame, which shows it.
      if (runtime.Core) throw error;
    }
  }

  /** @returns {import("../game-of-life.js").Mode | undefined} nothing for a bad value */
  authoredMode() {
    return MODES.find((mode) => mode === (this.#given("mode")?.toLowerCase() || "watch"));
  }

  /**
   * Keeps the attribute true, so that setting it to its old value again is a change.
   * @param {string} mode
   */
  reflectMode(mode) {
    if (!this.authoredMode() || mode === (this.#given("mode") ?? "watch")) return;
    this.#isReflecting = true;
    this.host.setAttribute("mode", mode);
    this.#isReflecting = false;
  }
}
