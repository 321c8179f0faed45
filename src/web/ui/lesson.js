// The bar under the board in explain and predict mode.

/** @import { Label } from "messages" */
/** @import { Case, Lesson } from "../generated/bridge.js" */
/** @import { Ui } from "./context.js" */

import { html, nothing } from "lit-html";
import { commandButton } from "./controls.js";

const CROSS = "M7 7l10 10M17 7L7 17";
const RING = "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0";

/**
 * @param {Ui} ui
 * @param {boolean} isUsed it keeps its room either way
 * @param {[ink: string, path: string, Label][]} signs
 */
function legend({ say }, isUsed, signs) {
  return html`<p class="legend" ?data-unused=${!isUsed}>
    ${signs.map(([ink, path, label]) => html`<span><svg class=${ink}><path d=${path} /></svg>${say(label)}</span>`)}
  </p>`;
}

/** @param {Case} state */
const ruleCase = ({ neighbours, lives, applies }) =>
  html`<i ?data-lives=${lives} aria-current=${applies}>${neighbours}</i>`;

/**
 * @param {Ui} ui
 * @param {Extract<Lesson, { mode: "explain" }>} lesson
 */
function explain(ui, { sentence, cases }) {
  const { say, view } = ui;
  return html`<div class="lesson">
    <div class="grow">
      <p class="sentence">${say(sentence ?? "hint-explain")}</p>
      <div class="row">
        ${commandButton(ui, { switch: "counts" }, "counts", { pressed: view.settings.counts })}
        ${commandButton(ui, { switch: "changes" }, "changes", { pressed: view.settings.changes })}
      </div>
      ${legend(ui, view.settings.changes, [
        ["good", RING, "will-be-born"],
        ["bad", CROSS, "will-die"],
      ])}
    </div>
    <figure class="cases">
      <figcaption>${say("rule-caption")}</figcaption>
      <span>${say("dead-cell")}</span>${cases.dead.map(ruleCase)}
      <span>${say("live-cell")}</span>${cases.alive.map(ruleCase)}
    </figure>
  </div>`;
}

/**
 * @param {Ui} ui
 * @param {Extract<Lesson, { mode: "predict" }>} lesson
 */
function predict(ui, { state, isChecked, sentence, mistakes, score }) {
  const { say } = ui;
  const primary = { class: "primary", takesFocus: true };
  const list = html`<ul class="mistakes grow" tabindex="0" aria-label=${say("mistakes")}>
    ${sentence && html`<li><b>${say(sentence)}</b></li>`}
    ${mistakes.map((mistake) => html`<li>${say(mistake)}</li>`)}
  </ul>`;
  return html`<div class="lesson">
    <div class="grow">
      <p class="sentence">${say(state)}</p>
      <div class="row">
        ${isChecked ? nothing : commandButton(ui, { predict: "check" }, "check", primary)}
        ${mistakes.length ? commandButton(ui, { predict: "retry" }, "retry", { takesFocus: true }) : nothing}
        ${isChecked ? commandButton(ui, { predict: "next" }, "next", primary) : nothing}
        <b>${say({ id: "score", ...score })}</b>
      </div>
      ${legend(ui, isChecked, [
        ["good", "M6 13l4 4 8-10", "found"],
        ["warning", "M12 5v9M12 18v.1", "missed"],
        ["bad", CROSS, "wrongly-marked"],
      ])}
    </div>
    ${mistakes.length ? list : nothing}
  </div>`;
}

/** @param {Ui} ui */
export function lesson(ui) {
  const { lesson } = ui.view;
  return lesson && (lesson.mode === "explain" ? explain(ui, lesson) : predict(ui, lesson));
}
