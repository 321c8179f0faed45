// One widget's hold on the core: typed calls, promises, and what survives removal and crashes.

/** @import { Canvas, Command, Event, Input, Load, Origin, Outcome, Query, Reply, Report } from "../../generated/bridge.js" */
/** @import { Translator } from "../../locales/translator.js" */

import { runtime } from "./runtime.js";
import { yieldToBrowser } from "./scheduler.js";

/** @typedef {wasm_bindgen.Core} Core */
/** @template Union @typedef {Union extends object ? keyof Union : never} Names */
/** @template Union @template {PropertyKey} Name @typedef {Union extends Record<Name, infer Part> ? Part : never} Named */
/** @typedef {Outcome & { file?: Uint8Array }} Result */
/** With the bytes that belong to it. @typedef {Event & { file?: Uint8Array }} News */
/** A command, or a load with its text in UTF-8. @typedef {Command | { load: Load, text: Uint8Array }} Order */

/**
 * @typedef {object} Owner
 * @property {() => Translator} words
 * @property {() => Command[]} wake gives what a new core must be told of the element
 * @property {(report: Report) => void} changed follows every change of the game
 * @property {() => void} work gives a new job its first slice
 */

/** A document of more bytes than this is copied out only once the edits pause. */
const LARGE_PARCEL = 1 << 18;
/** A file is copied out so many bytes at a time. */
const FILE_PORTION = 1 << 22;

/**
 * Half a surrogate pair is no text to Rust.
 * @param {unknown} value
 */
const toJson = (value) =>
  JSON.stringify(value, (_, part) => (typeof part === "string" ? part.replace(/\p{Cs}/gu, "\ufffd") : part));

/** What the widget has said no to, or cannot do without a core. A fault of ours is another class. */
export const isRefusal = (/** @type {unknown} */ error) => error instanceof Error && error.constructor === Error;

export class Session {
  isPlaying = false;
  isBusy = false;
  isLoading = false;
  hasPendingScriptEdit = false;
  /** @type {Core | undefined} */
  #core;
  /** The whole game, while its element is out of the document. @type {Uint8Array | undefined} */
  #parked;
  /** The document, kept where a crash cannot reach it. @type {Uint8Array | undefined} */
  #rescue;
  #isRescueDue = false;
  /** @type {Map<number, { resolve: (result: Result) => void, reject: (error: Error) => void }>} */
  #waiting = new Map();
  #lastTicket = 0;
  #owner;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  get isAwake() {
    return Boolean(this.#core);
  }

  /** Whether a game exists, awake or not. */
  get hasGame() {
    return Boolean(this.#parked ?? this.#rescue);
  }

  get words() {
    return this.#owner.words();
  }

  /** Why there is no core. */
  failure() {
    return this.words.say(runtime.failure ?? "crashed");
  }

  /**
   * Calls the core for something that leaves the game as it is.
   * @template T
   * @param {(core: Core) => T} call
   * @returns {T}
   */
  read(call) {
    if (!runtime.Core) throw new Error(this.failure());
    try {
      return call(this.#core ?? this.#wake(runtime.Core));
    } catch (cause) {
      if (typeof cause === "string") throw new Error(this.words.say(JSON.parse(cause)));
      if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
      runtime.crash();
      throw new Error(this.failure(), { cause });
    }
  }

  /**
   * Changes the game, then passes on what came of it.
   * @template T
   * @param {(core: Core) => T} change
   * @returns {T}
   */
  #use(change) {
    try {
      return this.read(change);
    } finally {
      if (this.#core) this.refresh();
    }
  }

  /**
   * For input and timers, which have no caller to throw to: the widget shows what went wrong.
   * @template T
   * @param {() => T} calls
   * @returns {T | undefined}
   */
  attempt(calls) {
    try {
      return calls();
    } catch (error) {
      if (!isRefusal(error)) reportError(error);
    }
  }

  /**
   * @template {Names<Query>} Name
   * @param {Name} name
   * @param {Named<Query, Name>} details
   * @returns {Named<Reply, Name>}
   */
  ask(name, details) {
    try {
      return JSON.parse(this.read((core) => core.ask(toJson({ [name]: details }))))[name];
    } catch (error) {
      // The widget may show the refusal too.
      if (this.#core) this.refresh();
      throw error;
    }
  }

  /** Completes the changes that a script has asked for, since it is about to read the board. */
  catchUp() {
    while (this.hasPendingScriptEdit) this.dispatch("finish-edit");
  }

  /**
   * @param {Order} order
   * @param {Origin} [origin]
   */
  dispatch(order, origin = "script") {
    const [command, text] = typeof order === "object" && "load" in order ? [order.load, order.text] : [order];
    this.#use((core) => core.command(toJson(command), toJson(origin), text));
    if (this.isBusy) this.#owner.work();
  }

  /**
   * Starts a job, and waits for it.
   * @param {Order} order
   * @returns {Promise<Result>}
   */
  request(order) {
    const ticket = (this.#lastTicket = (this.#lastTicket + 1) >>> 0);
    return new Promise((resolve, reject) => {
      this.#waiting.set(ticket, { resolve, reject });
      try {
        this.dispatch(order, { promise: ticket });
      } catch (error) {
        this.#waiting.delete(ticket);
        throw error;
      }
    });
  }

  /**
   * @param {Input[]} inputs
   * @returns {boolean} whether any of them meant something
   */
  input(...inputs) {
    return this.#use((core) => inputs.map((input) => core.input(toJson(input))).includes(true));
  }

  /** @param {Canvas} canvas */
  setCanvas(canvas) {
    this.read((core) => core.canvas(toJson(canvas)));
  }

  /**
   * @param {number} deadline
   * @param {number} [frameTime] to play that frame, in place of working on the jobs
   */
  compute(deadline, frameTime) {
    this.attempt(() => this.#use((core) => core.compute(deadline, frameTime)));
  }

  /** Fetches the core's report, and acts on it. */
  refresh() {
    /** @type {Report} */
    const report = JSON.parse(this.read((core) => core.report()));
    ({
      isPlaying: this.isPlaying,
      isBusy: this.isBusy,
      isLoading: this.isLoading,
      hasPendingScriptEdit: this.hasPendingScriptEdit,
    } = report);
    for (const event of report.events) {
      if (event.type === "document") this.#rescueSoon();
      if (event.type === "save") Object.assign(event, { file: this.#takeFile(Infinity).bytes });
      if (event.type === "done") this.#settle(event);
    }
    this.#owner.changed(report);
  }

  /** @param {Extract<Event, { type: "done" }>} done */
  #settle({ ticket, outcome }) {
    const file = outcome.type === "file" ? this.#takeFile(FILE_PORTION) : undefined;
    const waiting = this.#waiting.get(ticket);
    this.#waiting.delete(ticket);
    if (outcome.type === "failed") waiting?.reject(new Error(this.words.say(outcome.error)));
    else if (file) file.copied.then(() => waiting?.resolve({ ...outcome, file: file.bytes }), waiting?.reject);
    else waiting?.resolve(outcome);
  }

  /** @param {number} portion the first is copied at once */
  #takeFile(portion) {
    const file = this.read((core) => core.file());
    const bytes = new Uint8Array(file.length());
    const copy = async () => {
      for (let start = 0; start < bytes.length; start += portion) {
        if (start) await yieldToBrowser();
        file.copy_to(bytes.subarray(start, start + portion), start);
      }
      file.free();
    };
    return { bytes, copied: copy() };
  }

  #rescueSoon() {
    if (this.#isRescueDue) return;
    this.#isRescueDue = true;
    const save = () => {
      this.#isRescueDue = false;
      if (this.#core) this.attempt(() => (this.#rescue = this.read((core) => core.pack(false))));
    };
    if ((this.#rescue?.length ?? 0) > LARGE_PARCEL) setTimeout(save, 300);
    else queueMicrotask(save);
  }

  /** @param {typeof wasm_bindgen.Core} Core */
  #wake(Core) {
    const core = (this.#core = new Core());
    for (const command of this.#owner.wake()) core.command(toJson(command), toJson("script"));
    const parcel = this.#parked ?? this.#rescue;
    if (parcel) core.unpack(parcel);
    this.#parked = undefined;
    return core;
  }

  /** Frees the game's memory. The next call brings it back, without its timeline and undo steps. */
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
    this.isPlaying = this.isBusy = this.isLoading = this.hasPendingScriptEdit = false;
    this.#waiting.forEach(({ reject }) => reject(new Error(this.failure())));
    this.#waiting.clear();
  }
}
