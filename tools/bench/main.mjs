// Measures dist/ and prints a Markdown table. Arguments select benchmarks by name. docs/performance.md has the method.

import { cpus } from "node:os";
import { census } from "./census.mjs";
import { drawing } from "./drawing.mjs";
import { history } from "./history.mjs";
import { grading } from "./grading.mjs";
import { loading } from "./loading.mjs";
import { memory } from "./memory.mjs";
import { browser, closeAll } from "./browser.mjs";
import { speed } from "./speed.mjs";
import { startup } from "./startup.mjs";
import { states } from "./states.mjs";
import { longTasks } from "./long-tasks.mjs";

const benchmarks = {
  ...startup,
  ...loading,
  ...speed,
  ...states,
  ...census,
  ...drawing,
  ...longTasks,
  ...grading,
  ...history,
  ...memory,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);

/** @param {string[]} cells */
const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

try {
  const unknown = names.find((name) => !Object.hasOwn(benchmarks, name));
  if (unknown) throw new Error(`No row "${unknown}". Choose from: ${Object.keys(benchmarks).join(", ")}.`);
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}\n`);
  printRow("Work", "Ours", "Beside", "Result", "Target");
  printRow("---", "---", "---", "---", "---");
  for (const name of names) {
    for (const { work, ours, baseline = "", result = "", target, isMet } of await benchmarks[name]()) {
      printRow(work, ours, baseline, result, `${target}: ${isMet ? "met" : "**missed**"}`);
    }
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  await closeAll();
}
