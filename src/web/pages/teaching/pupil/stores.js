// Where a pupil's work is kept outside a learning platform.

/** @import { Label } from "messages" */
/** @import { Work } from "../formats/work.js" */
/** @import { Progress } from "./progress.js" */

import { validWork } from "../formats/work.js";

/**
 * @typedef {object} Store
 * @property {() => Promise<Work | undefined>} load
 * @property {(progress: Progress) => void} save
 * @property {(progress: Progress) => void} [complete] only a platform has it, which collects the marks itself
 * @property {(work: Work | undefined) => void} [onChange] is set by the page, and hears of other tabs
 */

/** @typedef {(trouble: Label | undefined) => void} Warn */

/** For a teacher's trial. @type {Store} */
export const NOWHERE = { load: async () => undefined, save() {} };

/**
 * @param {string} sheet its id
 * @param {Warn} warn
 * @returns {Store}
 */
export function browserStore(sheet, warn) {
  const key = `game-of-life:work:${sheet}`;
  /** @param {string | null} text */
  const read = (text) => {
    try {
      return validWork(JSON.parse(text ?? ""));
    } catch {
      return undefined;
    }
  };
  let wasRefused = false;
  /** @type {Store} */
  const store = {
    async load() {
      try {
        const text = localStorage.getItem(key);
        const work = read(text);
        if (text && !work) {
          // A later version, or a person, may yet make sense of it.
          localStorage.setItem(`${key}:unreadable`, text);
          warn("work-unreadable");
        }
        return work;
      } catch {
        warn("work-not-stored");
      }
    },
    save({ work }) {
      try {
        localStorage.setItem(key, JSON.stringify(work));
        if (wasRefused) warn(undefined);
        wasRefused = false;
      } catch {
        wasRefused = true;
        warn("work-not-stored");
      }
    },
  };
  addEventListener("storage", (event) => event.key === key && store.onChange?.(read(event.newValue)));
  return store;
}
