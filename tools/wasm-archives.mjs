// Optimises and compresses the WebAssembly modules that the scripts carry inside them.

import { gzipAsync } from "@gfx/zopfli";
import { on } from "node:events";
import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";

/** Zopfli writes ordinary gzip, 5% smaller than zlib's. @param {Uint8Array} bytes */
const packWithZopfli = async (bytes) => Buffer.from(await gzipAsync(bytes, { numiterations: 5 })).toString("base64");

/** @param {import("../src/web/element/wasm/patch.js").Patch} patch */
const packPatch = async ({ steps, bytes }) => ({ steps, archive: await packWithZopfli(bytes) });

/** @param {string} path */
const packFromPackage = (path) => gzipSync(readFileSync(new URL(import.meta.resolve(path)))).toString("base64");

/**
 * Returns each module gzipped and in base64. Base64 alone would hide the repetitions from the server's gzip.
 * Binaryen is the slowest part of the build, so it runs in a thread of its own while the caller does other work.
 * @param {{ wasm: Uint8Array, bindings: string }} app
 * @param {Uint8Array} coachWasm
 */
export async function createWasmArchives(app, coachWasm) {
  const workerData = { app, coachWasm, keepNames: Boolean(process.env.LIFE_KEEP_NAMES) };
  const messages = on(new Worker(new URL("optimise-worker.mjs", import.meta.url), { workerData }), "message");
  const nextResult = async () => (await messages.next()).value[0];
  const quickJs = packFromPackage("@jitl/quickjs-wasmfile-release-sync/wasm");
  const microPython = packFromPackage("@micropython/micropython-webassembly-pyscript/micropython.wasm");
  const { module, common, rest } = await nextResult();
  return {
    app: { module: await packWithZopfli(module), common: await packPatch(common), rest: await packPatch(rest) },
    coach: gzipSync(await nextResult()).toString("base64"),
    quickJs,
    microPython,
  };
}
