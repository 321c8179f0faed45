// The timeline and the zoom.

/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { commandButton, inputOf, submitOnEnter } from "../common/controls.js";
import { ICONS } from "../common/icons.js";
import { group, offered } from "./buttons.js";

/** @param {Ui} ui */
export function goTo(ui) {
  return html`<div class="go-to" @keydown=${submitOnEnter}>
    <input name="target" inputmode="numeric" aria-label=${ui.say("go-to")} placeholder=${ui.say("go-to-short")} />
    ${commandButton(ui, () => ({ "go-to": ui.field("target") }), "go")}
  </div>`;
}

/** @param {Ui} ui */
export function timeline(ui) {
  if (!ui.offers("timeline")) return nothing;
  const { first, now, end } = ui.view.timeline;
  return html`<div class="group timeline">
    ${commandButton(ui, { back: 1 }, "back", { icon: ICONS.back, idle: now === first })}
    <input type="range" aria-label=${ui.say("timeline")} min=${first} max=${end} .value=${live(String(now))}
      @input=${(/** @type {Event} */ event) => ui.dispatch({ "go-to": inputOf(event).valueAsNumber })} />
    ${goTo(ui)}
  </div>`;
}

/** @param {Ui} ui */
export const followButton = (ui) => offered(ui, "zoom", "follow", "follow", { pressed: ui.view.follows });

/**
 * @param {Ui} ui
 * @param {unknown} [follow]
 */
export function zoom(ui, follow = nothing) {
  return group(
    "zoom",
    offered(ui, "zoom", { zoom: "out" }, "zoom-out", { class: "icon" }),
    offered(ui, "zoom", { zoom: "in" }, "zoom-in", { class: "icon" }),
    offered(ui, "zoom", "fit", "fit"),
    follow,
  );
}
