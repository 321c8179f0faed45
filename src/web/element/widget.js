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

/** In milliseconds. During long work, drawing every frame would take time from it. */
const PAINT_INTERVAL_WHILE_BUSY = 100;

export class Widget {
  session = new Session(this);
  isStarted = false;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {import("./session.js").Report[]} */
  #events = [];
  #isDispatching = false;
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
    new MutationObserver(() => {
      if (!this.#given("pattern") && !this.#given("src")) this.#loadAuthored();
    }).observe(this.host, { childList: true, characterData: true, subtree: true });
    await this.#begin();
  }

  async #begin() {
    if (runtime.Core) {
      await this.#loadAuthored();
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
    core.attribute("lang", this.language());
    if (this.#given("lang")) core.attribute("lang", this.host.lang);
  }

  #languageChanged = () => {
    if (!this.isStarted) return;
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
  }

  /** A failure shows in the widget and fires `life-error`. */
  async #loadAuthored() {
    const src = this.#given("src");
    const pattern = [this.host.getAttribute("pattern"), ownText(this.host)].find((text) => text?.trim());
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
      this.shadow.show({ fetching: true });
      source = await pending;
      // A later load has overtaken this one.
      if (number !== this.#latestLoad) return;
    } else {
      source = pending;
    }
    this.shadow.show({ fetching: false });
    const { bytes, isLink = false, failure = "", detail = "" } = source;
    /** @type {(core: wasm_bindgen.Core, ticket: number) => void} */
    const start = (core, ticket) =>
      bytes ? core.load(bytes, purpose, isLink, ticket) : core.fail_load(failure, detail, purpose, ticket);
    if (byUser) this.session.attempt((core) => start(core, 0));
    else await this.session.request(start);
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
    requestFrame(this);
    if (this.session.read((core) => core.busy())) requestTask(this);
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
    if (!isBusy) this.#dispatch();
    else if (performance.now() >= sliceDeadline()) requestTask(this);
    else this.session.attempt((core) => core.work(sliceDeadline()));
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

  /** @param {number} time */
  frame(time) {
    const isBusy = this.session.isAwake && this.session.read((core) => core.busy());
    if (isBusy && time - this.#lastPaint < PAINT_INTERVAL_WHILE_BUSY) return requestFrame(this);
    this.#lastPaint = time;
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

  /**
   * Keeps the attribute true, so that setting it to its old value again is a change.
   * @param {string} mode
   */
  reflectMode(mode) {
    const isKnown = /^(watch|edit|explain|predict)$/.test(this.#given("mode")?.toLowerCase() ?? "watch");
    if (!isKnown || mode === (this.#given("mode") ?? "watch")) return;
    this.#isReflecting = true;
    this.host.setAttribute("mode", mode);
    this.#isReflecting = false;
  }
}
