// My boards in IndexedDB. What the browser will not take stays in memory, so that it can still be
// opened and downloaded.

/** @import { IDBPDatabase } from "idb" */
/** @import { Board, DatedCard } from "./board.js" */

import { openDB } from "idb";
import { VERSION } from "./board.js";

/**
 * @typedef {object} Unsaved
 * @property {Board} board
 * @property {string[]} replaces the keys that go once it is stored
 * @property {string} [origin] the drawing of version 1 that it was made from
 * @property {"due" | "sent" | "refused"} state
 */

const STORES = ["cards", "texts", "migrated"];

export class Shelf {
  /** @type {Map<string, Unsaved>} */
  #unsaved = new Map();
  /** Nothing if storage is forbidden, or belongs to a newer version. @type {Promise<IDBPDatabase | undefined>} */
  #database;
  #onRefused;

  /** @param {() => void} onRefused */
  constructor(onRefused) {
    this.#onRefused = onRefused;
    const open = async () =>
      openDB("game-of-life", VERSION, {
        upgrade: (database) => STORES.forEach((name) => database.createObjectStore(name)),
        // A newer version in another tab waits for this.
        blocking: () => this.#database.then((database) => database?.close()),
      });
    this.#database = open().catch(() => undefined);
  }

  /**
   * @template T
   * @param {(database: IDBPDatabase) => Promise<T>} use
   * @returns {Promise<T | undefined>} nothing if the browser refuses
   */
  #try(use) {
    return this.#database.then((database) => database && use(database)).catch(() => undefined);
  }

  /**
   * Never overwrites: a new version has a new key, and names the one that it replaces.
   * @param {Board} board
   * @param {{ replaces?: string | null, origin?: string }} [past]
   */
  add(board, { replaces, origin } = {}) {
    const earlier = replaces ? this.#unsaved.get(replaces) : undefined;
    const mayBeStored = replaces && (!earlier || earlier.state === "sent");
    if (replaces) this.#unsaved.delete(replaces);
    const keys = [...(earlier?.replaces ?? []), ...(mayBeStored ? [replaces] : [])];
    this.#unsaved.set(board.card.key, { board, replaces: keys, origin: origin ?? earlier?.origin, state: "due" });
    return this.#store(board.card.key);
  }

  /** It reads nothing first, so that it still goes through while the page is being left. @param {string} key */
  async #store(key) {
    const unsaved = this.#unsaved.get(key);
    const isStored = await this.#try(async (database) => {
      if (!unsaved || this.#unsaved.get(key) !== unsaved) return true;
      unsaved.state = "sent";
      const transaction = database.transaction(STORES, "readwrite");
      const [cards, texts, migrated] = STORES.map((name) => transaction.objectStore(name));
      const done = transaction.done;
      done.catch(() => {});
      // One by one, since a refusal may be thrown, and nothing must be deleted after that.
      const requests = [
        () => texts.put(unsaved.board.texts, key),
        () => cards.put(unsaved.board.card, key),
        () => unsaved.origin !== undefined && migrated.put(true, unsaved.origin),
        ...unsaved.replaces.flatMap((old) => [() => cards.delete(old), () => texts.delete(old)]),
      ];
      for (const request of requests) Promise.resolve(request()).catch(() => {});
      transaction.commit();
      await done;
      return true;
    });
    if (isStored) return void this.#unsaved.delete(key);
    if (unsaved) unsaved.state = "refused";
    this.#onRefused();
  }

  /** Newest first. @returns {Promise<DatedCard[]>} */
  async cards() {
    const unsaved = [...this.#unsaved.values()];
    /** @type {DatedCard[]} */
    const stored = (await this.#try((database) => database.getAll("cards"))) ?? [];
    const outdated = new Set(unsaved.flatMap(({ board, replaces }) => [board.card.key, ...replaces]));
    const cards = [...stored.filter(({ key }) => !outdated.has(key)), ...unsaved.map(({ board }) => board.card)];
    return cards.sort((one, other) => other.time - one.time);
  }

  /** @param {string} key */
  isRefused(key) {
    return this.#unsaved.get(key)?.state === "refused";
  }

  /**
   * @param {DatedCard} card
   * @returns {Promise<Board | undefined>} nothing if another tab has replaced or deleted it
   */
  async board(card) {
    const texts =
      this.#unsaved.get(card.key)?.board.texts ?? (await this.#try((database) => database.get("texts", card.key)));
    return texts && { card, texts };
  }

  /**
   * @param {string} key
   * @param {string} title
   */
  async rename(key, title) {
    const unsaved = this.#unsaved.get(key);
    if (unsaved) unsaved.board.card.title = title;
    const isRenamed = await this.#try(async (database) => {
      const { store, done } = database.transaction("cards", "readwrite");
      await Promise.all([done, store.get(key).then((card) => card && store.put({ ...card, title }, key))]);
      return true;
    });
    if (!isRenamed && !unsaved) this.#onRefused();
  }

  /** @param {string} key */
  async delete(key) {
    const keys = [key, ...(this.#unsaved.get(key)?.replaces ?? [])];
    this.#unsaved.delete(key);
    await this.#try((database) => {
      const transaction = database.transaction(STORES, "readwrite");
      const deletions = keys.flatMap((key) =>
        ["cards", "texts"].map((name) => transaction.objectStore(name).delete(key)),
      );
      return Promise.all([transaction.done, ...deletions]);
    });
    // There may be room now.
    await Promise.all([...this.#unsaved.keys()].filter((key) => this.isRefused(key)).map((key) => this.#store(key)));
  }

  /** @param {string} drawing */
  async hasMigrated(drawing) {
    return Boolean(await this.#try((database) => database.get("migrated", drawing)));
  }
}
