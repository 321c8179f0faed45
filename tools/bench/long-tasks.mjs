// How long the main thread is held during long work, from Chromium's own trace.
/* global file */

import { readFileSync } from "node:fs";
import { collected, soup } from "./golly.mjs";
import { browser, fetchFile, inPage, load, rest } from "./browser.mjs";

/** @typedef {import("./browser.mjs").Page} Page */
/** @typedef {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, args: { name?: string } }} TraceEvent */

const ATTRIBUTES = `controls="full" speed="max"`;
const LARGE_BOARD = `${ATTRIBUTES} size="8192x8192" density="35" seed="1"`;

/**
 * @param {Page} page
 * @param {string} work
 * @param {() => Promise<unknown>} action
 */
export async function longestTask(page, work, action) {
  await rest(page);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await action();
  await rest(page);
  /** @type {TraceEvent[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = events.filter(
    (event) => event.name === "RunTask" && threads.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
  if (!tasks.length) throw new Error("The trace holds no tasks.");
  /** @param {"dur" | "tdur"} clock */
  const longest = (clock) => tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000;
  return {
    work: `Longest task, ${work}`,
    ours: `${longest("dur").toFixed(0)} ms`,
    result: `${longest("tdur").toFixed(0)} ms of CPU`,
    target: "50 ms",
    holds: longest("dur") <= 50,
  };
}

/**
 * Clicks Pause, and times from the release of the mouse button until the widget has stopped.
 * @param {Page} page
 * @param {number[]} delays gets the time
 */
async function pause(page, delays) {
  const delay = await page.evaluateHandle(() => ({
    measured: new Promise((resolve) => {
      addEventListener("click", (event) => resolve(performance.now() - event.timeStamp), { once: true });
    }),
  }));
  await page.getByRole("button", { name: "Pause", exact: true }).click();
  delays.push(await delay.evaluate(({ measured }) => measured));
  const generation = () => page.evaluate(() => life.stats.generation);
  const before = await generation();
  await rest(page);
  if ((await generation()) !== before) throw new Error("Pause did not stop the game.");
}

/** @type {import("./browser.mjs").Rows} */
export const tasks = {
  async tasks() {
    /** @type {import("./browser.mjs").Line[]} */
    const lines = [];
    /** @type {number[]} */
    const delays = [];
    /** @type {(page: Page, work: string, action: () => Promise<void>) => Promise<unknown>} */
    const during = async (page, work, action) => lines.push(await longestTask(page, work, () => page.evaluate(action)));
    /** @type {(page: Page, work: string, start: () => void, milliseconds?: number) => Promise<void>} */
    const untilPause = async (page, work, start, milliseconds = 4000) => {
      const run = async () => {
        await page.evaluate(start);
        await page.waitForTimeout(milliseconds);
        await pause(page, delays);
      };
      lines.push(await longestTask(page, work, run));
    };

    await inPage({ attributes: `${ATTRIBUTES} seed="1"` }, (page) =>
      untilPause(page, "default board at max speed", () => life.play()),
    );
    await inPage({ attributes: LARGE_BOARD }, async (page) => {
      await untilPause(page, "8192x8192 at max speed", () => life.play());
      await untilPause(page, "8192x8192 in a long step", () => void life.step(1e6));
      await during(page, "8192x8192 rewinding", () => life.back(400));
    });
    await inPage({ attributes: ATTRIBUTES }, async (page) => {
      await load(page, collected("HashLife/hashlife-oddity2.mc"));
      await during(page, "hashlife-oddity2 jumping to 2^24", () => life.step(2 ** 24));
      await load(page, collected("HashLife/metapixel-galaxy.mc.gz"));
      await untilPause(page, "metapixel-galaxy at max speed", () => life.play());
    });
    await inPage({ attributes: ATTRIBUTES }, async (page) => {
      await fetchFile(page, soup(4096, "B3/S23", "plane"));
      await during(page, "loading a 4096x4096 soup (12 MB) onto the plane", () => life.load(file));
      // Once the soup has settled, the jump would end before Pause is clicked.
      await untilPause(page, "that soup in a long jump", () => void life.step(2 ** 40), 700);
      await untilPause(page, "that soup at max speed", () => life.play());
      await during(page, "that soup rewinding", () => life.back(3));
    });
    await inPage(
      { attributes: `${ATTRIBUTES} edges="infinite" size="2048x2048" density="35" seed="1"` },
      async (page) => {
        await during(page, "the census of a 2048x2048 soup", async () => {
          if (!(await life.census()).settled) throw new Error("It has not settled.");
        });
        await during(page, "that soup to 10^9, from tiles into HashLife", () => life.step(1e9));
      },
    );
    const slowest = Math.max(...delays);
    const work = `Pause answers, slowest of ${delays.length} clicks`;
    return [...lines, { work, ours: `${slowest.toFixed(0)} ms`, target: "50 ms", holds: slowest <= 50 }];
  },

  /** What prepares other cells or writes them out, at the stated limits. */
  async changes() {
    /** @type {import("./browser.mjs").Line[]} */
    const lines = [];
    /** @type {(page: Page, work: string, action: () => unknown) => Promise<unknown>} */
    const during = async (page, work, action) => lines.push(await longestTask(page, work, () => page.evaluate(action)));
    /** @type {(page: Page, work: string, ...buttons: string[]) => Promise<void>} */
    const pressing = async (page, work, ...buttons) => {
      const press = async () => {
        for (const name of buttons) await page.getByRole("button", { name, exact: true }).first().click();
        // It waits in line behind the change.
        await page.evaluate(() => life.step(0));
      };
      lines.push(await longestTask(page, work, press));
    };

    await inPage({ attributes: `${ATTRIBUTES} density="25" seed="1"` }, async (page) => {
      await during(page, "a new board of 8192x8192", () => (life.setAttribute("size", "8192x8192"), life.step(0)));
      await pressing(page, "a random start on it", "Random");
      await during(page, "that soup as RLE", () => life.export("rle").then(() => {}));
      await during(page, "that soup as macrocell", () => life.export("mc").then(() => {}));
      await during(page, "that soup as PNG", () => life.export("png").then(() => {}));
      await during(page, "that soup as GIF", () => life.export("gif", { generations: 10 }).then(() => {}));
      await during(page, "that soup as a link", () => life.shareUrl().then(() => {}));
      await pressing(page, "that soup onto the plane", "More", "Board", "Infinite");
      await page.evaluate(() => life.step(1));
      await pressing(page, "that soup off the plane", "Wrap");
      await pressing(page, "confirming that", "Cut them off");
      await during(page, "undoing that", () => (life.undo(), life.step(0)));
    });
    for (const edges of ["wrap", "infinite"]) {
      await inPage({ attributes: `${ATTRIBUTES} size="2400x2400" count="2000000" edges="${edges}"` }, async (page) => {
        const where = edges === "wrap" ? "on a torus" : "on the plane";
        await pressing(page, `rotating 2 million cells ${where}`, "More", "Tools", "Select all", "Rotate");
        const share = async () => {
          await page.getByRole("button", { name: "Share", exact: true }).click();
          await page.locator(".preview .counters").waitFor();
          await page.keyboard.press("Escape");
        };
        lines.push(await longestTask(page, `sharing those cells ${where}`, share));
        await pressing(page, `moving and deleting those cells ${where}`, "Move", "Place", "Delete");
      });
    }
    await inPage({ path: "index.html#pattern=empty" }, async (page) => {
      await page.getByRole("button", { name: "My boards" }).click();
      const { boards, ...head } = JSON.parse(readFileSync("tests/fixtures/boards-2.json", "utf8"));
      const many = Array.from({ length: 1000 }, (_, time) => ({ ...boards[0], key: `${time}`, time }));
      const buffer = Buffer.from(JSON.stringify({ ...head, boards: many }));
      await page.locator("#boards [type=file]").setInputFiles({ name: "boards.json", mimeType: "", buffer });
      const listed = () => page.waitForFunction(() => document.querySelectorAll("#boards li").length === 1000);
      await listed();
      await page.keyboard.press("Escape");
      const open = () => page.locator("#my-boards").click().then(listed);
      lines.push(await longestTask(page, "opening a list of 1,000 boards", open));
    });
    return lines;
  },
};
