// All of My boards as one file, and back.

/** @import { Message } from "messages" */
/** @import { Shelf } from "./shelf.js" */

import { toText } from "../../element/bytes.js";
import { VERSION, flatten, freshKey, unflatten } from "./board.js";

const FORMAT = "game-of-life-boards";
const MOST_MEBIBYTES = 256;

/**
 * @param {Shelf} shelf
 * @param {string} [unreadable] goes along, for a later version or a person to make sense of
 */
export async function writeArchive(shelf, unreadable) {
  const parts = [];
  for (const card of await shelf.cards()) {
    const board = await shelf.board(card);
    if (board) parts.push(`${parts.length ? "," : ""}\n`, JSON.stringify(flatten(board)));
  }
  const head = JSON.stringify({ format: FORMAT, version: VERSION, unreadable }).slice(0, -1);
  return new Blob([head, ',"boards":[', ...parts, "\n]}\n"], { type: "application/json" });
}

/**
 * Adds what the shelf lacks, and changes nothing that it has.
 * @param {Shelf} shelf
 * @param {Blob} file
 * @returns {Promise<Message>} what came of it
 */
export async function readArchive(shelf, file) {
  if (file.size > MOST_MEBIBYTES << 20) return { id: "file-too-large", mebibytes: MOST_MEBIBYTES };
  let text = "";
  let archive;
  try {
    archive = JSON.parse((text = await toText(file)));
  } catch {
    if (text.includes(FORMAT)) return { id: "archive-damaged" };
  }
  if (archive?.format !== FORMAT) return { id: "not-an-archive" };
  if (archive.version > VERSION) return { id: "archive-newer" };
  if (archive.version !== VERSION || !Array.isArray(archive.boards)) return { id: "archive-damaged" };

  const cards = new Map((await shelf.cards()).map((card) => [card.key, card]));
  const counts = { added: 0, known: 0, damaged: 0 };
  for (const board of /** @type {unknown[]} */ (archive.boards).map(unflatten)) {
    const namesake = board && cards.get(board.card.key);
    const isKnown = namesake && String((await shelf.board(namesake))?.texts) === String(board.texts);
    counts[!board ? "damaged" : isKnown ? "known" : "added"]++;
    if (!board || isKnown) continue;
    if (namesake) board.card.key = freshKey();
    cards.set(board.card.key, board.card);
    await shelf.add(board);
  }
  return { id: "archive-read", ...counts };
}
