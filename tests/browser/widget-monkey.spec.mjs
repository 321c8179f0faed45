// Gives one widget thousands of random inputs and calls, and checks that it stays consistent.

import { expect, test } from "./fixtures.mjs";
import { runMonkey } from "./monkey.mjs";

/** Set MONKEY_SEEDS=100 to try more seeds. */
const SEEDS = Number(process.env.MONKEY_SEEDS ?? 2);

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`a monkey breaks nothing, seed ${seed}`, async ({ page, widget }) => {
    test.slow();
    await widget.embed(`<game-of-life controls="full" seed="${seed}"></game-of-life>`);
    const { errors, ...counts } = await page.evaluate(runMonkey, { seed, actions: 2000 });
    expect(errors).toEqual([]);
    for (const [situation, count] of Object.entries(counts)) expect(count, situation).toBeGreaterThan(10);
    await widget.frames();
    await expect(page.getByText("The game has stopped")).toHaveCount(0);
  });
}
