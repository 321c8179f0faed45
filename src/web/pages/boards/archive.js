// Writes all of My boards into one JSON file for download, and imports such a file.

/** @import { Message } from "messages" */
/** @import { BoardStore } from "./board.js" */

import { toText } from "../../element/io/bytes.js";
import { readLegacyDrawings } from "../../storage/migrations.js";
import { randomId } from "../../storage/store.js";
import { fromArchiveEntry, loadBoard, toArchiveEntry } from "./board.js";

const FORMAT = "game-of-life-boards";
const VERSION = 2;
const MAX_MEBIBYTES = 256;

/** @param {BoardStore} store */
export async function writeArchive(store) {
  // Old drawings that cannot be read are included, so that a later version or a person can recover them.
  const { unreadable } = readLegacyDrawings();
  // The file is put together from parts, since all boards together may be too long for one string.
  const parts = [];
  for (const item of store.items) {
    const board = await loadBoard(store, item);
    if (board) parts.push(parts.length ? ",\n" : "\n", JSON.stringify(toArchiveEntry(board)));
  }
  const unclosedHeader = JSON.stringify({ format: FORMAT, version: VERSION, unreadable }).slice(0, -1);
  return new Blob([unclosedHeader, ',"boards":[', ...parts, "\n]}\n"], { type: "application/json" });
}

/**
 * Adds the boards that the store lacks, and changes none that it has.
 * @param {BoardStore} store
 * @param {Blob} file
 * @returns {Promise<Message>} the result or the error, for the user
 */
export async function importArchive(store, file) {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) return { id: "file-too-large", mebibytes: MAX_MEBIBYTES };
  let text = "";
  let archive;
  try {
    text = await toText(file);
    archive = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) return { id: "archive-damaged" };
  }
  if (archive?.format !== FORMAT) return { id: "not-archive" };
  if (archive.version > VERSION) return { id: "archive-newer" };
  if (archive.version !== VERSION || !Array.isArray(archive.boards)) return { id: "archive-damaged" };

  const counts = { added: 0, known: 0, damaged: 0 };
  for (const entry of archive.boards) counts[await importBoard(store, entry)]++;
  return { id: "archive-imported", ...counts };
}

/** @type {(store: BoardStore, entry: unknown) => Promise<"added" | "known" | "damaged">} */
async function importBoard(store, entry) {
  const board = fromArchiveEntry(entry);
  if (!board) return "damaged";
  const { metadata, texts, time } = board;
  const existing = store.find(metadata.key);
  if (existing) {
    if (String((await loadBoard(store, existing))?.texts) === String(texts)) return "known";
    metadata.key = randomId();
  }
  await store.put(metadata.key, metadata, { attachment: texts, time });
  return "added";
}
