// The code that runs batches. A worker gets only these functions' text, so they can use nothing outside themselves.

/** @typedef {typeof import("core").createBindings} CreateBindings */
/** What a batch has produced since its last output. `percent` is 100 in the last one. @typedef {{ results: Uint8Array, percent: number }} Output */

/**
 * Starts a WebAssembly instance of its own, and returns a function that runs a batch in it, slice by slice.
 * @param {CreateBindings} createBindings
 * @param {WebAssembly.Module} module
 */
export async function createRunner(createBindings, module) {
  const bindings = createBindings();
  await bindings({ module_or_path: module });
  /** @type {(batch: Uint8Array, nextDeadline: () => Promise<number>, onOutput: (output: Output) => void) => Promise<void>} */
  return async (batch, nextDeadline, onOutput) => {
    const run = new bindings.BatchRun(batch);
    while (run.percent < 100) onOutput({ results: run.advance(await nextDeadline()), percent: run.percent });
    run.free();
  };
}

/**
 * A worker's script. Its first message is the compiled module, and each further one is a batch.
 * @param {typeof createRunner} create
 * @param {CreateBindings} createBindings
 */
export function serveBatches(create, createBindings) {
  const SLICE_MS = 40;
  self.onmessageerror = reportError;
  self.onmessage = ({ data: module }) =>
    create(createBindings, module).then((run) => {
      const nextDeadline = async () => performance.now() + SLICE_MS;
      self.onmessage = ({ data: batch }) =>
        run(batch, nextDeadline, (output) => postMessage(output)).catch(reportError);
      postMessage("ready");
    }, reportError);
}
