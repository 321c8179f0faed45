// The main controls, in their groups. deck.js arranges them.

/** @import { Command, Group, Mode } from "../../generated/bridge.js" */
/** @import { Label } from "messages" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { actionButton, commandButton, inputOf } from "../common/controls.js";
import { ICONS } from "../common/icons.js";

/**
 * Controls that stay in one row.
 * @param {string} name
 * @param {unknown[]} controls
 */
export function group(name, ...controls) {
  return controls.every((control) => control === nothing)
    ? nothing
    : html`<div class="group ${name}">${controls}</div>`;
}

/**
 * A button with the icon of its label, if its group is on offer.
 * @param {Ui} ui
 * @param {Group} group
 * @param {Command} command
 * @param {Label & keyof typeof ICONS} label
 * @param {import("../common/controls.js").Looks} [looks]
 */
export function offered(ui, group, command, label, looks) {
  return ui.offers(group) ? commandButton(ui, command, label, { icon: ICONS[label], ...looks }) : nothing;
}

/**
 * Generations a second, as they would be typed.
 * @param {Ui} ui
 */
export function rate({ view, decimal }) {
  const { speed } = view.settings;
  return speed === "max" ? speed : decimal(speed.paced / 100);
}

/** @param {Ui} ui */
export function speed(ui) {
  if (!ui.offers("speed")) return nothing;
  const { say, view } = ui;
  const name = say(view.slider.name ?? { id: "per-second", rate: rate(ui) });
  return html`<div class="speed">
    <span aria-hidden="true"><span>${say("speed")}</span> <b>${name}</b></span>
    <input type="range" max="16" aria-label=${say("speed")} aria-valuetext=${name} .value=${live(String(view.slider.stop))}
      @input=${(/** @type {Event} */ event) => ui.dispatch({ "speed-stop": inputOf(event).valueAsNumber })} />
  </div>`;
}

/** @param {Ui} ui */
export function playback(ui) {
  return group(
    "playback",
    offered(ui, "play", "play-or-pause", ui.view.isRunning ? "pause" : "play", { class: "primary play" }),
    offered(ui, "step", { step: 1 }, "step"),
    offered(ui, "reset", "reset", "reset"),
  );
}

/** @param {Ui} ui */
export function starts(ui) {
  return group(
    "starts",
    offered(ui, "example", { open: "collision" }, "example"),
    offered(ui, "random", { randomize: {} }, "random"),
    offered(ui, "clear", "clear", "clear"),
  );
}

/**
 * A second press returns to watching.
 * @param {Ui} ui
 */
export function modes(ui) {
  const { settings, mayEdit } = ui.view;
  /** @param {Exclude<Mode, "watch">} mode */
  const button = (mode) => {
    const pressed = settings.mode === mode;
    /** @type {Command} */
    const leave = mode === "edit" ? "stop-editing" : { mode: "watch" };
    return offered(ui, "modes", pressed ? leave : { mode }, mode, { pressed });
  };
  return group("modes", mayEdit ? button("edit") : nothing, button("explain"), button("predict"));
}

/** @param {Ui} ui */
export function shareButton(ui) {
  return ui.offers("share") ? actionButton(ui, "share", "share", ui.actions.share, { icon: ICONS.share }) : nothing;
}

/** @param {Ui} ui */
export function fullscreenButton(ui) {
  if (!ui.offers("fullscreen")) return nothing;
  const looks = { icon: ICONS.fullscreen, pressed: Boolean(ui.local.fullscreen) };
  return actionButton(ui, "fullscreen", "fullscreen", ui.actions.toggleFullscreen, looks);
}

/** @param {Ui} ui */
export function moreButton(ui) {
  const { sections, settings } = ui.view;
  if (!sections.length) return nothing;
  return commandButton(ui, { switch: "panel" }, "more", { icon: ICONS.more, expanded: settings.panel });
}
