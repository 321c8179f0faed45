// Tests rules with many states on screen and in the element's members.

import { findHandInCodes, decodeHandIn } from "../../src/web/teaching/formats/hand-in.js";
import { packForPupils } from "../../src/web/teaching/formats/sheet.js";
import { expect, test } from "./fixtures.mjs";
import { axeViolations } from "./host.mjs";
import { download, downloadLines } from "./board-helpers.mjs";
import { clickCells, press, verdict } from "./tasks.mjs";
import { addFiles, createSheet, file, openSheet } from "./teacher.mjs";

/** An electron at the left end of a wire, which lies in row 1 from column 1 on. */
const WIRE = "x = 6, y = 1, rule = WireWorld:P8,3\nBA4C!";
const openWire = (widget) => widget.open(`index.html#pattern=${encodeURIComponent(WIRE)}`);
const statesOf = (page) => page.evaluate(() => life.cells({ states: true }).map((cell) => cell[2]));

test("scripts read and set states", async ({ widget, page }) => {
  await openWire(widget);
  await page.evaluate(() => (life.setState(0, 0, 3), life.step()));
  expect(await page.evaluate(() => [life.board.states, life.getState(3, 1), life.getCell(0, 0)])).toEqual([4, 1, true]);
  expect((await page.evaluate(() => life.cells({ states: true }))).slice(0, 2)).toEqual([
    [0, 0, 3],
    [1, 1, 3],
  ]);
  expect(await widget.stats()).toMatchObject({ population: 7, born: null, last: { died: null } });
  await expect(page.evaluate(() => life.setState(0, 0, 4))).rejects.toThrow("from 0 to 3");
  expect(await page.evaluate(() => life.explain(4, 1))).toMatchObject({
    state: 3,
    next: 1,
    text: "Now: wire. Next: electron head. Electron heads beside it: 1. A wire becomes a head beside exactly 1 or 2.",
  });
});

for (const [width, height] of [
  [360, 740],
  [1366, 650],
]) {
  test(`the legend has each state's colour and pen at ${width}x${height}`, async ({ widget, page }) => {
    await page.setViewportSize({ width, height });
    await openWire(widget);
    await page.getByRole("radio", { name: "electron head" }).click();
    await widget.click(5, 1);
    await page.getByRole("radio", { name: "electron head" }).press("ArrowRight");
    await widget.click(6, 1);
    expect(await statesOf(page)).toEqual([2, 1, 3, 3, 1, 2]);
    await page.mouse.move(0, 0);
    const swatches = await page.locator(".states path").evaluateAll((all) => all.map((it) => it.getAttribute("fill")));
    const cells = [
      await widget.colour(0, 0),
      await widget.colour(2, 1),
      await widget.colour(1, 1),
      await widget.colour(3, 1),
    ];
    expect([cells, new Set(cells).size]).toEqual([swatches, 4]);
    await expect(page.getByRole("radio", { name: "wire" })).toBeInViewport({ ratio: 1 });
    expect(await axeViolations(page)).toEqual([]);
  });
}

test("the names of many states do not run into each other on a phone", async ({ widget, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await widget.open("index.html#pattern=langtons-ant");
  const pens = page.locator(".states label");
  await expect(pens).toHaveCount(10);
  expect(await pens.evaluateAll((all) => all.filter((pen) => pen.scrollWidth > pen.clientWidth))).toEqual([]);
});

test("the chart and its CSV count each state, and what has no meaning is not offered", async ({ widget, page }) => {
  await openWire(widget);
  await page.evaluate(() => life.step(5));
  await widget.section("Chart");
  await widget.press("Step");
  await expect(page.locator(".chart .state")).toHaveCount(3);
  await expect(page.locator(".section .legend")).toContainText(/electron head 0\s*electron tail 0\s*wire 6/);
  const lines = await downloadLines(widget, "Download CSV");
  expect([lines[0], lines[1], lines[6]]).toEqual([
    "generation,population,state 1,state 2,state 3",
    "0,6,1,1,4",
    "5,6,0,1,5",
  ]);
  await widget.section("Learn");
  await expect(widget.button("Identify")).toBeVisible();
  await expect(page.getByText(/^(Predict|Census|Born)$/)).toHaveCount(0);
});

test("the Rule panel has named rules with pictures, and a strip for one row", async ({ widget, page }) => {
  await widget.open();
  await widget.section("Rule");
  await expect(page.locator(".named-rules canvas")).toHaveCount(6);
  await widget.press("Brian’s Brain");
  expect(await widget.board()).toMatchObject({ rule: "/2/3", states: 3 });
  await widget.press("Rule 30");
  await expect(page.locator(".strip button")).toHaveText(["111", "110", "101", "100", "011", "010", "001", "000"]);
  await expect(page.locator(".strip [aria-pressed=true]")).toHaveText(["100", "011", "010", "001"]);
  await widget.press("000", "110");
  expect((await widget.board()).rule).toBe(`W${30 + 1 + 64}`);
  expect(await axeViolations(page)).toEqual([]);
});

test("a task's answer keeps its states on paper, after a reload, and in the marks", async ({ widget, page }) => {
  // Only a wire in the gap keeps the electron going round. A head there would die out with it.
  const pattern = "x = 5, y = 3, rule = WireWorld:P9,7\n.CBA$C3.C$.C.C!";
  const model = { changed: [[4, 4]], states: [3], guesses: [] };
  const sheet = createSheet({ goal: "is=oscillator", pattern, maxEdits: "1", model });
  await openSheet(widget, sheet);
  await press(page, "Hand out", "Print the key");
  await expect(page.locator(".paper svg").last().locator("text")).toHaveText([..."32133333"]);
  await expect(page.locator(".paper")).toContainText("1 = electron head · 2 = electron tail · 3 = wire");

  await page.goto("about:blank");
  await widget.open(`tasks.html#${packForPupils(sheet)}`);
  await clickCells(page, [[4, 4]]);
  await press(page, "Check");
  await expect(verdict(page)).toContainText("Solved!");
  await page.reload();
  await press(page, "Hand in");
  await widget.field("Your name").fill("Ada");
  const handIn = String((await download(widget, "Save as a file")).bytes);
  const [code] = findHandInCodes(handIn);
  expect([code.slice(0, 9), (await decodeHandIn(code)).answers[0].answer]).toEqual(["handin.2.", model]);

  await page.goto(`${widget.site.url}/marks.html`);
  await addFiles(page, file("ada.txt", handIn));
  await expect(page.getByRole("row", { name: /Ada/ })).toContainText("✓");
});
