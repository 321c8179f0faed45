// A pupil's work in this browser's store, and on the learning platform if there is one.

/** @import { Label } from "messages" */
/** @import { Item, Store } from "../../storage/store.js" */
/** @import { Sheet } from "../formats/sheet.js" */
/** @import { Work } from "../formats/work.js" */
/** @import { Platform } from "../scorm/platform.js" */

import { freshWork, merge, readWork } from "../formats/work.js";
import { Progress } from "./progress.js";

export class SavedWork {
  /**
   * Is called when `warning` may have changed, and with `true` when another tab has changed the work.
   * @type {(isReplaced: boolean) => void}
   */
  onChange = () => {};
  /** The work that `load` gave had been stored before. */
  wasFound = false;
  /** Is shown while nothing worse is. @type {Label | undefined} */
  notice;
  #isUnreadable = false;

  /**
   * @param {Store<string>} store
   * @param {string | undefined} key without one, nothing is kept on this device
   * @param {Platform} [platform]
   */
  constructor(store, key, platform) {
    this.store = store;
    this.key = key;
    this.platform = platform;
    store.onChange = () => this.onChange(this.key !== undefined && !this.#isUnreadable && store.hasChanged(this.key));
    if (platform) platform.onChange = () => this.onChange(false);
    addEventListener("beforeunload", (event) => this.#isNowhere && event.preventDefault());
  }

  /**
   * A tablet is shared and Moodle's activities share an origin, so the key names the learner and the package.
   * @param {Store<string>} store
   * @param {string} sheet its id
   * @param {Platform} platform
   */
  static onPlatform(store, sheet, platform) {
    const { id } = platform.learner;
    // A platform that neither takes the work nor names the learner leaves the page to work as it does alone.
    if (!id && platform.problem) return Object.assign(new SavedWork(store, sheet), { notice: platform.problem });
    return new SavedWork(store, id ? JSON.stringify([sheet, location.pathname, id]) : undefined, platform);
  }

  get #isNowhere() {
    return (this.key === undefined || this.store.isRefused) && (!this.platform || Boolean(this.platform.problem));
  }

  /** @returns {Label | undefined} */
  get warning() {
    if (this.platform?.problem) return this.platform.problem;
    if (this.#isUnreadable) return "work-unreadable";
    return !this.platform && (this.store.isRefused || this.store.isUnreadable) ? "work-not-stored" : this.notice;
  }

  /** What a pupil begins with. */
  fresh() {
    return freshWork();
  }

  /** Whether an item of the store is work of this page. @param {Item<string>} item */
  owns(item) {
    return item.key === this.key;
  }

  /** Takes work out of the bin, as the work that the page goes on with. @param {Item<string>} item */
  restore(item) {
    this.store.restore(item);
    this.key = item.key;
  }

  /** The work on this device. One that cannot be read is not taken, so that the next save leaves it in the store. */
  read() {
    const item = this.store.find(this.key ?? "");
    const work = item && readWork(item.value);
    this.#isUnreadable = Boolean(item && !work);
    if (!this.#isUnreadable) this.store.get(this.key ?? "");
    this.wasFound = Boolean(work);
    return work;
  }

  /**
   * @param {Sheet} sheet
   * @returns {Promise<Work>}
   */
  async load(sheet) {
    const { platform } = this;
    let copy = this.read();
    if (!platform) return copy ?? this.fresh();
    const earlier = copy && new Progress(sheet, copy);
    // A new attempt after a whole one begins anew. Unfinished work may be what the platform has lost.
    if (earlier && platform.isNewAttempt && !platform.problem && earlier.solved === earlier.tasks.length) {
      this.remove();
      copy = undefined;
    }
    const held = await platform.load();
    this.#isUnreadable = !held && !copy;
    const work = held && copy ? merge(copy, held) : (held ?? copy ?? this.fresh());
    if (!this.#isUnreadable) this.save(new Progress(sheet, work));
    return work;
  }

  /** @param {Progress} progress */
  save(progress) {
    const { key } = this;
    const text = JSON.stringify(progress.work);
    if (key !== undefined && text !== this.store.find(key)?.value)
      this.store.put(key, text, { replaces: progress.hasOverwritten ? null : key });
    [progress.hasOverwritten, this.#isUnreadable] = [false, false];
    this.platform?.save(progress);
  }

  /** Puts all work of this page into the bin. */
  remove() {
    this.#isUnreadable = false;
    for (const item of this.store.items) if (this.owns(item)) this.store.remove(item.key);
  }
}
