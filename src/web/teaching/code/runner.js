// The page's end of the worker. Only this starts a pupil's code.

/** @import { Report, Requests } from "./worker/protocol.js" */

import { UserError } from "../formats/user-error.js";
import { LIMITS } from "./functions.js";

/**
 * The worker keeps the time limits itself, except within one call of a built-in function. It is ended
 * after these seconds, in which a check also has time to look for the cause of a wrong answer.
 */
const TIMEOUTS = { check: 2 * LIMITS.seconds + 3, compare: LIMITS.generationSeconds + 3 };

/** @type {Promise<Worker> | undefined} */
let starting;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {(target: Worker | HTMLScriptElement, type: "onmessage" | "onload") => Promise<any>} */
const next = (target, type) => new Promise((resolve, onerror) => Object.assign(target, { [type]: resolve, onerror }));

/** From a blob, since a page at `file://` may start no other worker. */
async function start() {
  try {
    if (!globalThis.gameOfLifeWorker) {
      await next(
        document.head.appendChild(Object.assign(document.createElement("script"), { src: "code-worker.js" })),
        "onload",
      );
    }
    const url = URL.createObjectURL(new Blob([`(${globalThis.gameOfLifeWorker})()`], { type: "text/javascript" }));
    const worker = new Worker(url);
    await next(worker, "onmessage").finally(() => URL.revokeObjectURL(url));
    return worker;
  } catch {
    starting = undefined;
    throw new UserError("cannot-run-code");
  }
}

/** @type {(name: keyof Requests, values: unknown[]) => Promise<any>} */
async function send(name, values) {
  const worker = await (starting ??= start());
  let timer;
  try {
    worker.postMessage([name, ...values]);
    const overdue = new Promise((_, reject) => (timer = setTimeout(reject, TIMEOUTS[name] * 1000)));
    return (await Promise.race([next(worker, "onmessage"), overdue])).data;
  } catch {
    worker.terminate();
    starting = undefined;
    return /** @satisfies {Report} */ ({ isSolved: false, isUndecided: true });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Throws a `UserError` if there is no worker to be had.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Parameters<Requests[Name]>} values
 * @returns {Promise<ReturnType<Requests[Name]>>}
 */
export function request(name, ...values) {
  const result = queue.then(() => send(name, values));
  queue = result.catch(() => {});
  return result;
}
