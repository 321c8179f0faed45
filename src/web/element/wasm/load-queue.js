// Loads patterns into the core. A script's calls wait, in order, while a pattern is loading, and a later load
// replaces an earlier one that is still being fetched or read.

/** @import { LoadPurpose } from "../../generated/bridge.js" */
/** @import { Source } from "../io/sources.js" */
/** @import { Session } from "./session.js" */

import { toLoadCommand } from "../io/sources.js";

export class LoadQueue {
  /** The purpose of the load whose bytes have not arrived yet. @type {LoadPurpose | undefined} */
  fetching;
  /** @type {(() => void)[]} */
  #queuedCalls = [];
  #isRunningCalls = false;
  #latestLoadId = 0;
  /** @type {(() => void) | undefined} */
  #onFinished;
  #session;
  #onFetchingChange;

  /**
   * @param {Session} session
   * @param {(isFetching: boolean) => void} onFetchingChange
   */
  constructor(session, onFetchingChange) {
    this.#session = session;
    this.#onFetchingChange = onFetchingChange;
  }

  get isLoading() {
    return Boolean(this.fetching) || this.#session.isLoading;
  }

  /**
   * Resolves when the next load succeeds or fails. A load that a later one replaces does not count.
   * @returns {Promise<void>}
   */
  nextLoadFinished() {
    return new Promise((resolve) => (this.#onFinished = resolve));
  }

  /**
   * Makes the call at once if nothing is loading or queued, and otherwise queues it and returns a promise.
   * @type {<T>(call: () => T) => T | Promise<T>}
   */
  runOrQueue(call) {
    if (!this.isLoading && (this.#isRunningCalls || !this.#queuedCalls.length)) return call();
    // Being async, this wrapper turns an exception into a rejection.
    const run = async () => call();
    return new Promise((resolve) => this.#queuedCalls.push(() => resolve(run())));
  }

  /** Makes the queued calls, until one of them starts another load. */
  runQueuedCalls() {
    if (this.#isRunningCalls) return;
    this.#isRunningCalls = true;
    while (!this.isLoading && this.#queuedCalls.length) this.#queuedCalls.shift()?.();
    this.#isRunningCalls = false;
  }

  /**
   * Rejects if a script's load fails. If a user's load fails, the widget only shows the error.
   * @param {Source | Promise<Source>} source
   * @param {LoadPurpose} purpose
   * @param {"script" | "user"} [origin]
   */
  async load(source, purpose, origin = "script") {
    const id = ++this.#latestLoadId;
    if (source instanceof Promise) {
      this.#setFetching(purpose);
      source = await source;
      if (id !== this.#latestLoadId) return;
    }
    this.#setFetching(undefined);
    const command = toLoadCommand(source, purpose);
    const finished = origin === "user" ? this.#session.tryDispatch(command, "user") : this.#session.request(command);
    this.runQueuedCalls();
    try {
      await finished;
    } finally {
      if (id === this.#latestLoadId) this.#onFinished?.();
    }
  }

  /** @param {LoadPurpose | undefined} purpose */
  #setFetching(purpose) {
    this.fetching = purpose;
    this.#onFetchingChange(Boolean(purpose));
  }
}
