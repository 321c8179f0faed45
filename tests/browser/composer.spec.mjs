// The composer: what it keeps, what it warns of, and what it prints.

import { readFileSync } from "node:fs";
import { createCourseSheet } from "../../src/web/teaching/course/sheet.js";
import { patternFingerprint, matchesPattern } from "../../src/web/teaching/formats/fingerprints.js";
import { findSheet, getTasks, writeSheetFile } from "../../src/web/teaching/formats/sheet.js";
import { expect, test } from "./fixtures.mjs";
import { axeViolations } from "./host.mjs";
import { download, nextGeneration, picture } from "./board-helpers.mjs";
import { openSheet, createSheet, storeItem } from "./teacher.mjs";
import { getCells, clickCells, press } from "./tasks.mjs";

const ROW_OF_FOUR = "x = 4, y = 1, rule = B3/S23:T12,12\noooo!";
const downloadSheet = async (widget) => findSheet(String((await download(widget, "Save as a file")).bytes));
const expandItem = (page, number) =>
  page
    .locator(".item-toggle")
    .nth(number - 1)
    .click();

test("answers belong to a pattern for as long as it has the same cells", async ({ widget, page }) => {
  const sheet = createSheet({ goal: "is=still", pattern: ROW_OF_FOUR });
  const stored = patternFingerprint(sheet.items[0]);
  await openSheet(widget, sheet);
  await expandItem(page, 1);
  await press(page, "Step", "Reset");
  await clickCells(page, [[1, 1]]);
  await press(page, "Undo");
  expect(await downloadSheet(widget)).toMatchObject(sheet);

  await clickCells(page, [[1, 1]]);
  expect(matchesPattern((await downloadSheet(widget)).items[0], stored)).toBe(false);
  await page.reload();
  await expandItem(page, 1);
  await clickCells(page, [[1, 1]]);
  await press(page, "Hand out");
  expect(matchesPattern((await findSheet(await widget.field("Link").inputValue())).items[0], stored)).toBe(true);
});

test("answers belong to our own patterns also in the core's spelling", async ({ widget, page }) => {
  await widget.open("tasks.html");
  const blank = JSON.parse(readFileSync("tests/marking/teacher-sheet.json", "utf8")).items[0];
  for (const task of [blank, ...getTasks(createCourseSheet({ say: String }))]) {
    const pattern = await page.evaluate(async (pattern) => {
      const life = Object.assign(document.createElement("game-of-life"), { pattern });
      const service = life[Symbol.for("game-of-life.teachingService")]();
      await life.ready;
      return service.drawing();
    }, task.pattern);
    expect(pattern).not.toBe(task.pattern);
    expect([
      matchesPattern({ pattern }, patternFingerprint(task)),
      matchesPattern(task, patternFingerprint({ pattern })),
    ]).toEqual([true, true]);
  }
});

test("a task that solves itself, cannot be solved or is mistyped is named in the form's words", async ({
  widget,
  page,
}) => {
  const block = "x = 2, y = 2, rule = B3/S23:T12,12\n2o$2o!";
  const cases = [
    [{ goal: "predictions=2", pattern: ROW_OF_FOUR }, "From generation 2 on nothing changes"],
    [{ goal: "predictions=1", pattern: block }, "there is nothing to predict"],
    [{ goal: "is=still", pattern: block }, "already meets the goal"],
    [{ goal: "is=still", editable: "20 20 3 3" }, "lies off the board"],
    [{ goal: "is=still", maxEdits: "0" }, "may change 0 cells"],
    [{ goal: "cells=6", maxEdits: "5" }, "cannot reach the number of live cells"],
    [{ goal: "is=still", maxEdits: "two" }, "type a whole number such as 3"],
    [{ goal: "is=still cells=x" }, "Condition 2 needs a whole number from 0 to 1,000,000."],
    [{ goal: "is=still period=02" }, "Conditions 1 and 2 cannot both hold."],
    [{ goal: "is=still", editable: "here" }, "Where pupils may change cells: “here” is not allowed."],
  ];
  await openSheet(widget, createSheet(...cases.map(([task]) => task)));
  await expect(page.locator(".items > li > p")).toContainText(cases.map(([, words]) => words));
  await press(page, "Try as a pupil");
  await expect(page.getByRole("dialog")).toContainText("The sheet cannot go out yet");
  await expect(page.locator("body")).not.toContainText(/Attribute|max-edits|is=still/);
});

test("a prediction has no hidden limits, which come back with another goal", async ({ widget, page }) => {
  const blinker = "x = 3, y = 1, rule = B3/S23:T12,12\n3o!";
  await openSheet(widget, createSheet({ goal: "is=still", pattern: blinker, maxEdits: "two", editable: "0 0 2 2" }));
  await expandItem(page, 1);
  const goal = page.getByRole("combobox", { name: "Condition 1", exact: true });
  await goal.selectOption("predictions=1");
  await press(page, "Try as a pupil");
  const life = page.locator("dialog game-of-life");
  await expect(life).toHaveAttribute("goal", "predictions=1");
  expect(await life.evaluate((life) => ["max-edits", "editable"].filter((name) => life.hasAttribute(name)))).toEqual(
    [],
  );
  await press(page, "Back to the sheet");
  await goal.selectOption("is=still");
  await expect(widget.field("How many cells pupils may change")).toHaveValue("two");
});

test("the printed key shows the changes, on the same grid as the sheet", async ({ widget, page }) => {
  await openSheet(
    widget,
    createSheet({ goal: "predictions=11", pattern: "x = 5, y = 4, rule = B3/S23\nbo2bo$o$o3bo$4o!" }),
  );
  await press(page, "Hand out");
  const printed = {};
  for (const name of ["sheet", "key"]) {
    await press(page, `Print the ${name}`);
    await expect(page.locator(".paper svg")).toHaveCount(12);
    printed[name] = await page.locator(".paper svg").evaluateAll((grids) =>
      grids.map((grid) => {
        const count = (name) => grid.querySelector(name).getAttribute("d").split("M").length - 1;
        return { box: grid.getAttribute("viewBox"), cells: count(".cells"), changing: count(".changing") };
      }),
    );
    await press(page, "Close");
  }
  const { sheet, key } = printed;
  expect(sheet).toEqual(key.map(({ box }, generation) => ({ box, cells: generation ? 0 : 9, changing: 0 })));
  // The lightweight spaceship has 9 and 12 cells in turn.
  expect(key.map(({ cells }) => cells)).toEqual(key.map((_, generation) => (generation % 2 ? 12 : 9)));
  const ship = picture(".O..O O.... O...O OOOO.");
  const either = new Set([...ship, ...nextGeneration(ship)].map(String));
  expect(key[0].changing).toBe(2 * either.size - 9 - 12);
});

test("deleted sheets come back from the bin after a reload, and a double click deletes one", async ({
  widget,
  page,
}) => {
  await widget.open("tasks.html");
  const released = ["A", "B", "C"].map((title, changed) => [
    `game-of-life:sheet:${title}`,
    writeSheetFile({ ...createSheet(), title, changed: changed + 1 }),
  ]);
  await page.evaluate((entries) => entries.forEach((entry) => localStorage.setItem(...entry)), released);
  await page.reload();
  const [titles, remove] = [page.locator(".cards b"), widget.button("Delete").first()];
  await remove.dblclick();
  await expect(titles).toHaveText(["B", "A"]);
  await remove.click();
  await expect(titles).toHaveText(["A"]);
  await press(page, "Undo");
  await expect(titles).toHaveText(["B", "A"]);
  await page.reload();
  await page.getByText("Bin (1)").click();
  expect(await axeViolations(page)).toEqual([]);
  await press(page, "Bring back");
  await expect(titles).toHaveText(["C", "B", "A"]);
});

test("a deleted task, a pattern and a model answer come back from the bin after a reload", async ({ widget, page }) => {
  const model = { changed: picture("OO OO", 1, 1), guesses: [] };
  const sheet = createSheet(
    { goal: "is=still", task: "First" },
    { goal: "is=still", pattern: ROW_OF_FOUR },
    { goal: "cells>=4", model },
  );
  await openSheet(widget, sheet);
  await expandItem(page, 2);
  await expect.poll(() => getCells(page)).toHaveLength(4);
  await press(page, "Clear");
  await expandItem(page, 3);
  await expect(page.getByText("✓ Model answer")).toBeVisible();
  await press(page, "Model answer");
  await expect.poll(() => getCells(page)).toHaveLength(4);
  await clickCells(page, [[5, 5]]);
  await widget.button("Delete").first().dblclick();
  await expect(page.locator(".item-toggle")).toHaveCount(2);

  await page.reload();
  await page.getByText("Bin (3)").click();
  for (const title of ["Task 1: First", "Task 2: Start pattern", "Task 3: Model answer"]) {
    await page.locator(".bin li", { hasText: title }).getByRole("button").click();
  }
  expect((await downloadSheet(widget)).items).toMatchObject(sheet.items);
  // The versions that they replaced are in the bin now.
  await expect(page.locator(".bin b")).toHaveText(["Task 3: Model answer", "Task 2: Start pattern"]);
});

test("version 1 of a text in the bin comes back", async ({ widget, page }) => {
  await widget.open("tasks.html");
  const value = JSON.parse(readFileSync("tests/fixtures/sheet-item-1.json", "utf8"));
  await storeItem(page, { kind: "sheet", key: "a", value: writeSheetFile(createSheet()) });
  await storeItem(page, { kind: "sheet-item", key: "b", deleted: 2, value });
  await page.reload();
  await page.getByRole("link", { name: /^Sheet/ }).click();
  await page.getByText("Bin (1)").click();
  await press(page, "Bring back");
  expect((await downloadSheet(widget)).items).toEqual([value.item]);
});

test("a second tab follows the sheet, and loses nothing of it", async ({ widget, page, context }) => {
  await openSheet(widget, createSheet({ goal: "is=still" }));
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole("textbox", { name: "Title" }).fill("Renamed");
  await expect(widget.field("Title")).toHaveValue("Renamed");
  await press(page, "Add a text");
  await expect(other.locator(".item-toggle")).toHaveCount(2);
  await other.getByRole("link", { name: "My sheets" }).click();
  await expect(other.locator(".cards b")).toHaveText(["Renamed"]);
  await expect(other.locator(".bin")).toHaveCount(0);
});
