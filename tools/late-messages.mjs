// Divides the widget's messages into those that the first picture may need, and those that come with the part `common`.

/** @import { Locales } from "./messages.mjs" */

import { readCode } from "./messages.mjs";

/** Only the part `extras` imports these files. */
const EXTRAS_FILE = /^src\/web\/ui\/(panel|analysis|dialogs)\//;
/** The first module can write messages of only a few types. This matches the declarations of all others. */
const LATE_TYPE = /^export type (?!Message|Finding|Direction|CellState)\w+ = .*"id".*/gm;
/** The caption of the example puts these ids together. */
const EXAMPLE_ID = /^(entry|about)-collision$/;

/** @type {(locales: Locales) => { first: Locales, late: Locales }} */
export function splitMessages(locales) {
  const code = readCode((path) => !EXTRAS_FILE.test(path)).replace(LATE_TYPE, "");
  /** @param {boolean} isFirst */
  function select(isFirst) {
    /** @type {(message: string, id: string) => string} */
    const keep = (message, id) => ((EXAMPLE_ID.test(id) || code.includes(`"${id}"`)) === isFirst ? message : "");
    const sources = Object.entries(locales).map(([tag, source]) => [
      tag,
      source.replace(/^([\w-]+) =.*(\n .*)*/gm, keep),
    ]);
    return Object.fromEntries(sources);
  }
  return { first: select(true), late: select(false) };
}
