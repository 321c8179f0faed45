// The bar under the board in the modes Explain and Predict.

/** @import { Label } from "messages" */
/** @import { RuleCase, LessonView } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { commandButton } from "../common/controls.js";
import { renderNeighbourhood } from "../common/shapes.js";
import { renderStreak } from "./task.js";

/** @typedef {{ colour: "good" | "warning" | "bad", path: string, label: Label }} LegendItem */

const CROSS = "M7 7l10 10M17 7L7 17";
/** The symbols that the board draws on cells that are about to change. @type {LegendItem[]} */
export const CHANGE_SYMBOLS = [
  { colour: "good", path: "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0", label: "will-be-born" },
  { colour: "bad", path: CROSS, label: "will-die" },
];
/** The symbols that it draws on a checked prediction. @type {LegendItem[]} */
const PREDICTION_SYMBOLS = [
  { colour: "good", path: "M6 13l4 4 8-10", label: "found" },
  { colour: "warning", path: "M12 5v9M12 18v.1", label: "missed" },
  { colour: "bad", path: CROSS, label: "wrongly-predicted" },
];

/** @type {(ui: Ui, items: LegendItem[], isVisible?: boolean) => unknown} */
export function renderLegend({ say }, items, isVisible = true) {
  return html`<p class="legend" ?data-invisible=${!isVisible}>
    ${items.map(({ colour, path, label }) => html`<span><svg class=${colour} viewBox="0 0 24 24"><path d=${path} /></svg>${say(label)}</span>`)}
  </p>`;
}

/** @type {(ui: Ui, ruleCase: RuleCase) => unknown} */
function renderRuleCase({ say }, { neighbours, lives, depends, applies }) {
  const nextState = lives ? "is-alive" : "is-dead";
  return html`<td ?data-lives=${lives} ?data-depends=${depends} aria-current=${applies}
    aria-label="${neighbours}: ${say(depends ? "depends-on-arrangement" : nextState)}">${neighbours}</td>`;
}

/** @type {(ui: Ui, lesson: Extract<LessonView, { mode: "explain" }>) => unknown} */
function renderExplain(ui, { sentence, cases, arrangement }) {
  const { say, view } = ui;
  const hasArrangements = cases && [...cases.dead, ...cases.alive].some(({ depends }) => depends);
  // The paragraph stays while it is empty, so that the layout does not jump.
  const picture = html`<p class="arrangement">${arrangement && [renderNeighbourhood(arrangement), arrangement.name]}</p>`;
  /** @param {"counts" | "changes"} overlay */
  const toggle = (overlay) =>
    view.availableOverlays.includes(overlay)
      ? commandButton(ui, { switch: overlay }, overlay, { pressed: view.overlays.includes(overlay) })
      : nothing;
  const table =
    cases &&
    html`<table class="rule-table">
      <caption>${say(hasArrangements ? "rule-table-arrangements-caption" : "rule-table-caption")}</caption>
      <tr><th scope="row">${say("dead-cell")}</th>${cases.dead.map((each) => renderRuleCase(ui, each))}</tr>
      <tr><th scope="row">${say("live-cell")}</th>${cases.alive.map((each) => renderRuleCase(ui, each))}</tr>
    </table>`;
  return html`<div class="lesson">
    <div class="grow">
      <div class="explanation"><p class="sentence">${say(sentence ?? "hint-explain")}</p>${hasArrangements ? picture : nothing}</div>
      <div class="row">${toggle("counts")}${toggle("changes")}${renderLegend(ui, CHANGE_SYMBOLS, view.overlays.includes("changes"))}</div>
    </div>
    ${table}
  </div>`;
}

/** @type {(ui: Ui, lesson: Extract<LessonView, { mode: "predict" }>) => unknown} */
function renderPredict(ui, { state, isChecked, sentence, mistakes, score }) {
  const { say } = ui;
  const isTaskSolved = ui.view.task?.result?.reasons.length === 0;
  // Check and Next are both always there, so that a double tap on one cannot land on the other.
  /** @param {boolean} isEnabled */
  const buttonOptions = (isEnabled) => ({
    class: isEnabled && !isTaskSolved ? "primary" : undefined,
    disabled: !isEnabled,
    takesFocus: isEnabled && !mistakes.length,
  });
  const mistakeList = html`<ul class="mistakes" tabindex="0" aria-label=${say("mistakes")}>
    ${mistakes.map((mistake) => html`<li>${say(mistake)}</li>`)}
  </ul>`;
  // The review takes up its space from the start, so that Check does not resize the board.
  return html`<div class="lesson">
    <div class="grow">
      <p class="sentence">${say(state)} <span class="muted" role=${ui.view.task ? "status" : nothing}>${renderStreak(ui) ?? say({ id: "score", ...score })}</span></p>
      <div class="row">
        ${commandButton(ui, { predict: "check" }, "check", buttonOptions(!isChecked))}
        ${commandButton(ui, { predict: "next" }, "next", buttonOptions(isChecked))}
        ${mistakes.length ? commandButton(ui, { predict: "retry" }, "retry", { takesFocus: true }) : nothing}
      </div>
    </div>
    <div class="review grow" ?data-invisible=${!isChecked}>
      ${renderLegend(ui, PREDICTION_SYMBOLS, isChecked)}
      ${sentence && html`<p><b>${say(sentence)}</b></p>`}
      ${mistakes.length ? mistakeList : nothing}
      ${mistakes.length > 1 && !sentence ? html`<p class="muted">${say({ id: "scroll-for-more", count: mistakes.length })}</p>` : nothing}
    </div>
  </div>`;
}

/** @param {Ui} ui */
export function renderLesson(ui) {
  const { lesson, boardInfo: facts } = ui.view;
  if (!lesson) return nothing;
  return [
    facts.ruleNotes.length ? html`<p class="rule-notes muted">${facts.ruleNotes.map(ui.say).join(" ")}</p>` : nothing,
    lesson.mode === "explain" ? renderExplain(ui, lesson) : renderPredict(ui, lesson),
  ];
}
