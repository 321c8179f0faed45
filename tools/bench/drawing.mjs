// A whole frame of the widget, beside a bare putImageData of the same size.

import { collected, soup } from "./golly.mjs";
import { inPage, load, rest } from "./browser.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

/** In milliseconds. The largest board has 32 cells for each pixel of the canvas, and all are counted. */
const LARGE_FRAME = 20;

/** Runs in the page. Each figure is the best of three medians of 40 frames, in milliseconds. */
async function timeFrames() {
  const canvas = /** @type {HTMLCanvasElement} */ (life.shadowRoot?.querySelector(".stage canvas"));
  if (canvas.width !== 1920 || canvas.height !== 1080) throw new Error(`A canvas of ${canvas.width}x${canvas.height}.`);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [request, put] = [requestAnimationFrame.bind(window), context.putImageData.bind(context)];
  let blits = 0;
  context.putImageData = (image, x, y) => void (put(image, x, y), blits++);

  /** @param {() => void} askForFrame */
  const median = async (askForFrame) => {
    /** @type {number[]} */
    const times = [];
    while (times.length < 40) {
      await new Promise((resolve, reject) => {
        window.requestAnimationFrame = (callback) =>
          request((time) => {
            const [start, before] = [performance.now(), blits];
            callback(time);
            if (blits === before) reject(new Error("Nothing was drawn."));
            resolve(times.push(performance.now() - start));
          });
        askForFrame();
      });
    }
    return times.sort((a, b) => a - b)[20];
  };
  const image = new ImageData(new Uint8ClampedArray(4 * 1920 * 1080).fill(255), 1920, 1080);
  let [ours, blit] = [Infinity, Infinity];
  for (let run = 0; run < 3; run++) {
    // Any command has the board painted anew.
    ours = Math.min(ours, await median(() => life.pause()));
    blit = Math.min(blit, await median(() => requestAnimationFrame(() => context.putImageData(image, 0, 0))));
  }
  return { ours, blit };
}

/**
 * Zooms in with the wheel until a cell is so many pixels wide.
 * @param {Page} page
 * @param {number} pixels
 */
async function zoomTo(page, pixels) {
  const span = () => page.evaluate(() => Math.round(life.cellRect(1024, 0).x - life.cellRect(0, 0).x) / 1024);
  await page.mouse.move(960, 540);
  await page.keyboard.down("Control");
  while ((await span()) < pixels) {
    await page.mouse.wheel(0, -8);
    await rest(page);
  }
  await page.keyboard.up("Control");
  if ((await span()) !== pixels) throw new Error(`No zoom of ${pixels} px a cell.`);
}

/**
 * @param {string} work
 * @param {string} path
 * @param {(page: Page) => Promise<unknown>} [arrange]
 * @param {number} [longest] a target in milliseconds, in place of the usual one
 */
function draw(work, path, arrange, longest) {
  const attributes = `controls="none" style="width: 1920px; height: 1080px"`;
  return inPage({ attributes, viewport: { width: 1920, height: 1200 } }, async (page) => {
    await load(page, path);
    // Whatever the widget shows besides the board comes on top.
    await page.locator(".stage").evaluate((stage) => (life.style.height = `${2 * 1080 - stage.clientHeight}px`));
    await rest(page);
    await arrange?.(page);
    await rest(page);
    const { ours, blit } = await page.evaluate(timeFrames);
    return {
      work: `1920x1080 frame, ${work}`,
      ours: `${ours.toFixed(2)} ms`,
      beside: `putImageData ${blit.toFixed(2)} ms`,
      result: `${(ours / blit).toFixed(2)}x the time`,
      target: longest ? `${longest} ms` : "2.5x",
      holds: longest ? ours <= longest : ours / blit <= 2.5,
    };
  });
}

/** Runs in the page. Frames a second, and the median time of the widget's own frame in milliseconds. */
async function timeDoughnut(/** @type {boolean} */ turns) {
  const canvas = /** @type {HTMLCanvasElement} */ (life.shadowRoot?.querySelector(".doughnut canvas"));
  const request = requestAnimationFrame.bind(window);
  /** @type {number[]} */
  const times = [];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      times.push(performance.now() - start);
      if (turns) canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true }));
    });
  life.play();
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const [start, first] = [performance.now(), times.length];
  await new Promise((resolve) => setTimeout(resolve, 3000));
  const measured = times.slice(first).sort((a, b) => a - b);
  return { rate: (1000 * measured.length) / (performance.now() - start), time: measured[measured.length >> 1] };
}

/** @param {boolean} turns */
function doughnut(turns) {
  const attributes = `show="doughnut" speed="60" seed="1" style="height: 900px"`;
  return inPage({ attributes, viewport: { width: 1440, height: 900 } }, async (page) => {
    const { rate, time } = await page.evaluate(timeDoughnut, turns);
    return {
      work: `Default board with its doughnut at 1440x900, running${turns ? " and turning" : ""}`,
      ours: `${time.toFixed(1)} ms a frame`,
      result: `${rate.toFixed(0)} frames a second`,
      target: "60",
      holds: rate >= 59,
    };
  });
}

/** @type {import("./browser.mjs").Rows} */
export const drawing = {
  doughnut: async () => [await doughnut(false), await doughnut(true)],
  async drawing() {
    const [torus, plane] = [soup(2048, "B3/S23", "torus"), soup(2048, "B3/S23", "plane")];
    return [
      await draw("torus, 1 px a cell", torus, (page) => zoomTo(page, 1)),
      await draw("torus, 8 px a cell", torus, (page) => zoomTo(page, 8)),
      await draw("torus, all of 2048x2048", torus),
      await draw("torus, all of 8192x8192", soup(8192, "B3/S23", "torus"), undefined, LARGE_FRAME),
      await draw("plane, 1 px a cell", plane, (page) => zoomTo(page, 1)),
      await draw("plane, all of a 2048x2048 soup", plane),
      await draw("plane, all of the soup after 2^14", soup(512, "B3/S23", "plane"), (page) =>
        page.evaluate(() => life.step(2 ** 14).then(() => life.fit())),
      ),
      await draw("plane, all of metapixel-galaxy", collected("HashLife/metapixel-galaxy.mc.gz")),
    ];
  },
};
