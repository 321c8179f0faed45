// Measures how long the main thread is blocked during long work. A "task" here is one of the browser's event loop.
/* global file */

import { readFileSync } from "node:fs";
import { gollyPattern, writeSoup } from "./golly.mjs";
import { browser, fetchFile, withPage, loadPattern, waitForPaint } from "./browser.mjs";

/** @typedef {import("./browser.mjs").Page} Page */
/** @typedef {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, args: { name?: string } }} TraceEvent */

const ATTRIBUTES = `controls="full" speed="max"`;
const LARGE_BOARD = `${ATTRIBUTES} size="8192x8192" density="35" seed="1"`;

/**
 * Returns a row with the longest task in Chromium's trace of the action.
 * @param {Page} page
 * @param {string} work
 * @param {() => Promise<unknown>} action
 */
export async function measureLongestTask(page, work, action) {
  await waitForPaint(page);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await action();
  await waitForPaint(page);
  /** @type {TraceEvent[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = events.filter(
    (event) => event.name === "RunTask" && threads.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
  if (!tasks.length) throw new Error("The trace holds no tasks.");
  /** @param {(task: TraceEvent) => number} microseconds */
  const longest = (microseconds) => tasks.reduce((max, task) => Math.max(max, microseconds(task)), 0) / 1000;
  // In a virtual machine, the clock of CPU time can jump by more than the task has lasted.
  const cpu = longest(({ dur = 0, tdur = 0 }) => Math.min(dur, tdur));
  return {
    work: `Longest task, ${work}`,
    ours: `${longest(({ dur = 0 }) => dur).toFixed(0)} ms`,
    result: `${cpu.toFixed(0)} ms of CPU`,
    target: "50 ms of CPU",
    isMet: cpu <= 50,
  };
}

/**
 * Clicks Pause, and times from the release of the mouse button until the widget has stopped.
 * @param {Page} page
 * @param {number[]} delays the list to which the time is added
 */
async function clickPause(page, delays) {
  const delay = await page.evaluateHandle(() => ({
    measured: new Promise((resolve) => {
      addEventListener("click", (event) => resolve(performance.now() - event.timeStamp), { once: true });
    }),
  }));
  await page.getByRole("button", { name: "Pause", exact: true }).click();
  delays.push(await delay.evaluate(({ measured }) => measured));
  const generation = () => page.evaluate(() => life.stats.generation);
  const before = await generation();
  await waitForPaint(page);
  if ((await generation()) !== before) throw new Error("Pause did not stop the game.");
}

/** @type {import("./browser.mjs").Benchmarks} */
export const longTasks = {
  async tasks() {
    /** @type {import("./browser.mjs").Row[]} */
    const rows = [];
    /** @type {number[]} */
    const delays = [];
    /** @type {(page: Page, work: string, action: () => Promise<void>) => Promise<unknown>} */
    const measureCall = async (page, work, action) =>
      rows.push(await measureLongestTask(page, work, () => page.evaluate(action)));
    /** @type {(page: Page, work: string, start: () => void, milliseconds?: number) => Promise<void>} */
    const measureUntilPause = async (page, work, start, milliseconds = 4000) => {
      const run = async () => {
        await page.evaluate(start);
        await page.waitForTimeout(milliseconds);
        await clickPause(page, delays);
      };
      rows.push(await measureLongestTask(page, work, run));
    };

    await withPage({ attributes: `${ATTRIBUTES} seed="1"` }, (page) =>
      measureUntilPause(page, "default board at max speed", () => life.play()),
    );
    await withPage({ attributes: LARGE_BOARD }, async (page) => {
      await measureUntilPause(page, "8192x8192 at max speed", () => life.play());
      await measureUntilPause(page, "8192x8192 in a long step", () => void life.step(1e6));
      await measureCall(page, "8192x8192 rewinding", () => life.back(400));
    });
    await withPage({ attributes: ATTRIBUTES }, async (page) => {
      await loadPattern(page, gollyPattern("HashLife/hashlife-oddity2.mc"));
      await measureCall(page, "hashlife-oddity2 jumping to 2^24", () => life.step(2 ** 24));
      await loadPattern(page, gollyPattern("HashLife/metapixel-galaxy.mc.gz"));
      await measureUntilPause(page, "metapixel-galaxy at max speed", () => life.play());
    });
    await withPage({ attributes: ATTRIBUTES }, async (page) => {
      await fetchFile(page, writeSoup(4096, "B3/S23", "plane"));
      await measureCall(page, "loading a 4096x4096 soup (12 MB) onto the plane", () => life.load(file));
      // Once the soup has settled, the jump would end before Pause is clicked.
      await measureUntilPause(page, "that soup in a long jump", () => void life.step(2 ** 40), 700);
      await measureUntilPause(page, "that soup at max speed", () => life.play());
      await measureCall(page, "that soup rewinding", () => life.back(3));
    });
    await withPage(
      { attributes: `${ATTRIBUTES} edges="infinite" size="2048x2048" density="35" seed="1"` },
      async (page) => {
        await measureCall(page, "the census of a 2048x2048 soup", async () => {
          if (!(await life.census()).settled) throw new Error("It has not settled.");
        });
        await measureCall(page, "that soup to 10^9, from blocks into HashLife", () => life.step(1e9));
      },
    );
    const slowest = Math.max(...delays);
    const work = `Pause answers, slowest of ${delays.length} clicks`;
    return [...rows, { work, ours: `${slowest.toFixed(0)} ms`, target: "50 ms", isMet: slowest <= 50 }];
  },

  /** Measures edits and exports of the largest boards and selections that are allowed. */
  async changes() {
    /** @type {import("./browser.mjs").Row[]} */
    const rows = [];
    /** @type {(page: Page, work: string, action: () => unknown) => Promise<unknown>} */
    const measureCall = async (page, work, action) =>
      rows.push(await measureLongestTask(page, work, () => page.evaluate(action)));
    /** @type {(page: Page, work: string, ...buttons: string[]) => Promise<void>} */
    const measureButtons = async (page, work, ...buttons) => {
      const press = async () => {
        for (const name of buttons) await page.getByRole("button", { name, exact: true }).first().click();
        // This step is queued behind the change, so it ends when the change is done.
        await page.evaluate(() => life.step(0));
      };
      rows.push(await measureLongestTask(page, work, press));
    };

    await withPage({ attributes: `${ATTRIBUTES} density="25" seed="1"` }, async (page) => {
      await measureCall(page, "a new board of 8192x8192", () => (life.setAttribute("size", "8192x8192"), life.step(0)));
      await measureButtons(page, "a random start on it", "Random");
      await measureCall(page, "that soup as RLE", () => life.export("rle").then(() => {}));
      await measureCall(page, "that soup as macrocell", () => life.export("mc").then(() => {}));
      await measureCall(page, "that soup as PNG", () => life.export("png").then(() => {}));
      await measureCall(page, "that soup as GIF", () => life.export("gif", { generations: 10 }).then(() => {}));
      await measureCall(page, "that soup as a link", () => life.shareUrl().then(() => {}));
      await measureButtons(page, "that soup onto the plane", "More", "Board", "Infinite");
      await page.evaluate(() => life.step(1));
      await measureButtons(page, "that soup off the plane", "Wrap");
      await measureButtons(page, "confirming that", "Cut them off");
      await measureCall(page, "undoing that", () => (life.undo(), life.step(0)));
    });
    for (const edges of ["wrap", "infinite"]) {
      await withPage(
        { attributes: `${ATTRIBUTES} size="2400x2400" count="2000000" edges="${edges}"` },
        async (page) => {
          const where = edges === "wrap" ? "on a torus" : "on the plane";
          await measureButtons(page, `rotating 2 million cells ${where}`, "More", "Tools", "Select all", "Rotate");
          const share = async () => {
            await page.getByRole("button", { name: "Share", exact: true }).click();
            await page.locator(".preview .counters").waitFor();
            await page.keyboard.press("Escape");
          };
          rows.push(await measureLongestTask(page, `sharing those cells ${where}`, share));
          await measureButtons(page, `moving and deleting those cells ${where}`, "Move", "Place", "Delete");
        },
      );
    }
    await withPage({ path: "index.html#pattern=empty" }, async (page) => {
      await page.getByRole("button", { name: "My boards" }).click();
      const { boards, ...header } = JSON.parse(readFileSync("tests/fixtures/boards-2.json", "utf8"));
      const many = Array.from({ length: 1000 }, (_, time) => ({ ...boards[0], key: `${time}`, time }));
      const buffer = Buffer.from(JSON.stringify({ ...header, boards: many }));
      await page.locator("#boards [type=file]").setInputFiles({ name: "boards.json", mimeType: "", buffer });
      const waitForList = () => page.waitForFunction(() => document.querySelectorAll("#boards li").length === 1000);
      await waitForList();
      await page.keyboard.press("Escape");
      const open = () => page.locator("#my-boards").click().then(waitForList);
      rows.push(await measureLongestTask(page, "opening a list of 1,000 boards", open));
    });
    return rows;
  },
};
