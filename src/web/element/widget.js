// The private half of a <game-of-life> element. It connects the element's parts, and runs its life cycle: starting,
// frames and background work, leaving the document, and recovering from a crash.

/** @import { Attribute, Command, Report } from "../generated/bridge.js" */
/** @import { Cause, CoreEvent } from "./wasm/session.js" */

import { LANGUAGES } from "../locales/languages.js";
import { translatorFor } from "../locales/translator.js";
import { createActions } from "./actions.js";
import { measureSpace, watchSpace } from "./canvas/available-space.js";
import { BoardCanvas } from "./canvas/board.js";
import { drawDoughnut, listenToDoughnut } from "./canvas/doughnut.js";
import { placeLabels } from "./canvas/labels.js";
import { EventQueue, createEvent, toDomEvent, toStats } from "./events.js";
import { listenToBoard } from "./input/board-input.js";
import { listenToClicker } from "./input/clicker.js";
import { stopUsedDrags, stopUsedKeys } from "./input/stop-propagation.js";
import { BoardClipboard } from "./io/clipboard.js";
import { listenForDrops } from "./io/open.js";
import { hasParts, loadParts } from "./loading/parts.js";
import { ReservedSpace } from "./loading/reserved-space.js";
import { inheritedLanguage, watchLanguage } from "./markup/host-page.js";
import { MarkupReader } from "./markup/markup-reader.js";
import { readBoolean } from "./markup/properties.js";
import { Shadow } from "./shadow.js";
import { LoadQueue } from "./wasm/load-queue.js";
import { runtime } from "./wasm/runtime.js";
import {
  cancelFrame,
  newJobDeadline,
  requestFrame,
  requestFrameAt,
  requestWork,
  workDeadline,
} from "./wasm/scheduler.js";
import { Session } from "./wasm/session.js";

/** @typedef {{ shadow: Shadow, session: Session, board: BoardCanvas, loads: LoadQueue }} Parts */

/** Painting every frame would take time away from a long job, and a short one is painted only when it is done. */
const BUSY_PAINT_INTERVAL_MS = 150;
const SUSPEND_DELAY_MS = 1000;
const ENGINE_WARM_UP_DELAY_MS = 300;

export class Widget {
  /** The WebAssembly module has started or failed to, and the element's markup is complete. */
  isStarted = false;
  /** The first pattern is shown. */
  isReady = false;
  /** Our own pages listen here to every event of the core. @type {Set<(event: CoreEvent) => void>} */
  listeners = new Set();
  #hasAutosave = false;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** Aborting it removes the listeners and observers outside the shadow tree. @type {AbortController | undefined} */
  #connection;
  #hasNewStats = false;
  /** The time of the first report since the last frame. @type {number | undefined} */
  #unpaintedSince;
  /** Playing needs no frame before this time. */
  #idleUntil = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #engineWarmUpTimer;
  #requestFrame = () => requestFrame(this);
  #events = new EventQueue();
  /** The language that is shown, which the page's may be ahead of. */
  #language = "";
  #reservedSpace;
  #host;
  #shadow;
  #clipboard;

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} [placeholder] is in the shadow tree, and stays until there is something to show
   */
  constructor(host, placeholder) {
    this.#host = host;
    /** @type {Session} */
    const session = new Session({
      translator: () => translatorFor(this.#chooseLanguage()),
      onNewCore: () => this.#onNewCore(),
      onReport: (report, cause) => this.#onReport(report, cause),
      onNewJob: () => this.#runJobsUntil(newJobDeadline()),
      onWaitChange: () => (this.board.invalidate(), this.#requestFrame()),
    });
    /** @type {Shadow} */
    const shadow = new Shadow(host, session, {
      requestFrame: this.#requestFrame,
      actions: () => actions,
      onRender: ({ settings }) => {
        this.board.applyTheme(settings);
        this.markup.reflectMode(settings.mode);
      },
    });
    this.session = session;
    this.#shadow = shadow;
    this.#reservedSpace = placeholder && new ReservedSpace(shadow, placeholder);
    this.board = new BoardCanvas(shadow, session, this.#requestFrame);
    this.loads = new LoadQueue(session, (isFetching) => shadow.update({ isFetching }));
    this.markup = new MarkupReader(host, session, this.loads);
    /** @type {Parts} */
    this.parts = { shadow, session, board: this.board, loads: this.loads };
    this.#clipboard = new BoardClipboard(this.parts);
    const actions = createActions(this.parts, this.#clipboard);
    listenToBoard(this.parts, () => this.isStarted);
    listenToDoughnut(shadow, session);
    stopUsedKeys(shadow.tree);
    stopUsedDrags(shadow.root);
  }

  get ready() {
    return (this.#ready ??= this.#start());
  }

  get canUseCore() {
    return this.isStarted && Boolean(runtime.Core);
  }

  /** While the page's language is on its way, the widget keeps the last one. */
  #chooseLanguage() {
    const wanted = inheritedLanguage(this.#host);
    /** @param {string} language */
    const hasTexts = (language) => hasParts(runtime.textsParts(language));
    if (hasTexts(wanted)) return (this.#language = wanted);
    void loadParts(runtime.textsParts(wanted));
    const candidates = [wanted, this.#language, ...Object.keys(LANGUAGES)];
    return (this.#language = candidates.find(hasTexts) ?? wanted);
  }

  /** A part has arrived or failed to. */
  partsChanged() {
    this.#requestFrame();
  }

  async #start() {
    if (!runtime.Core) setTimeout(() => this.warmUp());
    await runtime.start();
    // With the script in the head, the parser may still be inside the element's text.
    if (document.readyState === "loading" && this.#host.isConnected && !this.#host.nextSibling) {
      await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
    }
    this.isStarted = true;
    this.markup.watchContent();
    await this.#openFirstPattern();
  }

  /** Unpacks the language and sets up the canvas while the module is being fetched or compiled. */
  warmUp() {
    void this.session.translator;
    this.board.warmUp();
  }

  async #openFirstPattern() {
    measureSpace(this.#shadow);
    if (runtime.Core) {
      // `size="fit"` needs the space that the controls leave, so they are rendered first.
      if (this.markup.hasSizeFit) this.#paint();
      const loaded = this.loads.nextLoadFinished();
      this.markup.loadPattern();
      await loaded;
      this.session.runOrDefer(() => this.#autoplay());
    } else {
      this.#reportFailure();
    }
    this.isReady = true;
    this.#paint();
  }

  #autoplay() {
    const shouldPlay = readBoolean(this.#host, "autoplay") && runtime.Core;
    if (shouldPlay && this.session.query("state", null).mode === "watch") this.markup.applyAttribute("autoplay");
  }

  /** Returns the commands that set up the new core. */
  #onNewCore() {
    this.board.invalidate();
    runtime.listeners.add(this.#onRuntimeChange);
    this.#suspendLater();
    /** @type {Command[]} */
    const autosave = this.#hasAutosave ? ["enable-autosave"] : [];
    return [...autosave, ...this.markup.setupCommands()];
  }

  enableAutosave() {
    this.#hasAutosave = true;
    if (this.session.hasCore) this.session.dispatch("enable-autosave");
  }

  /** @param {Attribute} name */
  attributeChanged(name) {
    if (this.isStarted) this.markup.applyAttribute(name);
  }

  connected() {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    runtime.listeners.add(this.#onRuntimeChange);
    watchLanguage(this.#host.ownerDocument, this.#requestFrame, signal);
    this.#shadow.adoptStyles();
    this.board.connect(signal);
    this.#clipboard.connect(signal);
    listenForDrops(this.parts, signal);
    watchSpace(this.#shadow, signal);
    listenToClicker(this.#shadow, this.session, signal);
    this.#requestFrame();
  }

  disconnected() {
    this.#connection?.abort();
    clearTimeout(this.#engineWarmUpTimer);
    this.#shadow.closeDialogs();
    // An element that is only being moved is connected again by then, and keeps its jobs.
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.session.catchErrors(() => {
        this.session.finishPendingEdits();
        if (this.session.hasJobs) this.session.dispatch("cancel");
      });
      this.#suspend();
    });
  }

  /** A script may use an element that is not in the document. Its memory is freed again afterwards. */
  #suspendLater() {
    if (!this.#host.isConnected) setTimeout(() => this.#suspend(), SUSPEND_DELAY_MS);
  }

  #suspend() {
    if (this.#host.isConnected) return;
    if (this.session.hasJobs || (this.session.hasCore && !runtime.isComplete)) return this.#suspendLater();
    if (this.session.hasCore) this.session.suspend();
    runtime.listeners.delete(this.#onRuntimeChange);
    this.board.freePixels();
    cancelFrame(this);
  }

  #onRuntimeChange = () => {
    if (!runtime.Core) {
      this.session.onCrash();
      this.loads.runQueuedCalls();
      this.#reportFailure();
    } else if (this.isStarted) {
      if (this.session.hasSavedState) this.session.catchErrors(() => this.session.processReport());
      else this.#openFirstPattern();
    }
    this.#requestFrame();
  };

  #reportFailure() {
    this.#events.add(createEvent("life-error", { message: this.session.failureMessage() }));
    requestWork(this);
  }

  /** @type {(report: Report, cause: Cause) => void} */
  #onReport({ events, hasNewStats, isBusy }, cause) {
    this.#hasNewStats ||= hasNewStats;
    this.#unpaintedSince ??= performance.now();
    const isRecent = performance.now() - this.#unpaintedSince < BUSY_PAINT_INTERVAL_MS;
    const mayWait = cause === "job" && this.session.hasJobs && !events.length && isRecent;
    // A frame that has been played is about to be drawn anyway.
    if (cause !== "frame" && !mayWait) this.#requestFrame();
    if (isBusy) requestWork(this);
    this.#events.add(...events.flatMap((event) => toDomEvent(event, this.session) ?? []));
    for (const listener of this.listeners) events.forEach((event) => this.session.runOrDefer(() => listener(event)));
    if (events.some(({ type }) => type === "document")) this.#warmUpEngineLater();
    if (events.some(({ type }) => type === "reopen")) this.markup.loadPattern();
    if (events.some(({ type }) => type === "new-annotation")) this.#shadow.focusNewAnnotation();
    this.#flushEvents();
    this.loads.runQueuedCalls();
  }

  /** Has the browser optimise the loops for a new board's rule before anyone waits for them. */
  #warmUpEngineLater() {
    const { session, board } = this;
    clearTimeout(this.#engineWarmUpTimer);
    this.#engineWarmUpTimer = setTimeout(() => {
      const isIdle = session.hasCore && board.isOnScreen && !session.isPlaying && !session.hasJobs;
      if (isIdle && !runtime.isComplete) void runtime.completed.then(() => this.#warmUpEngineLater());
      else if (isIdle) session.catchErrors(() => session.withCore((core) => core.warm_up()));
    }, ENGINE_WARM_UP_DELAY_MS);
  }

  #flushEvents() {
    this.#events.flush(this.#host);
    if (!this.#events.isEmpty) requestWork(this);
  }

  /** @param {number} deadline */
  #runJobsUntil(deadline) {
    if (performance.now() >= deadline) return requestWork(this);
    this.session.work(deadline);
  }

  /** A crash in here requests another frame, which then shows the message. */
  #paint() {
    if (!this.isStarted || !this.#host.isConnected) return;
    this.session.catchErrors(() => {
      this.#shadow.render();
      this.#leavePlaceholder();
      if (!runtime.Core) return;
      this.board.draw();
      placeLabels(this.parts);
      if (drawDoughnut(this.#shadow, this.session)) this.#requestFrame();
    });
  }

  #leavePlaceholder() {
    if (!this.#reservedSpace || (this.session.isWaiting && !this.isReady)) return;
    this.#reservedSpace.takeOver();
    this.board.invalidate();
    if (!this.isReady) return;
    this.#reservedSpace.release();
    this.#reservedSpace = undefined;
  }

  // The scheduler calls the remaining methods, and wasm/scheduler.js describes them.

  work() {
    if (this.session.isBusy && !this.session.isWaiting) this.#runJobsUntil(workDeadline());
    else this.#flushEvents();
  }

  isAnimating() {
    return this.board.isOnScreen && this.session.hasCore && this.session.isPlaying && !this.session.isWaiting;
  }

  /** @type {(frameTime: number, deadline: number) => void} */
  advance(frameTime, deadline) {
    if (this.session.hasCore) this.#idleUntil = frameTime + this.session.playFrame(deadline, frameTime);
  }

  drawFrame() {
    this.#unpaintedSince = undefined;
    this.#paint();
    const { session } = this;
    if (this.#hasNewStats && session.hasCore && !session.isWaiting) {
      this.#hasNewStats = false;
      // This event skips the queue, because it describes the frame that was just painted.
      session.runOrDefer(() =>
        this.#host.dispatchEvent(createEvent("life-change", toStats(session.query("state", null)))),
      );
    }
    if (this.isAnimating()) requestFrameAt(this, this.#idleUntil);
  }
}
