// What becomes of a fault of ours, on either side of the bridge.

import { expect, test } from "./fixtures.mjs";
import { BLINKER_TAG, expectWorkingBlinker } from "./host.mjs";

test("a panic tells the console its message and its place", async ({ widget, page, errors }) => {
  await widget.embed(BLINKER_TAG);
  // A widget that leaves the page copies its game out. This cuts the copy short.
  await page.evaluate(async () => {
    Uint8Array.prototype.slice = () => new Uint8Array(1);
    life.remove();
    await new Promise(requestAnimationFrame);
    delete Uint8Array.prototype.slice;
    document.body.append(life);
  });
  await expect(page.getByRole("alert")).toContainText("has stopped");
  expect(errors.splice(0)).toEqual([expect.stringMatching(/src\/game\/parcel\.rs:\d+.*a parcel of our own/s)]);
});

test("an exception in the page's half stops no widget", async ({ widget, page, errors }) => {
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

test("a program's fraction is refused, and not read as thousands", async ({ widget, page }) => {
  await widget.embed(BLINKER_TAG);
  await expect(page.evaluate(() => life.step(9 / 8))).rejects.toThrow(/1\.125/);
  expect((await widget.stats()).generation).toBe(0);
});
