// Runs the built workers of code.html in Node.js: in this thread, where a test can mock its clock, or in another.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { PYTHON_SOLUTIONS, SOLUTIONS } from "./programs.mjs";

const LANGUAGES = {
  javascript: { file: "dist/code-worker.js", name: "gameOfLifeWorker", solutions: SOLUTIONS },
  python: { file: "dist/python-worker.js", name: "gameOfLifePythonWorker", solutions: PYTHON_SOLUTIONS },
};

const nextReply = () =>
  new Promise((resolve, reject) => Object.assign(globalThis, { postMessage: resolve, reportError: reject }));

/** Starts the worker of a language. Tasks count from 0. */
export async function startWorker(language) {
  const { file, name, solutions } = LANGUAGES[language];
  globalThis.self = globalThis;
  runInThisContext(readFileSync(file, "utf8"));
  await Promise.all([nextReply(), globalThis[name]()]);
  const { onmessage } = globalThis;
  function request(...data) {
    const reply = nextReply();
    onmessage({ data });
    return reply;
  }
  return {
    request,
    /** Checks the last of the sources, and returns the report. */
    checkSources: (...sources) => request("check", sources),
    /** Checks the code of a task, after right solutions of the tasks before it. */
    check: (task, source) => request("check", [...solutions.slice(0, task), source]),
    /** Checks each `[task, source]` in a new thread, and returns their reports. */
    async checkInBackground(cases) {
      const [reports] = await once(
        new Worker(new URL(import.meta.url), { workerData: { language, cases } }),
        "message",
      );
      return reports;
    },
  };
}

if (!isMainThread) {
  const { check } = await startWorker(workerData.language);
  const reports = [];
  for (const [task, source] of workerData.cases) reports.push(await check(task, source));
  parentPort.postMessage(reports);
}
