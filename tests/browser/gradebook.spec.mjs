// Tests marks.html, where a teacher grades a class: which sheet it grades by, and what it stores, shows and prints.

import { readFileSync } from "node:fs";
import { encodeHandIn } from "../../src/web/teaching/formats/hand-in.js";
import { patternFingerprint, termsFingerprint } from "../../src/web/teaching/formats/fingerprints.js";
import { findSheet, writeSheetFile } from "../../src/web/teaching/formats/sheet.js";
import { expect, test } from "./fixtures.mjs";
import { axeViolations } from "./host.mjs";
import { download, picture } from "./board-helpers.mjs";
import { getCells, clickCells, press } from "./tasks.mjs";
import { addFiles, file, openSheet, createSheet, storeItem } from "./teacher.mjs";

const fixtureFile = (name) => file(name, readFileSync(`tests/marking/${name}`));
const rowsOf = (page) => page.locator(".scroller tbody tr");
const EXPECTED_ROWS = [/Ada\s*1\s*✓/, /Bob\s*0\s*✗/];

function writeHandIn(sheet, name, entry) {
  const [task] = sheet.items;
  const answers = [
    { task: task.id, pattern: patternFingerprint(task), terms: termsFingerprint(task), attempts: 1, ...entry },
  ];
  return encodeHandIn({ sheet: sheet.id, title: sheet.title, name, time: 0, answers });
}

test("an old backup among My sheets grades the class only if the teacher chooses it", async ({ widget, page }) => {
  for (const name of ["teacher-sheet.json", "old-backup.json"]) {
    await openSheet(widget, await findSheet(String(fixtureFile(name).buffer)));
  }
  await widget.open("marks.html");
  await addFiles(page, fixtureFile("class-clean.zip"));
  await expect(rowsOf(page)).toHaveText(EXPECTED_ROWS);
  await expect(page.locator(".other-sheets")).toContainText("Hand-ins made on exactly this version: 0 of 2");
  expect(await axeViolations(page)).toEqual([]);
  await widget.button("Mark by this sheet").dblclick();
  await expect(rowsOf(page)).toHaveText([/Ada\s*0/, /Bob\s*1/]);
  await page.reload();
  await expect(rowsOf(page)).toHaveText([/Ada\s*0/, /Bob\s*1/]);
});

test("a cleared class comes back, after a reload too, with the teacher's separator", async ({ widget, page }) => {
  await widget.open("marks.html");
  await addFiles(page, fixtureFile("teacher-sheet.json"), fixtureFile("class-clean.zip"));
  await page.getByRole("combobox").selectOption("CSV with semicolons");
  await widget.button("Clear this page").dblclick();
  await expect(rowsOf(page)).toHaveCount(0);
  await press(page, "Undo");
  await expect(rowsOf(page)).toHaveText(EXPECTED_ROWS);
  await press(page, "Clear this page");
  await expect(widget.button("Undo")).toBeVisible();
  await page.reload();
  await page.getByText("Bin (1)").click();
  await press(page, "Bring back");
  await expect(rowsOf(page)).toHaveText(EXPECTED_ROWS);
  expect(String((await download(widget, "Download CSV")).bytes)).toMatch(/^"Ada";.*;1;1;1\r$/m);
});

test("the next visit begins a new class, and the last keeps its grades without its sheet", async ({ widget, page }) => {
  await openSheet(widget, await findSheet(String(fixtureFile("teacher-sheet.json").buffer)));
  await widget.open("marks.html");
  await addFiles(page, fixtureFile("class-clean.zip"));
  await expect(rowsOf(page)).toHaveText(EXPECTED_ROWS);
  await widget.open("tasks.html");
  await press(page, "Delete");
  await widget.open("marks.html");
  const earlier = page.getByRole("link", { name: "Week 3, hand-ins: 2" });
  await expect(earlier).toBeVisible();
  await expect(rowsOf(page)).toHaveCount(0);
  await earlier.click();
  await expect(rowsOf(page)).toHaveText(EXPECTED_ROWS);
});

for (const version of ["session", 1]) {
  test(`a class that was stored in version ${version} opens`, async ({ widget, page }) => {
    const text = readFileSync(`tests/fixtures/class-${version}.json`, "utf8");
    if (version === "session") {
      // Another page writes it, because a marks.html that is still starting would already import it.
      await widget.open("tasks.html");
      await page.evaluate((text) => sessionStorage.setItem("game-of-life:marks", text), text);
      await widget.open("marks.html");
    } else {
      await widget.open("marks.html");
      await storeItem(page, { kind: "class", key: "stored", value: JSON.parse(text) });
      await page.reload();
      await page.getByRole("link", { name: "Week 3, hand-ins: 2" }).click();
    }
    await expect(rowsOf(page)).toHaveText(EXPECTED_ROWS);
    for (let visit = 0; visit < 2; visit++) {
      await page.reload();
      await expect(rowsOf(page)).toHaveText(EXPECTED_ROWS);
    }
  });
}

test("code that the clock has stopped is undecided, and can be graded again", async ({ widget, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  await widget.open("marks.html");
  await addFiles(page, fixtureFile("six-right-hand-ins.txt"));
  await page.clock.install();
  // The first request gets no answer, as when the laptop falls asleep.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => Object.assign(Worker.prototype, { postMessage, hasSlept: true });
  });
  await press(page, "Run and mark");
  await expect.poll(() => page.evaluate(() => Worker.prototype.hasSlept)).toBe(true);
  await page.clock.fastForward("05:00");
  await expect(page.locator('td[data-grade="solved"]')).toHaveCount(29, { timeout: 45_000 });
  await expect(page.locator('td[data-grade="undecided"]')).toHaveCount(1);
  expect(String((await download(widget, "Download CSV")).bytes)).toMatch(/^"P0",.*,4,1,5,\?,1,1,1,1\r$/m);
  await press(page, "Go on marking");
  await expect(page.locator('td[data-grade="solved"]')).toHaveCount(30, { timeout: 15_000 });
});

test("the teacher sees what a pupil predicted, also if it was wrong", async ({ widget, page }) => {
  await widget.open("course.html");
  // The blinker lies from (2, 3) to (4, 3). Its middle stays, and two cells are born.
  await clickCells(page, picture("OOO", 2, 3));
  await press(page, "Check", "Hand in");
  await widget.field("Your name").fill("Ada");
  const code = await widget.field("Hand-in code").inputValue();
  await widget.open("marks.html");
  await addFiles(page, file("ada.txt", code));
  await press(page, "not solved");
  await expect(page.locator("figcaption")).toHaveText("Generation 0 ✗ right: 2, missed: 2, wrong: 1");
  await expect(page.locator(".grids .wrong")).toHaveAttribute("d", /^M3 3m[^M]*$/);
  expect(await axeViolations(page)).toEqual([]);
});

test("a draft is shown beside the answer, and is not graded", async ({ widget, page }) => {
  const sheet = createSheet({ goal: "is=still" });
  const [answer, draft] = ["OO OO", "OOO"].map((rows) => ({ changed: picture(rows, 2, 2), guesses: [] }));
  await widget.open("marks.html");
  await addFiles(
    page,
    file("a.json", writeSheetFile(sheet)),
    file("a.txt", writeHandIn(sheet, "Ada", { answer, draft })),
  );
  await press(page, "solved");
  await expect.poll(() => getCells(page)).toEqual(answer.changed);
  await press(page, "Latest work, not marked");
  await expect.poll(() => getCells(page)).toEqual(draft.changed);
});

test("every row is printed", async ({ widget, page }) => {
  const sheet = createSheet(...Array(12).fill({ goal: "is=still" }));
  const answer = { changed: [], guesses: [] };
  const codes = Array.from({ length: 32 }, (_, number) => writeHandIn(sheet, `Pupil ${number}`, { answer }));
  await widget.open("marks.html");
  await addFiles(page, file("a.json", writeSheetFile(sheet)), file("class.txt", codes.join("\n")));
  await expect(rowsOf(page)).toHaveCount(32);
  await page.emulateMedia({ media: "print" });
  // This is the width of A4 within its margins.
  await page.setViewportSize({ width: 688, height: 1000 });
  const overflow = (box) => [box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth];
  expect(await page.locator(".scroller").evaluate(overflow)).toEqual([0, 0]);
});
