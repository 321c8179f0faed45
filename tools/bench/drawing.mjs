// Measures a whole frame of the widget, beside a bare putImageData of the same size.

import { gollyPattern, writeSoup } from "./golly.mjs";
import { withPage, loadPattern, waitForPaint } from "./browser.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

/** The largest board has its own target, since it has 32 cells for each pixel of the canvas, and all are counted. */
const LARGE_BOARD_TARGET_MS = 20;

/** Runs in the page. Each figure is the best of three medians of 40 frames, in milliseconds. */
async function timeFrames() {
  const canvas = /** @type {HTMLCanvasElement} */ (life.shadowRoot?.querySelector(".stage canvas"));
  if (canvas.width !== 1920 || canvas.height !== 1080) throw new Error(`A canvas of ${canvas.width}x${canvas.height}.`);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [request, put] = [requestAnimationFrame.bind(window), context.putImageData.bind(context)];
  let blits = 0;
  context.putImageData = (image, x, y) => void (put(image, x, y), blits++);

  /** @param {() => void} requestFrame */
  const median = async (requestFrame) => {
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
        requestFrame();
      });
    }
    return times.sort((a, b) => a - b)[20];
  };
  const image = new ImageData(new Uint8ClampedArray(4 * 1920 * 1080).fill(255), 1920, 1080);
  let [ours, blit] = [Infinity, Infinity];
  for (let run = 0; run < 3; run++) {
    // Pausing changes nothing, but makes the widget paint the board again.
    ours = Math.min(ours, await median(() => life.pause()));
    blit = Math.min(blit, await median(() => requestAnimationFrame(() => context.putImageData(image, 0, 0))));
  }
  return { ours, blit };
}

/**
 * Zooms in with the wheel until a cell is `pixels` wide.
 * @param {Page} page
 * @param {number} pixels
 */
async function zoomTo(page, pixels) {
  const cellWidth = () => page.evaluate(() => Math.round(life.cellRect(1024, 0).x - life.cellRect(0, 0).x) / 1024);
  await page.mouse.move(960, 540);
  await page.keyboard.down("Control");
  while ((await cellWidth()) < pixels) {
    await page.mouse.wheel(0, -8);
    await waitForPaint(page);
  }
  await page.keyboard.up("Control");
  if ((await cellWidth()) !== pixels) throw new Error(`No zoom of ${pixels} px a cell.`);
}

/**
 * @param {string} work
 * @param {string} path
 * @param {(page: Page) => Promise<unknown>} [setUp]
 * @param {number} [targetMs] a target in milliseconds, in place of the usual one
 */
function measureFrame(work, path, setUp, targetMs) {
  const attributes = `controls="none" style="width: 1920px; height: 1080px"`;
  return withPage({ attributes, viewport: { width: 1920, height: 1200 } }, async (page) => {
    await loadPattern(page, path);
    // The widget grows by the height of what it shows besides the board, so that the canvas is 1080 pixels high.
    await page.locator(".stage").evaluate((stage) => (life.style.height = `${2 * 1080 - stage.clientHeight}px`));
    await waitForPaint(page);
    await setUp?.(page);
    await waitForPaint(page);
    const { ours, blit } = await page.evaluate(timeFrames);
    return {
      work: `1920x1080 frame, ${work}`,
      ours: `${ours.toFixed(2)} ms`,
      baseline: `putImageData ${blit.toFixed(2)} ms`,
      result: `${(ours / blit).toFixed(2)}x the time`,
      target: targetMs ? `${targetMs} ms` : "2.5x",
      isMet: targetMs ? ours <= targetMs : ours / blit <= 2.5,
    };
  });
}

/** Runs in the page. Returns the frames a second, and the median time of the widget's own frame in milliseconds. */
async function timeDoughnut(/** @type {boolean} */ isTurning) {
  const canvas = /** @type {HTMLCanvasElement} */ (life.shadowRoot?.querySelector(".doughnut canvas"));
  const request = requestAnimationFrame.bind(window);
  /** @type {number[]} */
  const times = [];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      times.push(performance.now() - start);
      if (isTurning) canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true }));
    });
  life.play();
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const [start, first] = [performance.now(), times.length];
  await new Promise((resolve) => setTimeout(resolve, 3000));
  const measured = times.slice(first).sort((a, b) => a - b);
  return { rate: (1000 * measured.length) / (performance.now() - start), time: measured[measured.length >> 1] };
}

/** @param {boolean} isTurning */
function measureDoughnut(isTurning) {
  const attributes = `show="doughnut" speed="60" seed="1" style="height: 900px"`;
  return withPage({ attributes, viewport: { width: 1440, height: 900 } }, async (page) => {
    const { rate, time } = await page.evaluate(timeDoughnut, isTurning);
    return {
      work: `Default board with its doughnut at 1440x900, running${isTurning ? " and turning" : ""}`,
      ours: `${time.toFixed(1)} ms a frame`,
      result: `${rate.toFixed(0)} frames a second`,
      target: "60",
      isMet: rate >= 59,
    };
  });
}

/** @type {import("./browser.mjs").Benchmarks} */
export const drawing = {
  doughnut: async () => [await measureDoughnut(false), await measureDoughnut(true)],
  async drawing() {
    const [torus, plane] = [writeSoup(2048, "B3/S23", "torus"), writeSoup(2048, "B3/S23", "plane")];
    return [
      await measureFrame("torus, 1 px a cell", torus, (page) => zoomTo(page, 1)),
      await measureFrame("torus, 8 px a cell", torus, (page) => zoomTo(page, 8)),
      await measureFrame("torus, all of 2048x2048", torus),
      await measureFrame(
        "torus, all of 8192x8192",
        writeSoup(8192, "B3/S23", "torus"),
        undefined,
        LARGE_BOARD_TARGET_MS,
      ),
      await measureFrame("plane, 1 px a cell", plane, (page) => zoomTo(page, 1)),
      await measureFrame("plane, all of a 2048x2048 soup", plane),
      await measureFrame("plane, all of the soup after 2^14", writeSoup(512, "B3/S23", "plane"), (page) =>
        page.evaluate(() => life.step(2 ** 14).then(() => life.fit())),
      ),
      await measureFrame("plane, all of metapixel-galaxy", gollyPattern("HashLife/metapixel-galaxy.mc.gz")),
    ];
  },
};
