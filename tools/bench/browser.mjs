// Starts Chromium and a local server, and opens pages with one widget for the benchmarks.
/* global memories, file */

import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { launchOptions } from "../chromium.mjs";
import { serve } from "../static-server.mjs";
import { recordWasmMemories } from "../wasm-memories.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/**
 * A row of the printed table. `work` says what was measured, and `baseline` what it is compared with.
 * @typedef {{ work: string, ours: string, baseline?: string, result?: string, target: string, isMet: boolean }} Row
 */
/** @typedef {Record<string, () => Promise<Row[]>>} Benchmarks by the names that select them on the command line */

export const site = await serve(process.env.BENCH_DIST);
// Only a page that is cross-origin isolated gets a clock of microseconds.
site.headers["cross-origin-opener-policy"] = "same-origin";
site.headers["cross-origin-embedder-policy"] = "require-corp";
export const browser = await chromium.launch(launchOptions);

export async function closeAll() {
  await browser.close();
  site.close();
}

/**
 * Measures something in a fresh page, and so with a fresh WebAssembly instance.
 * @template T
 * @param {{ url?: string, attributes?: string, path?: string, viewport?: { width: number, height: number }, prepare?: (page: Page) => Promise<unknown> }} options
 * @param {(page: Page) => Promise<T>} measure
 */
export async function withPage(
  { url = site.url, attributes = "", path = "bench.html", viewport = { width: 1280, height: 800 }, prepare },
  measure,
) {
  const body = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
    <body style="margin: 0"><script src="game-of-life.js"></script><game-of-life id="life" ${attributes}></game-of-life>`;
  site.pages.set("/bench.html", { body });
  const page = await browser.newPage({ viewport });
  try {
    await recordWasmMemories(page);
    await prepare?.(page);
    await page.goto(`${url}/${path}`);
    await page.evaluate(() => document.querySelector("game-of-life")?.ready);
    return await measure(page);
  } finally {
    await page.close();
  }
}

/**
 * Puts a file's bytes into the page's global `file`.
 * @param {Page} page
 * @param {string} path
 */
export async function fetchFile(page, path) {
  site.pages.set("/pattern", { body: readFileSync(path) });
  await page.evaluate(async () => {
    window.file = new Uint8Array(await (await fetch("/pattern")).arrayBuffer());
  });
}

/**
 * @param {Page} page
 * @param {string} path
 */
export async function loadPattern(page, path) {
  await fetchFile(page, path);
  await page.evaluate(() => life.load(file));
  await waitForPaint(page);
}

/**
 * Lets the painting that follows a change finish.
 * @param {Page} page
 */
export function waitForPaint(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
}

/** A new page keeps the browser's other processes busy for a moment, and they share the cores. @param {Page} page */
export const waitUntilQuiet = (page) => page.waitForTimeout(1500);

/** @param {Page} page */
export function wasmMebibytes(page) {
  return page.evaluate(() => memories[0].buffer.byteLength / 2 ** 20);
}
