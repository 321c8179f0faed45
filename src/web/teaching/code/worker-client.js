// Starts the workers and sends them requests. This is the only way in which a pupil's code is run.

/** @import { Report, Requests } from "./worker/protocol.js" */

import { Pool, nextMessage, startWorker, startWorkerFromSource } from "../../element/workers/pool.js";
import { UserError } from "../formats/user-error.js";
import { LIMITS } from "./functions.js";

/**
 * The worker keeps the time limits itself, except within one call of a built-in function, so it is terminated after
 * these times. A check gets its limit twice: once for testing, and once for finding the cause of a failure.
 */
const TIMEOUT_SECONDS = { check: 2 * LIMITS.checkSeconds + 3, compare: LIMITS.generationSeconds + 3 };

const SCRIPT = "code-worker.js";

/** @type {Promise<unknown> | undefined} */
let scriptLoad;

/** The promise never rejects. After a failure, the next call asks again. */
export const loadWorkerScript = () =>
  (scriptLoad ??= new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: SCRIPT, onload, onerror }));
  }).catch(() => (scriptLoad = undefined)));

/**
 * A page at `file://` may start a worker only from a blob, so the file is loaded as a script and copied. A strict
 * policy allows only the file itself.
 */
async function startCodeWorker() {
  try {
    if (!globalThis.gameOfLifeWorker) await loadWorkerScript();
    return await startWorkerFromSource(`(${globalThis.gameOfLifeWorker})()`).catch(() => startWorker(SCRIPT));
  } catch {
    scriptLoad = undefined;
    throw new UserError("cannot-run-code");
  }
}

/** @type {(worker: Worker, name: keyof Requests, args: unknown[]) => Promise<any>} */
async function send(worker, name, args) {
  let timer;
  try {
    worker.postMessage([name, ...args]);
    const timeout = new Promise((_, reject) => (timer = setTimeout(reject, TIMEOUT_SECONDS[name] * 1000)));
    return await Promise.race([nextMessage(worker), timeout]);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Returns a function that gets a worker's reply to a request, and throws a `UserError` if none can be started.
 * @param {ConstructorParameters<typeof Pool>[1]} options
 * @returns {<Name extends keyof Requests>(name: Name, ...args: Parameters<Requests[Name]>) => Promise<ReturnType<Requests[Name]>>}
 */
export function createWorkerClient(options) {
  const pool = new Pool(startCodeWorker, options);
  return (name, ...args) =>
    pool
      .use((worker) => send(worker, name, args))
      .catch((error) => {
        if (error instanceof UserError) throw error;
        return /** @satisfies {Report} */ ({ isSolved: false, isUndecided: true });
      });
}

/** The pupil's page has one worker, so that the replies come in the order of the requests. */
export const callWorker = createWorkerClient({ size: 1 });
