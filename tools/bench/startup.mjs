// From navigation to `ready`, beside the first release.
/* global readyAt */

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { serve } from "../static-server.mjs";
import { browser, site } from "./browser.mjs";

const RELEASE = "82f41e1";
const RUNS = 21;
const TARGET = 0.8;
const TAG = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
  <script src="game-of-life.js"></script><game-of-life pattern="collision"></game-of-life>`;

/** Builds the release from this repository's history, once. */
function releasedDist() {
  const folder = `target/bench/${RELEASE}`;
  if (!existsSync(`${folder}/dist/game-of-life.js`)) {
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", ["-xC", folder], { input: execFileSync("git", ["archive", RELEASE], { maxBuffer: 1 << 28 }) });
    execFileSync("./dev", ["build"], { cwd: folder, stdio: ["ignore", 2, 2] });
  }
  return `${folder}/dist`;
}

/** Runs in the page, before its own scripts. */
function noteReady() {
  addEventListener("DOMContentLoaded", () => {
    const ready = document.querySelector("game-of-life")?.ready;
    Object.assign(window, { readyAt: ready?.then(() => performance.now()) });
  });
}

/**
 * In milliseconds, in a new profile, so that nothing is cached or compiled yet.
 * @param {string} url
 */
async function timeToReady(url) {
  const page = await browser.newPage();
  await page.addInitScript(noteReady);
  // A new page keeps the browser's other processes busy for a moment, and they share the cores.
  await page.waitForTimeout(400);
  await page.goto(url);
  const time = await page.evaluate(() => readyAt);
  await page.close();
  return time;
}

/** @param {number[]} times */
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

/** @type {import("./browser.mjs").Rows} */
export const start = {
  async start() {
    const released = await serve(releasedDist());
    Object.assign(released.headers, site.headers);
    for (const each of [site, released]) each.pages.set("/tag.html", { body: TAG });
    const lines = [];
    for (const [work, path] of Object.entries({ "one tag": "tag.html", "the main page": "index.html" })) {
      /** @type {number[][]} */
      const times = [[], []];
      for (let run = 0; run < 2 * RUNS; run++) {
        times[run % 2].push(await timeToReady(`${[site, released][run % 2].url}/${path}`));
      }
      const [ours, theirs] = times.map(median);
      lines.push({
        work: `Navigation to ready, ${work}`,
        ours: `${ours.toFixed(0)} ms`,
        beside: `${RELEASE} ${theirs.toFixed(0)} ms`,
        result: `${(ours / theirs).toFixed(2)}x the time`,
        target: `${TARGET}x`,
        holds: ours / theirs <= TARGET,
      });
    }
    released.close();
    return lines;
  },
};
