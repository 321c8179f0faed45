// The board's place on the screen: it holds still while it is used, and fills the screen on request.

import { expect, test } from "./fixtures.mjs";
import { picture } from "./board-helpers.mjs";
import { BLINKER_TAG, HEAD, widgetFrame, setAttributes, visit } from "./host.mjs";

for (const width of [320, 1440]) {
  test(`the board stays under the pointer while it is used, at ${width} px`, async ({ widget, page }) => {
    await page.setViewportSize({ width, height: 800 });
    const place = async () => (await widget.frames(), widget.canvas.boundingBox());
    for (const controls of ["none", "basic", "full"]) {
      await widget.open(`embed.html#pattern=glider&lang=de&size=7x7&controls=${controls}`);
      const before = await place();
      await widget.click(0, 0);
      expect(await place()).toEqual(before);
      for (const key of ["Control+a", "m", "Enter"]) {
        await page.keyboard.press(key);
        expect(await place()).toEqual(before);
      }
      await page.evaluate(() => life.step(123456));
      expect(await place()).toEqual(before);
      await page.goto("about:blank");
    }
    await widget.open("embed.html#pattern=OOO+OOO+..O&size=5x5&lang=de&mode=explain");
    const before = await place();
    for (const cell of picture("O.O.O .OO .OOO ...O")) {
      await page.mouse.move(...(await widget.middle(...cell)));
      expect(await place()).toEqual(before);
    }
  });
}

test("fullscreen gives the widget the whole screen, and gives it back", async ({ widget, page }) => {
  await widget.embed(`<div style="width:400px">${BLINKER_TAG}</div>`);
  await setAttributes(page, { controls: "basic fullscreen" });
  const width = async () => (await widget.canvas.boundingBox()).width;
  await widget.press("Fullscreen");
  await page.waitForFunction(() => document.fullscreenElement === life);
  await expect.poll(width).toBeGreaterThan(700);
  await widget.click(0, 0);
  expect(await widget.colour(0, 0)).toBe("#000000");
  await widget.press("Fullscreen");
  await expect.poll(width).toBe(400);
});

test("where fullscreen is refused, the widget fills its window until Escape", async ({
  widget,
  page,
  site,
  errors,
}) => {
  const tag = '<game-of-life controls="fullscreen" style="width:300px"></game-of-life>';
  site.pages.set("/inner.html", { body: `${HEAD}<script src="game-of-life.js"></script>${tag}` });
  await visit(widget, `${HEAD}<iframe sandbox="allow-scripts" src="inner.html" width="900" height="600"></iframe>`);
  const frame = await widgetFrame(page);
  await frame.getByRole("button", { name: "Fullscreen" }).click();
  await expect(frame.locator(".stage")).toHaveCSS("width", "900px");
  await page.keyboard.press("Escape");
  await expect(frame.locator(".stage")).toHaveCSS("width", "300px");
  expect(errors.splice(0).filter((error) => !/permissions policy/i.test(error))).toEqual([]);
});
