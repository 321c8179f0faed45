// Tests the attributes, members and events that docs/element.md promises.

import Ajv from "ajv";
import { readFileSync } from "node:fs";
import { createManifest } from "../../tools/manifest.mjs";
import { expect, test } from "./fixtures.mjs";
import { GLIDER, picture } from "./board-helpers.mjs";
import { BLINKER_TAG, setAttributes } from "./host.mjs";

const readManifest = () => JSON.parse(readFileSync("dist/custom-elements.json", "utf8"));
const declared = (kind) => readManifest().modules[0].declarations[0][kind];
const sortedNames = (list) => list.map(({ name }) => name).sort();
const LIFE = "B3/S23";
const board = (edges, width = null, height = null, rule = LIFE) => ({ rule, states: 2, edges, width, height });

/** Embeds a tag for each string of attributes, and returns the state that each one opens with. */
async function openTags(widget, tags) {
  await widget.embed(tags.map((attributes) => `<game-of-life ${attributes}></game-of-life>`).join(""));
  return widget.page.locator("game-of-life").evaluateAll(async (all) => {
    await Promise.all(all.map((each) => each.ready));
    const alert = (each) => each.shadowRoot.querySelector("[role=alert]")?.textContent;
    return all.map((each) => ({ board: each.board, cells: each.cells(), ...each.stats, alert: alert(each) }));
  });
}

test("the types and the manifest name exactly the element's attributes and members", async ({ widget, page }) => {
  expect(readManifest()).toEqual(createManifest(readFileSync("dist/game-of-life.d.ts", "utf8")));
  await widget.embed(BLINKER_TAG);
  const actual = await page.evaluate(() => ({
    attributes: [...life.constructor.observedAttributes].sort(),
    own: Object.keys(life),
    members: Object.entries(Object.getOwnPropertyDescriptors(life.constructor.prototype))
      .filter(([name]) => !/^constructor$|Callback$/.test(name))
      .map(([name, { value, set }]) => `${name} ${value ? "method" : set ? "field" : "readonly"}`)
      .sort(),
  }));
  expect(actual).toEqual({
    attributes: sortedNames(declared("attributes")),
    own: [],
    members: declared("members")
      .map(({ name, kind, readonly }) => `${name} ${readonly ? "readonly" : kind}`)
      .sort(),
  });
});

test("the manifest follows its schema, and links each attribute with its property", () => {
  const schema = JSON.parse(readFileSync("node_modules/custom-elements-manifest/schema.json", "utf8"));
  const ajv = new Ajv({ strict: false });
  expect(ajv.validate(schema, readManifest()), ajv.errorsText()).toBe(true);
  const fields = declared("members").filter(({ attribute }) => attribute);
  expect(fields.map(({ attribute, name }) => [attribute, name])).toEqual(
    declared("attributes").map(({ name, fieldName }) => [name, fieldName]),
  );
  expect([...declared("members"), ...declared("attributes")].filter(({ description }) => !description)).toEqual([]);
});

test("every declared event bubbles out, with its detail", async ({ widget, page }) => {
  await widget.embed(BLINKER_TAG);
  await page.evaluate(
    async (types) => {
      window.details = {};
      for (const type of types) document.addEventListener(type, ({ detail }) => (window.details[type] = detail));
      life.play();
      life.pause();
      life.setCell(0, 0, true);
      life.setCell(0, 0, false);
      await life.load("x = 3, y = 3, rule = nonsense\n3o!").catch(() => {});
      life.mode = "predict";
    },
    sortedNames(declared("events")),
  );
  await widget.press("Close");
  for (const cell of picture("..... ..O.. .O... ..O.. ....O")) await widget.click(...cell);
  await widget.press("Check");
  await page.evaluate(() => ((life.goal = "is=still"), life.check()));
  const details = await page.evaluate(() => window.details);
  expect(Object.keys(details).sort()).toEqual(sortedNames(declared("events")));
  expect(details).toMatchObject({
    "life-change": await widget.stats(),
    "life-error": { message: expect.stringContaining("nonsense") },
    "life-answer": { correct: false, missed: [[3, 2]], extra: [[4, 4]] },
    "life-result": { solved: false },
  });
});

test("life-change fires at most once a frame, and listeners may call any method", async ({ widget, page }) => {
  await widget.embed('<game-of-life pattern="glider" speed="max"></game-of-life>');
  const times = await page.evaluate(() => {
    const times = [];
    life.addEventListener("play", () => life.setCell(0, 0, true));
    life.addEventListener("life-edit", () => (life.cells(), life.fit(), life.export("rle")));
    return new Promise((resolve) => {
      life.addEventListener("pause", () => (life.clear(), life.remove(), resolve(times)));
      life.addEventListener("life-change", () => times.push(document.timeline.currentTime) === 8 && life.pause());
      life.play();
    });
  });
  expect(new Set(times).size).toBe(8);
  expect(await widget.cells()).toEqual([]);
});

test("listeners that undo each other do not lock the page", async ({ widget, page }) => {
  await widget.embed(BLINKER_TAG);
  await page.evaluate(() => {
    life.addEventListener("play", () => life.pause());
    life.addEventListener("pause", () => life.play());
    life.play();
  });
  await widget.frames(3);
  expect((await widget.stats()).population).toBe(3);
});

test("a bare tag has the defaults", async ({ widget, page }) => {
  const [first, second] = await openTags(widget, ["", ""]);
  expect(first).toMatchObject({ board: board("wrap", 80, 50), generation: 0 });
  expect(Math.abs(first.population - 400)).toBeLessThan(120);
  expect(first.cells).not.toEqual(second.cells);
  expect(await page.evaluate(() => [life.paused, life.mode])).toEqual([true, "watch"]);
  await expect(widget.element.getByRole("button")).toHaveText(["Play", "Step", "Example", "Random", "Clear"]);
  await expect(widget.element.getByRole("slider", { name: "Speed" })).toHaveAttribute("aria-valuetext", "normal");
});

test("an attribute wins over the pattern, and the pattern over the default", async ({ widget }) => {
  const torus = 'pattern="x = 3, y = 1, rule = B36/S23:T9,7 3o!"';
  const placed = "#CXRLE Pos=-5,-7 Gen=12\nx = 3, y = 1\n3o!";
  const cases = {
    [torus]: { board: board("wrap", 9, 7, "B36/S23") },
    [`${torus} rule="23/3" edges="dead" size="5x5"`]: { board: board("dead", 5, 5), cells: picture("OOO", 1, 2) },
    'pattern="glider"': { board: board("wrap", 32, 20), population: 5 },
    'pattern=" GLIDER " edges=" Infinite " rule=" b36/s23 "': { board: board("infinite", null, null, "B36/S23") },
    [`pattern="${GLIDER}"`]: { board: board("infinite"), cells: picture(GLIDER) },
    [`pattern="${GLIDER}" size=" 9 X 7 "`]: { board: board("wrap", 9, 7), cells: picture(GLIDER, 3, 2) },
    [`pattern="${GLIDER}" edges="dead"`]: { board: board("dead", 80, 50) },
    [`pattern="${placed}"`]: { cells: picture("OOO", -5, -7), generation: 12 },
    'pattern="OOOO" size="3x3"': { cells: [], alert: expect.stringContaining("does not fit") },
    'pattern="empty"': { board: board("wrap", 80, 50), cells: [] },
    'density="100" size="4x3"': { population: 12 },
    'density="100" count="17"': { population: 17 },
  };
  expect(await openTags(widget, Object.keys(cases))).toMatchObject(Object.values(cases));
});

test("a seed fixes the start, as an attribute and in randomize()", async ({ widget, page }) => {
  const [first, same, other] = await openTags(widget, ['seed="7"', 'seed="7"', 'seed="8"']);
  expect(same.cells).toEqual(first.cells);
  expect(other.cells).not.toEqual(first.cells);
  expect(await page.evaluate(() => (life.randomize({ seed: 8 }), life.cells()))).toEqual(other.cells);
  expect(await page.evaluate(() => (life.randomize({ count: 9 }), life.stats.population))).toBe(9);
  expect(await page.evaluate(() => (life.randomize({ density: 100 }), life.stats.population))).toBe(4000);
});

test("a bad value names its attribute and what it accepts", async ({ widget, page }) => {
  const accepted = {
    pattern: "library id",
    size: "3 to 8192",
    edges: "wrap, dead, infinite",
    rule: "B3/S23",
    density: "0 to 100",
    count: "whole number",
    seed: "whole number",
    speed: "slow, normal, fast, max",
    theme: "classic, school, dark, contrast",
    controls: "full, basic, none",
    mode: "watch, edit, explain, predict",
    lang: "en, de",
  };
  const entries = Object.entries(accepted);
  const results = await openTags(
    widget,
    entries.map(([name]) => `${name}="what?"`),
  );
  entries.forEach(([name, text], index) => expect(results[index].alert).toMatch(RegExp(`${name}:.*${text}`)));
  await setAttributes(page, { pattern: "glider" });
  await expect(widget.element.getByRole("alert")).toHaveCount(0);
});

test("changing an attribute takes effect at once, and keeps the cells", async ({ widget, page }) => {
  await widget.embed(BLINKER_TAG);
  await setAttributes(page, { size: "9x8", edges: "wrap", rule: "HighLife", speed: "FAST", theme: "school" });
  expect([await widget.board(), await widget.cells()]).toEqual([board("wrap", 9, 8, "B36/S23"), picture("OOO", 1, 2)]);
  expect(await widget.colour(1, 2)).toBe("#ffff00");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "fast");
  await setAttributes(page, { controls: "step, reset", lang: "de" });
  await expect(page.getByRole("button")).toHaveText(["Schritt", "Anfang"]);
  await setAttributes(page, { controls: "none", readonly: "" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await widget.click(0, 0);
  expect((await widget.stats()).population).toBe(3);
  await setAttributes(page, { readonly: null });
  await widget.click(0, 0);
  expect(await page.evaluate(() => [life.getCell(0, 0), life.mode])).toEqual([true, "edit"]);
  await setAttributes(page, { autoplay: "" });
  expect(await page.evaluate(() => [life.paused, life.mode])).toEqual([false, "watch"]);
  await setAttributes(page, { mode: "explain", pattern: "block" });
  expect(await page.evaluate(() => [life.paused, life.mode, life.stats.population])).toEqual([true, "explain", 4]);
  await setAttributes(page, { pattern: null });
  await page.evaluate(() => (life.textContent = "OO"));
  await expect.poll(async () => (await widget.stats()).population).toBe(2);
});

test("the language is the nearest one above", async ({ widget, page }) => {
  await widget.embed(`<section lang="de-AT">${BLINKER_TAG}</section>`);
  await expect(widget.button("Schritt")).toBeVisible();
  await page.evaluate(() => (document.querySelector("section").lang = "tlh"));
  await expect(widget.button("Step")).toBeVisible();
});

test("the CSS variables override the theme, also when they change later", async ({ widget, page }) => {
  expect(sortedNames(declared("cssProperties"))).toEqual(["--life-alive", "--life-dead", "--life-grid"]);
  await widget.embed(
    `<div style="--life-alive: red; --life-dead: #00f; --life-grid: rgb(0 255 0)">${BLINKER_TAG}</div>`,
  );
  const colours = async () => [await widget.colour(2, 2), await widget.colour(0, 0)];
  expect(await colours()).toEqual(["#ff0000", "#0000ff"]);
  const hasGreen = await widget.canvas.evaluate((canvas) => {
    const row = canvas.getContext("2d").getImageData(0, canvas.height / 2, canvas.width, 1).data;
    return new Uint32Array(row.buffer).includes(0xff00ff00);
  });
  expect(hasGreen).toBe(true);
  await page.evaluate(() => life.parentNode.style.setProperty("--life-alive", "hsl(180 100% 50%)"));
  await expect.poll(colours).toEqual(["#00ffff", "#0000ff"]);
  await page.evaluate(() => life.parentNode.removeAttribute("style"));
  await expect.poll(colours).toEqual(["#000000", "#ffffff"]);
});

test("step, back, reset, clear, undo and redo keep cells and counters together", async ({ widget, page }) => {
  await widget.embed(BLINKER_TAG);
  const [flat, upright] = [picture("OOO", 1, 2), picture("O O O", 2, 1)];
  const stateAfter = async (action) => (await page.evaluate(action), [await widget.cells(), await widget.stats()]);
  const last = { born: 2, survived: 1, died: 2 };
  const stats = (n) => ({ generation: n, population: 3, born: 2 * n, survived: n, died: 2 * n, last });
  const zero = { generation: 0, born: 0, survived: 0, died: 0 };
  expect(await stateAfter(() => life.step())).toEqual([upright, stats(1)]);
  expect(await stateAfter(() => life.step(999))).toEqual([flat, stats(1000)]);
  expect(await stateAfter(() => life.back())).toEqual([upright, stats(999)]);
  expect(await stateAfter(() => life.back(900))).toEqual([upright, stats(99)]);
  expect(await stateAfter(() => life.setCell(2, 1, false))).toEqual([
    upright.slice(1),
    { ...stats(99), population: 2 },
  ]);
  expect(await stateAfter(() => life.undo())).toEqual([upright, stats(99)]);
  expect(await stateAfter(() => life.redo())).toMatchObject([upright.slice(1), {}]);
  expect(await stateAfter(() => life.reset())).toMatchObject([flat, zero]);
  expect(await stateAfter(() => life.clear())).toMatchObject([[], zero]);
  expect(await stateAfter(() => life.undo())).toMatchObject([flat, zero]);
});

test("a long step lets the page draw, and pause() ends it", async ({ widget, page }) => {
  await widget.embed('<game-of-life size="1000x1000" density="35"></game-of-life>');
  const generation = await page.evaluate(async () => {
    const stepping = life.step(1e9);
    while (life.stats.generation < 3) await new Promise(requestAnimationFrame);
    life.pause();
    await stepping;
    return life.stats.generation;
  });
  expect(generation).toBeLessThan(1e9);
});

test("calls on a new element wait for it, in their order", async ({ widget, page }) => {
  await widget.embed("");
  const cells = await page.evaluate(async () => {
    const element = document.createElement("game-of-life");
    element.load("OOO");
    await element.step();
    return element.cells();
  });
  expect(cells).toEqual(picture("O O O", 1, -1));
});

test("load takes text, a Blob or bytes, and rejects bad input without a change", async ({ widget, page }) => {
  await widget.embed('<game-of-life pattern="empty"></game-of-life>');
  const loaded = await page.evaluate(async () => {
    const boards = [];
    for (const source of ["O.O", new Blob(["OO"]), new TextEncoder().encode("3o!")]) {
      await life.load(source);
      boards.push(life.cells());
    }
    return boards;
  });
  expect(loaded).toEqual(["O.O", "OO", "OOO"].map((row) => picture(row)));
  await expect(page.evaluate(() => life.load("x = 1, y = 1, rule = B9/S\no!"))).rejects.toThrow(/B9/);
  await expect(page.evaluate(() => life.load(42))).rejects.toThrow(/string, a Blob/);
  await expect(page.evaluate(() => life.step(-1))).rejects.toThrow(/whole number/);
  await expect(page.evaluate(() => life.export("bmp"))).rejects.toThrow(/rle, cells/);
  await expect(page.evaluate(() => life.setCell(0.5, 0, true))).rejects.toThrow(/whole numbers/);
  expect(await widget.cells()).toEqual(picture("OOO"));
});

test("export gives each format", async ({ widget, page }) => {
  await widget.embed(`<game-of-life>${GLIDER}</game-of-life>`);
  const files = await page.evaluate(async () => {
    const files = {};
    for (const format of ["rle", "cells", "life106", "mc", "grid", "csv"]) files[format] = await life.export(format);
    for (const format of ["png", "gif"]) {
      const blob = await life.export(format);
      files[format] = [blob.type, (await createImageBitmap(blob)).width > 0];
    }
    return files;
  });
  expect(files).toEqual({
    rle: expect.stringContaining("bo$2bo$3o!"),
    cells: expect.stringMatching(/^\.O\.?\n\.\.O\nOOO$/m),
    life106: expect.stringMatching(/^#Life 1\.06\n(#.*\n)*1 0\n2 1\n0 2\n1 2\n2 2\n$/),
    mc: expect.stringMatching(/^\[M2\]/),
    grid: "5 5\n0 0 0 0 0\n0 0 1 0 0\n0 0 0 1 0\n0 1 1 1 0\n0 0 0 0 0\n!Pos=-1,-1\n",
    csv: expect.stringMatching(/^generation,population,born,survived,died\r\n0,5,/),
    png: ["image/png", true],
    gif: ["image/gif", true],
  });
});

test("explain, identify, fit and cellRect describe the board", async ({ widget, page }) => {
  await widget.embed(`<game-of-life>${GLIDER}</game-of-life>`);
  expect(await page.evaluate((cells) => cells.map(([x, y]) => life.explain(x, y)), picture("OO O.O"))).toMatchObject([
    { alive: false, neighbours: 1, fate: "stays-dead" },
    { alive: true, neighbours: 1, fate: "dies", text: expect.stringContaining("loneliness") },
    { alive: false, neighbours: 3, fate: "born" },
    { alive: true, neighbours: 3, fate: "survives" },
  ]);
  expect(await page.evaluate(() => life.identify())).toEqual({ kind: "spaceship", period: 4, dx: 1, dy: 1, after: 0 });
  expect(await widget.cells()).toEqual(picture(GLIDER));
  await page.evaluate(async () => (await life.step(4e6), life.fit()));
  expect(await widget.stats()).toMatchObject({ generation: 4e6, population: 5, born: null });
  expect([await widget.colour(1e6 + 1, 1e6), await widget.colour(1e6, 1e6)]).toEqual(["#000000", "#ffffff"]);
  expect(await page.evaluate(() => life.cellRect(0, 0) instanceof DOMRect)).toBe(true);
});

test("a script's fraction is rejected, and not read as thousands", async ({ widget, page }) => {
  await widget.embed(BLINKER_TAG);
  await expect(page.evaluate(() => life.step(9 / 8))).rejects.toThrow(/1\.125/);
  expect((await widget.stats()).generation).toBe(0);
});
