// A task's words, and the bar with Check under the board.

/** @import { Assignment, Wording } from "../generated/bridge.js" */
/** @import { Words } from "../locales/words.js" */
/** @import { Ui } from "./context.js" */

import { html, nothing } from "lit-html";
import { commandButton } from "./controls.js";

/**
 * @param {Pick<Words, "say" | "list">} words
 * @param {Wording} goal
 */
export function goalInWords({ say, list }, { clauses, predictions }) {
  const build = clauses.length && say({ id: "build-a-pattern", clauses: list(clauses.map(say)) });
  return [build, predictions && say({ id: "predict-in-a-row", count: predictions })].filter(Boolean).join(" ");
}

/** @param {Ui} ui */
export function taskText(ui) {
  const { task } = ui.view;
  const text = task?.text ?? (task?.goal && goalInWords(ui, task.goal));
  return text ? html`<p class="task" id="task" dir="auto">${text}</p>` : nothing;
}

/**
 * @param {Ui} ui
 * @param {Assignment} task
 */
function verdict({ say, view }, { result, isChecking }) {
  if (isChecking) return html`<span class="quiet">${say("checking")}</span>`;
  if (!result)
    return view.lesson?.mode === "predict" ? nothing : html`<span class="quiet">${say("press-check")}</span>`;
  if (!result.reasons.length) return html`<b class="good">✓ ${say("solved")}</b>`;
  return html`<b class="bad">${say("not-solved")}</b> ${result.reasons.map(say).join(" ")}`;
}

/**
 * It keeps room for what may appear in it, so that the board never moves.
 * @param {Ui} ui
 */
export function taskBar(ui) {
  const { say, view } = ui;
  const { task } = view;
  if (!task?.binds) return nothing;
  const { goal, edits, streak, result, hasRunOff, mayRestart } = task;
  // Predict has a Check of its own.
  const predicts = view.lesson?.mode === "predict";
  const [command, label] = hasRunOff
    ? /** @type {const} */ (["return", "back-to-mine"])
    : /** @type {const} */ (["watch", "watch-it"]);
  const hasTour = !predicts && (hasRunOff || Boolean(result?.worthWatching));
  return html`<div class="answer" ?data-predicts=${predicts}>
    <div class="row">
      ${goal && !predicts ? commandButton(ui, { task: "check" }, "check", { class: "primary" }) : nothing}
      ${mayRestart ? commandButton(ui, { task: "restart" }, "start-again") : nothing}
      ${hasTour ? commandButton(ui, { task: command }, label) : nothing}
    </div>
    <div class="verdict">
      ${edits && html`<p class="tally">${say({ id: "edits-used", count: edits[0], most: edits[1] })}</p>`}
      ${streak && html`<p class="tally">${say({ id: "streak", count: streak[0], wanted: streak[1] })}</p>`}
      ${goal && html`<p role="status">${verdict(ui, task)}</p>`}
    </div>
  </div>`;
}
