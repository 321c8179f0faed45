// Calls the pupil's function for each cell of a board and records the results. It knows no correct result.
// QuickJS gets only the function's text, so it can use nothing outside itself.

/** @import { CellResult, Input, Output, Task } from "../../../../../generated/coach.js" */

/**
 * @param {Task} name
 * @param {ReturnType<typeof import("./linker.js").linkTasks>} linked
 * @param {import("./values.js").ValueUtils} utils
 * @returns {import("../sandbox.js").Callback}
 */
export function createHarness(name, { hooks, loadFunction }, { format, isList, quote, truncate }) {
  /** @type {Function | undefined} */
  let loaded;
  const pupilFunction = () => (loaded ??= loadFunction());

  /** @type {(value: any) => CellResult} */
  function toResult(value) {
    if (Number.isSafeInteger(value)) return { number: value };
    if (typeof value === "boolean") return { boolean: value };
    return value === undefined ? "undefined" : { other: quote(value) };
  }

  /** @type {(error: any) => CellResult} */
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
   * @type {(rows: number[][], width: number, height: number) => (x: number, y: number) => CellResult}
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

  /** @type {(input: Input, onlyCell?: number) => Output} */
  function run({ board: { width, height, cells }, neighbours }, onlyCell) {
    const states = cells.map(Number);
    const rows = Array.from({ length: height }, (_, y) => states.slice(y * width, (y + 1) * width));
    /** @type {(x: number, y: number, index: number) => CellResult} */
    let resultAt;
    if (name === "nextGeneration") resultAt = callForBoard(rows, width, height);
    else if (name.startsWith("count")) resultAt = (x, y) => toResult(pupilFunction()(rows, x, y));
    else resultAt = (_x, _y, index) => toResult(pupilFunction()(states[index], neighbours[index]));
    const results = states.map((_, index) => {
      if (onlyCell !== undefined && index !== onlyCell) return "undefined";
      try {
        return resultAt(index % width, Math.floor(index / width), index);
      } catch (error) {
        return errorToResult(error);
      }
    });
    return { results, mutatedBoard: String(rows.map((row) => row.map?.(Number))) !== String(states) };
  }

  return (input, onlyCell) => JSON.stringify(run(JSON.parse(input), onlyCell));
}
