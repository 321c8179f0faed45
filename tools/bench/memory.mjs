// Measures memory use and leaks. WebAssembly memory never shrinks, so its size is also its peak.

import { withPage, wasmMebibytes } from "./browser.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

/**
 * Runs ten rounds, and measures what the last nine add to the first, in WebAssembly and JavaScript together.
 * @param {string} work
 * @param {() => Promise<void>} round runs in the page
 */
function measureGrowth(work, round) {
  return withPage({ attributes: `seed="1"` }, async (page) => {
    const session = await page.context().newCDPSession(page);
    const sizes = async () => {
      await session.send("HeapProfiler.collectGarbage");
      return [await wasmMebibytes(page), (await session.send("Runtime.getHeapUsage")).usedSize / 2 ** 20];
    };
    await page.evaluate(round);
    const first = await sizes();
    for (let rounds = 1; rounds < 10; rounds++) await page.evaluate(round);
    const last = await sizes();
    const growth = last[0] + last[1] - first[0] - first[1];
    /** @param {number[]} sizes */
    const format = ([wasm, script]) => `${wasm.toFixed(1)} + ${script.toFixed(1)} MiB`;
    return {
      work: `Memory (wasm + JS), ${work}`,
      ours: format(last),
      baseline: `after a tenth ${format(first)}`,
      result: `${growth.toFixed(1)} MiB more`,
      target: "2 MiB",
      isMet: growth < 2,
    };
  });
}

/** The run is long enough for the checkpoints to fill the history's budget. */
function measureLargeBoard() {
  return withPage({ attributes: `size="8192x8192" density="35" seed="1"` }, async (page) => {
    await page.evaluate(() => life.step(4096).then(() => life.back(100)));
    const size = await wasmMebibytes(page);
    const work = "Memory (wasm), 8192x8192, 4096 generations and a rewind";
    return { work, ours: `${size.toFixed(0)} MiB`, target: "128 MiB", isMet: size < 128 };
  });
}

/** All that the run adds counts as the blocks' memory, including its stored start, its checkpoints and its chart. */
function measureBlocks() {
  return withPage({ attributes: `pattern="empty" edges="infinite" size="4096x4096"` }, async (page) => {
    const before = await wasmMebibytes(page);
    await page.evaluate(() => (life.randomize({ density: 35, seed: 1 }), life.step(1000)));
    const bytes = ((await wasmMebibytes(page)) - before) / (4096 ** 2 / 2 ** 20);
    const work = "Memory (wasm), 4096x4096 soup on blocks, 1000 generations";
    return { work, ours: `${bytes.toFixed(2)} bytes a cell`, target: "1", isMet: bytes <= 1 };
  });
}

/** @type {import("./browser.mjs").Benchmarks} */
export const memory = {
  memory: async () => [
    await measureLargeBoard(),
    await measureBlocks(),
    await measureGrowth("10^6 generations of the default board", () => life.step(100_000)),
    await measureGrowth("1,000 widgets made and removed", async () => {
      for (let count = 0; count < 100; count++) {
        const widget = document.body.appendChild(document.createElement("game-of-life"));
        await widget.ready;
        await widget.step(10);
        widget.remove();
      }
      await new Promise((resolve) => setTimeout(resolve, 100));
    }),
  ],
};
