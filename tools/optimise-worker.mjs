// The worker thread of wasm-archives.mjs. It posts the app's module, split in three, and then the coach's.

import { parentPort, workerData } from "node:worker_threads";
import { useCommonBoards, watchDefaultBoards } from "./first-visit.mjs";
import { optimise } from "./optimise-wasm.mjs";
import { simulate } from "./simulated-widget.mjs";
import { locateLateData, splitModule, traceFunctions } from "./split-wasm.mjs";

const { app, coachWasm, keepNames } = workerData;
const whole = optimise(app.wasm, keepNames);
const [firstFunctions, commonFunctions] = traceFunctions(
  whole,
  [watchDefaultBoards, useCommonBoards].map((visit) => (traced) => simulate(traced, app.bindings, visit)),
);
const second = splitModule(whole, [...firstFunctions, ...commonFunctions], locateLateData(whole));
const first = splitModule(second.partial, firstFunctions);
parentPort?.postMessage({ module: first.partial, common: first.patch, rest: second.patch });
parentPort?.postMessage(optimise(coachWasm, false));
