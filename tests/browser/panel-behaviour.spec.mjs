// Forms, links and fallbacks say and do what the user sees. The game's own part is tested natively.

import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures.mjs";
import { HEAD, framed, openSection, openShare, visit } from "./host.mjs";
import { enter, notice } from "./playing.mjs";

const sides = (page) => page.evaluate(() => [life.board.width, life.board.height]);

test("a cancelled or refused value gives way to the one in force", async ({ widget }) => {
  await widget.open("index.html#pattern=random");
  await widget.section("Board");
  await enter(widget, "Width", "10");
  await expect(widget.field("Width")).toHaveValue("10");
  await widget.press("Cancel");
  await expect(widget.field("Width")).toHaveValue("80");
  for (const [section, selector, refused] of [
    ["board", "[name=width]", "99999"],
    ["board", "[name=shift]", "1.5"],
    ["board", "[name=count]", "4001"],
    ["board", "[name=density]", "101"],
    ["rule", "[name=rule]", "B9/S"],
    ["modes", ".section [inputmode=decimal]", "quick"],
  ]) {
    await openSection(widget.page, section);
    const field = widget.page.locator(selector);
    const before = await field.inputValue();
    await field.fill(refused);
    await field.press("Enter");
    await expect(notice(widget)).toContainText(refused);
    await expect(field).toHaveValue(before);
  }
});

test("the next button applies a typed size, number of cells or rule", async ({ widget, page }) => {
  await widget.open("index.html#pattern=random");
  await widget.section("Board");
  await widget.field("Number of cells").fill("7");
  await widget.field("Width").fill("20");
  await widget.press("Random");
  expect([await sides(page), (await widget.stats()).population]).toEqual([[20, 50], 7]);

  await widget.field("Number of cells").fill("900");
  await widget.field("Height").fill("60");
  await widget.section("Rule");
  await page.locator("[name=rule]").fill("B36/S23");
  await widget.press("Random");
  expect([await sides(page), (await widget.stats()).population]).toEqual([[20, 60], 900]);
  expect(await page.evaluate(() => life.board.rule)).toBe("B36/S23");
});

test("a button does nothing after a refused size, and keeps a typed number of cells", async ({ widget }) => {
  await widget.open("index.html#pattern=block");
  await widget.section("Board");
  await widget.field("Number of cells").fill("7");
  await widget.field("Width").fill("1");
  await widget.press("Random");
  await expect(notice(widget)).toContainText("“1”");
  expect((await widget.stats()).population).toBe(4);
  await widget.press("Random");
  expect((await widget.stats()).population).toBe(7);
});

for (const side of [50, 2048]) {
  test(`a button waits while a typed size is in question, on ${side} cells a side`, async ({ widget, page }) => {
    await widget.open(`index.html#pattern=random&size=${side}x${side}`);
    await widget.section("Board");
    await widget.field("Width").fill("10");
    await widget.press("Step");
    await page.locator('[data-do="confirm"]').waitFor();
    expect([await sides(page), (await widget.stats()).generation]).toEqual([[side, side], 0]);
    await page.locator('[data-do="confirm"]').click();
    await expect.poll(async () => [await sides(page), (await widget.stats()).generation]).toEqual([[10, side], 1]);
  });
}

test("the experiment's form keeps its values", async ({ widget }) => {
  await widget.open("index.html#pattern=glider");
  await widget.section("Experiment");
  await widget.field("Runs of each").fill("3");
  await widget.section("Rule");
  await widget.section("Experiment");
  await expect(widget.field("Runs of each")).toHaveValue("3");
});

test("Go to generation stands beside the timeline, and the chart's readout follows", async ({ widget, page }) => {
  await widget.open("index.html#pattern=block");
  await enter(widget, "Go to generation", "1E3");
  await widget.section("Chart");
  await page.locator(".readable").press("ArrowRight");
  await expect(page.locator(".readout")).toContainText("population 4");
  await widget.press("Clear", "Language", "Deutsch");
  await expect(page.locator(".readout")).toContainText(/Generation 0: Population 0, 0 geboren/);
});

test("a right prediction still explains a cell, and the rule is a table", async ({ widget, page }) => {
  await widget.open("index.html#pattern=block&mode=predict");
  await widget.press("Check");
  await page.mouse.move(...(await widget.middle(...(await widget.cells())[0])));
  await expect(page.locator(".review")).toContainText("so it survives");
  await widget.canvas.press("e");
  await expect(page.getByRole("row", { name: /^Dead cell/ }).getByRole("cell", { name: "alive" })).toHaveText("3");
});

test("the library's search folds apostrophes, accents and case", async ({ widget, page }) => {
  await widget.open("index.html#pattern=empty");
  await widget.section("Library");
  await page.getByRole("searchbox").fill("kok's");
  await expect(page.locator(".entry b")).toHaveText(["Kok’s galaxy"]);
  await widget.press("Language", "Deutsch");
  await page.getByRole("searchbox").fill("ÜBERLEBT");
  await expect(page.locator(".entry").first()).toBeVisible();
});

test("a paste shows at once, and Play places it", async ({ widget, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await widget.open("index.html#pattern=empty");
  await page.evaluate(() => navigator.clipboard.writeText("2o$2o!"));
  await widget.press("Clear");
  await page.keyboard.press("Control+V");
  await expect.poll(() => widget.colour(40, 25)).not.toBe("#ffffff");
  await widget.press("Play");
  await expect.poll(async () => (await widget.stats()).population).toBe(4);
});

test("preview and link have the colours, the caption, the counters and the language", async ({ widget, page }) => {
  await widget.open("index.html#pattern=collision");
  await page.evaluate(() => life.step(9));
  await widget.section("Colours");
  await page.getByLabel("Cell", { exact: true }).fill("#ff8800");
  await widget.press("Language", "Deutsch");
  const seen = async () => [
    await widget.stats(),
    await widget.colour(...(await widget.cells())[0]),
    await page.locator(".caption").first().innerText(),
  ];
  const before = await seen();
  expect(before[1]).toBe("#ff8800");
  await openShare(page);
  await expect(page.locator(".preview")).toHaveAttribute("colours", "#ff8800 - -");
  const link = await page.locator("[name=link]").inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await widget.ready();
  expect(await seen()).toEqual(before);
  await expect(widget.button("Anfang")).toBeVisible();
});

test("a second link in the same tab brings its own mode", async ({ widget, page }) => {
  await widget.open("index.html#pattern=block&mode=predict");
  await widget.press("Play");
  await widget.open("index.html#pattern=blinker&mode=predict");
  await expect.poll(() => page.evaluate(() => [life.mode, life.stats.population])).toEqual(["predict", 3]);
  await widget.canvas.press("e");
  await widget.open("index.html#pattern=glider");
  await expect.poll(() => page.evaluate(() => life.mode)).toBe("watch");
});

test("a link that is cut off before its pattern says so", async ({ widget }) => {
  await widget.open("index.html#pattern=");
  await expect(notice(widget)).toContainText("damaged or cut short");
  expect(await widget.cells()).toEqual([]);
});

test("a typed address of a single page is linked as it is", async ({ widget, page }) => {
  await page.goto(`${pathToFileURL("dist/game-of-life.html")}#pattern=glider`);
  await widget.ready();
  await openShare(page);
  await page.getByLabel("Address where the app is hosted").fill("https://school.example/7b/life.html");
  await expect(page.locator("[name=link]")).toHaveValue(/^https:\/\/school\.example\/7b\/life\.html#pattern=/);
});

test("Share offers no link that a browser would drop", async ({ widget, page }) => {
  test.slow();
  await widget.open("index.html#pattern=random&size=4096x4096&density=35");
  await widget.press("Share");
  await expect(page.getByRole("dialog")).toContainText("too large for a link", { timeout: 60_000 });
  await expect(page.locator("[name=link], [name=iframe]")).toHaveCount(0);
});

test("a large link can be cancelled", async ({ widget, page }) => {
  await widget.open("index.html#pattern=random&size=4096x4096&density=35");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await widget.press("Share", "Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a script finds a large random start as soon as it looks", async ({ widget, page }) => {
  await widget.embed('<game-of-life pattern="empty"></game-of-life>');
  const found = await page.evaluate(() => {
    life.setAttribute("size", "4096x4096");
    life.randomize({ count: 1000 });
    life.setCell(4000, 4000);
    return [life.board.width, life.getCell(4000, 4000), life.stats.population >= 1000];
  });
  expect(found).toEqual([4096, true, true]);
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

test("the lesson's link to the app keeps the language", async ({ widget, page }) => {
  await widget.open("lesson.html#de");
  await page.getByRole("link", { name: "App" }).click();
  await expect(widget.button("Schritt")).toBeVisible();
});

test("a frame without the clipboard or fullscreen says so", async ({ widget, page, errors }) => {
  const src = "embed.html#pattern=glider&controls=full";
  const allow = "clipboard-read 'none'; fullscreen 'none'";
  await visit(widget, `${HEAD}<iframe src="${src}" width="1000" height="700" allow="${allow}"></iframe>`);
  const frame = await framed(page);
  const press = (name) => frame.getByRole("button", { name, exact: true }).click();
  for (const name of ["More", "Tools", "Paste"]) await press(name);
  await expect(frame.getByRole("dialog")).toContainText("may not read the clipboard");
  await page.keyboard.press("Escape");
  await press("Fullscreen");
  await expect(frame.getByRole("alert")).toContainText("may not use the whole screen");
  // The browser logs each refusal.
  expect(errors.splice(0).filter((error) => !/permissions policy/i.test(error))).toEqual([]);
});
