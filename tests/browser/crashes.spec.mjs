// Tests what happens after a panic in Rust, an exception in JavaScript, or running out of memory.

import { recordWasmMemories } from "../../tools/wasm-memories.mjs";
import { expect, test } from "./fixtures.mjs";
import { BLINKER_TAG, expectWorkingBlinker } from "./host.mjs";

const CRASHED = /The game has stopped/;

test("a panic logs its message and its source line", async ({ widget, page, errors }) => {
  await widget.embed(BLINKER_TAG);
  // A widget that leaves the page saves its state outside WebAssembly. This cuts that copy short.
  await page.evaluate(async () => {
    Uint8Array.prototype.slice = () => new Uint8Array(1);
    life.remove();
    await new Promise(requestAnimationFrame);
    delete Uint8Array.prototype.slice;
    document.body.append(life);
  });
  await expect(page.getByRole("alert")).toContainText("has stopped");
  expect(errors.splice(0)).toEqual([
    expect.stringMatching(/storage\/saved_state\.rs:\d+.*the bytes come from save_state/s),
  ]);
});

test("an exception in JavaScript stops no widget", async ({ widget, page, errors }) => {
  await widget.embed(BLINKER_TAG + BLINKER_TAG);
  await page.evaluate(() => {
    const second = document.querySelectorAll("game-of-life")[1];
    const context = second.shadowRoot.querySelector("canvas").getContext("2d");
    context.putImageData = () => {
      delete context.putImageData;
      throw new TypeError("No blit today");
    };
    return second.step();
  });
  await expect.poll(() => errors.splice(0)).toEqual([expect.stringContaining("No blit today")]);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectWorkingBlinker(page);
});

test("when memory runs out, every widget says so, and Restart brings back their start patterns", async ({
  page,
  widget,
}) => {
  await recordWasmMemories(page);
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

  const stepError = await page.evaluate(() => {
    const steps = life.step(2 ** 50).catch((error) => error.message);
    // This takes all 4 GiB away from the allocator. Untouched pages cost nothing.
    const memory = window.memories.at(-1);
    memory.grow(2 ** 16 - memory.buffer.byteLength / 2 ** 16);
    life.setAttribute("size", "8192x8192");
    return steps;
  });
  expect(stepError).toMatch(CRASHED);
  await expect(page.getByRole("alert").filter({ hasText: CRASHED })).toHaveCount(2);

  await widget.button("Restart").last().click();
  await expect(page.getByText(CRASHED)).toHaveCount(0);
  expect(await states()).toEqual(["0: 0,0 1,2 2,2 3,2", "0: 1,0 2,1 0,2 1,2 2,2"]);
  await widget.button("Step").last().click();
  await expect.poll(async () => (await states())[1]).toBe("1: 0,1 2,1 1,2 2,2 1,3");
});
