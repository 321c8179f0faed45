// Runs the built worker of code.html in Node.js: in this thread, where a test can mock its clock, or in another.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { SOLUTIONS } from "./programs.mjs";

const nextReply = () =>
  new Promise((resolve, reject) => Object.assign(globalThis, { postMessage: resolve, reportError: reject }));

globalThis.self = globalThis;
runInThisContext(readFileSync("dist/code-worker.js", "utf8"));
await Promise.all([nextReply(), globalThis.gameOfLifeWorker()]);

/** Checks the last of the sources, and returns the report. */
export function checkSources(...sources) {
  const reply = nextReply();
  globalThis.onmessage({ data: ["check", sources] });
  return reply;
}

/** Checks the code of a task, counted from 0, after right solutions of the tasks before it. */
export const check = (task, source) => checkSources(...SOLUTIONS.slice(0, task), source);

/** Checks each `[task, source]` in a new thread, and returns their reports. */
export async function checkInBackground(cases) {
  const [reports] = await once(new Worker(new URL(import.meta.url), { workerData: cases }), "message");
  return reports;
}

if (!isMainThread) {
  const reports = [];
  for (const [task, source] of workerData) reports.push(await check(task, source));
  parentPort.postMessage(reports);
}
