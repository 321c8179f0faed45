// Tests how widgets share a page with each other and with the page's own content.

import { recordWasmMemories } from "../../tools/wasm-memories.mjs";
import { expect, scriptName, test } from "./fixtures.mjs";
import { picture } from "./board-helpers.mjs";
import { BLINKER_TAG } from "./host.mjs";

async function embedThirty(widget, tag) {
  await widget.embed(tag.repeat(30));
  await widget.page.evaluate(() => {
    window.all = [...document.querySelectorAll("game-of-life")];
    return Promise.all(window.all.map((each) => each.ready));
  });
}

test("thirty widgets share one instance and stay independent", async ({ widget, page }) => {
  await recordWasmMemories(page);
  await embedThirty(widget, BLINKER_TAG);
  const boards = await page.evaluate(async () => {
    window.all[29].setAttribute("rule", "B/S");
    await Promise.all(window.all.map((each, index) => each.step(index)));
    return window.all.map((each) => [each.stats.generation, each.cells()]);
  });
  const phases = [picture("OOO", 1, 2), picture("O O O", 2, 1)];
  expect(boards).toEqual(boards.map((_, index) => [index, index === 29 ? [] : phases[index % 2]]));
  // The lazy script may start an instance for each of the module's three parts.
  expect(scriptName().includes("lazy") ? [1, 2, 3] : [1]).toContain(await page.evaluate(() => window.memories.length));
});

test("widgets off screen pause, and continue when they come into view", async ({ widget, page }) => {
  await embedThirty(widget, '<game-of-life pattern="glider" speed="fast" autoplay></game-of-life>');
  await page.waitForFunction(() => life.stats.generation > 10);
  expect(await page.evaluate(() => window.all.slice(3).map((each) => each.stats.generation))).toEqual(
    Array(27).fill(0),
  );
  await page.evaluate(() => window.all[29].scrollIntoView());
  await page.waitForFunction(() => window.all[29].stats.generation > 2);
  const pausedAt = (await widget.stats()).generation;
  await page.waitForFunction(() => window.all[29].stats.generation > 12);
  expect((await widget.stats()).generation).toBe(pausedAt);
});

test("a paused widget asks for no frames", async ({ widget, page }) => {
  await widget.embed(BLINKER_TAG);
  await widget.frames(10);
  const requests = await page.evaluate(async () => {
    const request = requestAnimationFrame;
    let requests = 0;
    window.requestAnimationFrame = (callback) => (requests++, request(callback));
    for (let frame = 0; frame < 10; frame++) await new Promise(request);
    return requests;
  });
  expect(requests).toBe(0);
});

test("removing a widget frees its memory", async ({ widget, page }) => {
  await recordWasmMemories(page);
  await widget.embed("");
  await page.evaluate(() => document.createElement("game-of-life").ready);
  const sizes = await page.evaluate(async () => {
    const sizes = [];
    window.removed = [];
    for (let round = 0; round < 12; round++) {
      document.body.innerHTML = '<game-of-life size="2048x2048" density="40" seed="1"></game-of-life>';
      const element = document.body.firstChild;
      await element.step(2);
      await new Promise(requestAnimationFrame);
      element.remove();
      await new Promise(requestAnimationFrame);
      window.removed.push(new WeakRef(element));
      sizes.push(window.memories.at(-1).buffer.byteLength);
    }
    return sizes;
  });
  // Each board has two buffers of half a megabyte, so eight that were kept would add eight megabytes.
  expect(sizes[11] - sizes[3]).toBeLessThan(2 << 20);
  const countAlive = async () => {
    await page.requestGC();
    return page.evaluate(() => window.removed.filter((element) => element.deref()).length);
  };
  await expect.poll(countAlive).toBe(0);
});

test("the wheel and the keys belong to the page until the board is used", async ({ widget, page }) => {
  await widget.embed(
    `<game-of-life size="20x20">OOO</game-of-life><input aria-label="Answer"><div style="height:3000px"></div>`,
  );
  const cellWidth = () => page.evaluate(() => life.cellRect(0, 0).width);
  const scrolled = () => page.evaluate(() => scrollY);
  const width = await cellWidth();
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");

  await page.mouse.move(...(await widget.middle(9, 9)));
  await page.mouse.wheel(0, 40);
  await expect.poll(scrolled).toBe(40);
  await page.keyboard.press("ArrowDown");
  await expect.poll(scrolled).toBe(80);
  await widget.field("Answer").pressSequentially("n r+");
  await expect(widget.field("Answer")).toHaveValue("n r+");
  expect([await cellWidth(), (await widget.stats()).generation]).toEqual([width, 0]);

  await widget.click(9, 9);
  const before = await scrolled();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("n");
  await page.mouse.wheel(0, -240);
  await expect.poll(cellWidth).toBeGreaterThan(width);
  expect([await scrolled(), (await widget.stats()).generation]).toEqual([before, 1]);
});

test("a widget's buttons and fields do not submit the form around it", async ({ widget, page }) => {
  await widget.embed(`<form onsubmit="window.sent = true; return false">
    <game-of-life pattern="glider" controls="step rule"></game-of-life></form>`);
  await widget.press("Step", "More");
  await widget.field("Rule").fill("HighLife");
  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => [life.board.rule, window.sent])).toEqual(["B36/S23", undefined]);
});
