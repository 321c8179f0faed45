// Every page but the main one, in the states that have words of their own.

import { readFileSync } from "node:fs";
import { readLocales } from "../../tools/messages.mjs";
import { expect } from "./fixtures.mjs";
import { press } from "./tasks.mjs";

const PARTS = [".", "teaching", "code", "pages"].map(readLocales);

/** The text of a message without variables. */
export function label(language, id) {
  const [source] = PARTS.flatMap((part) => part[language].match(RegExp(`^${id} = .*`, "m")) ?? []);
  return source.slice(`${id} = `.length);
}

/** Calls `look` with the name of each place. */
export async function tourThePages(widget, language, look) {
  const { page } = widget;
  const at = async (place) => (await widget.frames(), look(place));
  const use = (...ids) => press(page, ...ids.map((id) => label(language, id)));
  const open = (name) => page.goto(`${widget.site.url}/${name}.html#lang=${language}`);

  await open("lesson");
  await expect(page.locator("game-of-life").last().locator(".play")).toBeVisible();
  await page.locator("summary").click();
  await at("lesson");

  await open("course");
  await use("check");
  await at("predicting");
  await page.locator(".steps button").nth(8).click();
  await use("check");
  await expect(page.locator(".verdict")).toContainText(label(language, "not-solved"));
  await at("building");
  await page.locator(".steps button").last().click();
  await page.getByRole("textbox").first().fill("Ada");
  await at("handing in");
  await use("language");
  await at("languages");

  await open("code");
  await use("check", "show-hint");
  await expect(page.locator(".counterexample")).toBeVisible();
  await at("code");

  await open("tasks");
  await expect(page.locator("main")).toBeVisible();
  await at("sheets");
  await use("new-sheet", "add-task");
  await page.getByRole("combobox").first().selectOption("lasts>=10");
  await expect(page.locator("game-of-life .play")).toBeVisible();
  await at("composing");
  await use("hand-out");
  await expect(page.getByRole("dialog").getByRole("textbox")).toBeVisible();
  await at("handing out");
  await use("print-sheet");
  await expect(page.locator(".paper")).toBeVisible();
  await at("paper");

  await open("marks");
  const files = ["sheet-1.json", "hand-in-1.txt"];
  await page
    .locator("[type=file]")
    .setInputFiles(
      files.map((name) => ({ name, mimeType: "text/plain", buffer: readFileSync(`tests/fixtures/${name}`) })),
    );
  await expect(page.locator('td[data-grade="solved"]')).toHaveCount(2);
  await at("marks");
  await page.locator("tbody button").first().click();
  await expect(page.locator("game-of-life .play")).toBeVisible();
  await at("answer");
}
