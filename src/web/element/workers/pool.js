// Lends workers out, each to one user at a time. They start when they are needed, and end when they have been idle.

/** Each worker has memory of its own, of which a tablet has little. */
const MAX_WORKERS = 4;
export const WORKER_COUNT = Math.min(globalThis.navigator?.hardwareConcurrency || 1, MAX_WORKERS);

/** @template {{ terminate(): void }} T */
export class Pool {
  /** @type {T[]} */
  #idle = [];
  /** @type {(() => void)[]} */
  #waiting = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idleTimer;
  #freeCount;
  #start;
  #idleMs;

  /**
   * @param {() => Promise<T>} start
   * @param {{ size: number, idleMs?: number }} options without `idleMs`, the workers stay
   */
  constructor(start, { size, idleMs }) {
    this.#start = start;
    this.#freeCount = size;
    this.#idleMs = idleMs;
  }

  /**
   * Waits for a free worker. If `action` fails, its worker is terminated, since it may still be busy.
   * @template Result
   * @param {(worker: T) => Promise<Result>} action
   */
  async use(action) {
    if (this.#freeCount) this.#freeCount--;
    else await new Promise((resolve) => this.#waiting.push(() => resolve(0)));
    let worker;
    try {
      worker = this.#idle.pop() ?? (await this.#start());
      const result = await action(worker);
      this.#keep(worker);
      return result;
    } catch (error) {
      worker?.terminate();
      throw error;
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#freeCount++;
    }
  }

  /** @param {T} worker */
  #keep(worker) {
    this.#idle.push(worker);
    clearTimeout(this.#idleTimer);
    const endIdleWorkers = () => this.#idle.splice(0).forEach((idle) => idle.terminate());
    if (this.#idleMs) this.#idleTimer = setTimeout(endIdleWorkers, this.#idleMs);
  }
}

/**
 * Resolves with the data of a worker's next message, and rejects if the worker fails first.
 * @type {(worker: Worker) => Promise<any>}
 */
export const nextMessage = (worker) =>
  new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => (event.preventDefault(), reject(new Error(event.message)));
  });

/**
 * Resolves once the new worker has sent a message.
 * @param {string} url
 * @param {unknown} [firstMessage] is sent to the worker at once
 */
export async function startWorker(url, firstMessage) {
  const worker = new Worker(url);
  try {
    if (firstMessage) worker.postMessage(firstMessage);
    await nextMessage(worker);
    return worker;
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/**
 * This is the only way to start a worker at `file://`, or from a script on another origin.
 * @type {(source: string, firstMessage?: unknown) => Promise<Worker>}
 */
export function startWorkerFromSource(source, firstMessage) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return startWorker(url, firstMessage).finally(() => URL.revokeObjectURL(url));
}
