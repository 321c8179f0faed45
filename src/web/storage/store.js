// The one store for all that people make. A page reads and changes a copy in memory, which is written through to
// IndexedDB. What the browser refuses stays in memory, so that it can still be opened and downloaded.
//
// Each version of an item is a record of its own, and a write deletes only the version that it was made from.
// So two tabs never overwrite each other: the newest version is the item, and the others are in the bin.

/** @import { Import } from "./migrations.js" */

import { OBJECT_STORES, withDatabase } from "./database.js";
import { importsOf } from "./migrations.js";

/** @typedef {"board" | "sheet" | "sheet-item" | "class" | "work"} Kind */

/**
 * One version of something. Times are in milliseconds since 1970.
 * @template T
 * @typedef {object} Item
 * @property {string} id of this version
 * @property {Kind} kind
 * @property {string} key the same for all its versions
 * @property {number} time
 * @property {T} value never changed in place
 * @property {number} [deleted] when it was put into the bin, or its `time` if it went there as an earlier version
 */

/**
 * One transaction. The versions in `deletes` go only if `item` is stored.
 * @template T
 * @typedef {{ item?: Item<T>, attachment?: unknown, marker?: string, deletes: string[], isRefused?: boolean }} Write
 */

export function freshKey() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(16).padStart(8, "0")).join("");
}

/** @template T */
export class Store {
  /** The browser would not say what it holds. */
  isUnreadable = false;
  /** Called after a change in another tab, and when the browser begins or ceases to refuse. @type {() => void} */
  onChange = () => {};
  /** By id. @type {Map<string, Item<T>>} */
  #versions = new Map();
  /** Not stored yet, by the id of their items. @type {Map<string, Write<T>>} */
  #writes = new Map();
  /** For each key, the id of the version that this page last read or wrote. @type {Map<string, string | undefined>} */
  #seen = new Map();
  /** The ids that this page has put into the bin, in order. @type {string[]} */
  #removed = [];
  #hasAskedToPersist = false;
  /** @type {BroadcastChannel | undefined} */
  #otherTabs;
  #kind;

  /** @param {Kind} kind */
  constructor(kind) {
    this.#kind = kind;
  }

  /**
   * It never fails.
   * @template T
   * @param {Kind} kind
   * @returns {Promise<Store<T>>}
   */
  static async open(kind) {
    const store = new Store(kind);
    await store.#read();
    // Firefox throws on a channel where it forbids storage.
    if (!store.isUnreadable) store.#listenToOtherTabs();
    for (const found of importsOf(kind)) await store.#import(found);
    return store;
  }

  #listenToOtherTabs() {
    this.#otherTabs = new BroadcastChannel(`game-of-life:${this.#kind}`);
    this.#otherTabs.onmessage = () => this.#read().then(() => this.onChange());
  }

  async #read() {
    /** @type {Item<T>[] | undefined} */
    const stored = await withDatabase((database) => database.getAllFromIndex("items", "kind", this.#kind)).catch(
      () => undefined,
    );
    this.isUnreadable = !stored;
    if (!stored) return;
    this.#versions = new Map(stored.map((item) => [item.id, item]));
    this.#writes.forEach((write) => this.#apply(write));
  }

  /** @param {Import} found */
  async #import({ id, key, time, value, attachment, marker }) {
    if (await withDatabase((database) => database.get("migrated", marker)).catch(() => false)) return;
    const item = { id, kind: this.#kind, key, time: time ?? this.#now(), value: /** @type {T} */ (value) };
    await this.#write({ item, attachment, marker, deletes: [] });
  }

  /** Newest first. */
  get items() {
    const keys = new Set();
    return [...this.#versions.values()]
      .sort((one, other) => other.time - one.time)
      .filter(({ key, deleted }) => !deleted && !keys.has(key) && keys.add(key));
  }

  /** What was deleted or overwritten, latest first. */
  get bin() {
    const current = new Set(this.items);
    return [...this.#versions.values()]
      .filter((item) => !current.has(item))
      .sort((one, other) => (other.deleted ?? other.time) - (one.deleted ?? one.time));
  }

  /** The last thing that this page has put into the bin, of those that are still there. */
  get lastRemoved() {
    return this.#removed.flatMap((id) => (this.#versions.get(id)?.deleted ? (this.#versions.get(id) ?? []) : [])).pop();
  }

  /** Whether something could not be stored. */
  get isRefused() {
    return [...this.#writes.values()].some(({ item, isRefused }) => item && isRefused);
  }

  /** Has the browser ask before the page is left with something that could not be stored. */
  askBeforeLeaving() {
    addEventListener("beforeunload", (event) => this.isRefused && event.preventDefault());
  }

  /** @param {Item<T>} item */
  refuses({ id }) {
    return Boolean(this.#writes.get(id)?.isRefused);
  }

  /** @param {string} key */
  find(key) {
    return this.items.find((item) => item.key === key);
  }

  /**
   * Reads a value in order to change it: the next `put` of this key takes the place of this version.
   * @param {string} key
   */
  get(key) {
    const item = this.find(key);
    this.#seen.set(key, item?.id);
    return item?.value;
  }

  /**
   * Whether another version, or none, has taken the place of the one that this page last read or wrote.
   * @param {string} key
   */
  hasChanged(key) {
    return this.find(key)?.id !== this.#seen.get(key);
  }

  /**
   * The large part of an item, which is read only on demand. Nothing if another tab has replaced that version.
   * @param {Item<T>} item
   */
  async attachment({ id }) {
    const stored = () => withDatabase((database) => database.get("attachments", id)).catch(() => undefined);
    return this.#writes.get(id)?.attachment ?? stored();
  }

  /**
   * @param {string} key
   * @param {T} value
   * @param {{ replaces?: string | null, attachment?: unknown, time?: number }} [options]
   *   `replaces` is the key of the item that it was made from. With `null`, the earlier version goes to the bin.
   */
  put(key, value, { replaces = key, attachment, time = this.#now() } = {}) {
    // Otherwise Safari deletes everything after seven days without a visit.
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
    const earlierId = replaces === key ? this.#seen.get(key) : replaces && this.find(replaces)?.id;
    const earlier = this.#versions.get(earlierId ?? "");
    const item = { id: freshKey(), kind: this.#kind, key, time, value };
    if (replaces) this.#seen.delete(replaces);
    this.#seen.set(key, item.id);
    return this.#write({ item, attachment, deletes: earlier && !earlier.deleted ? [earlier.id] : [] });
  }

  /**
   * Changes a value, and leaves its time and attachment as they are.
   * @param {Item<T>} item
   * @param {T} value
   */
  update(item, value) {
    return this.#rewrite({ ...item, value });
  }

  /**
   * Puts an item into the bin.
   * @param {string} key
   */
  remove(key) {
    const [current, deleted] = [this.find(key), this.#now()];
    if (current) this.#removed.push(current.id);
    this.#seen.delete(key);
    const versions = [...this.#versions.values()].filter((item) => item.key === key && !item.deleted);
    return Promise.all(
      versions.map((item) => this.#rewrite({ ...item, deleted: item === current ? deleted : item.time })),
    );
  }

  /**
   * Takes a version out of the bin. One that has its key goes there instead.
   * @param {Item<T>} item
   */
  restore(item) {
    return this.#rewrite({ ...item, time: this.#now(), deleted: undefined });
  }

  /**
   * Deletes versions for good.
   * @param {Item<T>[]} items
   */
  async purge(items) {
    await this.#write({ deletes: items.map(({ id }) => id) });
    // There may be room now.
    await Promise.all([...this.#writes.values()].filter((write) => write.isRefused).map((write) => this.#write(write)));
  }

  /** Later than every version, even if the clock has been put back. */
  #now() {
    const after = (/** @type {number} */ now, /** @type {Item<T>} */ { time, deleted }) =>
      Math.max(now, (deleted ?? time) + 1);
    return [...this.#versions.values()].reduce(after, Date.now());
  }

  /** @param {Item<T>} item */
  #rewrite(item) {
    return this.#write({ deletes: [], ...this.#writes.get(item.id), item });
  }

  /** @param {Write<T>} write */
  #apply({ item, deletes }) {
    deletes.forEach((id) => this.#versions.delete(id));
    if (item) this.#versions.set(item.id, item);
  }

  /** @param {Write<T>} write */
  async #write(write) {
    const id = write.item?.id ?? freshKey();
    const wasRefused = this.isRefused;
    // A version that was never stored hands on what it should have deleted.
    for (const earlierId of [...write.deletes]) {
      const earlier = this.#writes.get(earlierId);
      this.#writes.delete(earlierId);
      write.deletes.push(...(earlier?.deletes ?? []));
      write.marker ??= earlier?.marker;
      write.isRefused ||= earlier?.isRefused;
    }
    this.#apply(write);
    this.#writes.set(id, write);
    write.isRefused = await commit(write).then(
      () => false,
      () => true,
    );
    if (!write.isRefused && this.#writes.get(id) === write) this.#writes.delete(id);
    if (!write.isRefused) this.#otherTabs?.postMessage(null);
    if (write.isRefused || wasRefused) this.onChange();
  }
}

/**
 * It reads nothing first, so that it still goes through while the page is being left.
 * @param {Write<unknown>} write
 */
function commit({ item, attachment, marker, deletes }) {
  return withDatabase(async (database) => {
    const transaction = database.transaction(OBJECT_STORES, "readwrite");
    const [items, attachments, migrated] = OBJECT_STORES.map((name) => transaction.objectStore(name));
    transaction.done.catch(() => {});
    // One by one, since a refusal may be thrown, and nothing must be deleted after that.
    const requests = [
      () => item && attachment !== undefined && attachments.put(attachment, item.id),
      () => item && items.put(item),
      () => marker !== undefined && migrated.put(true, marker),
      ...deletes.flatMap((id) => [() => items.delete(id), () => attachments.delete(id)]),
    ];
    for (const request of requests) Promise.resolve(request()).catch(() => {});
    transaction.commit();
    await transaction.done;
  });
}
