// Keeps the calls of one widget that a partial module could not answer, and makes them again, in order, when more of
// the module has arrived.

import { IncompleteModuleError } from "./partial-instance.js";
import { runtime } from "./runtime.js";

export class DeferredCalls {
  isWaiting = false;
  /** @type {{ call: () => unknown, onError: (error: unknown) => void }[]} */
  #calls = [];
  #onChange;

  /** @param {() => void} onChange runs when `isWaiting` has changed */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  startWaiting() {
    if (this.isWaiting) return;
    this.isWaiting = true;
    this.#onChange();
    void runtime.extend().then(() => this.#resume());
  }

  #resume() {
    this.isWaiting = false;
    for (const { call, onError } of this.#calls.splice(0)) {
      try {
        this.runOrDefer(call, onError);
      } catch (error) {
        onError(error);
      }
    }
    this.#onChange();
  }

  /**
   * Returns the call's result, or `undefined` if the call is deferred.
   * @type {<T>(call: () => T, onError: (error: unknown) => void) => T | undefined}
   */
  runOrDefer(call, onError) {
    try {
      return call();
    } catch (error) {
      if (!(error instanceof IncompleteModuleError)) throw error;
      this.#calls.push({ call, onError });
      this.startWaiting();
    }
  }
}
