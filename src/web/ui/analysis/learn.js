// Learn: what the board shows beside its cells, Identify, the census, and ways through time.

/** @import { Section } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { commandBox, commandButton, inputOf } from "../common/controls.js";
import { goTo } from "../toolbar/navigation.js";
import { rate } from "../toolbar/buttons.js";
import { censusKinds, censusSentence } from "./census.js";

const OVERLAYS = /** @type {const} */ (["counts", "changes", "trail", "axes", "copies", "doughnut"]);

/**
 * @param {Ui} ui
 * @param {Extract<Section, { group: "modes" }>} section
 */
export function modes(ui, { verdict, census }) {
  const { say, view } = ui;
  const { word } = view.facts.surface;
  /** @type {Record<string, boolean>} */
  const lacks = { copies: word === "dead" || word === "infinite", doughnut: word !== "wrap" };
  /** @param {(typeof OVERLAYS)[number]} value */
  const box = (value) => {
    return commandBox(ui, { switch: value }, say(value), {
      checked: view.shown.includes(value),
      value,
      disabled: lacks[value],
    });
  };
  const findings = [verdict && say(verdict), census && censusSentence(ui, census)];
  return html`
    <div class="row">${commandButton(ui, "identify", "identify")}<span class="grow quiet">${say("identify-help")}</span></div>
    <div class="row">${commandButton(ui, "census", "census")}<span class="grow quiet">${say("census-help")}</span></div>
    <p class="result" role="status">${findings.filter(Boolean).join(" ") || nothing}</p>
    ${verdict && lacks.doughnut && !lacks.copies ? html`<p class="quiet">${say("identify-when-twisted")}</p>` : nothing}
    ${censusKinds(ui, census)}
    <fieldset>
      <legend>${say("show")}</legend>
      ${OVERLAYS.map(box)}
      ${lacks.doughnut ? html`<p class="quiet">${say(lacks.copies ? "needs-a-torus" : "needs-a-plain-torus")}</p>` : nothing}
    </fieldset>
    ${ui.offers("timeline") ? nothing : goTo(ui)}
    <label>
      <span>${say("rate")}</span>
      <input inputmode="decimal" data-state=${rate(ui)} .value=${rate(ui)}
        @change=${(/** @type {Event} */ event) => ui.dispatch({ speed: inputOf(event).value })} />
    </label>`;
}
