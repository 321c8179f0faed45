// The worker of code.html and marks.html. It is sent one request at a time.

import { coach, COACH_ARCHIVE, QUICKJS_ARCHIVE } from "coach";
import { convert, fromBase64 } from "../../../element/io/bytes.js";
import { Examiner } from "./checker.js";
import { Machine } from "./sandbox/sandbox.js";

/** @param {string} archive */
async function compile(archive) {
  // A worker holds up no page, so it needs no pauses.
  const bytes = await convert(fromBase64(archive), new DecompressionStream("gzip"), { pause: async () => {} });
  return WebAssembly.compile(/** @type {BufferSource} */ (bytes));
}

async function start() {
  await coach({ module_or_path: await compile(COACH_ARCHIVE) });
  const examiner = new Examiner(coach, new Machine(await compile(QUICKJS_ARCHIVE)));
  /** @param {MessageEvent<["check" | "compare", ...unknown[]]>} event */
  self.onmessage = ({ data: [request, ...values] }) =>
    Reflect.apply(examiner[request], examiner, values).then(
      (/** @type {unknown} */ result) => postMessage(result),
      reportError,
    );
  postMessage("ready");
}

start().catch(reportError);
