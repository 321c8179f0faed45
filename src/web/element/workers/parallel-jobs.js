// Keeps the workers supplied with the batches of one widget's parallel jobs, and brings their results back.

/** @import { Session } from "../wasm/session.js" */

import { getPart } from "../loading/parts.js";
import { runtime } from "../wasm/runtime.js";
import { WORKER_COUNT } from "./pool.js";

export class ParallelJobs {
  /** @type {Map<number, AbortController>} */
  #running = new Map();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get isEmpty() {
    return !this.#running.size;
  }

  /** Starts the jobs that are new, and stops those that have ended. @param {number[]} jobs the ids of all that there are */
  update(jobs) {
    for (const [job, controller] of this.#running) {
      if (jobs.includes(job)) continue;
      this.#running.delete(job);
      controller.abort();
    }
    for (const job of jobs.filter((job) => !this.#running.has(job))) {
      const controller = new AbortController();
      this.#running.set(job, controller);
      const fail = () => controller.signal.aborted || this.#session.tryDispatch({ "fail-job": job });
      for (let count = 0; count < WORKER_COUNT; count++) this.#runBatches(job, controller.signal).catch(fail);
    }
  }

  /** @type {(job: number, signal: AbortSignal) => Promise<void>} */
  async #runBatches(job, signal) {
    await runtime.complete();
    const { runBatch } = getPart("extras");
    while (!signal.aborted) {
      const batch = this.#session.withCore((core) => core.take_batch(job));
      if (!batch) return;
      const { number, bytes } = batch;
      batch.free();
      await runBatch(bytes, (output) => signal.aborted || this.#session.addOutput(job, number, output), signal);
    }
  }
}
