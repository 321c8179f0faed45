// Opens the IndexedDB database, and upgrades it from each released layout. docs/formats.md defines the layout.

/** @import { IDBPDatabase, IDBPTransaction } from "idb" */

import { openDB } from "idb";

const VERSION = 3;
export const OBJECT_STORES = ["items", "attachments", "migrated"];

/** @type {Promise<IDBPDatabase> | undefined} */
let connection;

/**
 * @param {IDBPDatabase} database
 * @param {number} oldVersion 0 if there was no database
 * @param {IDBPTransaction<unknown, string[], "versionchange">} transaction
 */
async function upgrade(database, oldVersion, transaction) {
  if (oldVersion < 2) ["cards", "texts", "migrated"].forEach((name) => database.createObjectStore(name));
  if (oldVersion < 3) {
    const items = database.createObjectStore("items", { keyPath: "id" });
    items.createIndex("kind", "kind");
    // The object store is renamed, because a copy would need twice the room.
    transaction.objectStore("texts").name = "attachments";
    const cards = await transaction.objectStore("cards").getAll();
    await Promise.all(
      cards.map(({ time, ...card }) => items.put({ id: card.key, kind: "board", key: card.key, time, value: card })),
    );
    database.deleteObjectStore("cards");
  }
}

/** @returns {Promise<IDBPDatabase>} */
async function connect() {
  const database = await openDB("game-of-life", VERSION, {
    upgrade(database, oldVersion, _, transaction) {
      // A failed step aborts the upgrade, which leaves the database as it was and makes `openDB` fail.
      Promise.all([upgrade(database, oldVersion, transaction), transaction.done]).catch(() => {});
    },
    // Another tab with a newer version of the app cannot upgrade the database until this connection closes.
    blocking: () => database.close(),
  });
  return database;
}

/**
 * Calls `use` with the open database. Rejects if storage is forbidden or full, or belongs to a newer version.
 * @template T
 * @param {(database: IDBPDatabase) => Promise<T>} use
 */
export async function withDatabase(use) {
  try {
    return await use(await (connection ??= connect()));
  } catch (error) {
    // Safari drops the connection of a tab in the background, so the next use makes a new one.
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    throw error;
  }
}
