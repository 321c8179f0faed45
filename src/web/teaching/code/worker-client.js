// Starts the workers and sends them requests. This is the only way in which a pupil's code is run.

/** @import { CodeLanguage } from "./functions.js" */
/** @import { Report, Requests } from "./worker/protocol.js" */

import { Pool, nextMessage, startWorker, startWorkerFromSource } from "../../element/workers/pool.js";
import { UserError } from "../formats/user-error.js";
import { LIMITS } from "./functions.js";

/**
 * The worker keeps the time limits itself, except within one call of a built-in function, so it is terminated after
 * these times. A check gets its limit twice: once for testing, and once for finding the cause of a failure.
 */
const TIMEOUT_SECONDS = { check: 2 * LIMITS.checkSeconds + 3, compare: LIMITS.generationSeconds + 3 };

/** Each file defines a global function, whose source is the worker's script. */
const SCRIPTS = /** @type {const} */ ({
  javascript: { src: "code-worker.js", name: "gameOfLifeWorker" },
  python: { src: "python-worker.js", name: "gameOfLifePythonWorker" },
});

/** @type {Map<CodeLanguage, Promise<unknown>>} */
const scriptLoads = new Map();

/** Returns `undefined` if the file does not arrive. The next call then asks again. @param {CodeLanguage} language */
export async function loadWorkerScript(language) {
  const { src, name } = SCRIPTS[language];
  if (!globalThis[name] && !scriptLoads.has(language)) {
    const load = new Promise((onload) => {
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror: onload }));
    });
    scriptLoads.set(
      language,
      load.then(() => scriptLoads.delete(language)),
    );
  }
  await scriptLoads.get(language);
  return globalThis[name];
}

/** @param {CodeLanguage} language */
const createLoadError = (language) => new UserError({ id: "cannot-run-code", file: SCRIPTS[language].src });

/** Returns a script with which an offline page can start the worker. @param {CodeLanguage} language */
export async function loadWorkerSource(language) {
  const worker = await loadWorkerScript(language);
  if (!worker) throw createLoadError(language);
  return `globalThis.${SCRIPTS[language].name}=${worker}`;
}

/**
 * A page at `file://` may start a worker only from a blob, so the file is loaded as a script and copied. A strict
 * policy allows only the file itself.
 * @param {CodeLanguage} language
 */
async function startCodeWorker(language) {
  const worker = await loadWorkerScript(language);
  if (!worker) throw createLoadError(language);
  return startWorkerFromSource(`(${worker})()`)
    .catch(() => startWorker(SCRIPTS[language].src))
    .catch(() => Promise.reject(createLoadError(language)));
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
 * @returns {<Name extends keyof Requests>(language: CodeLanguage, name: Name, ...args: Parameters<Requests[Name]>) => Promise<ReturnType<Requests[Name]>>}
 */
export function createWorkerClient(options) {
  const createPool = (/** @type {CodeLanguage} */ language) => new Pool(() => startCodeWorker(language), options);
  const pools = { javascript: createPool("javascript"), python: createPool("python") };
  return (language, name, ...args) =>
    pools[language]
      .use((worker) => send(worker, name, args))
      .catch((error) => {
        if (error instanceof UserError) throw error;
        return /** @satisfies {Report} */ ({ isSolved: false, isUndecided: true });
      });
}

/** The pupil's page has one worker for each language, so that the replies come in the order of the requests. */
export const callWorker = createWorkerClient({ size: 1 });
