// The bar above the board.

/** @import { Group } from "../generated/bridge.js" */
/** @import { Ui } from "./context.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { actionButton, commandButton, inputOf } from "./controls.js";
import { ICONS } from "./icons.js";

/** The groups that have nothing in this bar. @type {Group[]} */
const BELOW = ["counters", "timeline", "zoom"];

/** @param {Ui} ui */
export const resetButton = (ui) => commandButton(ui, "reset", "reset", { icon: ICONS.reset });

/**
 * Generations a second, as they would be typed.
 * @param {Ui} ui
 */
export function rate({ view, decimal }) {
  const { speed } = view.settings;
  return speed === "max" ? speed : decimal(speed.paced / 100);
}

/** @param {Ui} ui */
function speedSlider(ui) {
  const { say, view } = ui;
  const name = say(view.speedName ?? { id: "per-second", rate: rate(ui) });
  return html`<div class="speed">
    <span aria-hidden="true"><span>${say("speed")}</span> <b>${name}</b></span>
    <input type="range" max="16" aria-label=${say("speed")} aria-valuetext=${name} .value=${live(String(view.speedStop))}
      @input=${(/** @type {Event} */ event) => ui.give({ "speed-stop": inputOf(event).valueAsNumber })} />
  </div>`;
}

/** @param {Ui} ui */
export function toolbar(ui) {
  const { view, offers, actions, local } = ui;
  /** @type {(group: Group, control: unknown) => unknown} */
  const offered = (group, control) => (offers(group) ? control : nothing);
  const next = view.isRunning ? "pause" : "play";
  const fullscreen = { icon: ICONS.fullscreen, pressed: Boolean(local.fullscreen) };
  const more = { icon: ICONS.more, expanded: view.settings.panel };
  // Without a timeline to stand beside, Reset needs no row of its own.
  const reset = offers("timeline") ? nothing : resetButton(ui);
  const isUsed = view.groups.some((group) => !BELOW.includes(group));
  return html`<div class="toolbar" ?data-used=${isUsed}>
    ${offered("play", commandButton(ui, "play-or-pause", next, { class: "primary play", icon: ICONS[next] }))}
    ${offered("step", commandButton(ui, { step: 1 }, "step", { icon: ICONS.step }))}
    ${offered("reset", reset)}
    ${offered("example", commandButton(ui, { open: "collision" }, "example", { icon: ICONS.example }))}
    ${offered("random", commandButton(ui, { randomize: {} }, "random", { icon: ICONS.random }))}
    ${offered("clear", commandButton(ui, "clear", "clear", { icon: ICONS.clear }))}
    <div class="rest">
      ${offered("speed", speedSlider(ui))}
      ${offered("share", actionButton(ui, "share", "share", actions.share, { icon: ICONS.share }))}
      ${offered("fullscreen", actionButton(ui, "fullscreen", "fullscreen", actions.toggleFullscreen, fullscreen))}
      ${view.sections.length ? commandButton(ui, { switch: "panel" }, "more", more) : nothing}
    </div>
  </div>`;
}
