// One widget's hold on the core: calls, promises, and what survives removal and crashes.

import { runtime } from "./runtime.js";

/** @typedef {wasm_bindgen.Core} Core */
/** @typedef {{ type: string, [key: string]: any }} Report */

/** A start pattern of more words than this is copied out only once the edits pause. */
const LARGE_PARCEL = 1 << 18;

export class Session {
  /** @type {Core | undefined} */
  #core;
  /** The whole game, while its element is out of the document. @type {Uint32Array | undefined} */
  #parked;
  /** The start pattern, kept where a crash cannot reach it. @type {Uint32Array | undefined} */
  #rescue;
  #isRescueDue = false;
  /** @type {Map<number, { resolve: (report: Report) => void, reject: (error: Error) => void }>} */
  #waiting = new Map();
  #lastTicket = 0;
  #widget;

  /** @param {import("./widget.js").Widget} widget */
  constructor(widget) {
    this.#widget = widget;
  }

  get isAwake() {
    return Boolean(this.#core);
  }

  /** Whether a game exists, awake or not. */
  get hasGame() {
    return Boolean(this.#parked ?? this.#rescue);
  }

  /**
   * Asks the core something that changes nothing.
   * @template T
   * @param {(core: Core) => T} question
   * @returns {T}
   */
  read(question) {
    if (!runtime.Core) throw new Error(this.#widget.failure());
    try {
      return question(this.#core ?? this.#wake(runtime.Core));
    } catch (cause) {
      // The core refuses with a string. Anything else has torn through it.
      if (typeof cause === "string") throw new Error(cause);
      runtime.crash();
      throw new Error(this.#widget.failure(), { cause });
    }
  }

  /**
   * Changes the game, then passes on what came of it.
   * @template T
   * @param {(core: Core) => T} change
   * @returns {T}
   */
  use(change) {
    try {
      return this.read(change);
    } finally {
      if (this.#core) this.#widget.changed(this.#takeEvents());
    }
  }

  /**
   * For input and timers, which have no caller to throw to: the widget shows what went wrong.
   * @template T
   * @param {(core: Core) => T} change
   * @returns {T | undefined}
   */
  attempt(change) {
    try {
      return this.use(change);
    } catch {
      return undefined;
    }
  }

  /**
   * Starts a job.
   * @param {(core: Core, ticket: number) => void} start
   * @returns {Promise<Report>}
   */
  request(start) {
    const ticket = this.ticket();
    return new Promise((resolve, reject) => {
      this.#waiting.set(ticket, { resolve, reject });
      try {
        this.use((core) => start(core, ticket));
      } catch (error) {
        this.#waiting.delete(ticket);
        throw error;
      }
      this.#widget.work();
    });
  }

  /** Never 0, which stands for the widget's own controls. */
  ticket() {
    return (this.#lastTicket = (this.#lastTicket % 0xffff_ffff) + 1);
  }

  /** @returns {Report[]} those for the page */
  #takeEvents() {
    const text = this.read((core) => core.events());
    /** @type {Report[]} */
    const events = text ? JSON.parse(text).events : [];
    return events.filter((event) => {
      if (event.type === "start") return this.#saveStartSoon();
      if (event.type !== "done") return true;
      if (event.file) event.file = this.read((core) => core.file());
      const waiting = this.#waiting.get(event.ticket);
      this.#waiting.delete(event.ticket);
      return event.message ? waiting?.reject(new Error(event.message)) : waiting?.resolve(event);
    });
  }

  #saveStartSoon() {
    if (this.#isRescueDue) return;
    this.#isRescueDue = true;
    const save = () => {
      this.#isRescueDue = false;
      if (this.#core) this.#rescue = this.attempt((core) => core.pack(false)) ?? this.#rescue;
    };
    if ((this.#rescue?.length ?? 0) > LARGE_PARCEL) setTimeout(save, 300);
    else queueMicrotask(save);
  }

  /** @param {typeof wasm_bindgen.Core} Core */
  #wake(Core) {
    const core = (this.#core = new Core());
    this.#widget.prepare(core);
    const parcel = this.#parked ?? this.#rescue;
    if (parcel) core.unpack(parcel);
    this.#parked = undefined;
    return core;
  }

  /** Frees the game's memory. The next call brings it back, without its history. */
  park() {
    this.read((core) => {
      if (this.#isRescueDue) this.#rescue = core.pack(false);
      this.#parked = core.pack(true);
      this.#core = undefined;
      core.free();
    });
  }

  /** The instance has crashed. */
  abandon() {
    this.#core = undefined;
    this.#waiting.forEach(({ reject }) => reject(new Error(this.#widget.failure())));
    this.#waiting.clear();
  }
}
