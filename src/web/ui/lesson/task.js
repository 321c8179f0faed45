// A pupil's task: its text above the board, and the bar with Check and the result under it.

/** @import { TaskView, GoalDescription } from "../../generated/bridge.js" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { commandButton } from "../common/controls.js";
import { translatable } from "../common/translatable.js";

/** @type {(translator: Pick<Translator, "say" | "list">, goal: GoalDescription) => string} */
export function describeGoal({ say, list }, { clauses, predictions }) {
  const sentences = [];
  if (clauses.length) sentences.push(say({ id: "goal-build", clauses: list(clauses.map(say)) }));
  if (predictions) sentences.push(say({ id: "goal-predict", count: predictions }));
  return sentences.join(" ");
}

/**
 * Puts the goal and the limits into words, for a task whose author wrote no text.
 * @type {(ui: Ui, task: TaskView) => string}
 */
function describeTask(ui, { goal, edits, hasEditableArea: hasArea }) {
  if (!goal) return "";
  const sentences = [describeGoal(ui, goal)];
  if (goal.clauses.length && edits) sentences.push(ui.say({ id: "edit-limit", max: edits[1] }));
  if (goal.clauses.length && hasArea) sentences.push(ui.say("not-editable"));
  return sentences.join(" ");
}

/** @param {Ui} ui */
export function renderTaskText(ui) {
  const { task } = ui.view;
  const text = task && (task.text ?? describeTask(ui, task));
  return text ? html`<p class="task-text" id="task" dir="auto">${translatable(ui, text)}</p>` : nothing;
}

/** @param {Ui} ui */
const renderSolved = ({ say }) => html`<b class="good">✓ ${say("solved")}</b>`;

/** @type {(ui: Ui, task: TaskView) => unknown} */
function renderResult(ui, { goal, limitError, result, isChecking }) {
  const { say } = ui;
  if (limitError) return html`<b class="bad">${say(limitError)}</b>`;
  if (!goal) return nothing;
  if (isChecking || !result) return html`<span class="muted">${say(isChecking ? "checking" : "press-check")}</span>`;
  if (!result.reasons.length) return renderSolved(ui);
  return html`<b class="bad">${say("not-solved")}</b> ${result.reasons.map(say).join(" ")}`;
}

/**
 * Tells whether the task asks for nothing but predictions. Predict's bar then replaces the task's.
 * @param {Ui} ui
 */
export const isPredictionOnly = ({ view }) => view.lesson?.mode === "predict" && view.task?.goal?.clauses.length === 0;

/**
 * Shows how many predictions in a row were right. Returns `undefined` if the goal asks for none.
 * @param {Ui} ui
 */
export function renderStreak(ui) {
  const { streak, result, whyNotCounted: uncounted } = ui.view.task ?? {};
  if (!streak) return undefined;
  if (result?.reasons.length === 0 && isPredictionOnly(ui)) return renderSolved(ui);
  return ui.say(uncounted ?? { id: "streak", count: streak[0], wanted: streak[1] });
}

/** @param {Ui} ui */
export function renderRestartButton(ui) {
  return ui.view.task?.mayRestart ? commandButton(ui, { task: "restart" }, "start-again") : nothing;
}

/** @type {(ui: Ui, task: TaskView) => unknown} */
function renderWatchButton(ui, { isPastStart, result }) {
  if (isPastStart) return commandButton(ui, { task: "return" }, "back-to-own-pattern");
  return result?.worthWatching ? commandButton(ui, { task: "watch" }, "watch-result") : nothing;
}

/** @type {(ui: Ui, task: TaskView) => unknown} */
function renderProgress(ui, { edits, isPastStart }) {
  const { say, count, view } = ui;
  const { generation, population } = view.counters;
  const counter = isPastStart
    ? `${say("generation")} ${count(generation)}`
    : say({ id: "live-cells", count: Number(population) });
  const editCount = edits && say({ id: "edits-used", count: edits[0], max: edits[1] });
  const parts = [!ui.offers("counters") && counter, editCount, renderStreak(ui)];
  return html`<p class="task-progress">${parts.filter(Boolean).join(" · ")}</p>`;
}

/** @param {Ui} ui */
export function renderTaskBar(ui) {
  const { task, lesson } = ui.view;
  if (!task?.isActive || isPredictionOnly(ui)) return nothing;
  // Predict has a Check button of its own.
  const isPredicting = lesson?.mode === "predict";
  return html`<div class="task-bar">
    <div class="row">
      ${task.goal && !isPredicting ? commandButton(ui, { task: "check" }, "check", { class: "primary" }) : nothing}
      ${renderRestartButton(ui)}
      ${isPredicting ? nothing : renderWatchButton(ui, task)}
    </div>
    <div class="verdict">${renderProgress(ui, task)}<p role="status">${renderResult(ui, task)}</p></div>
  </div>`;
}
