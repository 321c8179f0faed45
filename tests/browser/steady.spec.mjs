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
