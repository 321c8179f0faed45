// The store for everything that people make. A page reads and changes a copy in memory, which is written through to
// IndexedDB. If a write fails, the item stays in memory, so that it can still be opened and downloaded.
//
// Each version of an item is a record of its own, and a write deletes only the version that it was made from.
// So two tabs never overwrite each other: the newest version is the current item, and the others are in the bin.

/** @import { LegacyItem } from "./migrations.js" */

import { OBJECT_STORES, withDatabase } from "./database.js";
import { findLegacyItems } from "./migrations.js";

/** @typedef {"board" | "sheet" | "sheet-item" | "handed-out" | "class" | "work"} Kind */

/**
 * One version of a stored item. Times are in milliseconds since 1970.
 * @template T
 * @typedef {object} StoredItem
 * @property {string} id identifies this version
 * @property {Kind} kind
 * @property {string} key is shared by all versions of the item
 * @property {number} time
 * @property {T} value is never changed in place
 * @property {number} [deleted] when it was put into the bin, or its `time` if it went there as an earlier version
 */

/**
 * One transaction. The versions in `deletes` are deleted only if `item` is stored.
 * @template T
 * @typedef {{ item?: StoredItem<T>, attachment?: unknown, marker?: string, deletes: string[], hasFailed?: boolean }} Write
 */

/** Returns random lower-case letters and digits. */
export function randomId(length = 16) {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (value) => (value % 36).toString(36)).join("");
}

/** @template T */
export class Store {
  /** True if the database could not be read. */
  isUnreadable = false;
  /** Is called after a change in another tab, and when writes begin or cease to fail. @type {() => void} */
  onChange = () => {};
  /** Every version of every item, by id. @type {Map<string, StoredItem<T>>} */
  #versions = new Map();
  /** Caches `#currentByKey` until `#versions` changes. @type {Map<string, StoredItem<T>> | undefined} */
  #currentCache;
  /** The writes that are under way or have failed, by the id of their item. @type {Map<string, Write<T>>} */
  #pendingWrites = new Map();
  /** For each key, the id of the version that this page last read or wrote. @type {Map<string, string | undefined>} */
  #baseVersions = new Map();
  /** The ids that this page has put into the bin, in order. @type {string[]} */
  #removedIds = [];
  #hasAskedToPersist = false;
  /** @type {BroadcastChannel | undefined} */
  #otherTabs;
  #kind;

  /** @param {Kind} kind */
  constructor(kind) {
    this.#kind = kind;
  }

  /**
   * Loads all items of one kind. It never rejects: without a database, the store works in memory.
   * @template T
   * @param {Kind} kind
   * @returns {Promise<Store<T>>}
   */
  static async open(kind) {
    const store = new Store(kind);
    await store.#reload();
    // Where Firefox forbids storage, creating a channel throws.
    if (!store.isUnreadable) store.#listenToOtherTabs();
    for (const legacyItem of findLegacyItems(kind)) await store.#importOnce(legacyItem);
    return store;
  }

  #listenToOtherTabs() {
    this.#otherTabs = new BroadcastChannel(`game-of-life:${this.#kind}`);
    this.#otherTabs.onmessage = () => this.#reload().then(() => this.onChange());
  }

  async #reload() {
    /** @type {StoredItem<T>[] | undefined} */
    const stored = await withDatabase((db) => db.getAllFromIndex("items", "kind", this.#kind)).catch(() => undefined);
    this.isUnreadable = !stored;
    if (!stored) return;
    this.#versions = new Map(stored.map((item) => [item.id, item]));
    this.#currentCache = undefined;
    for (const write of this.#pendingWrites.values()) this.#applyInMemory(write);
  }

  /** @param {LegacyItem} legacyItem */
  async #importOnce({ id, key, time, value, attachment, marker }) {
    if (await withDatabase((db) => db.get("migrated", marker)).catch(() => false)) return;
    const item = { id, kind: this.#kind, key, time: time ?? this.#nextTime(), value: /** @type {T} */ (value) };
    await this.#write({ item, attachment, marker, deletes: [] });
  }

  get #currentByKey() {
    if (!this.#currentCache) {
      this.#currentCache = new Map();
      for (const item of [...this.#versions.values()].sort((a, b) => b.time - a.time)) {
        if (!item.deleted && !this.#currentCache.has(item.key)) this.#currentCache.set(item.key, item);
      }
    }
    return this.#currentCache;
  }

  /** The current version of each item, newest first. */
  get items() {
    return [...this.#currentByKey.values()];
  }

  /** The versions that were deleted or overwritten, latest first. */
  get bin() {
    return [...this.#versions.values()]
      .filter((item) => item !== this.find(item.key))
      .sort((a, b) => (b.deleted ?? b.time) - (a.deleted ?? a.time));
  }

  /** Of the items that this page has put into the bin, the last one that is still there. */
  get lastRemoved() {
    const removed = this.#removedIds.map((id) => this.#versions.get(id));
    return removed.filter((item) => item?.deleted).at(-1);
  }

  /** True if some item could not be stored. */
  get hasFailedWrites() {
    return [...this.#pendingWrites.values()].some(({ item, hasFailed }) => item && hasFailed);
  }

  /** Makes the browser ask before the user leaves the page with an item that could not be stored. */
  warnBeforeUnload() {
    addEventListener("beforeunload", (event) => this.hasFailedWrites && event.preventDefault());
  }

  /** Returns true if this version could not be stored. @param {StoredItem<T>} item */
  hasFailedToStore({ id }) {
    return Boolean(this.#pendingWrites.get(id)?.hasFailed);
  }

  /** Returns the current version of an item. @param {string} key */
  find(key) {
    return this.#currentByKey.get(key);
  }

  /** Returns the current value, and makes the next `put` of this key replace that version. @param {string} key */
  readForUpdate(key) {
    const item = this.find(key);
    this.#baseVersions.set(key, item?.id);
    return item?.value;
  }

  /** Returns true if the version that this page last read or wrote is no longer current. @param {string} key */
  hasChanged(key) {
    return this.find(key)?.id !== this.#baseVersions.get(key);
  }

  /**
   * Loads the large part of an item. Returns `undefined` if another tab has replaced that version.
   * @param {StoredItem<T>} item
   */
  async loadAttachment({ id }) {
    const pending = this.#pendingWrites.get(id)?.attachment;
    return pending ?? withDatabase((db) => db.get("attachments", id)).catch(() => undefined);
  }

  /**
   * Stores a new version of an item.
   * @param {string} key
   * @param {T} value
   * @param {{ replaces?: string | null, attachment?: unknown, time?: number }} [options]
   *   `replaces` is the key of the item that it was made from. With `null`, the earlier version goes to the bin.
   */
  put(key, value, { replaces = key, attachment, time = this.#nextTime() } = {}) {
    // Unless storage is persistent, Safari deletes everything after seven days without a visit.
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
    const baseId = replaces === key ? this.#baseVersions.get(key) : replaces && this.find(replaces)?.id;
    const base = this.#versions.get(baseId ?? "");
    const item = { id: randomId(), kind: this.#kind, key, time, value };
    if (replaces) this.#baseVersions.delete(replaces);
    this.#baseVersions.set(key, item.id);
    return this.#write({ item, attachment, deletes: base && !base.deleted ? [base.id] : [] });
  }

  /**
   * Changes a version's value, and leaves its time and attachment as they are.
   * @param {StoredItem<T>} item
   * @param {T} value
   */
  update(item, value) {
    return this.#rewrite({ ...item, value });
  }

  /** Puts an item into the bin, with all its versions. @param {string} key */
  remove(key) {
    const current = this.find(key);
    const now = this.#nextTime();
    if (current) this.#removedIds.push(current.id);
    this.#baseVersions.delete(key);
    const versions = [...this.#versions.values()].filter((item) => item.key === key && !item.deleted);
    return Promise.all(versions.map((item) => this.#rewrite({ ...item, deleted: item === current ? now : item.time })));
  }

  /** Makes a version from the bin current. The version that was current goes to the bin. @param {StoredItem<T>} item */
  restore(item) {
    return this.#rewrite({ ...item, time: this.#nextTime(), deleted: undefined });
  }

  /** Deletes versions permanently. @param {StoredItem<T>[]} items */
  async purge(items) {
    await this.#write({ deletes: items.map(({ id }) => id) });
    // There may be room now for what could not be stored.
    const failed = [...this.#pendingWrites.values()].filter((write) => write.hasFailed);
    await Promise.all(failed.map((write) => this.#write(write)));
  }

  /** Returns a time later than that of every version, even if the clock has been put back. */
  #nextTime() {
    let next = Date.now();
    for (const { time, deleted } of this.#versions.values()) next = Math.max(next, (deleted ?? time) + 1);
    return next;
  }

  /** Stores a version again under its id, with whatever a pending write of it had left to do. @param {StoredItem<T>} item */
  #rewrite(item) {
    return this.#write({ deletes: [], ...this.#pendingWrites.get(item.id), item });
  }

  /** @param {Write<T>} write */
  #applyInMemory({ item, deletes }) {
    for (const id of deletes) this.#versions.delete(id);
    if (item) this.#versions.set(item.id, item);
    this.#currentCache = undefined;
  }

  /** @param {Write<T>} write */
  async #write(write) {
    const id = write.item?.id ?? randomId();
    const hadFailures = this.hasFailedWrites;
    // If a deleted version never reached the database, this write takes over what that one had left to do.
    for (const deletedId of [...write.deletes]) {
      const superseded = this.#pendingWrites.get(deletedId);
      if (!superseded) continue;
      this.#pendingWrites.delete(deletedId);
      write.deletes.push(...superseded.deletes);
      write.marker ??= superseded.marker;
      write.hasFailed ||= superseded.hasFailed;
    }
    this.#applyInMemory(write);
    this.#pendingWrites.set(id, write);
    try {
      await commit(write);
      write.hasFailed = false;
      if (this.#pendingWrites.get(id) === write) this.#pendingWrites.delete(id);
    } catch {
      write.hasFailed = true;
    }
    if (!write.hasFailed) this.#otherTabs?.postMessage(null);
    if (write.hasFailed || hadFailures) this.onChange();
  }
}

/**
 * Runs a write in the database. It reads nothing first, so that it still goes through while the page is closing.
 * @param {Write<unknown>} write
 */
function commit({ item, attachment, marker, deletes }) {
  return withDatabase(async (db) => {
    const transaction = db.transaction(OBJECT_STORES, "readwrite");
    const [items, attachments, migrated] = OBJECT_STORES.map((name) => transaction.objectStore(name));
    // Only the final `await` reports a failure. These handlers keep the other promises from reporting it too.
    const ignoreError = (/** @type {Promise<unknown>} */ request) => request.catch(() => {});
    ignoreError(transaction.done);
    // A `put` may throw at once, so the deletions must come last.
    if (item && attachment !== undefined) ignoreError(attachments.put(attachment, item.id));
    if (item) ignoreError(items.put(item));
    if (marker !== undefined) ignoreError(migrated.put(true, marker));
    for (const id of deletes) {
      ignoreError(items.delete(id));
      ignoreError(attachments.delete(id));
    }
    transaction.commit();
    await transaction.done;
  });
}
