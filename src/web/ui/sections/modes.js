// Learn: the modes, Identify, and ways through time.

/** @import { Section } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { commandBox, commandButton, inputOf } from "../controls.js";
import { goTo } from "../navigation.js";
import { rate } from "../toolbar.js";

/**
 * @param {Ui} ui
 * @param {Extract<Section, { group: "modes" }>} section
 */
export function modes(ui, { verdict }) {
  const { say, view } = ui;
  /** @param {typeof view.settings.mode} mode */
  const choice = (mode) => commandButton(ui, { mode }, mode, { pressed: view.settings.mode === mode });
  return html`
    <div class="row" role="group" aria-label=${say("mode")}>
      ${choice("watch")}${view.mayEdit ? choice("edit") : nothing}${choice("explain")}${choice("predict")}
    </div>
    <div class="row">${commandButton(ui, "identify", "identify")}<span class="grow quiet">${say("identify-help")}</span></div>
    <p class="result" role="status">${verdict && say(verdict)}</p>
    ${commandBox(ui, { switch: "trail" }, say("trail"), { checked: view.settings.trail, value: "trail" })}
    ${ui.offers("timeline") ? nothing : goTo(ui)}
    <label>
      <span>${say("rate")}</span>
      <input inputmode="decimal" .value=${rate(ui)}
        @change=${(/** @type {Event} */ event) => ui.give({ speed: inputOf(event).value })} />
    </label>`;
}
