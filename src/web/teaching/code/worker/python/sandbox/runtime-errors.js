// Turns the exceptions of MicroPython into messages for beginners.

import { locationIn } from "../../run.js";

/** @type {import("../../language.js").Language["explainException"]} */
export function explainException({ name, message, stack }) {
  return { message: { id: "runtime-other-error", error: `${name}: ${message}` }, ...locationIn(stack) };
}
