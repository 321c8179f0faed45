// The element's life: starting, frames and work, leaving the document, and crashes.

/** @import { Attribute, Command, Report } from "../generated/bridge.js" */
/** @import { News } from "./wasm/session.js" */

import { translatorFor } from "../locales/translator.js";
import { createActions } from "./actions.js";
import { Authored } from "./markup/markup-reader.js";
import { Board } from "./canvas/board.js";
import { keepKeys, keepStrokes } from "./input/stop-propagation.js";
import { listenToClicker } from "./input/clicker.js";
import { drawDoughnut, listenToDoughnut } from "./canvas/doughnut.js";
import { Events, statsOf } from "./events.js";
import { listenToBoard } from "./input/board-input.js";
import { Loads } from "./wasm/load-queue.js";
import { inheritedLanguage, languageWatchers, watchLanguagesIn } from "./markup/host-page.js";
import { placeLabels } from "./canvas/labels.js";
import { isOn } from "./markup/properties.js";
import { measureRoom, watchRoom } from "./canvas/available-space.js";
import { runtime } from "./wasm/runtime.js";
import { forget, minimumSlice, requestFrame, requestTask, sliceDeadline } from "./wasm/scheduler.js";
import { Session } from "./wasm/session.js";
import { Shadow } from "./shadow.js";
import { Transfers } from "./io/clipboard.js";

/** In milliseconds. During long work, drawing every frame would take time from it. */
const PAINT_INTERVAL_WHILE_BUSY = 150;

export class Widget {
  isStarted = false;
  isReady = false;
  /** Those of our own pages, which hear every event of the core. @type {Set<(event: News) => void>} */
  listeners = new Set();
  #keepsBoards = false;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {AbortController | undefined} */
  #connection;
  #hasNewStats = false;
  /** The next change is a slice of long work, not something that a user or script did. */
  #isWorking = false;
  #lastPaint = 0;
  #repaint = () => requestFrame(this);
  #host;
  #events;
  #shadow;
  #transfers;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#events = new Events(host);
    /** @type {Session} */
    const session = new Session({
      words: () => translatorFor(inheritedLanguage(host)),
      wake: () => this.#wake(),
      changed: (report) => this.#changed(report),
      work: () => this.#workUntil(minimumSlice()),
    });
    /** @type {Shadow} */
    const shadow = new Shadow(host, session, {
      repaint: this.#repaint,
      actions: () => actions,
      shown: ({ settings }) => {
        this.board.noteLooks(settings);
        this.authored.reflectMode(settings.mode);
      },
    });
    this.session = session;
    this.#shadow = shadow;
    this.board = new Board(shadow, session, this.#repaint);
    this.loads = new Loads(session, (isFetching) => shadow.update({ isFetching }));
    this.authored = new Authored(host, session, this.loads);
    const parts = (this.parts = { shadow, session, board: this.board, loads: this.loads });
    this.#transfers = new Transfers(host, parts);
    /** @type {ReturnType<typeof createActions>} */
    const actions = createActions({ ...parts, transfers: this.#transfers });
    listenToBoard(shadow, this.board.canvas, session, () => this.isStarted);
    listenToDoughnut(shadow, session);
    keepKeys(shadow.tree);
    keepStrokes(shadow.root);
  }

  get ready() {
    return (this.#ready ??= this.#start());
  }

  get hasCore() {
    return this.isStarted && Boolean(runtime.Core);
  }

  async #start() {
    if (!runtime.Core) setTimeout(() => this.#warmUp());
    await runtime.start();
    // With the script in the head, the parser may still be inside the element's text.
    if (document.readyState === "loading" && this.#host.isConnected && !this.#host.nextSibling) {
      await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
    }
    this.isStarted = true;
    this.authored.watchText();
    await this.#begin();
    this.isReady = true;
  }

  /** Does some of the first picture's work while another thread compiles the module. */
  #warmUp() {
    void this.session.words;
    this.board.warmUp();
  }

  async #begin() {
    measureRoom(this.#shadow);
    if (runtime.Core) {
      // The board's size follows from what the controls leave.
      if (this.authored.wantsToFit) this.#paint();
      const loaded = this.loads.nextOver();
      this.authored.load();
      await loaded;
      const wantsToPlay = isOn(this.#host, "autoplay") && runtime.Core;
      if (wantsToPlay && this.session.ask("state", null).mode === "watch") this.authored.changed("autoplay");
    } else {
      this.#announceFailure();
    }
    this.#paint();
  }

  #wake() {
    this.board.forgetCore();
    runtime.listeners.add(this.#runtimeChanged);
    this.#parkIfRemoved();
    /** @type {Command[]} */
    const keeping = this.#keepsBoards ? ["enable-autosave"] : [];
    return [...keeping, ...this.authored.settings()];
  }

  /** @param {(event: News) => void} listener */
  keepBoards(listener) {
    this.listeners.add(listener);
    this.#keepsBoards = true;
    if (this.session.isAwake) this.session.dispatch("enable-autosave");
  }

  /** @param {Attribute} name */
  attributeChanged(name) {
    if (this.isStarted) this.authored.changed(name);
  }

  connected() {
    runtime.listeners.add(this.#runtimeChanged);
    watchLanguagesIn(this.#host.ownerDocument);
    languageWatchers.add(this.#repaint);
    this.#shadow.adoptStyles();
    const { signal } = (this.#connection = new AbortController());
    this.board.connect(signal);
    this.#transfers.connect(signal);
    watchRoom(this.#shadow, signal);
    listenToClicker(this.#shadow, this.session, signal);
    this.#repaint();
    void this.ready;
  }

  disconnected() {
    languageWatchers.delete(this.#repaint);
    this.#connection?.abort();
    this.#shadow.closeDialogs();
    // Later, so that an element that is only being moved keeps its work.
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.session.attempt(() => {
        this.session.catchUp();
        if (this.session.isBusy) this.session.dispatch("cancel");
      });
      this.#park();
    });
  }

  /** A script may use an element that is not in the document. It rests again afterwards. */
  #parkIfRemoved() {
    if (!this.#host.isConnected) setTimeout(() => this.#park(), 1000);
  }

  #park() {
    if (this.#host.isConnected) return;
    if (this.session.isBusy) return this.#parkIfRemoved();
    if (this.session.isAwake) this.session.park();
    runtime.listeners.delete(this.#runtimeChanged);
    this.board.release();
    forget(this);
  }

  #runtimeChanged = () => {
    if (!runtime.Core) {
      this.session.abandon();
      this.loads.release();
      this.#announceFailure();
    } else if (this.isStarted) {
      if (this.session.hasGame) this.session.attempt(() => this.session.refresh());
      else this.#begin();
    }
    this.#repaint();
  };

  #announceFailure() {
    this.#events.add("life-error", { message: this.session.failure() });
    requestTask(this);
  }

  /** @param {Report} report */
  #changed({ events, hasNewStats, isBusy }) {
    this.#hasNewStats ||= hasNewStats;
    const mayWait = isBusy && this.#isWorking && performance.now() - this.#lastPaint < PAINT_INTERVAL_WHILE_BUSY;
    this.#isWorking = false;
    if (!mayWait) this.#repaint();
    if (isBusy) requestTask(this);
    events.forEach((event) => this.#events.addFromCore(event, () => this.session.words));
    this.listeners.forEach((listener) => events.forEach(listener));
    if (events.some(({ type }) => type === "reopen")) this.authored.load();
    if (events.some(({ type }) => type === "new-annotation")) this.#shadow.focusNewMark();
    this.#dispatch();
    this.loads.release();
  }

  #dispatch() {
    this.#events.dispatch();
    if (!this.#events.isEmpty) requestTask(this);
  }

  work() {
    if (this.session.isBusy) this.#workUntil(sliceDeadline());
    else this.#dispatch();
  }

  /** @param {number} deadline */
  #workUntil(deadline) {
    if (performance.now() >= deadline) return requestTask(this);
    this.#isWorking = true;
    this.session.compute(deadline);
  }

  wantsTicks() {
    return this.board.isOnScreen && this.session.isAwake && this.session.isPlaying;
  }

  /**
   * @param {number} time
   * @param {number} deadline
   */
  tick(time, deadline) {
    if (this.session.isAwake) this.session.compute(deadline, time);
  }

  frame() {
    this.#lastPaint = performance.now();
    this.#paint();
    if (this.#hasNewStats && this.session.isAwake) {
      this.#hasNewStats = false;
      this.#events.fireChange(statsOf(this.session.ask("state", null)));
    }
    if (this.wantsTicks()) this.#repaint();
  }

  /** A crash while painting asks for another frame, which shows it. */
  #paint() {
    if (!this.isStarted || !this.#host.isConnected) return;
    this.session.attempt(() => {
      this.#shadow.render();
      if (!runtime.Core) return;
      this.board.draw();
      placeLabels(this.#shadow, this.session, this.board.canvas);
      if (drawDoughnut(this.#shadow, this.session)) this.#repaint();
    });
  }
}
