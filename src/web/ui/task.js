// A task's words, and the bar with Check under the board.

/** @import { TaskView, GoalDescription } from "../generated/bridge.js" */
/** @import { Translator } from "../locales/translator.js" */
/** @import { Ui } from "./context.js" */

import { html, nothing } from "lit-html";
import { commandButton } from "./common/controls.js";
import { translatable } from "./common/translatable.js";

/**
 * @param {Pick<Translator, "say" | "list">} words
 * @param {GoalDescription} goal
 */
export function goalInWords({ say, list }, { clauses, predictions }) {
  const build = clauses.length && say({ id: "build-a-pattern", clauses: list(clauses.map(say)) });
  return [build, predictions && say({ id: "predict-in-a-row", count: predictions })].filter(Boolean).join(" ");
}

/**
 * @param {Ui} ui
 * @param {TaskView} task
 */
function inWords(ui, { goal, edits, hasArea }) {
  const limits = [edits && ui.say({ id: "change-at-most", most: edits[1] }), hasArea && ui.say("not-editable")];
  return goal && [goalInWords(ui, goal), ...(goal.clauses.length ? limits : [])].filter(Boolean).join(" ");
}

/** @param {Ui} ui */
export function taskText(ui) {
  const { task } = ui.view;
  const text = task?.text ?? (task && inWords(ui, task));
  return text ? html`<p class="task" id="task" dir="auto">${translatable(ui, text)}</p>` : nothing;
}

/** @param {Ui} ui */
const solved = ({ say }) => html`<b class="good">✓ ${say("solved")}</b>`;

/**
 * @param {Ui} ui
 * @param {TaskView} task
 */
function verdict(ui, { goal, limitError, result, isChecking }) {
  const { say } = ui;
  if (limitError) return html`<b class="bad">${say(limitError)}</b>`;
  if (!goal) return nothing;
  if (isChecking || !result) return html`<span class="quiet">${say(isChecking ? "checking" : "press-check")}</span>`;
  if (!result.reasons.length) return solved(ui);
  return html`<b class="bad">${say("not-solved")}</b> ${result.reasons.map(say).join(" ")}`;
}

/**
 * Then Predict's own bar does for the task's.
 * @param {Ui} ui
 */
export const isOnlyPredicting = ({ view }) => view.lesson?.mode === "predict" && view.task?.goal?.clauses.length === 0;

/**
 * For Predict's bar, in place of its score. Nothing if the goal asks for no predictions.
 * @param {Ui} ui
 */
export function streak(ui) {
  const { streak, result, uncounted } = ui.view.task ?? {};
  if (!streak) return undefined;
  const text = ui.say(uncounted ?? { id: "streak", count: streak[0], wanted: streak[1] });
  return result?.reasons.length === 0 && isOnlyPredicting(ui) ? solved(ui) : text;
}

/** @param {Ui} ui */
export function restartButton(ui) {
  return ui.view.task?.mayRestart ? commandButton(ui, { task: "restart" }, "start-again") : nothing;
}

/**
 * @param {Ui} ui
 * @param {TaskView} task
 */
function tallies(ui, { edits, isPastStart }) {
  const { say, count, view } = ui;
  const { generation, population } = view.counters;
  const board = isPastStart
    ? `${say("generation")} ${count(generation)}`
    : say({ id: "live-cells", count: Number(population) });
  const parts = [
    !ui.offers("counters") && board,
    edits && say({ id: "edits-used", count: edits[0], most: edits[1] }),
    streak(ui),
  ];
  return html`<p class="tally">${parts.filter(Boolean).join(" · ")}</p>`;
}

/**
 * It keeps room for what may appear in it, so that the board never moves.
 * @param {Ui} ui
 */
export function taskBar(ui) {
  const { view } = ui;
  const { task } = view;
  if (!task?.isActive || isOnlyPredicting(ui)) return nothing;
  const { goal, result, isPastStart } = task;
  // Predict has a Check of its own.
  const predicts = view.lesson?.mode === "predict";
  const [command, label] = isPastStart
    ? /** @type {const} */ (["return", "back-to-mine"])
    : /** @type {const} */ (["watch", "watch-it"]);
  const hasTour = !predicts && (isPastStart || Boolean(result?.worthWatching));
  return html`<div class="answer">
    <div class="row">
      ${goal && !predicts ? commandButton(ui, { task: "check" }, "check", { class: "primary" }) : nothing}
      ${restartButton(ui)}
      ${hasTour ? commandButton(ui, { task: command }, label) : nothing}
    </div>
    <div class="verdict">${tallies(ui, task)}<p role="status">${verdict(ui, task)}</p></div>
  </div>`;
}
