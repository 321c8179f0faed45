// Measures the time from navigation to `ready`, beside the first release.
/* global readyAt */

import { browser, site } from "./browser.mjs";
import { compareMedians, serveRelease } from "./compare.mjs";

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

/** @type {import("./browser.mjs").Benchmarks} */
export const startup = {
  async start() {
    const released = await serveRelease(RELEASE);
    site.pages.set("/tag.html", { body: ONE_TAG_PAGE });
    const rows = [];
    for (const [work, path] of Object.entries({ "one tag": "tag.html", "the main page": "index.html" })) {
      const measure = { work: `Navigation to ready, ${work}`, release: RELEASE, runs: RUNS, target: TARGET };
      rows.push(await compareMedians(measure, [site.url, released.url], (url) => timeToReady(`${url}/${path}`)));
    }
    released.close();
    return rows;
  },
};
