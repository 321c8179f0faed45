// What QuickJS throws, in plain words. Its own are the same in every browser.

/** @import { Label, Message } from "messages" */
/** @import { Thrown } from "../../../../generated/coach.js" */
/** @import { Fault } from "../protocol.js" */

import { LIMITS } from "../../functions.js";
import { correctionOf } from "../syntax/spelling.js";

const OF_A_BROWSER =
  /^(window|self|document|alert|prompt|fetch|XMLHttpRequest|WebSocket|importScripts|postMessage|(local|session)Storage|indexedDB|navigator|location|require|process|set(Timeout|Interval))$/;

/** @type {[RegExp, (name: string, subject?: string | null) => Label | Message | undefined][]} */
const ERRORS = [
  [
    /^'(.*)' is not defined/,
    (name) =>
      correctionOf(name, "name")?.said ?? {
        id: OF_A_BROWSER.test(name) ? "runtime-browser-global" : "runtime-unknown-name",
        name,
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
  [/^(out of memory|string too long)/, () => ({ id: "runtime-out-of-memory", mebibytes: LIMITS.mebibytes })],
];

/**
 * The innermost in a pupil's code.
 * @param {string} stack
 * @returns {Omit<Fault, "said">}
 */
export function placeIn(stack) {
  const [, task, line] = /\btask(\d):(\d+)/.exec(stack) ?? [];
  return line ? { task: Number(task), line: Number(line) } : {};
}

/**
 * @param {Thrown} thrown
 * @returns {Fault}
 */
export function faultOf({ name, message, stack, subject }) {
  const known = ERRORS.find(([words]) => words.test(message));
  const said = known?.[1](String(known[0].exec(message)?.[1]), subject);
  if (said) return { said, ...placeIn(stack) };
  return { said: { id: "runtime-other-error", error: name ? `${name}: ${message}` : message }, ...placeIn(stack) };
}
