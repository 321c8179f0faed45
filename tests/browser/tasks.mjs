// Helpers for the specs about tasks, sheets and grading.

import { expect } from "./fixtures.mjs";
import { nextGeneration, sortCells } from "./board-helpers.mjs";

export const verdict = (frame) => frame.locator(".verdict [role=status]");

/** Clicks cells of the newest widget in a page or frame. */
export async function clickCells(frame, cells) {
  const life = frame.locator("game-of-life").last();
  const canvas = life.locator(".stage canvas");
  await expect(life.locator(".aside")).toBeVisible();
  for (const [x, y] of cells) {
    const position = await life.evaluate(
      (life, [x, y]) => {
        const [cell, box] = [life.cellRect(x, y), life.shadowRoot.querySelector("canvas").getBoundingClientRect()];
        return { x: cell.x + cell.width / 2 - box.x, y: cell.y + cell.height / 2 - box.y };
      },
      [x, y],
    );
    await canvas.click({ position, force: true });
  }
}

export const getCells = (frame) =>
  frame
    .locator("game-of-life")
    .last()
    .evaluate(async (life) => (await life.ready, life.cells()));

/** Returns the cells that will change in the next generation. They must not touch the board's edges. */
export async function predictChanges(frame) {
  const now = await getCells(frame);
  const both = [...now, ...nextGeneration(now)];
  return sortCells(both.filter((cell) => both.filter((other) => String(other) === String(cell)).length === 1));
}

export async function press(frame, ...names) {
  for (const name of names) await frame.getByRole("button", { name, exact: true }).last().click();
}
