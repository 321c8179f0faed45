// Tests that the flash filter slows only what would flash, and that every picture shows a real generation.

import { expect, test } from "./fixtures.mjs";

/** Runs in the page. It plays up to a generation, pauses, and compares each frame with the real cells. */
async function recordFrames(lastGeneration) {
  const canvas = life.shadowRoot.querySelector(".stage canvas");
  const centres = Array.from({ length: 50 * 50 }, (_, at) => {
    const [cell, box] = [life.cellRect(at % 50, Math.floor(at / 50)), canvas.getBoundingClientRect()];
    const [x, y] = [cell.x + cell.width / 2 - box.x, cell.y + cell.height / 2 - box.y];
    return 4 * (Math.floor(y) * canvas.width + Math.floor(x));
  });
  const readFrame = () => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const text = life.shadowRoot.querySelector(".root").innerText;
    return {
      time: performance.now(),
      reds: centres.map((at) => data[at]).join(),
      generation: Number(/Generation\s+(\d+)/.exec(text)[1]),
      isSlowed: text.includes("would flash"),
    };
  };
  // This comes after the widget's own work in a frame.
  const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const frames = [];
  life.play();
  while (life.stats.generation < lastGeneration) frames.push(await nextPaint().then(readFrame));
  life.pause();
  const paused = await nextPaint().then(readFrame);

  const end = life.stats.generation;
  const expectedReds = [];
  await life.reset();
  for (let generation = 0; generation <= end; generation++) {
    const reds = centres.map(() => 255);
    for (const [x, y] of life.cells()) reds[50 * y + x] = 0;
    expectedReds.push(reds.join());
    await life.step();
  }
  const wrongGenerations = [...frames, paused].filter(({ reds, generation }) => reds !== expectedReds[generation]);
  const changeTimes = frames.filter((frame, at) => at && frame.reds !== frames[at - 1].reds);
  return {
    wrongGenerations: wrongGenerations.map(({ generation }) => generation),
    lagAtPause: end - paused.generation,
    changeTimes: changeTimes.map(({ time }) => time),
    slowedFrames: frames.filter(({ isSlowed }) => isSlowed).length,
  };
}

test("the classroom board shows its true cells in every frame, and is not slowed", async ({ widget, page }) => {
  await widget.embed(`<game-of-life size="50x50" edges="dead" count="500" seed="4"></game-of-life>`);
  await widget.frames();
  expect(await page.evaluate(recordFrames, 30)).toMatchObject({ wrongGenerations: [], lagAtPause: 0, slowedFrames: 0 });
});

test("a strobing rule is slowed, and its cells are those that the counter names", async ({ widget, page }) => {
  await widget.embed(`<game-of-life size="50x50" rule="B12345678/S" speed="fast" seed="1"></game-of-life>`);
  await widget.frames();
  const { wrongGenerations, lagAtPause, changeTimes, slowedFrames } = await page.evaluate(recordFrames, 90);
  expect([wrongGenerations, lagAtPause]).toEqual([[], 0]);
  expect(slowedFrames).toBeGreaterThan(0);
  // The first generations do not flash yet.
  const lastChanges = changeTimes.slice(-8);
  expect(lastChanges.filter((time, at) => lastChanges[at + 6] - time < 900)).toEqual([]);
});
