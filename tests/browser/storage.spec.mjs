// The drawing that the main page keeps.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.mjs";
import { GLIDER, expectCells, notice, picture } from "./playing.mjs";

const KEY = "game-of-life:drawings";
const UNKEPT = /could not keep your drawing/;

async function visitWithStored(widget, text) {
  await widget.open();
  await widget.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await widget.open();
}

async function drawARow(widget) {
  await widget.press("Clear");
  await widget.drag([3, 3], [5, 3]);
  await expectCells(widget, picture("OOO", 3, 3));
}

test("drawings stored in version 1 open", async ({ widget }) => {
  await visitWithStored(widget, readFileSync("tests/fixtures/drawings-1.json", "utf8"));
  await widget.press("Restore my drawing");
  await expectCells(widget, picture(GLIDER, 2, 3));
  expect(await widget.board()).toEqual({ rule: "B3/S23", edges: "wrap", width: 20, height: 12 });
  await widget.press("The one before");
  await expectCells(widget, picture("OOO", -5, -7));
  expect([(await widget.board()).rule, (await widget.stats()).generation]).toEqual(["B36/S23", 12]);
});

test("a drawing outlives a reload, and a stray click on the next visit", async ({ widget, page }) => {
  await widget.open();
  await expect(widget.button("Restore my drawing")).toBeHidden();
  await drawARow(widget);
  await widget.open();
  await widget.click(9, 9);
  await widget.click(9, 9);
  await page.reload();
  await widget.ready();
  await widget.press("The one before");
  await expectCells(widget, picture("OOO", 3, 3));
});

test("blocked storage breaks nothing, and the user is told", async ({ widget, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await widget.open();
  await expect(page.getByText(UNKEPT)).toBeHidden();
  await drawARow(widget);
  await expect(page.getByText(UNKEPT)).toBeVisible();
});

test("full storage is reported until there is room again", async ({ widget, page }) => {
  await widget.open();
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await drawARow(widget);
  await expect(page.getByText(UNKEPT)).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await widget.click(9, 9);
  await expect(page.getByText(UNKEPT)).toBeHidden();
});

test("damaged storage is reported, and the next drawing is kept", async ({ widget, page }) => {
  await visitWithStored(widget, `{"version":1,"drawings":["x = 3, y = 3, rule = ?\\n3o!"]}`);
  await widget.press("Restore my drawing");
  await expect(notice(widget)).toBeVisible();
  await visitWithStored(widget, `{"version":1,"draw`);
  await expect(page.getByText(/drawing is damaged/)).toBeVisible();
  await drawARow(widget);
  await widget.open();
  await widget.press("Restore my drawing");
  await expectCells(widget, picture("OOO", 3, 3));
});

test("embedded widgets store nothing", async ({ widget, page }) => {
  await widget.embed(`<game-of-life controls="full" style="height: 600px"></game-of-life>`);
  await drawARow(widget);
  await widget.open("embed.html#controls=full");
  await drawARow(widget);
  await widget.open("lesson.html");
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie])).toEqual([0, 0, ""]);
});

test("a new rule or size is stored with the drawing, but not with another pattern", async ({ widget, page }) => {
  const stored = () => page.evaluate((key) => localStorage.getItem(key), KEY);
  await widget.open();
  await drawARow(widget);
  await expect.poll(stored).toContain("3o!");
  await page.evaluate(() => (life.setAttribute("rule", "B36/S23"), life.setAttribute("size", "30x20")));
  await expect.poll(stored).toContain("B36/S23:T30,20");
  await page.evaluate(() => (life.randomize(), life.setAttribute("rule", "B2/S")));
  await widget.frames();
  await widget.open();
  await widget.press("Restore my drawing");
  await expectCells(widget, picture("OOO", 3, 3));
  expect(await widget.board()).toEqual({ rule: "B36/S23", edges: "wrap", width: 30, height: 20 });
});

test("the drawing is kept, and not what its run has made of it", async ({ widget, page }) => {
  await widget.open();
  await drawARow(widget);
  await page.evaluate(async () => (await life.step(71), life.undo(), life.redo()));
  await widget.frames();
  await widget.open();
  await widget.press("Restore my drawing");
  await expectCells(widget, picture("OOO", 3, 3));
});
