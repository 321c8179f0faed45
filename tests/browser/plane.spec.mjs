// Tests the infinite plane, the view, changes of edge, and other rules.

import { expect, test } from "./fixtures.mjs";
import {
  GLIDER,
  cellRect,
  submitField,
  expectCells,
  generation,
  pressKeys,
  notice,
  picture,
  touch,
} from "./board-helpers.mjs";

const openPlane = (widget, pattern) => widget.open(`index.html#edges=infinite&pattern=${encodeURIComponent(pattern)}`);

async function isInView(widget, cell) {
  const [[x, y], box] = [await widget.middle(...cell), await widget.canvas.boundingBox()];
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

async function wheel(widget, notches) {
  for (let left = Math.abs(notches); left > 0; left--) await widget.page.mouse.wheel(0, 300 * Math.sign(notches));
}

test("the wheel zooms about the pointer, and drawing hits negative coordinates", async ({ widget, page }) => {
  await openPlane(widget, GLIDER);
  const [x, y] = await widget.middle(-7, -5);
  await page.mouse.move(x, y);
  await wheel(widget, -3);
  await expect.poll(async () => (await cellRect(widget, -7, -5)).width).toBe(64);
  await page.mouse.click(x, y);
  await wheel(widget, 3);
  await expect.poll(async () => (await cellRect(widget, -7, -5)).width).toBeLessThan(8);
  await widget.drag([-30, -20], [-27, -20]);
  await expectCells(widget, [...picture("OOOO", -30, -20), [-7, -5], ...picture(GLIDER)]);
  expect(await widget.colour(-7, -5)).toBe("#000000");
});

test("the right button, the Pan tool and keys move the view, and Fit brings it back", async ({ widget, page }) => {
  await openPlane(widget, GLIDER);
  await widget.section("Tools");
  await widget.press("Pan", "Fit");
  const [x, y] = await widget.middle(0, 0);
  for (const button of ["right", "left"]) {
    await page.mouse.move(400, 300);
    await page.mouse.down({ button });
    await page.mouse.move(450, 280);
    await page.mouse.up({ button });
  }
  expect(await widget.middle(0, 0)).toEqual([x + 100, y - 40]);
  await pressKeys(widget, "d", "d", "d", "d");
  expect(await isInView(widget, [0, 0])).toBe(false);
  await pressKeys(widget, "-", "f");
  expect(await widget.middle(0, 0)).toEqual([x, y]);
  await expectCells(widget, picture(GLIDER));
});

test("a pattern a billion cells wide is shown whole", async ({ widget }) => {
  await openPlane(widget, "#Life 1.06\n-536870912 0\n536870912 134217728");
  for (const cell of await widget.cells()) {
    expect(await isInView(widget, cell)).toBe(true);
    expect(await widget.colour(...cell)).toBe("#000000");
  }
  expect(await widget.colour(0, 0)).toBe("#ffffff");
});

test("max speed skips ever more generations, and Follow keeps up", async ({ widget, page }) => {
  await openPlane(widget, GLIDER);
  await widget.press("Follow");
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await widget.press("Play");
  await expect.poll(() => generation(widget), { timeout: 40_000 }).toBeGreaterThan(100_000);
  await widget.press("Pause");
  await page.evaluate(() => life.step(4 - (life.stats.generation % 4)));
  const distance = (await generation(widget)) / 4;
  await expectCells(widget, picture(GLIDER, distance, distance));
  await expect.poll(() => isInView(widget, [distance, distance])).toBe(true);
});

test("go to generation reaches a billion", async ({ widget }) => {
  await openPlane(widget, "r-pentomino");
  await widget.section("Learn");
  await submitField(widget, "Go to generation", "1,000,000,000");
  await expect.poll(() => widget.stats()).toMatchObject({ generation: 1e9, population: 116, born: null });
  await submitField(widget, "Go to generation", "1102");
  await expect.poll(() => widget.stats()).toMatchObject({ generation: 1102, population: 118 });
});

test("a soup on the plane is counted in every generation, as on a board too large to matter", async ({
  widget,
  page,
}) => {
  await widget.embed(`<game-of-life size="400x400" density="35" seed="1" edges="infinite"></game-of-life>`);
  const [plane, board] = await page.evaluate(async () => {
    const start = await life.export("rle");
    await life.step(300);
    const plane = life.stats;
    await life.load(start.replace("B3/S23", "B3/S23:P1100,1100"));
    await life.step(300);
    return [plane, life.stats];
  });
  expect(plane).toEqual(board);
  expect(plane.born).toBeGreaterThan(1_000_000);
});

test("a long jump shows its progress and can be cancelled", async ({ widget, page }) => {
  await widget.open("index.html#size=500x500&density=30&seed=1");
  await widget.section("Learn");
  await submitField(widget, "Go to generation", "1e12");
  await expect(page.getByRole("progressbar", { name: "Computing" })).toBeVisible();
  await widget.press("Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();
  const reached = await generation(widget);
  await widget.frames(5);
  expect(reached).toBeGreaterThan(0);
  expect(await generation(widget)).toBe(reached);
});

test("switching edges keeps the cells, and asks before it cuts any off", async ({ widget }) => {
  await widget.embed(`<game-of-life lang="de" controls="board" pattern="100o!"></game-of-life>`);
  await widget.section("Spielfeld", "Mehr");
  await widget.press("Verbunden");
  await expect(notice(widget)).toContainText("20 lebende Zellen abschneiden");
  await widget.press("Abbrechen");
  expect((await widget.board()).edges).toBe("infinite");
  await widget.press("Verbunden", "Abschneiden");
  const cells = await widget.cells();
  expect(cells).toHaveLength(80);
  await widget.press("Tot", "Unendlich");
  expect([(await widget.board()).edges, await widget.cells()]).toEqual(["infinite", cells]);
});

test("a rule is chosen by name, text or checkbox, and others are refused by name", async ({ widget, page }) => {
  const rule = async () => (await widget.board()).rule;
  await openPlane(widget, "2o!");
  await widget.section("Rule");
  await widget.press("Day & Night");
  expect(await rule()).toBe("B3678/S34678");
  await submitField(widget, "Rule", "23/36");
  await expect(widget.button("HighLife")).toHaveAttribute("aria-pressed", "true");
  for (const [group, counts] of Object.entries({ Born: "236", Survives: "23" })) {
    for (const name of counts) await page.getByRole("group", { name: group }).getByRole("checkbox", { name }).click();
  }
  for (const refused of ["JvN29", "Codd", "B3/S27H"]) {
    await submitField(widget, "Rule", refused);
    await expect(notice(widget)).toContainText(refused);
  }
  expect(await rule()).toBe("B2/S");
  await widget.press("Step");
  await expectCells(widget, picture("OO .. OO", 0, -1));
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a pinch zooms about its middle and draws nothing", async ({ widget }) => {
    await openPlane(widget, GLIDER);
    const [[x, y], { width }] = [await widget.middle(-5, 3), await cellRect(widget, 0, 0)];
    const fingersAt = (distance) => [-distance, distance].map((offset) => [x + offset, y]);
    await touch(widget, fingersAt(50), fingersAt(75), fingersAt(100));
    await expect.poll(async () => (await cellRect(widget, 0, 0)).width).toBe(2 * width);
    const [movedX, movedY] = await widget.middle(-5, 3);
    expect(Math.hypot(movedX - x, movedY - y)).toBeLessThan(width);
    await expectCells(widget, picture(GLIDER));
  });
});
