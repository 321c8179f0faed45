// Keeps calls in their order while a pattern is on its way, and lets a later load overtake an earlier.

/** @import { LoadPurpose } from "../../generated/bridge.js" */
/** @import { Session } from "./session.js" */
/** @import { Source } from "../io/sources.js" */

export class Loads {
  /** The purpose of the load whose text is still on its way. @type {LoadPurpose | undefined} */
  awaited;
  /** Calls that are meant for the coming pattern. @type {(() => void)[]} */
  #held = [];
  #isReleasing = false;
  #latest = 0;
  /** @type {(() => void) | undefined} */
  #onOver;
  #session;
  #showFetching;

  /**
   * @param {Session} session
   * @param {(isFetching: boolean) => void} showFetching
   */
  constructor(session, showFetching) {
    this.#session = session;
    this.#showFetching = showFetching;
  }

  get isPending() {
    return Boolean(this.awaited) || this.#session.isLoading;
  }

  /** @returns {Promise<void>} once the next load that nothing overtakes is over, for better or worse */
  nextOver() {
    return new Promise((resolve) => (this.#onOver = resolve));
  }

  /**
   * @template T
   * @param {() => T} call
   * @returns {T | Promise<T>}
   */
  after(call) {
    if (!this.isPending && (this.#isReleasing || !this.#held.length)) return call();
    return new Promise((resolve) => this.#held.push(() => resolve((async () => call())())));
  }

  /** Makes the held calls, until one of them starts another load. */
  release() {
    if (this.#isReleasing) return;
    this.#isReleasing = true;
    while (!this.isPending && this.#held.length) this.#held.shift()?.();
    this.#isReleasing = false;
  }

  /**
   * A user's load never rejects: the widget shows the refusal.
   * @param {Source | Promise<Source>} pending
   * @param {LoadPurpose} purpose
   * @param {boolean} [byUser]
   */
  async start(pending, purpose, byUser) {
    const number = ++this.#latest;
    this.#await(pending instanceof Promise ? purpose : undefined);
    const {
      text = new Uint8Array(),
      isLink = false,
      failure,
      card,
    } = pending instanceof Promise ? await pending : pending;
    if (number !== this.#latest) return;
    this.#await(undefined);
    const order = { load: { purpose, isLink, failure, card }, text };
    const session = this.#session;
    const done = byUser ? session.attempt(() => session.dispatch(order, "user")) : session.request(order);
    this.release();
    try {
      await done;
    } finally {
      if (number === this.#latest) this.#onOver?.();
    }
  }

  /** @param {LoadPurpose | undefined} purpose */
  #await(purpose) {
    this.awaited = purpose;
    this.#showFetching(Boolean(purpose));
  }
}
