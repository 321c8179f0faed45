// Shows the smallest board on which the pupil's code fails, with the call, its result and the right result.

/** @import { Label, Message } from "messages" */
/** @import { CellResult, Counterexample } from "../../../generated/coach.js" */

import { html, nothing } from "lit-html";
import { say } from "../../shared/i18n.js";
import { renderTable } from "../boards/table.js";
import { FUNCTION_NAMES, isCountingTask } from "../functions.js";
import { renderMessage } from "./text.js";

/** Returns a result as JavaScript would print it, or "" if it is no value. @param {CellResult} result */
function formatValue(result) {
  if (typeof result === "string") return "undefined";
  if ("number" in result) return String(result.number);
  if ("boolean" in result) return String(result.boolean);
  return "other" in result ? result.other : "";
}

/** Says why a cell got no value, if so. @type {(result: CellResult) => Label | Message | undefined} */
function explainMissingValue(result) {
  if (result === "noReturn") return { id: "call-returns-no-board", value: "undefined" };
  if (typeof result === "string") return undefined;
  if ("notBoard" in result) return { id: "call-returns-no-board", value: result.notBoard };
  if ("wrongSize" in result)
    return result.wrongSize.height ? { id: "call-returns-wrong-size", ...result.wrongSize } : "call-returns-no-rows";
  return "threw" in result ? "call-throws" : undefined;
}

/** @type {(counterexample: Counterexample, task: number) => unknown} */
export function renderCounterexample({ input: { board, neighbours }, cell: [x, y], actual, expected }, task) {
  const { width, height } = board;
  const name = FUNCTION_NAMES[task];
  const index = y * width + x;
  const states = board.cells.map(Number);
  const rows = Array.from(
    { length: height },
    (_, row) => `[${states.slice(row * width, (row + 1) * width).join(", ")}]`,
  );

  const returnsBoard = name === "nextGeneration";
  const takesBoard = returnsBoard || isCountingTask(task);
  let args = `${states[index]}, ${neighbours[index]}`;
  if (takesBoard) args = returnsBoard ? "board" : `board, ${x}, ${y}`;
  const missingValue = explainMissingValue(actual[index]);
  const isAboutOneCell = !(returnsBoard && missingValue);
  const value = formatValue(actual[index]);

  /** @type {(caption: Label, values: unknown[]) => unknown} */
  const renderBoard = (caption, values) =>
    renderTable(caption, board, (each) => ({
      isAlive: /^(1|true)$/.test(`${values[each]}`),
      text: /^(0|1|true|false)$/.test(`${values[each]}`) ? "" : "?",
      isHighlighted: isAboutOneCell && each === index,
    }));
  return html`<h4>${say({ id: "smallest-board", width, height })}</h4>
    <div class="counterexample">
      ${renderBoard(returnsBoard ? "caption-before" : "caption-board", states)}
      ${returnsBoard && !missingValue ? [renderBoard("caption-actual", actual.map(formatValue)), renderBoard("caption-expected", expected)] : nothing}
      <div class="call-details">
        ${isAboutOneCell ? html`<p>${say({ id: "highlighted-cell-state", x, y, state: say(states[index] ? "is-alive" : "is-dead") })}</p>` : nothing}
        ${takesBoard ? html`<p><code>board = [${rows.join(", ")}]</code></p>` : nothing}
        <p><code>${name}(${args})</code> ${missingValue ? renderMessage(missingValue) : renderMessage({ id: returnsBoard ? "call-sets-cell" : "call-returns", value })}</p>
        ${isAboutOneCell && name !== "myRule" ? html`<p><b>${renderMessage({ id: "expected-value", value: expected[index] })}</b></p>` : nothing}
      </div>
    </div>`;
}
