// Tests that calls, attribute changes and loads take effect in the order in which a script makes them.

import { expect, test } from "./fixtures.mjs";

const EMPTY = `<game-of-life pattern="empty"></game-of-life>`;

test("calls after an un-awaited load apply to its pattern", async ({ widget, page }) => {
  await widget.embed(EMPTY);
  const result = await page.evaluate(async () => {
    life.load(new Blob(["2o$2o!"]));
    life.step(7);
    life.load(new Blob(["3o!"]));
    life.load("no pattern").catch(() => {});
    life.setCell(9, 9);
    await life.step(1);
    return [life.stats.generation, life.stats.last.died, life.cells()];
  });
  expect(result).toEqual([1, 3, [-1, 0, 1].map((y) => [1, y])]);
});

test("a call that had to wait reports its error by life-error", async ({ widget, page }) => {
  await widget.embed(EMPTY);
  const messages = await page.evaluate(async () => {
    const messages = [];
    life.addEventListener("life-error", ({ detail }) => messages.push(detail.message));
    life.load(new Blob(["3o!"]));
    life.setCell(0.5, 0);
    await life.step();
    return messages;
  });
  expect(messages).toEqual([expect.stringContaining("whole numbers")]);
});

test("a small pattern is in place at once, however busy the script has been", async ({ widget, page }) => {
  await widget.embed(EMPTY);
  const populations = () =>
    page.evaluate(() => {
      life.clear();
      life.step(1);
      for (const end = performance.now() + 20; performance.now() < end;);
      life.load("3o!");
      return life.stats.population;
    });
  await expect.poll(populations).toBe(3);
});

test("ready and early calls wait for the src that replaced the first", async ({ widget, page, site }) => {
  await widget.embed(EMPTY);
  await page.route("**/never.rle", () => {});
  site.pages.set("/row.rle", { body: "3o!" });
  const requested = page.waitForRequest("**/never.rle");
  await page.evaluate(() => {
    document.body.innerHTML = `<game-of-life src="never.rle" autoplay></game-of-life>`;
  });
  await requested;
  const result = await page.evaluate(async () => {
    const life = document.querySelector("game-of-life");
    const stepped = life.step(2);
    life.setAttribute("src", "row.rle");
    await life.ready;
    const { population } = life.stats;
    await stepped;
    const { generation } = life.stats;
    life.setAttribute("src", "never.rle");
    await life.load("block");
    return [population, generation, life.paused, life.stats.population];
  });
  expect(result).toEqual([3, 2, true, 4]);
});

test("size and pattern may be set in either order, and leave no stale message", async ({ widget, page }) => {
  await widget.embed(`<game-of-life seed="1"></game-of-life>`);
  const set = (...pairs) =>
    page.evaluate((pairs) => pairs.forEach(([name, value]) => life.setAttribute(name, value)), pairs);
  await set(["size", "10x10"], ["pattern", "glider"]);
  await widget.frames();
  await expect(page.getByText(/cut off/)).toBeHidden();
  await set(["pattern", "gosper-gun"], ["size", "60x40"]);
  await widget.frames();
  expect((await widget.stats()).population).toBe(36);
  await expect(page.getByText(/does not fit/)).toBeHidden();
});

test("new text counts at once, and the same text in new nodes keeps the drawing", async ({ widget, page }) => {
  await widget.embed(`<game-of-life>2o$2o!</game-of-life>`);
  await page.evaluate(() => {
    life.textContent = "3o!";
    life.setCell(9, 9);
  });
  await page.evaluate(() => (life.innerHTML = "<!-- marker --><span>3o!</span>"));
  expect((await widget.stats()).population).toBe(4);
});

test("mode can be set before the element is defined or started", async ({ widget, page }) => {
  await widget.embed(EMPTY);
  const modes = await page.evaluate(async () => {
    const early = document.implementation.createHTMLDocument().createElement("game-of-life");
    early.mode = "explain";
    document.body.append(early);
    const before = early.mode;
    await early.ready;
    const attribute = early.getAttribute("mode");
    early.play();
    return [before, attribute, early.mode];
  });
  expect(modes).toEqual(["explain", "explain", "watch"]);
});

test("a bad lang is reported once", async ({ widget, page }) => {
  await widget.embed(EMPTY);
  await page.evaluate(() => {
    window.count = 0;
    life.addEventListener("life-error", () => window.count++);
    life.lang = "tlh";
  });
  await page.evaluate(() => document.body.append(life));
  await widget.frames();
  expect(await page.evaluate(() => window.count)).toBe(1);
});

test("a script finds a large random start as soon as it looks", async ({ widget, page }) => {
  await widget.embed('<game-of-life pattern="empty"></game-of-life>');
  const result = await page.evaluate(() => {
    life.setAttribute("size", "4096x4096");
    life.randomize({ count: 1000 });
    life.setCell(4000, 4000);
    return [life.board.width, life.getCell(4000, 4000), life.stats.population >= 1000];
  });
  expect(result).toEqual([4096, true, true]);
});

test("a large change is not lost when the element is taken out", async ({ widget, page }) => {
  await widget.embed('<game-of-life pattern="empty"></game-of-life>');
  const width = await page.evaluate(async () => {
    life.size = "8000x8192";
    life.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(life);
    return life.board.width;
  });
  expect(width).toBe(8000);
});
