// Measures dist/ and prints a Markdown table. Arguments select rows. docs/performance.md has the method.

import { cpus } from "node:os";
import { census } from "./census.mjs";
import { drawing } from "./drawing.mjs";
import { history } from "./history.mjs";
import { marks } from "./grading.mjs";
import { memory } from "./memory.mjs";
import { browser, closeAll } from "./browser.mjs";
import { speed } from "./speed.mjs";
import { start } from "./startup.mjs";
import { tasks } from "./long-tasks.mjs";

const rows = { ...start, ...speed, ...census, ...drawing, ...tasks, ...marks, ...history, ...memory };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(rows);

/** @param {string[]} cells */
const print = (...cells) => console.log(`| ${cells.join(" | ")} |`);

try {
  const unknown = names.find((name) => !Object.hasOwn(rows, name));
  if (unknown) throw new Error(`No row "${unknown}". Choose from: ${Object.keys(rows).join(", ")}.`);
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}\n`);
  print("Work", "Ours", "Beside", "Result", "Target");
  print("---", "---", "---", "---", "---");
  for (const name of names) {
    for (const { work, ours, beside = "", result = "", target, holds } of await rows[name]()) {
      print(work, ours, beside, result, `${target}: ${holds ? "met" : "**missed**"}`);
    }
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  await closeAll();
}
