// All of My boards as one file, and back.

/** @import { Message } from "messages" */
/** @import { BoardMetadata } from "../../generated/bridge.js" */
/** @import { Store } from "../../storage/store.js" */

import { toText } from "../../element/io/bytes.js";
import { readLegacyDrawings } from "../../storage/migrations.js";
import { randomId } from "../../storage/store.js";
import { VERSION, boardOf, flatten, unflatten } from "./board.js";

const FORMAT = "game-of-life-boards";
const MOST_MEBIBYTES = 256;

/** @param {Store<BoardMetadata>} store */
export async function writeArchive(store) {
  // Drawings that cannot be read go along, for a later version or a person to make sense of.
  const { unreadable } = readLegacyDrawings();
  const parts = [];
  for (const item of store.items) {
    const board = await boardOf(store, item);
    if (board) parts.push(`${parts.length ? "," : ""}\n`, JSON.stringify(flatten(board)));
  }
  const head = JSON.stringify({ format: FORMAT, version: VERSION, unreadable }).slice(0, -1);
  return new Blob([head, ',"boards":[', ...parts, "\n]}\n"], { type: "application/json" });
}

/**
 * Adds what the store lacks, and changes nothing that it has.
 * @param {Store<BoardMetadata>} store
 * @param {Blob} file
 * @returns {Promise<Message>} what came of it
 */
export async function readArchive(store, file) {
  if (file.size > MOST_MEBIBYTES << 20) return { id: "file-too-large", mebibytes: MOST_MEBIBYTES };
  let text = "";
  let archive;
  try {
    archive = JSON.parse((text = await toText(file)));
  } catch {
    if (text.includes(FORMAT)) return { id: "archive-damaged" };
  }
  if (archive?.format !== FORMAT) return { id: "not-archive" };
  if (archive.version > VERSION) return { id: "archive-newer" };
  if (archive.version !== VERSION || !Array.isArray(archive.boards)) return { id: "archive-damaged" };

  const counts = { added: 0, known: 0, damaged: 0 };
  for (const board of /** @type {unknown[]} */ (archive.boards).map(unflatten)) {
    const namesake = board && store.find(board.card.key);
    const isKnown = namesake && String((await boardOf(store, namesake))?.texts) === String(board.texts);
    counts[!board ? "damaged" : isKnown ? "known" : "added"]++;
    if (!board || isKnown) continue;
    if (namesake) board.card.key = randomId();
    await store.put(board.card.key, board.card, { attachment: board.texts, time: board.time });
  }
  return { id: "archive-imported", ...counts };
}
