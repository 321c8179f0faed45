// Which code the page works on: the pupil's own, that of a link, or a changed copy of a link's.
// A link always shows its own code. The first change makes a copy, and the address then names that copy.

/** @import { Item, Store } from "../../../storage/store.js" */
/** @import { Progress } from "../../pupil/progress.js" */
/** @import { Program } from "../formats.js" */

import { hash } from "../../../storage/hash.js";
import { freshKey } from "../../../storage/store.js";
import { isBlank, readWork } from "../../formats/work.js";
import { SavedWork } from "../../pupil/saved-work.js";
import { pageAddress, replaceAddress } from "../../i18n.js";
import { writeLink } from "../formats.js";
import { Notebook } from "../notebook.js";
import { CODE_ID } from "../sheet.js";

/** How the keys of all copies of this code begin. @param {Program} program */
const keyOf = (program) => `${CODE_ID}-${hash(writeLink(program))}`;

/** @param {string} key */
const isCopy = (key) => RegExp(`^${CODE_ID}-[\\w-]+$`).test(key);

/**
 * The copies in the store, newest first.
 * @param {Store<string>} store
 */
function copiesIn(store) {
  return store.items.flatMap(({ key, time, value }) => {
    const work = isCopy(key) && readWork(value);
    return work ? [{ key, time, work }] : [];
  });
}

/**
 * With the link's code, in case the copy is gone by then.
 * @param {string} key
 * @param {Program} [origin]
 */
export const addressOf = (key, origin) => pageAddress("code", ...(origin ? [writeLink(origin)] : []), `copy=${key}`);

export class SavedCode extends SavedWork {
  /**
   * @param {Store<string>} store
   * @param {Program | undefined} linked the code in the address
   * @param {string | undefined} asked the key in the address
   */
  constructor(store, linked, asked) {
    const own = readWork(store.find(CODE_ID)?.value ?? "");
    // Someone who has only ever worked on code from a link or a file goes on with that.
    const latest = !linked && !asked && (!own || isBlank(own)) ? copiesIn(store)[0] : undefined;
    const named = asked && (asked === CODE_ID || isCopy(asked)) ? asked : latest?.key;
    super(store, named ?? (linked ? `${keyOf(linked)}-${freshKey()}` : CODE_ID));
    this.origin = linked ?? readWork(store.find(named ?? "")?.value ?? "")?.origin;
    if (latest) replaceAddress(addressOf(latest.key, this.origin));
  }

  get isOwn() {
    return this.key === CODE_ID;
  }

  get isChanged() {
    return Boolean(this.store.find(String(this.key)));
  }

  /** The other copies, first those of the code on screen. */
  get copies() {
    const prefix = this.origin && keyOf(this.origin);
    return copiesIn(this.store)
      .filter(({ key }) => key !== this.key)
      .map((copy) => ({ ...copy, isOfThisLink: Boolean(prefix && `${copy.key}-`.startsWith(`${prefix}-`)) }))
      .sort((one, other) => Number(other.isOfThisLink) - Number(one.isOfThisLink));
  }

  fresh() {
    return this.origin ? Notebook.workOf(this.origin) : super.fresh();
  }

  /** @param {Item<string>} item */
  owns({ key }) {
    return key === CODE_ID || isCopy(key);
  }

  /** @param {Item<string>} item */
  restore(item) {
    super.restore(item);
    this.origin = readWork(item.value)?.origin;
    replaceAddress(addressOf(item.key, this.origin));
  }

  /** @param {Progress} progress */
  save(progress) {
    if (this.isOwn) return super.save(progress);
    progress.work.origin ??= this.origin;
    const isAsItCame = JSON.stringify({ ...progress.work, place: 0 }) === JSON.stringify({ ...this.fresh(), place: 0 });
    if (!this.isChanged && isAsItCame) return;
    // Safari limits how often a page may change its address.
    if (!this.isChanged) replaceAddress(addressOf(String(this.key), this.origin));
    super.save(progress);
  }
}
