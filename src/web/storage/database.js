// The connection to IndexedDB, and the steps from each released layout to today's. docs/formats.md defines it.

/** @import { IDBPDatabase, IDBPTransaction } from "idb" */

import { openDB } from "idb";

const VERSION = 3;
export const OBJECT_STORES = ["items", "attachments", "migrated"];

/** @type {Promise<IDBPDatabase> | undefined} */
let connection;

/**
 * @param {IDBPDatabase} database
 * @param {number} from 0 if there was none
 * @param {IDBPTransaction<unknown, string[], "versionchange">} transaction
 */
async function upgrade(database, from, transaction) {
  if (from < 2) ["cards", "texts", "migrated"].forEach((name) => database.createObjectStore(name));
  if (from < 3) {
    const items = database.createObjectStore("items", { keyPath: "id" });
    items.createIndex("kind", "kind");
    // A copy would need as much room again.
    transaction.objectStore("texts").name = "attachments";
    const cards = await transaction.objectStore("cards").getAll();
    await Promise.all(
      cards.map(({ time, ...card }) => items.put({ id: card.key, kind: "board", key: card.key, time, value: card })),
    );
    database.deleteObjectStore("cards");
  }
}

async function open() {
  const database = await openDB("game-of-life", VERSION, {
    upgrade(database, from, _, transaction) {
      // A failed step aborts the upgrade, which leaves the database as it was and makes `openDB` fail.
      Promise.all([upgrade(database, from, transaction), transaction.done]).catch(() => {});
    },
    // A newer version in another tab waits until this one has closed.
    blocking: () => database.close(),
  });
  return database;
}

/**
 * Fails if storage is forbidden or full, or belongs to a newer version.
 * @template T
 * @param {(database: IDBPDatabase) => Promise<T>} use
 */
export async function withDatabase(use) {
  try {
    return await use(await (connection ??= open()));
  } catch (error) {
    // Safari drops the connection of a tab in the background, so the next use makes a new one.
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    throw error;
  }
}
