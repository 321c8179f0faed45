// Measures the way to the first picture with game-of-life.lazy.js, beside the latest release.
/* global shownAt */

import { LANGUAGES } from "../../src/web/locales/languages.js";
import { serve } from "../static-server.mjs";
import { browser } from "./browser.mjs";
import { LATEST_RELEASE, buildRelease, compareMedians } from "./compare.mjs";

/** This is Lighthouse's slow line: 1.6 Mbit/s, and 150 ms for a round trip. */
const SCHOOL_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const MAX_BYTES = 280_000;
const MAX_HEADER_MS = 1000;
const PAGES = ["index", "embed", "game-of-life", "lesson", "course", "tasks", "marks", "code"];

/** @typedef {"step" | "board" | "editor" | "sign"} Milestone */

/** Runs in the page, before its own scripts. @param {Milestone} milestone */
function recordTime(milestone) {
  const findInWidget = (/** @type {string} */ selector) =>
    document.querySelector("game-of-life")?.shadowRoot?.querySelector(selector);
  const checks = {
    step: () => hasStepped,
    board: () => findInWidget("button") && !findInWidget(".placeholder"),
    editor: () => document.querySelector(".cm-content"),
    sign: () => document.querySelector("progress") ?? findInWidget("progress"),
  };
  let hasStepped = false;
  addEventListener("life-change", (event) => (hasStepped ||= /** @type {CustomEvent} */ (event).detail.generation > 0));
  // A frame is drawn only once the styles have arrived.
  const wait = async () => {
    do await new Promise(requestAnimationFrame);
    while (!checks[milestone]());
    return performance.now();
  };
  window.shownAt = wait();
}

/**
 * The page has a new profile, so that nothing is cached or compiled yet.
 * @type {(url: string, milestone: Milestone, isSlow: boolean) => Promise<{ time: number, bytes: number }>}
 */
async function visit(url, milestone, isSlow) {
  const page = await browser.newPage();
  await page.addInitScript(recordTime, milestone);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  if (isSlow) await devTools.send("Network.emulateNetworkConditions", SCHOOL_LINE);
  // A new page keeps the browser's other processes busy for a moment, and they share the cores.
  await page.waitForTimeout(400);
  await page.goto(url, { waitUntil: "commit" });
  const result = await page.evaluate(async () => {
    const time = await shownAt;
    const files = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
    return { time, bytes: files.reduce((sum, file) => sum + file.encodedBodySize, 0) };
  });
  await page.close();
  return result;
}

/** @type {(dist: string | undefined, script: string) => ReturnType<typeof serve>} */
function serveWithTags(dist, script) {
  /** @param {string} language */
  const toPage = (language) => ({
    body: `<!doctype html><html lang="${language}"><meta charset="utf-8"><link rel="icon" href="data:,">
      <script src="${script}"></script><game-of-life pattern="collision" autoplay></game-of-life>`,
  });
  const pages = new Map(Object.keys(LANGUAGES).map((language) => [`/${language}.html`, toPage(language)]));
  return serve(dist, { pages, gzip: true });
}

/**
 * Returns the name and the value of the largest result.
 * @type {(names: string[], measure: (name: string) => Promise<number>) => Promise<[string, number]>}
 */
async function findWorst(names, measure) {
  /** @type {[string, number][]} */
  const results = [];
  for (const name of names) results.push([name, await measure(name)]);
  return results.sort((a, b) => b[1] - a[1])[0];
}

/** @type {import("./browser.mjs").Benchmarks} */
export const loading = {
  async loading() {
    const own = await serveWithTags(process.env.BENCH_DIST, "game-of-life.lazy.js");
    const release = await serveWithTags(buildRelease(LATEST_RELEASE), "game-of-life.js");
    const countBytes = async (/** @type {string} */ tag) =>
      (await visit(`${own.url}/${tag}.html`, "step", false)).bytes;
    const [language, bytes] = await findWorst(Object.keys(LANGUAGES), countBytes);
    /** @type {import("./browser.mjs").Row[]} */
    const rows = [
      {
        work: `Gzipped bytes until the first step, in the largest language (${language})`,
        ours: `${(bytes / 1000).toFixed(1)} KB`,
        target: `${MAX_BYTES / 1000} KB`,
        isMet: bytes <= MAX_BYTES,
      },
    ];
    /** @type {{ work: string, path: string, milestone: Milestone, isSlow: boolean, target: number }[]} */
    const measures = [
      { work: "First step at 1.6 Mbit/s", path: "en.html", milestone: "step", isSlow: true, target: 0.5 },
      { work: "First step on loopback", path: "en.html", milestone: "step", isSlow: false, target: 0.8 },
      { work: "course.html at 1.6 Mbit/s", path: "course.html", milestone: "board", isSlow: true, target: 0.6 },
      { work: "code.html at 1.6 Mbit/s", path: "code.html", milestone: "editor", isSlow: true, target: 0.6 },
    ];
    for (const { work, path, milestone, isSlow, target } of measures) {
      const measure = { work, release: LATEST_RELEASE, runs: isSlow ? 3 : 21, target };
      const time = async (/** @type {string} */ url) => (await visit(`${url}/${path}`, milestone, isSlow)).time;
      rows.push(await compareMedians(measure, [own.url, release.url], time));
    }
    const [name, time] = await findWorst(
      PAGES,
      async (name) => (await visit(`${own.url}/${name}.html`, "sign", true)).time,
    );
    rows.push({
      work: `Header and sign of loading at 1.6 Mbit/s, on the slowest page (${name}.html)`,
      ours: `${time.toFixed(0)} ms`,
      target: `${MAX_HEADER_MS} ms`,
      isMet: time <= MAX_HEADER_MS,
    });
    for (const site of [own, release]) site.close();
    return rows;
  },
};
