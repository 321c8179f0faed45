// Converts between the coach's JSON and a shorter form. An interpreter would spend most of a check on the coach's own.

/** @import { CellResult, Input, Output } from "../../../generated/coach.js" */

/** @typedef {[width: number, states: number[], neighbours: number[]]} GuestInput */
/** @typedef {number | boolean | CellResult} GuestResult */
/** @typedef {[results: GuestResult[], mutatedBoard: boolean]} GuestOutput */

/** @param {string} json an `Input` */
export function toGuestInput(json) {
  /** @type {Input} */
  const { board, neighbours } = JSON.parse(json);
  return JSON.stringify(/** @satisfies {GuestInput} */ ([board.width, board.cells.map(Number), neighbours]));
}

/** @type {(result: GuestResult) => CellResult} */
function toCellResult(result) {
  if (typeof result === "number") return { number: result };
  return typeof result === "boolean" ? { boolean: result } : result;
}

/** Returns an `Output`. It throws if the pupil's code has tampered with the harness. @param {GuestOutput} output */
export function fromGuestOutput([results, mutatedBoard]) {
  return JSON.stringify(/** @satisfies {Output} */ ({ results: results.map(toCellResult), mutatedBoard }));
}
