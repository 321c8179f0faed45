// The legend of a rule's states, under the board. Where users may draw, it is also their choice of pens.

/** @import { StatesView } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";

/** A strict policy would block a style attribute, so the colour is that of an SVG shape. @param {string} colour */
export const renderSwatch = (colour) =>
  html`<svg class="swatch" viewBox="0 0 1 1" aria-hidden="true"><path d="M0 0h1v1H0z" fill=${colour} /></svg>`;

/** @type {(ui: Ui, states: StatesView) => unknown} */
function renderPens(ui, { names, colours, pen }) {
  // The arrow keys click a radio button too. A click on the chosen pen takes it up again.
  const pens = names.map(
    (name, state) => html`<label>
      <input type="radio" name="pen" value=${state} .checked=${live(state === pen)} @click=${() => ui.dispatch({ pen: state })} />
      ${renderSwatch(colours[state])}<bdi>${ui.say(name)}</bdi>
    </label>`,
  );
  return html`<div class="states" role="radiogroup" aria-label=${ui.say("pen-state")}>${pens}</div>`;
}

/** @type {(ui: Ui, states: StatesView) => unknown} */
function renderLegend({ say }, { names, colours }) {
  return html`<ul class="states" tabindex="0" aria-label=${say("states")}>
    ${names.map((name, state) => html`<li>${renderSwatch(colours[state])}<bdi>${say(name)}</bdi></li>`)}
  </ul>`;
}

/** @type {(ui: Ui, states: StatesView) => unknown} */
export function renderStates(ui, states) {
  const { mayEdit, settings } = ui.view;
  const hasPens = mayEdit && (settings.mode === "watch" || settings.mode === "edit");
  // Up to 256 names are too many to format in each generation.
  return guard([JSON.stringify(states), hasPens, ui.say], () => (hasPens ? renderPens : renderLegend)(ui, states));
}
