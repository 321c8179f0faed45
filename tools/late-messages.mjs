// Divides the widget's messages into those that the first picture may need, and those that come with the part `common`.

/** @import { Locales } from "./messages.mjs" */

import { parseBodies } from "./embed-messages.mjs";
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
  /** @type {(id: string) => boolean} */
  const isFirst = (id) => EXAMPLE_ID.test(id) || code.includes(`"${id}"`);
  return { first: select(locales, isFirst), late: select(locales, (id) => !isFirst(id)) };
}

/** @type {(locales: Locales, isWanted: (id: string) => boolean) => Locales} */
function select(locales, isWanted) {
  const sources = Object.entries(locales).map(([tag, source]) => {
    const messages = [...parseBodies(source)].filter(([id]) => isWanted(id));
    return [tag, messages.map(([id, body]) => `${id} =${body}\n`).join("")];
  });
  return Object.fromEntries(sources);
}
