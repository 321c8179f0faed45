// Starts a worker in which code.html and marks.html run pupils' code. It gets one request at a time.

/** @import { Language } from "./language.js" */

import { coach, COACH_ARCHIVE } from "coach";
import { unpackEmbedded } from "../../../element/io/bytes.js";
import { Checker } from "./checker.js";

/** @param {string} archive */
export async function compile(archive) {
  // A worker holds up no page, so it needs no pauses.
  return WebAssembly.compile(await unpackEmbedded(archive, { pause: async () => {} }));
}

/** @param {Language} language */
export async function serve(language) {
  await coach({ module_or_path: await compile(COACH_ARCHIVE) });
  const checker = new Checker(coach, language);
  /** @param {MessageEvent<["check" | "compare", ...unknown[]]>} event */
  self.onmessage = ({ data: [request, ...args] }) =>
    Reflect.apply(checker[request], checker, args).then(
      (/** @type {unknown} */ result) => postMessage(result),
      reportError,
    );
  postMessage("ready");
}
