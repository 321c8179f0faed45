// What a check has found, for the pupil and for the teacher.

/** @import { Label, Message } from "messages" */
/** @import { Answer, Example, Mistake } from "../../generated/coach.js" */
/** @import { Fault, Printed, Report } from "./worker/protocol.js" */

import { html, nothing } from "lit-html";
import { withoutIsolates } from "../../locales/direction.js";
import { pageAddress, say, words } from "../i18n.js";
import { FUNCTIONS, isCounting } from "./functions.js";
import { grid } from "./boards/table.js";

/** What stands between backticks is code. @param {Label | Message} message */
export const prose = (message) =>
  say(message)
    .split(/`(.+?)`/)
    .map((part, index) =>
      index % 2 ? html`<code class=${part.length < 25 ? "short" : nothing}>${withoutIsolates(part)}</code>` : part,
    );

const paragraph = (/** @type {Label | Message} */ message) => html`<p>${prose(message)}</p>`;

/**
 * @param {Fault} fault
 * @param {number} own task
 * @returns {Label | Message}
 */
export function placed({ said, task, line }, own) {
  if (task !== undefined && task !== own)
    return { id: "in-task", number: task + 1, cause: say(placed({ said, line }, own)) };
  if (line) return { id: "at-line", line, cause: say(said) };
  return said;
}

/** @type {(mistake: Mistake) => Message} */
const worded = (mistake) => ("sides" in mistake ? { ...mistake, sides: words.list(mistake.sides.map(say)) } : mistake);

/**
 * As JavaScript would print it, if it is a value.
 * @param {Answer} answer
 */
function printedValue(answer) {
  if (typeof answer === "string") return "undefined";
  if ("number" in answer) return String(answer.number);
  if ("truth" in answer) return String(answer.truth);
  return "other" in answer ? answer.other : undefined;
}

/** @type {(answer: Answer) => Label | Message | undefined} */
function inPlaceOfABoard(answer) {
  if (answer === "no-return") return { id: "call-returns-no-board", value: "undefined" };
  if (typeof answer === "string") return undefined;
  if ("no-board" in answer) return { id: "call-returns-no-board", value: answer["no-board"] };
  if ("wrong-size" in answer && !answer["wrong-size"][1]) return "call-returns-no-rows";
  if ("wrong-size" in answer)
    return { id: "call-returns-wrong-size", width: answer["wrong-size"][0], height: answer["wrong-size"][1] };
  return "threw" in answer ? "call-throws" : undefined;
}

/**
 * @param {Example} example
 * @param {number} task
 */
function exampleView({ question: { board, neighbours }, cell: [x, y], theirs, right }, task) {
  const [name, at] = [FUNCTIONS[task], y * board.width + x];
  const [isWhole, lack, value] = [
    name === "nextGeneration",
    inPlaceOfABoard(theirs[at]),
    printedValue(theirs[at]) ?? "",
  ];
  const states = board.cells.map(Number);
  const rows = Array.from(
    { length: board.height },
    (_, row) => `[${states.slice(row * board.width, (row + 1) * board.width).join(", ")}]`,
  );
  const values = isWhole ? "board" : isCounting(name) ? `board, ${x}, ${y}` : `${states[at]}, ${neighbours[at]}`;
  const isAboutACell = !(isWhole && lack);
  /** @type {(caption: Label, stateOf: (index: number) => unknown) => unknown} */
  const picture = (caption, stateOf) =>
    grid(caption, board, (index) => {
      const state = stateOf(index);
      const isPlain = /^(0|1|true|false)$/.test(`${state}`);
      return {
        isAlive: /^(1|true)$/.test(`${state}`),
        text: isPlain ? "" : "?",
        isMarked: isAboutACell && index === at,
      };
    });
  return html`<h4>${say({ id: "smallest-board", width: board.width, height: board.height })}</h4>
    <div class="example">
      ${picture(isWhole ? "caption-before" : "caption-board", (index) => states[index])}
      ${isWhole && !lack ? [picture("caption-actual", (index) => printedValue(theirs[index])), picture("caption-expected", (index) => right[index])] : nothing}
      <div class="values">
        ${isAboutACell ? html`<p>${say({ id: "highlighted-cell-state", x, y, state: say(states[at] ? "is-alive" : "is-dead") })}</p>` : nothing}
        ${values.includes("board") ? html`<p><code>board = [${rows.join(", ")}]</code></p>` : nothing}
        <p><code>${name}(${values})</code> ${lack ? prose(lack) : prose({ id: isWhole ? "call-sets-cell" : "call-returns", value })}</p>
        ${isAboutACell && name !== "myRule" ? html`<p><b>${prose({ id: "expected-value", value: right[at] })}</b></p>` : nothing}
      </div>
    </div>`;
}

/**
 * @param {Printed | undefined} printed
 * @param {Label} heading
 */
export function printedView(printed, heading) {
  if (!printed?.lines.length) return nothing;
  return html`<h4>${prose(heading)}</h4>
    <pre class="printed" tabindex="0" dir="ltr">${printed.lines.join("\n")}</pre>
    ${printed.dropped ? html`<p class="quiet">${say({ id: "log-lines-dropped", count: printed.dropped })}</p>` : nothing}`;
}

/** @param {string} rule */
function ownRule(rule) {
  const address = pageAddress("index", `rule=${rule}`, "pattern=random");
  return html`<p>${prose({ id: "your-rule-is", rule })}
    <a href=${address} target="_blank">${say("open-on-large-board")}</a></p>`;
}

/** @param {Report} report */
export const gradeOf = ({ isSolved, isUndecided }) => (isSolved ? "solved" : isUndecided ? "undecided" : "unsolved");

/** @type {(report: Report) => Label} */
export const headingOf = ({ isSolved, isUndecided }) =>
  isSolved ? "solved" : isUndecided ? "check-undecided" : "not-solved";

/**
 * In words alone.
 * @param {Report} report
 * @param {number} task
 */
export function findings({ isSolved, isUndecided, printsMuch, rule, buildsOn, slip, fault, mistakes = [] }, task) {
  const [slipView, faultView] = [slip, fault].map((each) => each && paragraph(placed(each, task)));
  if (isUndecided) return [faultView, slipView ?? paragraph(printsMuch ? "too-much-logging" : "timeout-help")];
  if (rule)
    return html`${ownRule(rule)}${slip && html`<p><b>${say("rule-maybe-unintended")}</b> ${prose(placed(slip, task))}</p>`}`;
  if (isSolved)
    return html`<p>${say(FUNCTIONS[task] === "nextState" ? "right-in-all-cases" : "right-on-all-boards")}</p>`;
  if (buildsOn !== undefined)
    return html`<p>${prose({ id: "calls-unsolved-task", name: FUNCTIONS[buildsOn], number: buildsOn + 1 })}</p>`;
  // All else may only follow from a slip.
  if (slipView) return slipView;
  if (!fault && !mistakes.length) return paragraph("trace-counterexample");
  return [faultView, ...mistakes.map((mistake) => paragraph(worded(mistake)))];
}

/**
 * What shows them to be true.
 * @param {Report} report
 * @param {number} task
 */
export const evidence = ({ example, printed }, task) =>
  html`${example ? exampleView(example, task) : nothing}${printedView(printed, example ? "log-of-counterexample" : "log-of-last-board")}`;
