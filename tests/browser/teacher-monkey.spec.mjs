// A monkey as a teacher, with a model of all that it wrote and collected.

import { readFileSync } from "node:fs";
import { findCodes, readCode, writeCode } from "../../src/web/teaching/formats/hand-in.js";
import { expect, test } from "./fixtures.mjs";
import { download } from "./playing.mjs";
import { press } from "./tasks.mjs";
import { addFiles, file } from "./teacher.mjs";
import { SEEDS, chance, openTheBin, searchTheBin } from "./teaching-monkey.mjs";

const STEPS = 20;

/** Presses one of the buttons, if there is any. */
async function pressAny(random, buttons) {
  const count = await buttons.count();
  if (count) await random.click(buttons.nth(random.below(count)));
}

async function play(random, actions) {
  for (let step = 0; step < STEPS; step++) {
    const action = step ? random.pick(actions) : actions[0];
    await test.step(action.name, action);
  }
}

for (const seed of SEEDS) {
  test(`whatever a teacher does, all that was composed can be reached, seed ${seed}`, async ({ widget, page }) => {
    test.slow();
    const [random, made, files] = [chance(seed), new Set(), []];
    const links = page.locator(".cards a");
    const toTheList = async () => {
      await widget.open("tasks.html#");
      await widget.button("New sheet").waitFor();
    };
    const toASheet = async () => {
      await toTheList();
      const count = await links.count();
      await (count && random.below(4)
        ? links.nth(random.below(count)).click()
        : random.click(widget.button("New sheet")));
      await widget.button("Add a text").waitFor();
    };
    const type = async () => {
      const text = random.word(40);
      await page.locator(".unfolded textarea").first().fill(text);
      made.add(text);
    };
    const add = async () => {
      await toASheet();
      await press(page, random.pick(["Add a text", "Add a task"]));
      await type();
      if (!random.below(3)) await type();
    };
    const somewhere = () => random.pick([toTheList, toASheet])();
    const remove = async () => (await somewhere(), pressAny(random, widget.button("Delete")));
    const undo = () => pressAny(random, page.locator(".undo button"));
    const bringBack = async () => {
      await somewhere();
      await openTheBin(page);
      await pressAny(random, page.locator(".bin li button"));
    };
    const openAFile = async () => {
      await toASheet();
      files.push(file("sheet.json", (await download(widget, "Save as a file")).bytes));
      await toTheList();
      await addFiles(page, random.pick(files));
      await widget.button("Add a text").waitFor();
    };
    const reload = () => page.reload();
    await play(random, [add, add, add, remove, remove, remove, undo, bringBack, openAFile, reload]);

    await toTheList();
    await searchTheBin(page, async () => false);
    for (const address of await links.evaluateAll((all) => all.map(({ hash }) => hash))) {
      await page.goto("about:blank");
      await widget.open(`tasks.html${address}`);
      await searchTheBin(page, async () => {
        const saved = String((await download(widget, "Save as a file")).bytes);
        for (const text of made) if (saved.includes(text)) made.delete(text);
        return !made.size;
      });
    }
    expect([...made]).toEqual([]);
  });

  test(`whatever a teacher does, each hand-in can be reached and keeps its mark, seed ${seed}`, async ({
    widget,
    page,
  }) => {
    test.slow();
    const [random, made] = [chance(seed), new Set()];
    const [sheet, code] = ["sheet-1.json", "hand-in-1.txt"].map((name) =>
      readFileSync(`tests/fixtures/${name}`, "utf8"),
    );
    const handIn = await readCode(findCodes(code)[0]);
    const rows = page.locator(".scroller tbody tr");
    const isIdle = async () => {
      await widget.button("Choose files").waitFor();
      await expect(page.getByText(/Reading|still to mark/)).toHaveCount(0);
    };
    const add = async () => {
      const name = `p${random.word(8)}`;
      await addFiles(page, file("sheet.json", sheet), file("code.txt", writeCode({ ...handIn, name })));
      await expect(rows.filter({ hasText: name })).toHaveCount(1);
      made.add(name);
    };
    const clear = async () => (await isIdle(), pressAny(random, widget.button("Clear this page")));
    const undo = async () => (await isIdle(), pressAny(random, page.locator(".undo button")));
    const bringBack = async () => {
      await isIdle();
      await openTheBin(page);
      await pressAny(random, page.locator(".bin li button"));
    };
    const reload = () => page.reload();
    const comeBack = async () => {
      await page.goto("about:blank");
      await widget.open("marks.html");
      await isIdle();
    };
    await comeBack();
    await play(random, [add, add, clear, clear, undo, bringBack, reload, comeBack]);

    const look = async () => {
      await isIdle();
      await expect(page.locator('td[data-grade="solved"]')).toHaveCount(2 * (await rows.count()));
      const table = (await rows.allTextContents()).join();
      for (const name of made) if (table.includes(name)) made.delete(name);
      return !made.size;
    };
    await comeBack();
    await searchTheBin(page, look);
    for (const address of await page.locator(".cards a").evaluateAll((all) => all.map(({ href }) => href))) {
      await page.goto("about:blank");
      await page.goto(address);
      await look();
    }
    expect([...made]).toEqual([]);
  });
}
