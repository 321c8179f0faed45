import { expect, test } from "./fixtures.mjs";
import { monkey } from "./monkey.mjs";

/** MONKEY_SEEDS=100 tries more. */
const SEEDS = Number(process.env.MONKEY_SEEDS ?? 2);
const CRASHED = /The game has stopped/;

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`a monkey breaks nothing, seed ${seed}`, async ({ page, widget }) => {
    test.slow();
    await widget.embed(`<game-of-life controls="full" seed="${seed}"></game-of-life>`);
    const { faults, ...counts } = await page.evaluate(monkey, { seed, actions: 2000 });
    expect(faults).toEqual([]);
    for (const [situation, count] of Object.entries(counts)) expect(count, situation).toBeGreaterThan(10);
    await widget.frames();
    await expect(page.getByText(CRASHED)).toHaveCount(0);
  });
}

test("when memory runs out, every widget says so, and Restart brings back their starts", async ({ page, widget }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...parts) => {
      const made = await instantiate(...parts);
      window.memory = Object.values((made.instance ?? made).exports).find((part) => part instanceof WebAssembly.Memory);
      return made;
    };
  });
  await widget.embed(`<game-of-life size="5x5">OOO</game-of-life><game-of-life>.O.\n..O\nOOO</game-of-life>`);
  const states = () =>
    page
      .locator("game-of-life")
      .evaluateAll((all) => all.map((one) => `${one.stats.generation}: ${one.cells().join(" ")}`));
  await page.evaluate(async () => {
    life.setCell(0, 0, true);
    await Promise.all([life.step(3), life.nextSibling.step(8)]);
  });
  expect(await states()).not.toContainEqual(expect.stringMatching(/^0/));

  const waiting = await page.evaluate(() => {
    const steps = life.step(2 ** 50).catch((error) => error.message);
    // Untouched pages cost nothing, and the allocator cannot have any past 4 GiB.
    window.memory.grow(2 ** 16 - window.memory.buffer.byteLength / 2 ** 16);
    life.setAttribute("size", "8192x8192");
    return steps;
  });
  expect(waiting).toMatch(CRASHED);
  await expect(page.getByRole("alert").filter({ hasText: CRASHED })).toHaveCount(2);

  await widget.button("Restart").last().click();
  await expect(page.getByText(CRASHED)).toHaveCount(0);
  expect(await states()).toEqual(["0: 0,0 1,2 2,2 3,2", "0: 1,0 2,1 0,2 1,2 2,2"]);
  await widget.button("Step").last().click();
  await expect.poll(async () => (await states())[1]).toBe("1: 0,1 2,1 1,2 2,2 1,3");
});

/** Runs in the page. What each animation frame shows, until a generation is reached and after a pause. */
async function watch(last) {
  const canvas = life.shadowRoot.querySelector(".stage canvas");
  const centres = Array.from({ length: 50 * 50 }, (_, at) => {
    const [cell, box] = [life.cellRect(at % 50, Math.floor(at / 50)), canvas.getBoundingClientRect()];
    const [x, y] = [cell.x + cell.width / 2 - box.x, cell.y + cell.height / 2 - box.y];
    return 4 * (Math.floor(y) * canvas.width + Math.floor(x));
  });
  const look = () => {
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
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const frames = [];
  life.play();
  while (life.stats.generation < last) frames.push(await painted().then(look));
  life.pause();
  const paused = await painted().then(look);

  const [end, truths] = [life.stats.generation, []];
  await life.reset();
  for (let generation = 0; generation <= end; generation++) {
    const reds = centres.map(() => 255);
    for (const [x, y] of life.cells()) reds[50 * y + x] = 0;
    truths.push(reds.join());
    await life.step();
  }
  const untrue = [...frames, paused].filter(({ reds, generation }) => reds !== truths[generation]);
  const changes = frames.filter((frame, at) => at && frame.reds !== frames[at - 1].reds);
  return {
    untrue: untrue.map(({ generation }) => generation),
    behindAtThePause: end - paused.generation,
    changes: changes.map(({ time }) => time),
    slowedFrames: frames.filter(({ isSlowed }) => isSlowed).length,
  };
}

test("the classroom board shows its true cells in every frame, and is not slowed", async ({ widget, page }) => {
  await widget.embed(`<game-of-life size="50x50" edges="dead" count="500" seed="4"></game-of-life>`);
  await widget.frames();
  expect(await page.evaluate(watch, 30)).toMatchObject({ untrue: [], behindAtThePause: 0, slowedFrames: 0 });
});

test("a strobing rule is slowed, and its cells are those that the counter names", async ({ widget, page }) => {
  await widget.embed(`<game-of-life size="50x50" rule="B12345678/S" speed="fast" seed="1"></game-of-life>`);
  await widget.frames();
  const { untrue, behindAtThePause, changes, slowedFrames } = await page.evaluate(watch, 90);
  expect([untrue, behindAtThePause]).toEqual([[], 0]);
  expect(slowedFrames).toBeGreaterThan(0);
  // The first generations are no strobe yet.
  const later = changes.slice(-8);
  expect(later.filter((time, at) => later[at + 6] - time < 900)).toEqual([]);
});
