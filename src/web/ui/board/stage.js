// The canvas, and what lies over and beside it. element/board.js sizes and paints it, and
// element/pointing.js places the labels and the axes.

/** @import { AnnotationView } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { notices } from "./notices.js";
import { factsInWords } from "../status.js";
import { translatable } from "../common/translatable.js";

/**
 * The slot shows the `<life-mark>` itself, where there is one.
 * @param {Ui} ui
 * @param {AnnotationView} mark
 */
function label(ui, { area, text, example }) {
  const { say } = ui;
  const where = say({ id: "mark-at", x: area.x, y: area.y });
  return html`<div class="label" dir="auto" data-place="out-of-view">
    <span class="unseen">${where} </span><slot>${translatable(ui, example ? say(example) : text.label)}</slot>
  </div>`;
}

/** @param {Ui} ui */
function doughnut({ view, say }) {
  if (!view.shown.includes("doughnut") || view.facts.surface.word !== "wrap") return nothing;
  return html`<div class="doughnut">
    <canvas tabindex="0" role="application" aria-label=${say("doughnut-keys")}></canvas>
    <p aria-hidden="true">${say("drag-to-turn")}</p>
  </div>`;
}

/** @param {Ui | undefined} ui */
export function stage(ui) {
  const hasAxes = ui?.view.shown.includes("axes");
  /** @param {AnnotationView} mark */
  const key = ({ index, text, element }) => `${index} ${text.at} ${element}`;
  return html`<div class="layers">
    <div class="views" dir="ltr">
      <div class="flat" ?data-axes=${hasAxes}>
        <div class="stage">
          <canvas tabindex="0" role="application" aria-label=${ui?.say("board") ?? nothing} aria-describedby="task labels"
            title=${ui?.view.groups.length === 0 && !ui.view.mayEdit ? factsInWords(ui.say, ui.view.facts).join(", ") : nothing}></canvas>
          <div class="rim"></div>
        </div>
        ${hasAxes ? html`<svg class="axes" aria-hidden="true"></svg>` : nothing}
        <div id="labels" aria-live="polite">${ui && repeat(ui.view.annotations, key, (mark) => label(ui, mark))}</div>
        <slot hidden></slot>
      </div>
      ${ui && doughnut(ui)}
    </div>
    <div class="messages">${ui && notices(ui)}</div>
  </div>`;
}
