// The timeline and the zoom.

/** @import { Ui } from "./context.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { commandButton, inputOf, submitOnEnter } from "./controls.js";
import { ICONS } from "./icons.js";
import { resetButton } from "./toolbar.js";

/** @param {Ui} ui */
export function goTo(ui) {
  return html`<div class="go-to" @keydown=${submitOnEnter}>
    <input name="target" inputmode="numeric" aria-label=${ui.say("go-to")} placeholder=${ui.say("go-to-short")} />
    ${commandButton(ui, () => ({ "go-to": ui.field("target") }), "go")}
  </div>`;
}

/** @param {Ui} ui */
function timeline(ui) {
  const { first, now, end } = ui.view.timeline;
  return html`
    ${ui.offers("reset") ? resetButton(ui) : nothing}
    ${commandButton(ui, { back: 1 }, "back", { icon: ICONS.back, idle: now === first })}
    <input type="range" aria-label=${ui.say("timeline")} min=${first} max=${end} .value=${live(String(now))}
      @input=${(/** @type {Event} */ event) => ui.give({ "go-to": inputOf(event).valueAsNumber })} />
    ${goTo(ui)}`;
}

/** @param {Ui} ui */
function zoom(ui) {
  return html`<div class="zoom">
    ${commandButton(ui, { zoom: "out" }, "zoom-out", { class: "icon", icon: ICONS.minus })}
    ${commandButton(ui, { zoom: "in" }, "zoom-in", { class: "icon", icon: ICONS.plus })}
    ${commandButton(ui, "fit", "fit", { icon: ICONS.fit })}
    ${commandButton(ui, "follow", "follow", { icon: ICONS.follow, pressed: ui.view.follows })}
  </div>`;
}

/** @param {Ui} ui */
export function navigation(ui) {
  return html`<div class="navigation">
    ${ui.offers("timeline") ? timeline(ui) : nothing}
    ${ui.offers("zoom") ? zoom(ui) : nothing}
  </div>`;
}
