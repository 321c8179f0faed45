// Loads and saves a pupil's work: in this device's store, and on the learning platform if there is one.

/** @import { Label } from "messages" */
/** @import { StoredItem, Store } from "../../storage/store.js" */
/** @import { Sheet } from "../formats/sheet.js" */
/** @import { Work } from "../formats/work.js" */

import { createEmptyWork, mergeWork, readWork } from "../formats/work.js";
import { findScormApi } from "../scorm/api.js";
import { Platform } from "../scorm/platform.js";
import { Progress } from "./progress.js";

export class SavedWork {
  /**
   * Is called when `warning` may have changed. `isReplaced` is true if another tab has changed the work.
   * @type {(isReplaced: boolean) => void}
   */
  onChange = () => {};
  /** True if this device had stored work when it was last read. */
  wasFound = false;
  /** Why the page works without the platform that it found. @type {Label | undefined} */
  #unusedPlatformError;
  /** True if the stored work is damaged or from a newer version. */
  #isUnreadable = false;

  /**
   * @param {Store<string>} store
   * @param {string | undefined} key without a key, nothing is stored on this device
   * @param {Platform} [platform]
   */
  constructor(store, key, platform) {
    this.store = store;
    this.key = key;
    this.platform = platform;
    store.onChange = () => this.onChange(this.key !== undefined && !this.#isUnreadable && store.hasChanged(this.key));
    if (platform) platform.onChange = () => this.onChange(false);
    addEventListener("beforeunload", (event) => this.#isUnsaved && event.preventDefault());
  }

  /** Connects to the learning platform, if the page is a SCORM package inside one. @type {(store: Store<string>, sheetId: string) => SavedWork} */
  static open(store, sheetId) {
    const api = "scorm" in document.documentElement.dataset && findScormApi();
    if (!api) return new SavedWork(store, sheetId);
    // Moodle's headings would push the bottom of the frame, with the Check button, out of sight.
    frameElement?.scrollIntoView({ block: "nearest" });
    const platform = new Platform(api);
    const { id } = platform.learner;
    if (!id && platform.error) {
      // The platform neither takes the work nor names the learner, so the page works as it does without one.
      const saved = new SavedWork(store, sheetId);
      saved.#unusedPlatformError = platform.error;
      return saved;
    }
    // Tablets are shared and Moodle's activities share an origin, so the key names the learner and the package.
    return new SavedWork(store, id ? JSON.stringify([sheetId, location.pathname, id]) : undefined, platform);
  }

  /** True if neither the device nor a platform has the latest work. */
  get #isUnsaved() {
    return (this.key === undefined || this.store.hasFailedWrites) && (!this.platform || Boolean(this.platform.error));
  }

  /** The most serious thing that the pupil should know about saving. @returns {Label | undefined} */
  get warning() {
    if (this.platform?.error) return this.platform.error;
    if (this.#isUnreadable) return "work-unreadable";
    if (!this.platform && (this.store.hasFailedWrites || this.store.isUnreadable)) return "work-not-stored";
    return this.#unusedPlatformError;
  }

  /** Returns the work that a new pupil begins with. */
  createInitialWork() {
    return createEmptyWork();
  }

  /** Returns true if an item of the store is work of this page. @param {StoredItem<string>} item */
  owns(item) {
    return item.key === this.key;
  }

  /** Takes work out of the bin, as the work that the page goes on with. @param {StoredItem<string>} item */
  restore(item) {
    this.store.restore(item);
    this.key = item.key;
  }

  /** Returns `undefined` if this device has no work that can be read. */
  readFromDevice() {
    const item = this.store.find(this.key ?? "");
    const work = item && readWork(item.value);
    this.#isUnreadable = Boolean(item && !work);
    // The next save must not replace unreadable work, which a newer version of the app may still open.
    if (!this.#isUnreadable) this.store.readForUpdate(this.key ?? "");
    this.wasFound = Boolean(work);
    return work;
  }

  /** Returns the work to go on with: the device's copy, merged with the platform's. @type {(sheet: Sheet) => Promise<Work>} */
  async load(sheet) {
    const { platform } = this;
    let local = this.readFromDevice();
    if (!platform) return local ?? this.createInitialWork();
    const progress = local && new Progress(sheet, local);
    const isComplete = progress && progress.solvedCount === progress.tasks.length;
    // A new attempt begins anew only after complete work. Unfinished work may be what the platform has lost.
    if (isComplete && platform.isNewAttempt && !platform.error) {
      this.remove();
      local = undefined;
    }
    const remote = await platform.load();
    this.#isUnreadable = !remote && !local;
    const work = remote && local ? mergeWork(local, remote) : (remote ?? local ?? this.createInitialWork());
    if (!this.#isUnreadable) this.save(new Progress(sheet, work));
    return work;
  }

  /** @param {Progress} progress */
  save(progress) {
    const { key } = this;
    const text = JSON.stringify(progress.work);
    if (key !== undefined && text !== this.store.find(key)?.value) {
      this.store.put(key, text, { replaces: progress.hasOverwritten ? null : key });
    }
    progress.hasOverwritten = false;
    this.#isUnreadable = false;
    this.platform?.save(progress);
  }

  /** Puts all work of this page into the bin. */
  remove() {
    this.#isUnreadable = false;
    for (const item of this.store.items) if (this.owns(item)) this.store.remove(item.key);
  }
}
