// One widget's connection to its `Core`, the game in Rust. It sends typed commands and queries as JSON, turns jobs
// into promises, and keeps copies of the game that outlive the element's removal or a crash.

/** @import { Canvas, Command, Effort, Event, Grade, Input, Load, Origin, Outcome, Query, Reply, Report, Submission } from "../../generated/bridge.js" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { Bytes } from "../io/bytes.js" */
/** @import { Output } from "../workers/runner.js" */

import { getPart } from "../loading/parts.js";
import { ParallelJobs } from "../workers/parallel-jobs.js";
import { DeferredCalls } from "./deferred-calls.js";
import { IncompleteModuleError } from "./partial-instance.js";
import { runtime } from "./runtime.js";
import { yieldToBrowser } from "./scheduler.js";

/** @typedef {wasm_bindgen.Core} Core */
/** @template Union @typedef {Union extends object ? keyof Union : never} VariantName */
/** @template Union @template {PropertyKey} Name @typedef {Union extends Record<Name, infer T> ? T : never} Payload */
/** @typedef {Outcome & { file?: Bytes }} JobResult */
/** @typedef {Event & { file?: Bytes }} CoreEvent */
/** What has changed the game. A command that a script awaits counts as a job. @typedef {"command" | "job" | "frame"} Cause */
/** A pattern's bytes cross the bridge beside the JSON. @typedef {{ load: Load, bytes: Uint8Array }} LoadCommand */

/**
 * @typedef {object} Owner
 * @property {() => Translator} translator
 * @property {() => Command[]} onNewCore Returns the commands that set up a new core.
 * @property {(report: Report, cause: Cause) => void} onReport Runs after every change of the game.
 * @property {() => void} onNewJob Runs after a command that leaves the core with work to do.
 * @property {() => void} onWaitChange Runs when `isWaiting` has changed.
 */

/** A larger document is not backed up after every edit, but after a delay. */
const LARGE_BACKUP_BYTES = 1 << 18;
const LARGE_BACKUP_DELAY_MS = 300;
const FILE_CHUNK_BYTES = 1 << 22;

/**
 * Replaces lone surrogates, which a Rust string cannot hold.
 * @param {unknown} value
 */
const toJson = (value) =>
  JSON.stringify(value, (_, part) => (typeof part === "string" ? part.replace(/\p{Cs}/gu, "\ufffd") : part));

/**
 * An error with a message for users is a plain `Error`. Any subclass, such as `TypeError`, means a bug.
 * @param {unknown} error
 */
export const isExpectedError = (error) => error instanceof Error && error.constructor === Error;

/** @param {unknown} error */
function reportBug(error) {
  if (!isExpectedError(error) && !(error instanceof IncompleteModuleError)) reportError(error);
}

export class Session {
  // These four are copied from the core's last `Report`.
  isPlaying = false;
  isBusy = false;
  isLoading = false;
  hasPendingScriptEdit = false;
  /** It is created on first use. @type {Core | undefined} */
  #core;
  /** The whole game, while the element is not in the document. @type {Uint8Array | undefined} */
  #suspendedState;
  /** A copy of the user's work, where a crash cannot reach it. @type {Uint8Array | undefined} */
  #backup;
  #isBackupDue = false;
  /** @type {Map<number, { resolve: (result: JobResult) => void, reject: (error: Error) => void }>} */
  #requestsByTicket = new Map();
  #lastTicket = 0;
  #parallelJobs = new ParallelJobs(this);
  #deferredCalls = new DeferredCalls(() => this.#onWaitChange());
  #owner;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  get hasCore() {
    return Boolean(this.#core);
  }

  /** Unlike `isBusy`, this includes the jobs that only wait for workers. */
  get hasJobs() {
    return this.isBusy || !this.#parallelJobs.isEmpty;
  }

  /** The game stands still, because it needs code that the module still lacks. */
  get isWaiting() {
    return this.#deferredCalls.isWaiting;
  }

  get hasSavedState() {
    return Boolean(this.#suspendedState ?? this.#backup);
  }

  get translator() {
    return this.#owner.translator();
  }

  /** Returns the message that says why WebAssembly is not running. */
  failureMessage() {
    return this.translator.say(runtime.failure ?? "crashed");
  }

  /**
   * Calls the core, and translates its errors. It fetches no report, so `call` should not change the game.
   * @type {<T>(call: (core: Core) => T) => T}
   */
  withCore(call) {
    if (!runtime.Core) throw new Error(this.failureMessage());
    try {
      // The core outlives a partial instance, and then needs the bindings of the next.
      const core = Object.setPrototypeOf(this.#core ?? this.#createCore(runtime.Core), runtime.Core.prototype);
      return runtime.call(() => call(core));
    } catch (cause) {
      if (cause instanceof IncompleteModuleError) this.#deferredCalls.startWaiting();
      // The core throws its errors as JSON.
      if (typeof cause === "string") throw new Error(this.translator.say(JSON.parse(cause)));
      if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
      runtime.onCrash();
      throw new Error(this.failureMessage(), { cause });
    }
  }

  /** @type {<T>(change: (core: Core) => T, cause?: Cause) => T} */
  #changeGame(change, cause) {
    if (this.isWaiting) throw new IncompleteModuleError();
    try {
      return this.withCore(change);
    } finally {
      if (this.#core) this.processReport(cause);
    }
  }

  /**
   * Makes a call now or, if it needs more of the module, once that has arrived.
   * @type {<T>(call: () => T, onLateError?: (error: unknown) => void) => T | undefined}
   */
  runOrDefer(call, onLateError = reportBug) {
    return this.#deferredCalls.runOrDefer(call, onLateError);
  }

  #onWaitChange() {
    if (!this.isWaiting && this.#core) this.catchErrors(() => this.processReport());
    this.#owner.onWaitChange();
  }

  /**
   * Input handlers and timers have no caller to throw to. The widget shows expected errors, and bugs go to the console.
   * @type {<T>(action: () => T) => T | undefined}
   */
  catchErrors(action) {
    try {
      return action();
    } catch (error) {
      reportBug(error);
    }
  }

  /**
   * @template {VariantName<Query>} Name
   * @param {Name} name
   * @param {Payload<Query, Name>} payload
   * @returns {Payload<Reply, Name>}
   */
  query(name, payload) {
    try {
      return JSON.parse(this.withCore((core) => core.query(toJson({ [name]: payload }))))[name];
    } catch (error) {
      // The core may want to show the error in the widget too.
      if (this.#core && !this.isWaiting) this.processReport();
      throw error;
    }
  }

  /** Completes the large changes that a script has asked for. Call it before that script reads the board. */
  finishPendingEdits() {
    while (this.hasPendingScriptEdit && !this.isWaiting) this.dispatch("finish-edit");
  }

  /** @type {(command: Command | LoadCommand, origin?: Origin) => void} */
  dispatch(command, origin = "script") {
    this.runOrDefer(() => this.#dispatchNow(command, origin));
  }

  /** @type {(command: Command | LoadCommand, origin: Origin) => void} */
  #dispatchNow(command, origin) {
    this.#changeGame(
      (core) => {
        if (typeof command === "object" && "load" in command) {
          core.load(toJson(command.load), command.bytes, toJson(origin));
        } else {
          core.dispatch(toJson(command), toJson(origin));
        }
      },
      typeof origin === "object" ? "job" : "command",
    );
    if (this.isBusy) this.#owner.onNewJob();
  }

  /** @type {(command: Command | LoadCommand, origin?: Origin) => void} */
  tryDispatch(command, origin) {
    this.catchErrors(() => this.dispatch(command, origin));
  }

  /**
   * Dispatches a command that starts a job, and resolves with that job's result.
   * @type {(command: Command | LoadCommand) => Promise<JobResult>}
   */
  request(command) {
    // A ticket is a `u32` in Rust.
    this.#lastTicket = (this.#lastTicket + 1) % 2 ** 32;
    const ticket = this.#lastTicket;
    return new Promise((resolve, reject) => {
      this.#requestsByTicket.set(ticket, { resolve, reject });
      /** @param {unknown} error */
      const fail = (error) => (this.#requestsByTicket.delete(ticket), reject(error));
      try {
        this.runOrDefer(() => this.#dispatchNow(command, { promise: ticket }), fail);
      } catch (error) {
        fail(error);
      }
    });
  }

  /**
   * Dispatches a command that writes a file, and resolves with the file's bytes.
   * @param {Command} command
   */
  async requestFile(command) {
    return /** @type {Bytes} */ ((await this.request(command)).file);
  }

  /**
   * Returns whether the core used any of the inputs.
   * @param {Input[]} inputs
   */
  sendInputs(inputs) {
    const send = () => this.#changeGame((core) => inputs.map((input) => core.handle_input(toJson(input))));
    return this.runOrDefer(send)?.includes(true);
  }

  /** @param {Canvas} canvas */
  setCanvas(canvas) {
    this.withCore((core) => core.set_canvas(toJson(canvas)));
  }

  /**
   * Returns the milliseconds after `frameTime` for which no further frame is needed.
   * @type {(deadline: number, frameTime: number) => number}
   */
  playFrame(deadline, frameTime) {
    return this.catchErrors(() => this.#changeGame((core) => core.play_frame(deadline, frameTime), "frame")) ?? 0;
  }

  /** Runs the core's jobs. @param {number} deadline */
  work(deadline) {
    this.catchErrors(() => this.#changeGame((core) => core.work(deadline), "job"));
  }

  /** @type {(job: number, batchNumber: number, output: Output) => void} */
  addOutput(job, batchNumber, { results, percent }) {
    this.catchErrors(() => this.#changeGame((core) => core.add_output(job, batchNumber, results, percent), "job"));
  }

  /**
   * Has a worker grade a submission to this widget's task. The runtime must be complete.
   * @type {(submission: Submission, effort: Effort) => Promise<Grade>}
   */
  async grade(submission, effort) {
    const batch = this.withCore((core) => core.grading_batch(toJson(submission), toJson(effort)));
    let json = "";
    await getPart("extras").runBatch(batch, ({ results }) => (json += new TextDecoder().decode(results)));
    return JSON.parse(json);
  }

  /** Asks the core what has changed, and acts on it. */
  processReport(/** @type {Cause} */ cause = "command") {
    let json;
    try {
      json = this.withCore((core) => core.take_report());
    } catch (error) {
      // The report is taken when the waiting ends. Throwing would have the change before it made twice.
      if (error instanceof IncompleteModuleError) return;
      throw error;
    }
    /** @type {Report} */
    const report = JSON.parse(json);
    this.isPlaying = report.isPlaying;
    this.isBusy = report.isBusy;
    this.isLoading = report.isLoading;
    this.hasPendingScriptEdit = report.hasPendingScriptEdit;
    for (const event of report.events) {
      if (event.type === "document") this.#scheduleBackup();
      if (event.type === "save") Object.assign(event, { file: this.#takeFile(Infinity).bytes });
      if (event.type === "done") this.#settleRequest(event);
    }
    this.#parallelJobs.update(report.parallelJobs);
    this.#owner.onReport(report, cause);
  }

  /** @param {Extract<Event, { type: "done" }>} event */
  #settleRequest({ ticket, outcome }) {
    const file = outcome.type === "file" ? this.#takeFile(FILE_CHUNK_BYTES) : undefined;
    const request = this.#requestsByTicket.get(ticket);
    this.#requestsByTicket.delete(ticket);
    if (outcome.type === "failed") request?.reject(new Error(this.translator.say(outcome.error)));
    else if (file) file.copied.then(() => request?.resolve({ ...outcome, file: file.bytes }), request?.reject);
    else request?.resolve(outcome);
  }

  /**
   * Copies the file that the core has written. The first chunk is there at once, and the rest when `copied` resolves.
   * @param {number} chunkSize
   */
  #takeFile(chunkSize) {
    const file = this.withCore((core) => core.take_file());
    const bytes = new Uint8Array(file.length());
    const copy = async () => {
      for (let start = 0; start < bytes.length; start += chunkSize) {
        if (start) await yieldToBrowser();
        file.copy_to(bytes.subarray(start, start + chunkSize), start);
      }
      file.free();
    };
    return { bytes, copied: copy() };
  }

  #scheduleBackup() {
    if (this.#isBackupDue) return;
    this.#isBackupDue = true;
    const backUp = () => {
      this.#isBackupDue = false;
      if (this.#core) this.catchErrors(() => (this.#backup = this.withCore((core) => core.save_state(false))));
    };
    // Only the whole module can crash.
    if (!runtime.isComplete) void runtime.completed.then(backUp);
    else if ((this.#backup?.length ?? 0) > LARGE_BACKUP_BYTES) setTimeout(backUp, LARGE_BACKUP_DELAY_MS);
    else queueMicrotask(backUp);
  }

  /** @param {typeof wasm_bindgen.Core} Core */
  #createCore(Core) {
    const savedState = this.#suspendedState ?? this.#backup;
    this.#core = runtime.call(() => {
      const core = new Core();
      for (const command of this.#owner.onNewCore()) core.dispatch(toJson(command), toJson("script"));
      if (savedState) core.restore_state(savedState);
      return core;
    });
    this.#suspendedState = undefined;
    return this.#core;
  }

  /** Frees the core's memory. The next call restores the game, without its timeline and undo steps. */
  suspend() {
    this.withCore((core) => {
      if (this.#isBackupDue) this.#backup = core.save_state(false);
      this.#suspendedState = core.save_state(true);
      this.#core = undefined;
      core.free();
    });
  }

  onCrash() {
    this.#core = undefined;
    this.#parallelJobs.update([]);
    this.isPlaying = this.isBusy = this.isLoading = this.hasPendingScriptEdit = false;
    for (const { reject } of this.#requestsByTicket.values()) reject(new Error(this.failureMessage()));
    this.#requestsByTicket.clear();
  }
}
