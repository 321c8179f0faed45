// Calls the pupil's function for each cell of a board and records the results. It knows no correct result.
// QuickJS gets only the function's text, so it can use nothing outside itself.

/** @import { Task } from "../../../../../../generated/coach.js" */
/** @import { GuestInput, GuestOutput, GuestResult } from "../../../guest-format.js" */

/**
 * @param {Task} name
 * @param {ReturnType<typeof import("./linker.js").linkTasks>} linked
 * @param {import("./values.js").ValueUtils} utils
 * @returns {(input: string, onlyCell?: number) => string} maps a `GuestInput` to a `GuestOutput`, in JSON
 */
export function createHarness(name, { hooks, loadFunction }, { format, isList, quote, truncate }) {
  const { isSafeInteger } = Number;
  const isCounting = name.startsWith("count");
  /** @type {Function | undefined} */
  let loaded;
  const pupilFunction = () => (loaded ??= loadFunction());

  /** @type {(value: any) => GuestResult} */
  function toResult(value) {
    if (isSafeInteger(value) || typeof value === "boolean") return value;
    return value === undefined ? "undefined" : { other: quote(value) };
  }

  /** @type {(error: any) => GuestResult} */
  function errorToResult(error) {
    // Memory or the stack has run out, and would again for the next cell.
    if (error === null || error?.name === "InternalError") throw error;
    const { name = "", message = format(error), stack = hooks.stack } = error instanceof Error ? error : {};
    const subject = hooks.subject && truncate(hooks.subject, 60);
    hooks.subject = null;
    return {
      threw: { name: truncate(name, 40), message: truncate(message, 200), stack: truncate(stack, 600), subject },
    };
  }

  /**
   * Calls `nextGeneration` once, and returns a function that looks up each cell's result.
   * @type {(rows: number[][], width: number, height: number) => (x: number, y: number) => GuestResult}
   */
  function callForBoard(rows, width, height) {
    try {
      /** @type {unknown[][] | undefined} */
      const next = pupilFunction()(rows);
      if (next === undefined) return () => "noReturn";
      if (!isList(next) || !Array.from(next).every(isList)) return () => ({ notBoard: quote(next) });
      const wrongRow = Array.from(next).find((row) => row.length !== width);
      if (!wrongRow && next.length === height) return (x, y) => toResult(next[y][x]);
      return () => ({ wrongSize: { width: wrongRow?.length ?? width, height: next.length } });
    } catch (error) {
      return () => errorToResult(error);
    }
  }

  /** @type {(rows: unknown[][], states: number[], width: number) => boolean} */
  function isMutated(rows, states, width) {
    let index = 0;
    for (let y = 0; y < rows.length; y++) {
      const row = rows[y];
      if (row?.length !== width) return true;
      for (let x = 0; x < width; x++, index++) {
        if (row[x] !== states[index] && Number(row[x]) !== states[index]) return true;
      }
    }
    return index !== states.length;
  }

  /**
   * This runs for every board of a check, and QuickJS is much faster with plain loops than with callbacks.
   * @type {(input: GuestInput, onlyCell?: number) => GuestOutput}
   */
  function run(input, onlyCell) {
    const { 0: width, 1: states, 2: neighbours } = input;
    /** @type {number[][]} */
    const rows = [];
    for (let start = 0; start < states.length; start += width) rows.push(states.slice(start, start + width));
    const resultAt = name === "nextGeneration" ? callForBoard(rows, width, rows.length) : undefined;
    /** @type {GuestResult[]} */
    const results = [];
    for (let index = 0; index < states.length; index++) {
      const x = index % width;
      const y = ((index - x) / width) | 0;
      try {
        if (onlyCell !== undefined && index !== onlyCell) results[index] = "undefined";
        else if (resultAt) results[index] = resultAt(x, y);
        else if (isCounting) results[index] = toResult(pupilFunction()(rows, x, y));
        else results[index] = toResult(pupilFunction()(states[index], neighbours[index]));
      } catch (error) {
        results[index] = errorToResult(error);
      }
    }
    return [results, neighbours.length === 0 && isMutated(rows, states, width)];
  }

  return (input, onlyCell) => JSON.stringify(run(JSON.parse(input), onlyCell));
}
