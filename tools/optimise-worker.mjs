// The worker thread of wasm-archives.mjs. It optimises each module that it is given, and posts the results in order.

import { parentPort, workerData } from "node:worker_threads";
import { optimise } from "./optimise-wasm.mjs";

for (const { wasm, keepNames } of workerData) parentPort?.postMessage(optimise(wasm, keepNames));
