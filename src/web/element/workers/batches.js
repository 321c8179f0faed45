// Runs the core's batches on workers. Where a policy forbids those, they run on the main thread, in short slices.

/** @import { Output } from "./runner.js" */

import { createBindings } from "core";
import { runtime } from "../wasm/runtime.js";
import { workDeadline, yieldToBrowser } from "../wasm/scheduler.js";
import { Pool, WORKER_COUNT, nextMessage, startWorkerFromSource } from "./pool.js";
import { createRunner, serveBatches } from "./runner.js";

/** WebAssembly memory never shrinks, so only ending an instance gives it back. */
const IDLE_MS = 5000;

let areWorkersBlocked = false;

async function startBatchWorker() {
  try {
    return await startWorkerFromSource(`(${serveBatches})(${createRunner}, ${createBindings})`, runtime.module);
  } catch (error) {
    areWorkersBlocked = true;
    throw error;
  }
}

async function startLocalRunner() {
  const run = await createRunner(createBindings, /** @type {WebAssembly.Module} */ (runtime.module));
  return { run, terminate() {} };
}

const workers = new Pool(startBatchWorker, { size: WORKER_COUNT, idleMs: IDLE_MS });
const localRunners = new Pool(startLocalRunner, { size: 1, idleMs: IDLE_MS });

/** @type {(worker: Worker, batch: Uint8Array, onOutput: (output: Output) => void, signal?: AbortSignal) => Promise<void>} */
async function runOnWorker(worker, batch, onOutput, signal) {
  if (signal?.aborted) return;
  worker.postMessage(batch);
  for (;;) {
    /** @type {Output} */
    const output = await nextMessage(worker);
    onOutput(output);
    if (output.percent === 100) return;
    signal?.throwIfAborted();
  }
}

/**
 * Resolves when the batch has finished. Rejects if WebAssembly traps, and may reject if it is aborted.
 * @param {Uint8Array} batch
 * @param {(output: Output) => void} onOutput
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export async function runBatch(batch, onOutput, signal) {
  let hasOutput = false;
  /** @param {Output} output */
  const forward = (output) => ((hasOutput = true), onOutput(output));
  try {
    if (!areWorkersBlocked) return await workers.use((worker) => runOnWorker(worker, batch, forward, signal));
  } catch (error) {
    // Until a worker has sent something, the main thread can take its place.
    if (hasOutput) throw error;
  }
  const nextDeadline = async () => {
    await yieldToBrowser();
    signal?.throwIfAborted();
    return workDeadline();
  };
  return localRunners.use(({ run }) => run(batch, nextDeadline, onOutput));
}
