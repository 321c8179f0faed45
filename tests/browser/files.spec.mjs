// Tests opening, dropping, pasting, downloading and copying pattern files.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures.mjs";
import {
  GLIDER,
  moveToOrigin,
  download,
  dropFile,
  expectCells,
  pressKeys,
  notice,
  picture,
  sortCells,
} from "./board-helpers.mjs";

const samplePath = (name) => resolve("tests/cases", name);
const EXPECTED = JSON.parse(readFileSync(samplePath("expected.json"), "utf8"));

const expectSample = (widget, name) =>
  expect.poll(async () => moveToOrigin(await widget.cells())).toEqual(sortCells(EXPECTED[name].cells));

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("load() reads every sample, or names the cause and changes nothing", async ({ widget, page }) => {
  await widget.embed("<game-of-life></game-of-life>");
  for (const [name, expected] of Object.entries(EXPECTED)) {
    // Playwright passes strings much faster than long arrays.
    const json = await page.evaluate(
      async (binary) => {
        const before = life.cells();
        const file = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
        const error = await life.load(file).catch((error) => error.message);
        return JSON.stringify({ before, error, cells: life.cells(), rule: life.board.rule });
      },
      readFileSync(samplePath(name), "latin1"),
    );
    const { before, cells, rule, error } = JSON.parse(json);
    if (expected.refuse) {
      expect(error, name).toMatch(new RegExp(expected.mentions.join("|"), "i"));
      expect(cells, name).toEqual(before);
    } else {
      expect([error, rule, moveToOrigin(cells)], name).toEqual([undefined, expected.rule, sortCells(expected.cells)]);
    }
  }
});

test("a file arrives by picker, drop and paste", async ({ widget, page }) => {
  await widget.open();
  await widget.section("Files and pictures");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), widget.press("Open a file")]);
  await chooser.setFiles(samplePath("gzip-gun.rle.gz"));
  await expectSample(widget, "gzip-gun.rle.gz");
  expect(await page.evaluate(() => life.paused)).toBe(true);

  await dropFile(widget, samplePath("rle-utf16le.txt"));
  await expectSample(widget, "rle-utf16le.txt");
  await dropFile(widget, samplePath("refuse-01.rle"));
  await expect(notice(widget)).toContainText(/wireworld/i);
  await expectSample(widget, "rle-utf16le.txt");

  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    readFileSync(samplePath("apg-pulsar.txt"), "utf8"),
  );
  await pressKeys(widget, "ControlOrMeta+v");
  await expectSample(widget, "apg-pulsar.txt");
  await expect(notice(widget)).toBeHidden();
});

test("src fetches a file, which keeps its position and generation", async ({ widget, site }) => {
  site.pages.set("/far.rle.gz", { body: gzipSync("#CXRLE Pos=-1000,-37 Gen=5000000000\nx=3,y=3\nbo$2bo$3o!") });
  await widget.embed(`<game-of-life src="far.rle.gz"></game-of-life>`);
  await expectCells(widget, picture(GLIDER, -1000, -37));
  await expect(widget.element.locator(".counters")).toContainText("5,000,000,000");
});

test("a gzip bomb and a cut-off archive are rejected", async ({ widget, page, site }) => {
  site.pages.set("/bomb", { body: gzipSync(Buffer.alloc(80 << 20, "b"), { level: 1 }) });
  site.pages.set("/cut", { body: readFileSync(samplePath("gzip-gun.rle.gz")).subarray(0, 60) });
  await widget.embed(`<game-of-life>${GLIDER}</game-of-life>`);
  const load = (url) => page.evaluate(async (url) => life.load(await (await fetch(url)).blob()), url);
  await expect(load("bomb")).rejects.toThrow("64 MiB");
  await expect(load("cut")).rejects.toThrow(/damaged|cut short/);
  await expectCells(widget, picture(GLIDER));
});

test("a gzip file may have several members, each with its checksum", async ({ widget, page }) => {
  await widget.embed("<game-of-life>OOO</game-of-life>");
  const load = (...members) => page.evaluate((bytes) => life.load(new Uint8Array(bytes)), [...Buffer.concat(members)]);
  const uncompressed = (text) => gzipSync(text, { level: 0 });
  const [start, rest] = ["\nx=3,y=3\nbo$2b", gzipSync("o$3o!")];
  // The first member ends before, at and after the end of a chunk of io/gzip.js.
  for (const length of [100, 1023, 1024, 1025]) {
    const first = uncompressed("#C ".padEnd(length - uncompressed(start).length, "a") + start);
    expect(first).toHaveLength(length);
    await page.evaluate(() => life.clear());
    await load(first, gzipSync(""), rest);
    await expectCells(widget, picture(GLIDER));
  }
  // An empty member ends in zeros of its own, and some tools pad the file with more.
  for (const ending of [[gzipSync("")], [Buffer.alloc(500)], [gzipSync(""), Buffer.alloc(500)]]) {
    await page.evaluate(() => life.clear());
    await load(gzipSync(start), rest, ...ending);
    await expectCells(widget, picture(GLIDER));
  }
  const damaged = Buffer.from(rest);
  damaged[damaged.length - 8] ^= 1;
  for (const last of [damaged, rest.subarray(0, -1), rest.subarray(0, 1)]) {
    await expect(load(gzipSync(start), last)).rejects.toThrow(/damaged|cut short/);
  }
  await expect(load(damaged, gzipSync(""))).rejects.toThrow(/damaged|cut short/);
});

test("a name and comments stay text", async ({ widget, page }) => {
  const markup = `<img src=x onerror="life.clear()">`;
  await widget.open("index.html#pattern=empty");
  await page.evaluate((text) => life.load(text), `#N ${markup}\n#C first\n#C ${markup}\n3o!`);
  await widget.section("Files and pictures");
  await expect(widget.element.locator(".caption b")).toHaveText(markup);
  await expect(widget.element.locator(".comments")).toHaveText(`first\n${markup}`);
  await expect(widget.element.locator("img")).toHaveCount(0);
});

test("each format is downloaded and copied", async ({ widget, page }) => {
  await widget.open(`index.html#pattern=${GLIDER}`);
  await widget.section("Files and pictures");
  for (const [format, fileName, content] of [
    ["RLE", "life.rle", /rule = B3\/S23\nbo\$2bo\$3o!/],
    ["Plaintext", "life.cells", /^\.O\.?\n\.\.O\nOOO$/m],
    ["Life 1.06", "life.lif", /^#Life 1\.06\n1 0\n2 1\n0 2\n1 2\n2 2\n$/],
    ["Macrocell", "life.mc", /^\[M2\]/],
  ]) {
    await page.getByRole("combobox", { name: "Format" }).selectOption(format);
    const { name, bytes } = await download(widget, "Download");
    expect([name, String(bytes)]).toEqual([fileName, expect.stringMatching(content)]);
    await widget.press("Copy");
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(String(bytes));
    await widget.press("Random");
    await page.evaluate((text) => life.load(text), String(bytes));
    await expectCells(widget, picture(GLIDER));
  }
});
