// Tests the census and the soup search.

import { expect, test } from "./fixtures.mjs";
import { axeViolations } from "./host.mjs";
import { downloadLines, generation } from "./board-helpers.mjs";

test("census() names what is left, in the widget's language, and changes nothing", async ({ widget, page }) => {
  await widget.embed(`<game-of-life pattern="o$2o$b2o$2o!"></game-of-life>`);
  const census = () => page.evaluate(() => life.census());
  expect(await census()).toEqual({
    settled: true,
    after: 148,
    objects: [
      { code: "xs4_33", name: "block", count: 3 },
      { code: "xq4_153", name: "glider", count: 2 },
      { code: "xs6_356", name: "ship", count: 1 },
    ],
  });
  expect(await widget.stats()).toMatchObject({ generation: 0, population: 7 });
  await page.evaluate(() => life.setAttribute("lang", "de"));
  expect((await census()).objects[1].name).toBe("Gleiter");
  await page.evaluate(() => life.load("xs12_330f96"));
  expect((await census()).objects).toEqual([{ code: "xs12_330f96", name: null, count: 1 }]);
});

test("Identify lists what the R-pentomino leaves, and a kind is highlighted on the board", async ({ widget, page }) => {
  await widget.open("index.html#pattern=r-pentomino");
  await widget.section("Learn");
  await widget.press("Identify");
  await expect(page.locator(".result")).toHaveText(
    "After 1,103 generations: 8 blocks, 6 gliders, 4 beehives, 4 blinkers, 1 boat, 1 loaf, 1 ship.",
  );
  expect(await generation(widget)).toBe(0);
  expect((await page.evaluate(() => life.identify())).kind).toBe("unknown");

  await widget.press("1 ship");
  await expect(page.getByText("Framed on the board, in generation 1,103.")).toBeVisible();
  await expect(widget.button("1 ship")).toHaveAttribute("aria-pressed", "true");
  // Only a ship has a dead cell with six live neighbours and two dead corners opposite each other.
  const cells = await widget.cells();
  const isAlive = (x, y) => cells.some((cell) => cell[0] === x && cell[1] === y);
  const [x, y] = cells.find(([x, y]) => {
    const sides = isAlive(x - 1, y + 1) && isAlive(x + 1, y + 1) && isAlive(x, y + 2);
    return sides && ((isAlive(x - 1, y) && isAlive(x + 1, y + 2)) || (isAlive(x + 1, y) && isAlive(x - 1, y + 2)));
  });
  expect(await widget.colour(x, y + 1)).not.toBe("#ffffff");
  expect(await axeViolations(page)).toEqual([]);
  await widget.press("1 ship");
  expect(await widget.colour(x, y + 1)).toBe("#ffffff");
});

test("a gun's census shows progress, can be cancelled, and ends by itself", async ({ widget, page }) => {
  await widget.open("index.html#pattern=gosper-gun");
  await widget.section("Learn");
  await widget.press("Census");
  await expect(page.getByRole("progressbar", { name: "Waiting for it to settle" })).toBeVisible();
  await widget.press("Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page.locator(".result")).toBeEmpty();
  await widget.press("Census");
  const unsettled = /^It did not settle within \d\d,\d{3} generations\.$/;
  await expect(page.locator(".result")).toHaveText(unsettled, { timeout: 30_000 });
});

test("a soup search is charted beside Catagolue, exported, and opens its soups", async ({ widget, page }) => {
  await widget.open("index.html#pattern=empty");
  await widget.section("Experiment");
  await widget.field("Soups").fill("200");
  await widget.field("Search seed (optional)").fill("1");
  await widget.press("Search");
  await expect(page.getByText(/^200 soups gave/)).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole("row", { name: /^block \d\d.* 30\.89$/ })).toBeVisible();
  await expect(page.getByText("Adam P. Goucher")).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);

  const lines = await downloadLines(widget, "Download all kinds as CSV");
  const rows = lines.slice(1).map((line) => line.split(","));
  const total = rows.reduce((sum, row) => sum + Number(row[2]), 0);
  await expect(page.locator(".search-summary")).toContainText(
    `${total.toLocaleString("en")} objects of ${rows.length} kinds`,
  );
  const [, name, count, share, published] = rows.find(([code]) => code === "xs4_33");
  expect([name, share, published]).toEqual(["block", ((100 * count) / total).toFixed(4), "30.8900"]);

  const longest = page.getByRole("button", { name: /^Longest-lived/ });
  const lifespan = Number((await longest.textContent()).replace(/\D/g, ""));
  await longest.click();
  expect((await page.evaluate(() => life.census())).after).toBe(lifespan);
  await page.locator('[data-command="highlight"]').first().click();
  await expect.poll(() => generation(widget)).toBe(lifespan);

  await widget.field("Soups").fill("100000");
  await widget.press("Search", "Cancel");
  await expect(page.getByText(/^Cancelled after [\d,]+ of 100,000 soups/)).toBeVisible();
});
