// Helpers for the specs: cells as lists of `[x, y]`, a naive Life to compare with, and user input.

import { readFile } from "node:fs/promises";
import { expect } from "./fixtures.mjs";

export const GLIDER = ".O. ..O OOO";

export const sortCells = (cells) => cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);

/** Returns the live cells of rows such as `.O. ..O OOO`, with their top-left at `left`, `top`. */
export function picture(rows, left = 0, top = 0) {
  return rows
    .split(" ")
    .flatMap((row, y) => [...row].flatMap((letter, x) => (letter === "O" ? [[left + x, top + y]] : [])));
}

export function moveToOrigin(cells) {
  const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return cells.map(([x, y]) => [x - left, y - top]);
}

/** Computes the next generation of Conway's Life on the plane, straight from the definition. */
export function nextGeneration(cells) {
  const alive = new Set(cells.map(String));
  const counts = new Map();
  for (const [x, y] of cells) {
    for (const cell of picture("OOO O.O OOO", x - 1, y - 1).map(String)) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  const living = [...counts].filter(([cell, count]) => count === 3 || (count === 2 && alive.has(cell)));
  return sortCells(living.map(([cell]) => cell.split(",").map(Number)));
}

export const cellsAfter = (cells, generations) =>
  generations ? cellsAfter(nextGeneration(cells), generations - 1) : cells;

export const notice = (widget) => widget.element.locator(".notice [role=alert]");

export const generation = async (widget) => (await widget.stats()).generation;

export const expectCells = (widget, cells) => expect.poll(() => widget.cells()).toEqual(sortCells(cells));

export async function cellRect(widget, x, y) {
  await widget.frames();
  return widget.page.evaluate(([x, y]) => life.cellRect(x, y).toJSON(), [x, y]);
}

export async function pressKeys(widget, ...names) {
  for (const name of names) await widget.page.keyboard.press(name);
}

/** Types into a field and presses Enter. */
export async function submitField(widget, name, text) {
  await widget.field(name).fill(text);
  await widget.field(name).press("Enter");
}

/** Presses a button, and returns the name and the bytes of the download that follows. */
export async function download(widget, button) {
  const [file] = await Promise.all([widget.page.waitForEvent("download"), widget.press(button)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

export async function downloadLines(widget, button) {
  const { bytes } = await download(widget, button);
  return String(bytes).trim().split("\r\n");
}

/** Drops a file from the disk on the board, as the browser does it for a user. */
export async function dropFile(widget, path) {
  const session = await widget.page.context().newCDPSession(widget.page);
  const { x, y } = await widget.canvas.boundingBox();
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: x + 50, y: y + 50, data });
  }
}

/** Puts fingers down and moves them. Each step lists every finger's `[x, y]` in the viewport. */
export async function touch(widget, ...steps) {
  const session = await widget.page.context().newCDPSession(widget.page);
  for (const [index, fingers] of steps.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    await widget.frames();
  }
  // A finger that lifts in motion flings, and Chromium then swallows the next tap.
  if (steps.length > 1) await widget.page.waitForTimeout(120);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
