// Starts the worker and sends it requests, one at a time. This is the only way in which a pupil's code is run.

/** @import { Report, Requests } from "./worker/protocol.js" */

import { UserError } from "../formats/user-error.js";
import { LIMITS } from "./functions.js";

/**
 * The worker keeps the time limits itself, except within one call of a built-in function, so it is terminated after
 * these times. A check gets its limit twice: once for testing, and once for finding the cause of a failure.
 */
const TIMEOUT_SECONDS = { check: 2 * LIMITS.checkSeconds + 3, compare: LIMITS.generationSeconds + 3 };

/** @type {Promise<Worker> | undefined} */
let workerPromise;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {(target: Worker | HTMLScriptElement, handler: "onmessage" | "onload") => Promise<any>} */
const nextEvent = (target, handler) =>
  new Promise((resolve, reject) => Object.assign(target, { [handler]: resolve, onerror: reject }));

/** A page at `file://` may start a worker only from a blob, so code-worker.js is loaded as a script and copied. */
async function startWorker() {
  try {
    if (!globalThis.gameOfLifeWorker) {
      const script = Object.assign(document.createElement("script"), { src: "code-worker.js" });
      await nextEvent(document.head.appendChild(script), "onload");
    }
    const url = URL.createObjectURL(new Blob([`(${globalThis.gameOfLifeWorker})()`], { type: "text/javascript" }));
    const worker = new Worker(url);
    await nextEvent(worker, "onmessage").finally(() => URL.revokeObjectURL(url));
    return worker;
  } catch {
    workerPromise = undefined;
    throw new UserError("cannot-run-code");
  }
}

/** @type {(name: keyof Requests, args: unknown[]) => Promise<any>} */
async function send(name, args) {
  const worker = await (workerPromise ??= startWorker());
  let timer;
  try {
    worker.postMessage([name, ...args]);
    const timeout = new Promise((_, reject) => (timer = setTimeout(reject, TIMEOUT_SECONDS[name] * 1000)));
    return (await Promise.race([nextEvent(worker, "onmessage"), timeout])).data;
  } catch {
    worker.terminate();
    workerPromise = undefined;
    return /** @satisfies {Report} */ ({ isSolved: false, isUndecided: true });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Returns the worker's reply. Throws a `UserError` if the worker cannot be started.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Parameters<Requests[Name]>} args
 * @returns {Promise<ReturnType<Requests[Name]>>}
 */
export function callWorker(name, ...args) {
  const result = queue.then(() => send(name, args));
  queue = result.catch(() => {});
  return result;
}
