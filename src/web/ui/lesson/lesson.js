// The bar under the board in explain and predict mode.

/** @import { Label } from "messages" */
/** @import { Case, Lesson } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { commandButton } from "../common/controls.js";
import { neighbourhood } from "../shapes.js";
import { streak } from "../task.js";

const CROSS = "M7 7l10 10M17 7L7 17";
const RING = "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0";

/**
 * @param {Ui} ui
 * @param {boolean} isUsed it keeps its room either way
 * @param {[ink: string, path: string, Label][]} signs
 */
function legend({ say }, isUsed, signs) {
  return html`<p class="legend" ?data-unused=${!isUsed}>
    ${signs.map(([ink, path, label]) => html`<span><svg class=${ink} viewBox="0 0 24 24"><path d=${path} /></svg>${say(label)}</span>`)}
  </p>`;
}

/** @type {(ui: Ui, isUsed: boolean) => unknown} */
export const changesLegend = (ui, isUsed) =>
  legend(ui, isUsed, [
    ["good", RING, "will-be-born"],
    ["bad", CROSS, "will-die"],
  ]);

/** @type {(ui: Ui, state: Case) => unknown} */
const ruleCase = ({ say }, { neighbours, lives, depends, applies }) =>
  html`<td ?data-lives=${lives} ?data-depends=${depends} aria-current=${applies} aria-label="${neighbours}: ${say(depends ? "depends" : lives ? "is-alive" : "is-dead")}">${neighbours}</td>`;

/**
 * @param {Ui} ui
 * @param {Extract<Lesson, { mode: "explain" }>} lesson
 */
function explain(ui, { sentence, cases, arrangement }) {
  const { say, view } = ui;
  const hasArrangements = [...cases.dead, ...cases.alive].some(({ depends }) => depends);
  // It keeps its room while no arrangement decides.
  const picture = html`<p class="arrangement">${arrangement && [neighbourhood(arrangement), arrangement.name]}</p>`;
  /** @param {"counts" | "changes"} sign */
  const toggle = (sign) => commandButton(ui, { switch: sign }, sign, { pressed: view.shown.includes(sign) });
  return html`<div class="lesson">
    <div class="grow">
      <div class="told"><p class="sentence">${say(sentence ?? "hint-explain")}</p>${hasArrangements ? picture : nothing}</div>
      <div class="row">${toggle("counts")}${toggle("changes")}${changesLegend(ui, view.shown.includes("changes"))}</div>
    </div>
    <table class="cases">
      <caption>${say(hasArrangements ? "arrangements-caption" : "rule-caption")}</caption>
      <tr><th scope="row">${say("dead-cell")}</th>${cases.dead.map((each) => ruleCase(ui, each))}</tr>
      <tr><th scope="row">${say("live-cell")}</th>${cases.alive.map((each) => ruleCase(ui, each))}</tr>
    </table>
  </div>`;
}

/**
 * @param {Ui} ui
 * @param {Extract<Lesson, { mode: "predict" }>} lesson
 */
function predict(ui, { state, isChecked, sentence, mistakes, score }) {
  const { say } = ui;
  // Each keeps its place, so that a double tap does not land on the other.
  /** @param {boolean} isDue */
  const looks = (isDue) => ({
    class: isDue && ui.view.task?.result?.reasons.length !== 0 ? "primary" : undefined,
    disabled: !isDue,
    takesFocus: isDue && !mistakes.length,
  });
  const list = html`<ul class="mistakes" tabindex="0" aria-label=${say("mistakes")}>
    ${mistakes.map((mistake) => html`<li>${say(mistake)}</li>`)}
  </ul>`;
  // The review has its room from the start, so that Check leaves the board as it is.
  return html`<div class="lesson">
    <div class="grow">
      <p class="sentence">${say(state)} <span class="quiet" role=${ui.view.task ? "status" : nothing}>${streak(ui) ?? say({ id: "score", ...score })}</span></p>
      <div class="row">
        ${commandButton(ui, { predict: "check" }, "check", looks(!isChecked))}
        ${commandButton(ui, { predict: "next" }, "next", looks(isChecked))}
        ${mistakes.length ? commandButton(ui, { predict: "retry" }, "retry", { takesFocus: true }) : nothing}
      </div>
    </div>
    <div class="review grow" ?data-unused=${!isChecked}>
      ${legend(ui, isChecked, [
        ["good", "M6 13l4 4 8-10", "found"],
        ["warning", "M12 5v9M12 18v.1", "missed"],
        ["bad", CROSS, "wrongly-marked"],
      ])}
      ${sentence && html`<p><b>${say(sentence)}</b></p>`}
      ${mistakes.length ? list : nothing}
      ${mistakes.length > 1 && !sentence ? html`<p class="quiet">${say({ id: "scroll-for-more", count: mistakes.length })}</p>` : nothing}
    </div>
  </div>`;
}

/** @param {Ui} ui */
export function lesson(ui) {
  const [{ lesson }, { ruleNotes }] = [ui.view, ui.view.facts];
  const note = ruleNotes.length ? html`<p class="oddities quiet">${ruleNotes.map(ui.say).join(" ")}</p>` : nothing;
  return lesson && [note, lesson.mode === "explain" ? explain(ui, lesson) : predict(ui, lesson)];
}
