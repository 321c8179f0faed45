// Decides which code the page works on, and saves it: the pupil's own, a link's, or a changed copy of a link's.
// A link always shows its own code. The first change makes a copy, and the address then names that copy.

/** @import { StoredItem, Store } from "../../../storage/store.js" */
/** @import { CodeLanguage } from "../functions.js" */
/** @import { Program } from "./formats.js" */

import { hash } from "../../../storage/hash.js";
import { randomId } from "../../../storage/store.js";
import { isBlank, readWork } from "../../formats/work.js";
import { Progress } from "../../pupil/progress.js";
import { SavedWork } from "../../pupil/saved-work.js";
import { getPageUrl, replaceUrl, translator } from "../../shared/i18n.js";
import { toProgramLink } from "./formats.js";
import { TaskSources } from "./task-sources.js";
import { CODE_SHEET_ID, createCodeSheet } from "../sheet.js";

/** Returns how the keys of all copies of this code begin. @param {Program} program */
const copyKeyPrefix = (program) => `${CODE_SHEET_ID}-${hash(toProgramLink(program))}`;

const isCopyKey = (/** @type {string} */ key) => RegExp(`^${CODE_SHEET_ID}-[\\w-]+$`).test(key);
const isCodeKey = (/** @type {string} */ key) => key === CODE_SHEET_ID || isCopyKey(key);

/** Returns fresh work that starts from the code of a link or a file. @param {Program} program */
function createWork({ place, texts, language }) {
  const progress = new Progress(createCodeSheet(translator, language));
  const sources = new TaskSources(progress);
  for (const [index, text] of texts.entries()) if (text !== null) sources.write(sources.tasks[index], text);
  return { ...progress.work, place, origin: { place, texts, language } };
}

/** Returns the copies in the store, newest first. @param {Store<string>} store */
function listCopies(store) {
  return store.items.flatMap(({ key, time, value }) => {
    const work = isCopyKey(key) && readWork(value);
    return work ? [{ key, time, work }] : [];
  });
}

/**
 * Returns the address of a copy. It includes the link's code, in case the copy is deleted.
 * @param {string} key
 * @param {Program} [origin]
 */
export const copyAddress = (key, origin) =>
  getPageUrl("code", ...(origin ? [toProgramLink(origin)] : []), `copy=${key}`);

export class SavedCode extends SavedWork {
  /**
   * @param {Store<string>} store
   * @param {Program | undefined} linked The code in the address.
   * @param {string | undefined} requestedKey The key in the address.
   * @param {CodeLanguage | undefined} language The language in the address.
   */
  constructor(store, linked, requestedKey, language) {
    const own = readWork(store.find(CODE_SHEET_ID)?.value ?? "");
    // Someone who has only ever worked on code from a link or a file goes on with that.
    const copies = listCopies(store).filter(({ work }) => !language || work.origin?.language === language);
    const latest = !linked && !requestedKey && (!own || isBlank(own)) ? copies[0] : undefined;
    const key = requestedKey && isCodeKey(requestedKey) ? requestedKey : latest?.key;
    super(store, key ?? (linked ? `${copyKeyPrefix(linked)}-${randomId()}` : CODE_SHEET_ID));
    this.origin = linked ?? readWork(store.find(key ?? "")?.value ?? "")?.origin;
    if (latest) replaceUrl(copyAddress(latest.key, this.origin));
  }

  get isOwn() {
    return this.key === CODE_SHEET_ID;
  }

  get isStored() {
    return Boolean(this.store.find(String(this.key)));
  }

  /** Returns the other copies, those of the link on screen first. */
  get copies() {
    const prefix = this.origin && copyKeyPrefix(this.origin);
    return listCopies(this.store)
      .filter(({ key }) => key !== this.key)
      .map((copy) => ({ ...copy, isOfSameLink: Boolean(prefix && `${copy.key}-`.startsWith(`${prefix}-`)) }))
      .sort((a, b) => Number(b.isOfSameLink) - Number(a.isOfSameLink));
  }

  createInitialWork() {
    return this.origin ? createWork(this.origin) : super.createInitialWork();
  }

  /** @param {StoredItem<string>} item */
  owns({ key }) {
    return isCodeKey(key);
  }

  /** @param {StoredItem<string>} item */
  restore(item) {
    super.restore(item);
    this.origin = readWork(item.value)?.origin;
    replaceUrl(copyAddress(item.key, this.origin));
  }

  /** @param {Progress} progress */
  save(progress) {
    if (this.isOwn) return super.save(progress);
    progress.work.origin ??= this.origin;
    if (!this.isStored) {
      // Merely going to another task makes no copy.
      if (JSON.stringify({ ...progress.work, place: 0 }) === JSON.stringify({ ...this.createInitialWork(), place: 0 }))
        return;
      // Safari limits how often a page may change its address, so only the first change does.
      replaceUrl(copyAddress(String(this.key), this.origin));
    }
    super.save(progress);
  }
}
