// Measures the time from navigation to `ready`, beside the first release.
/* global readyAt */

import { browser, site } from "./browser.mjs";
import { serveRelease } from "./compare.mjs";

const RELEASE = "82f41e1";
const RUNS = 21;
const TARGET = 0.8;
const ONE_TAG_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
  <script src="game-of-life.js"></script><game-of-life pattern="collision"></game-of-life>`;

/** Runs in the page, before its own scripts. */
function recordReadyTime() {
  addEventListener("DOMContentLoaded", () => {
    const ready = document.querySelector("game-of-life")?.ready;
    Object.assign(window, { readyAt: ready?.then(() => performance.now()) });
  });
}

/**
 * Returns milliseconds. The page has a new profile, so that nothing is cached or compiled yet.
 * @param {string} url
 */
async function timeToReady(url) {
  const page = await browser.newPage();
  await page.addInitScript(recordReadyTime);
  // A new page keeps the browser's other processes busy for a moment, and they share the cores.
  await page.waitForTimeout(400);
  await page.goto(url);
  const time = await page.evaluate(() => readyAt);
  await page.close();
  return time;
}

/** @param {number[]} times */
export const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

/** @type {import("./browser.mjs").Benchmarks} */
export const startup = {
  async start() {
    const released = await serveRelease(RELEASE);
    site.pages.set("/tag.html", { body: ONE_TAG_PAGE });
    const rows = [];
    for (const [work, path] of Object.entries({ "one tag": "tag.html", "the main page": "index.html" })) {
      /** @type {number[][]} */
      const times = [[], []];
      for (let run = 0; run < 2 * RUNS; run++) {
        times[run % 2].push(await timeToReady(`${[site, released][run % 2].url}/${path}`));
      }
      const [ours, theirs] = times.map(median);
      rows.push({
        work: `Navigation to ready, ${work}`,
        ours: `${ours.toFixed(0)} ms`,
        baseline: `${RELEASE} ${theirs.toFixed(0)} ms`,
        result: `${(ours / theirs).toFixed(2)}x the time`,
        target: `${TARGET}x`,
        isMet: ours / theirs <= TARGET,
      });
    }
    released.close();
    return rows;
  },
};
