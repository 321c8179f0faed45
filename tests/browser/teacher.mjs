// Helpers for the specs about the teacher's pages.

import { writeSheetFile } from "../../src/web/teaching/formats/sheet.js";
import { expect } from "./fixtures.mjs";

export const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

const BLANK = { task: "", goal: "", pattern: "x = 12, y = 12, rule = B3/S23:T12,12\n!", maxEdits: "", editable: "" };

/** Returns a sheet with these tasks. Each needs only the fields that differ from an empty task. */
export const createSheet = (...tasks) => ({
  id: "sheet",
  title: "Sheet",
  lang: "en",
  items: tasks.map((task, index) => ({ type: "task", id: `task${index}`, ...BLANK, ...task })),
});

export const addFiles = (page, ...files) => page.locator("main [type=file]").first().setInputFiles(files);

/** Opens a sheet in the composer. */
export async function openSheet(widget, sheet) {
  await widget.open("tasks.html");
  await addFiles(widget.page, file("sheet.json", writeSheetFile(sheet)));
  await expect(widget.field("Title")).toHaveValue(sheet.title);
}

/** Writes a record into the database, once the page has created the database. */
export async function storeItem(page, item) {
  await expect(page.locator("main")).toBeVisible();
  await page.evaluate(async (item) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("game-of-life"));
    await done(
      database
        .transaction("items", "readwrite")
        .objectStore("items")
        .put({ id: item.kind, time: 1, ...item }),
    );
  }, item);
}
