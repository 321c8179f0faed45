// Adds the rule file that a script brings.

/** @import { CoreEvent } from "../wasm/session.js" */

import { readSource } from "./sources.js";

/**
 * Resolves with the rule's name.
 * @type {(widget: import("../widget.js").Widget, source: unknown) => Promise<string>}
 */
export async function addRule({ loads, listeners, session }, source) {
  let name = "";
  /** @param {CoreEvent} event */
  const listener = (event) => event.type === "rule-added" && (name ||= event.name);
  listeners.add(listener);
  await loads.load(readSource(source), "rule").finally(() => listeners.delete(listener));
  // Another load has begun while the file was being read.
  if (!name) throw new Error(session.translator.say("cancelled"));
  return name;
}
