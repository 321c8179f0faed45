// Tests how rule files and zip archives reach a board, and how a rule travels with that board.

import { gzipSync, strToU8, zipSync } from "fflate";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures.mjs";
import { openShare } from "./host.mjs";
import { dropFile, notice } from "./board-helpers.mjs";
import { file } from "./teacher.mjs";

/** Each cell of state 1 becomes 2, and each of state 2 becomes 1. */
const SWAP = `@RULE Swap
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:none
var a={0,1,2}
var b=a
var c=a
var d=a
1,a,b,c,d,2
2,a,b,c,d,1
@COLORS
2 200 0 100
@NAMES
2 <b>pink</b>
`;
const PATTERN = "x = 3, y = 1, rule = Swap:T9,5\n2AB!";

async function expectSwap(widget) {
  const { page } = widget;
  await widget.ready();
  await expect.poll(() => widget.board()).toMatchObject({ rule: "Swap", states: 3 });
  const states = await page.evaluate(
    async () => (await life.step(), life.cells({ states: true }).map((cell) => cell[2])),
  );
  expect(states).toEqual([2, 2, 1]);
  expect(await widget.colour(3, 2)).toBe("#c80064");
  await expect(page.locator(".states").first()).toContainText("<b>pink</b>");
}

const loadBytes = (page, bytes) =>
  page.evaluate(
    (base64) => life.load(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))),
    Buffer.from(bytes).toString("base64"),
  );

test("a pattern asks for its rule file, survives a broken one, and opens with the right one", async ({
  widget,
  page,
}, info) => {
  await widget.open("index.html#pattern=glider");
  writeFileSync(info.outputPath("swap.rle"), PATTERN);
  await dropFile(widget, info.outputPath("swap.rle"));
  await expect(notice(widget)).toContainText("Open or drop its file, Swap.rule.");
  for (const source of [SWAP.replace("var c=a", "var c=q"), SWAP]) {
    expect(await widget.cells()).toHaveLength(5);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), widget.press("Open a file")]);
    await chooser.setFiles(file("Swap.rule", source));
    if (source !== SWAP) await expect(notice(widget)).toContainText("line 8");
  }
  await expectSwap(widget);
});

test("a pattern and its rule open together, chosen as two files or as a zip", async ({ widget, page }) => {
  await widget.open("index.html#pattern=empty");
  await widget.section("Files and pictures");
  await page.locator("game-of-life [type=file]").setInputFiles([file("a.rle", PATTERN), file("Swap.rule", SWAP)]);
  await expectSwap(widget);

  await widget.embed("<game-of-life></game-of-life>");
  const files = {
    "README.html": strToU8("<p>Hi"),
    "in/Swap.rule": [strToU8(SWAP), { level: 0 }],
    "in/a.rle.gz": gzipSync(strToU8(PATTERN)),
  };
  await loadBytes(page, zipSync(files));
  await expectSwap(widget);
});

test("a zip that is damaged or past a limit is refused, and the board stays", async ({ widget, page }) => {
  await widget.embed('<game-of-life pattern="glider"></game-of-life>');
  const whole = zipSync({ "Swap.rule": strToU8(SWAP), "a.rle": strToU8(PATTERN) });
  const many = zipSync(Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`${index}.rle`, strToU8("o!")])));
  const huge = Buffer.from(zipSync({ "a.rle": new Uint8Array(65 << 20) }, { level: 1 }));
  // The archive's first header now claims a size of 10 bytes.
  huge.writeUInt32LE(10, 22);
  for (const [bytes, message] of [
    [whole.slice(0, 80), "zip archive is damaged"],
    [many, "too many files: the limit is 1,000"],
    [huge, "the limit is 64 MiB"],
    [zipSync({ "word/document.xml": strToU8("<w/>") }), "office document"],
  ]) {
    await expect(loadBytes(page, bytes)).rejects.toThrow(message);
    expect(await widget.cells()).toHaveLength(5);
  }
});

test("addRule() names the rule, and mends a tag that has waited for it", async ({ widget, page }) => {
  await widget.embed('<game-of-life rule="Swap" size="9x5" pattern="2AB!"></game-of-life>');
  await expect(page.evaluate(() => life.addRule("bo$2bo$3o!"))).rejects.toThrow("no rule file");
  const add = (rule) => Promise.all([life.addRule(new Blob([rule])), life.addRule(rule.replace("Swap", "Other"))]);
  expect(await page.evaluate(add, SWAP)).toEqual(["Swap", "Other"]);
  await expectSwap(widget);
  await expect(notice(widget)).toHaveCount(0);
});

test("the rule travels in the tag's text, a link, a downloaded page and My boards", async ({ widget, page }, info) => {
  await widget.embed(`<game-of-life><script type="text/plain">\n${PATTERN}\n${SWAP}</script></game-of-life>`);
  await expectSwap(widget);

  await widget.open("index.html#pattern=empty");
  await page.evaluate((text) => life.load(text), `${PATTERN.replace("B!", "!")}\n${SWAP}`);
  await page.evaluate(() => life.setState(5, 2, 2));
  const link = await page.evaluate(() => life.shareUrl());
  await openShare(page);
  const [saved] = await Promise.all([page.waitForEvent("download"), widget.press("Download as one web page")]);
  await saved.saveAs(info.outputPath("life.html"));
  for (const address of [link, pathToFileURL(info.outputPath("life.html")).href]) {
    await page.goto("about:blank");
    await page.goto(address);
    await expectSwap(widget);
  }
  await widget.open();
  await widget.press("My boards");
  await page.locator("#boards .open").click();
  await expectSwap(widget);
});

test("a stored link with a rule file still opens", async ({ widget }) => {
  await widget.open(readFileSync("tests/fixtures/link-rule-file.txt", "utf8").trim());
  await expectSwap(widget);
});
