// Optimises and compresses the WebAssembly modules that the scripts carry inside them.

import { gzipAsync } from "@gfx/zopfli";
import { on } from "node:events";
import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";

/**
 * Returns each module gzipped and in base64. Base64 alone would hide the repetitions from the server's gzip.
 * Binaryen is the slowest part of the build, so it runs in a thread of its own while the caller does other work.
 * @param {Uint8Array} appWasm
 * @param {Uint8Array} coachWasm
 */
export async function createWasmArchives(appWasm, coachWasm) {
  const workerData = [
    { wasm: appWasm, keepNames: Boolean(process.env.LIFE_KEEP_NAMES) },
    { wasm: coachWasm, keepNames: false },
  ];
  const messages = on(new Worker(new URL("optimise-worker.mjs", import.meta.url), { workerData }), "message");
  const nextOptimised = async () => (await messages.next()).value[0];
  const quickJsWasm = readFileSync(new URL(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm")));
  return {
    quickJs: gzipSync(quickJsWasm).toString("base64"),
    // Zopfli writes ordinary gzip, 5% smaller than zlib's.
    app: Buffer.from(await gzipAsync(await nextOptimised(), { numiterations: 5 })).toString("base64"),
    coach: gzipSync(await nextOptimised()).toString("base64"),
  };
}
