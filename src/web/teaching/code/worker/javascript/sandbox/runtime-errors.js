// Turns the exceptions of QuickJS, whose wording is the same in every browser, into messages for beginners.

/** @import { Thrown } from "../../../../../generated/coach.js" */
/** @import { Diagnostic } from "../../protocol.js" */

import { FUNCTION_NAMES } from "../../../functions.js";
import { OUT_OF_MEMORY, locationIn } from "../../run.js";
import { suggestCorrection } from "../syntax/spelling.js";

const BROWSER_GLOBALS =
  /^(window|self|document|alert|prompt|fetch|XMLHttpRequest|WebSocket|importScripts|postMessage|(local|session)Storage|indexedDB|navigator|location|require|process|set(Timeout|Interval))$/;

/** @type {[RegExp, (captured: string, subject?: string | null) => Diagnostic["message"] | undefined][]} */
const KNOWN_ERRORS = [
  [
    /^'(.*)' is not defined/,
    (name) => {
      if (FUNCTION_NAMES.some((each) => each === name)) return { id: "runtime-unknown-function", name };
      const id = BROWSER_GLOBALS.test(name) ? "runtime-browser-global" : "runtime-unknown-name";
      return suggestCorrection(name, "name")?.message ?? { id, name };
    },
  ],
  [/^(.*) is not initialized/, (name) => ({ id: "runtime-uninitialized", name })],
  [/^'(.*)' is read-only/, (name) => ({ id: "runtime-assigns-constant", name })],
  [
    /^cannot (read|set) property .*of undefined/,
    (access, subject) => {
      if (!subject) return undefined;
      if (!subject.endsWith("]")) return { id: "runtime-undefined-object", subject };
      return access === "set" ? "runtime-writes-undefined" : { id: "runtime-reads-undefined", subject };
    },
  ],
  [/^not a function/, () => "runtime-not-callable"],
  [/^value is not iterable/, () => "runtime-not-iterable"],
  [/^stack overflow/, () => "runtime-stack-overflow"],
  [/^(out of memory|string too long)/, () => OUT_OF_MEMORY],
];

/** @type {(thrown: Thrown) => Diagnostic} */
export function explainException({ name, message: text, stack, subject }) {
  for (const [pattern, explain] of KNOWN_ERRORS) {
    const match = pattern.exec(text);
    const message = match && explain(match[1], subject);
    if (message) return { message, ...locationIn(stack) };
  }
  return { message: { id: "runtime-other-error", error: name ? `${name}: ${text}` : text }, ...locationIn(stack) };
}
