// Tests My boards on the main page: saving, the dialog, downloads and imports, and what earlier releases stored.

import { readFileSync } from "node:fs";
import { Widget, expect, test } from "./fixtures.mjs";
import { GLIDER, download, expectCells, notice, picture } from "./board-helpers.mjs";

const LEGACY_KEY = "game-of-life:drawings";
const ARCHIVE = readFileSync("tests/fixtures/boards-2.json", "utf8");
const ROW = picture("OOOO", 3, 3);

const titles = (page) => page.locator("#boards .open b");
const status = (page) => page.locator("#boards .dialog-footer > [role=status]:not(.undo)");
const warning = (page) => page.locator("#warning [role=alert]");
const itemButton = (page, index, name) =>
  page.locator("#boards [data-key]").nth(index).getByRole("button", { name, exact: true });

async function emptyBin(page) {
  for (const text of [/^Bin/, "Empty the bin", "Delete for good"]) await page.getByText(text).click();
}

async function openBoard(widget, index = 0) {
  await widget.press("My boards");
  await widget.page.locator("#boards .open").nth(index).click();
}

async function drawRow(widget) {
  await widget.press("Clear");
  await widget.drag([3, 3], [6, 3]);
  await expectCells(widget, ROW);
}

async function openWithLegacyDrawings(widget, text) {
  await widget.open();
  await widget.page.evaluate(([key, text]) => localStorage.setItem(key, text), [LEGACY_KEY, text]);
  await widget.open();
}

function importFile(page, buffer) {
  return page
    .locator("#boards [type=file]")
    .setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(buffer) });
}

test("drawings of version 1 are migrated whole, once, and left where they were", async ({ widget, page }) => {
  const stored = readFileSync("tests/fixtures/drawings-1.json", "utf8");
  await openWithLegacyDrawings(widget, stored);
  await openBoard(widget, 0);
  await expectCells(widget, picture(GLIDER, 2, 3));
  expect(await widget.board()).toEqual({ rule: "B3/S23", states: 2, edges: "wrap", width: 20, height: 12 });
  await openBoard(widget, 1);
  await expectCells(widget, picture("OOO", -5, -7));
  expect([(await widget.board()).rule, (await widget.stats()).generation]).toEqual(["B36/S23", 12]);

  await widget.press("My boards");
  await itemButton(page, 0, "Delete").click();
  await expect(titles(page)).toHaveCount(1);
  await widget.open();
  await widget.press("My boards");
  await expect(titles(page)).toHaveCount(1);
  expect(await page.evaluate((key) => localStorage.getItem(key), LEGACY_KEY)).toBe(stored);
});

test("the database of version 2 opens whole, and one of a later version is left alone", async ({ widget, page }) => {
  const { boards } = JSON.parse(ARCHIVE);
  const openDatabase = ([version, boards]) =>
    new Promise((resolve) => {
      const request = indexedDB.open("game-of-life", version);
      request.onupgradeneeded = () => {
        if (!boards) return;
        const [metadataStore, textStore] = ["cards", "texts", "migrated"].map((name) =>
          request.result.createObjectStore(name),
        );
        for (const { texts, ...metadata } of boards) {
          metadataStore.put(metadata, metadata.key);
          textStore.put(texts, metadata.key);
        }
      };
      request.onsuccess = () => resolve(request.result.close());
    });
  await widget.open("embed.html");
  await page.evaluate(openDatabase, [2, boards]);
  await widget.open();
  await widget.press("My boards");
  await expect(titles(page)).toHaveText(["Glider & <block>", "Blinker"]);
  expect(JSON.parse((await download(widget, "Download all boards")).bytes).boards).toEqual(boards);

  await page.evaluate(openDatabase, [99]);
  await widget.open();
  await widget.press("My boards");
  await expect(page.locator("#boards [role=alert]")).toContainText("newer version");
});

test("a double click deletes one board, and the bin outlives a reload", async ({ widget, page }) => {
  await widget.open();
  await widget.press("My boards");
  await importFile(page, ARCHIVE);
  await expect(titles(page)).toHaveCount(2);
  await itemButton(page, 0, "Delete").dblclick();
  await expect(titles(page)).toHaveText(["Blinker"]);
  await itemButton(page, 0, "Delete").click();
  await page.locator("#boards").getByRole("button", { name: "Undo" }).click();
  await expect(page.locator("#boards .undo")).toContainText("Glider & <block>");
  await widget.open();
  await widget.press("My boards");
  await expect(titles(page)).toHaveText(["Blinker"]);
  await page.getByText("Bin (1)").click();
  await widget.press("Bring back");
  await page.locator("#boards .open").first().click();
  await expectCells(widget, picture(GLIDER, 2, 3));
});

test("a download of version 2 opens whole, also as Notepad saves it", async ({ widget, page }) => {
  await widget.open();
  await widget.press("My boards");
  await importFile(page, Buffer.from(`\ufeff${ARCHIVE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(status(page)).toHaveText("Boards imported: 2.");
  await expect(titles(page)).toHaveText(["Glider & <block>", "Blinker"]);
  await importFile(page, ARCHIVE);
  await expect(status(page)).toHaveText("Boards imported: 0. Already here: 2.");

  await page.locator("#boards .open").first().click();
  await expectCells(widget, picture(GLIDER, 2, 3));
  await expect(page.locator(".caption")).toHaveText("Glider & <block> Lives if a<b.");
  await page.evaluate(() => life.step(8));
  await expectCells(widget, [...picture(GLIDER, 4, 5), ...picture("OO OO", 15, 1)]);
  expect((await widget.board()).rule).toBe("B36/S23");
});

test("an import names what is wrong, and takes the valid boards", async ({ widget, page }) => {
  await widget.open();
  await widget.press("My boards");
  for (const [file, message] of [
    ["bo$2bo$3o!", "no download of My boards"],
    [ARCHIVE.slice(0, 200), "damaged or cut short"],
    [ARCHIVE.replace('"version":2', '"version":3'), "newer version"],
    [ARCHIVE.replace('"drawn":[5,4]', '"drawn":[5]'), "Boards imported: 1. Damaged, and left out: 1."],
  ]) {
    await importFile(page, file);
    await expect(status(page)).toContainText(message);
  }
});

test("a drawing outlives a reload at once, its run, and stray clicks on later visits", async ({ widget, page }) => {
  await widget.open();
  await drawRow(widget);
  await page.evaluate(async () => (await life.step(71), life.undo(), life.redo()));
  await widget.click(20, 20);
  for (let visit = 0; visit < 2; visit++) {
    await page.reload();
    await widget.ready();
    await widget.click(9, 9);
    await widget.click(9, 9);
  }
  await page.reload();
  await widget.ready();
  await widget.press("My boards");
  await expect(titles(page)).toHaveText(["Random start", "Random start", "Untitled board"]);
  await page.locator("#boards .open").last().click();
  await expectCells(widget, ROW);
});

test("boards are renamed, duplicated, deleted, brought back and moved to another browser", async ({
  widget,
  page,
  browser,
  site,
}) => {
  await widget.open();
  await drawRow(widget);
  await widget.press("My boards");
  const isPainted = (canvas) => canvas.getContext("2d").getImageData(72, 70, 1, 1).data.join() !== "0,0,0,0";
  await expect.poll(() => page.locator("#boards canvas").evaluate(isPainted)).toBe(true);
  await itemButton(page, 0, "Rename").click();
  await page.keyboard.type("<i>Row</i>\n");
  await itemButton(page, 0, "Duplicate").click();
  await expect(titles(page)).toHaveText(["Copy of <i>Row</i>", "<i>Row</i>"]);
  await itemButton(page, 1, "Delete").click();
  await expect(titles(page)).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("“<i>Row</i>” is back.");

  await page.keyboard.press("Escape");
  await widget.click(9, 9);
  await widget.press("My boards");
  await expect(titles(page)).toHaveText(["<i>Row</i>", "Copy of <i>Row</i>"]);
  const { bytes } = await download(widget, "Download all boards");

  const other = new Widget(await browser.newPage({ locale: "en-GB" }), site);
  await other.open();
  await other.press("My boards");
  await importFile(other.page, bytes);
  await other.page.locator("#boards .open").first().click();
  await expectCells(other, [...ROW, [9, 9]]);
  await other.page.close();
});

test("a board of one's own opens free of a task's limits", async ({ widget, page }) => {
  await widget.open();
  await drawRow(widget);
  await widget.open("index.html#pattern=block&size=9x9&mode=predict&readonly&controls=reset");
  await openBoard(widget);
  await expectCells(widget, ROW);
  await expect(widget.button("Clear")).toBeVisible();
  expect(await page.evaluate(() => [life.mode, life.paused, location.hash])).toEqual(["watch", true, ""]);
  await widget.press("My boards");
  await expect(page.locator("#boards .open")).toHaveText([/On the screen now/]);
});

test("two tabs that go on from one board both keep theirs", async ({ widget, context, site }) => {
  await widget.open();
  await drawRow(widget);
  const other = new Widget(await context.newPage(), site);
  await other.open();
  await openBoard(other);
  await expectCells(other, ROW);
  await other.click(20, 20);
  await widget.click(30, 30);
  await other.press("My boards");
  await expect(titles(other.page)).toHaveCount(2);
  await other.page.locator("#boards .open").first().click();
  await expectCells(other, [...ROW, [30, 30]]);
  await openBoard(widget, 1);
  await expectCells(widget, [...ROW, [20, 20]]);
});

test("forbidden storage is reported once, and the boards can still be opened and downloaded", async ({
  widget,
  page,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await widget.open();
  await expect(warning(page)).toBeHidden();
  await drawRow(widget);
  await expect(warning(page)).toContainText("could not store your board");
  const { boards } = JSON.parse((await download(widget, "Download all boards")).bytes);
  expect(boards.map(({ texts }) => texts[1])).toEqual([expect.stringContaining("4o!")]);
  await widget.press("Close");
  await widget.click(9, 9);
  await widget.press("Random");
  await openBoard(widget);
  await expectCells(widget, [...ROW, [9, 9]]);
  await expect(warning(page)).toBeHidden();
});

test("full storage keeps what it has, and takes the rest once there is room", async ({ widget, page, site }) => {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: site.url, quotaSize: 200_000 });
  await widget.open();
  await drawRow(widget);
  await page.evaluate(async () => {
    await life.load("random");
    life.setAttribute("size", "1500x1500");
    life.randomize({ density: 50 });
    life.setCell(0, 0, !life.getCell(0, 0));
  });
  await expect(warning(page)).toContainText("could not store your board");
  await widget.press("My boards");
  await expect(page.locator("#boards .open")).toHaveText([/Not stored/, /Untitled board/]);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: site.url });
  await itemButton(page, 1, "Delete").click();
  await expect(titles(page)).toHaveText(["Random start"]);
  await emptyBin(page);
  await expect(page.getByText("Not stored")).toBeHidden();
});

test("damaged and newer drawings are kept, and go into the download", async ({ widget, page }) => {
  for (const stored of ['{"version":9,"boards":[]}', '{"version":1,"drawings":[7,"x = 3, y = 3, rule = ?\\n3o!"]}']) {
    await openWithLegacyDrawings(widget, stored);
    await drawRow(widget);
    await widget.press("My boards");
    await expect(page.locator("#boards [role=alert]")).toContainText("damaged or from a newer version");
    expect(JSON.parse((await download(widget, "Download all boards")).bytes).unreadable).toBe(stored);
    expect(await page.evaluate((key) => localStorage.getItem(key), LEGACY_KEY)).toBe(stored);
  }
  await page.locator("#boards .open").nth(1).click();
  await expect(notice(widget)).toContainText("rule");
});

test("a thousand boards are all listed, and only those in view are painted", async ({ widget, page }) => {
  test.slow();
  const { boards, ...header } = JSON.parse(ARCHIVE);
  const many = Array.from({ length: 1000 }, (_, time) => ({
    ...boards[1],
    key: `${time}`,
    title: `No. ${time}`,
    time,
  }));
  await widget.open("index.html#pattern=empty");
  await widget.press("My boards");
  await importFile(page, JSON.stringify({ ...header, boards: many }));
  await expect(titles(page)).toHaveCount(1000, { timeout: 60_000 });
  await expect(titles(page).first()).toHaveText("No. 999");
  await expect(page.locator("#boards canvas").first()).toHaveAttribute("width", "144");
  expect(await page.locator("#boards canvas[width]").count()).toBeLessThan(60);
});

test("the colour scheme outlives a reload, and gives way to a link's", async ({ widget, page }) => {
  await widget.open();
  await widget.section("Colours");
  await widget.press("Dark");
  await widget.open();
  await expect(page.locator(".root")).toHaveAttribute("data-theme", "dark");
  await widget.open("index.html#theme=school");
  await expect(page.locator(".root")).toHaveAttribute("data-theme", "school");
});

test("embedded widgets store nothing", async ({ widget, page }) => {
  await widget.embed(`<game-of-life controls="full" style="height: 600px"></game-of-life>`);
  await drawRow(widget);
  await widget.open("embed.html#controls=full");
  await drawRow(widget);
  await widget.open("lesson.html");
  const stored = async () => [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()];
  expect(await page.evaluate(stored)).toEqual([0, 0, "", []]);
});
