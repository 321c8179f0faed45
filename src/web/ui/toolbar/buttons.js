// The toolbar's buttons and groups of buttons. Each renders nothing unless the `controls` attribute offers it.

/** @import { Label } from "messages" */
/** @import { Command, Group, Mode } from "../../generated/bridge.js" */
/** @import { ButtonOptions } from "../common/controls.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { actionButton, commandButton } from "../common/controls.js";
import { ICONS } from "../common/icons.js";

/**
 * Keeps some buttons together in one row.
 * @type {(className: string, ...buttons: unknown[]) => unknown}
 */
export function group(className, ...buttons) {
  if (buttons.every((button) => button === nothing)) return nothing;
  return html`<div class="group ${className}">${buttons}</div>`;
}

/** @type {(ui: Ui, group: Group, command: Command, label: Label & keyof typeof ICONS, options?: ButtonOptions) => unknown} */
function buttonIfOffered(ui, group, command, label, options) {
  return ui.offers(group) ? commandButton(ui, command, label, { icon: ICONS[label], ...options }) : nothing;
}

/** @param {Ui} ui */
export function playback(ui) {
  return group(
    "playback",
    buttonIfOffered(ui, "play", "play-or-pause", ui.view.isRunning ? "pause" : "play", { class: "primary play" }),
    buttonIfOffered(ui, "step", { step: 1 }, "step"),
    buttonIfOffered(ui, "reset", "reset", "reset"),
  );
}

/** @param {Ui} ui */
export function newBoard(ui) {
  return group(
    "new-board",
    buttonIfOffered(ui, "example", { open: "collision" }, "example"),
    buttonIfOffered(ui, "random", { randomize: {} }, "random"),
    buttonIfOffered(ui, "clear", "clear", "clear"),
  );
}

/** @param {Ui} ui */
export function modes(ui) {
  const { settings, mayEdit, boardInfo } = ui.view;
  /** @param {Exclude<Mode, "watch">} mode */
  const toggle = (mode) => {
    const pressed = settings.mode === mode;
    /** @type {Command} */
    const leave = mode === "edit" ? "stop-editing" : { mode: "watch" };
    return buttonIfOffered(ui, "modes", pressed ? leave : { mode }, mode, { pressed });
  };
  return group(
    "modes",
    mayEdit ? toggle("edit") : nothing,
    toggle("explain"),
    boardInfo.canPredict ? toggle("predict") : nothing,
  );
}

/** @type {(ui: Ui, lastButton?: unknown) => unknown} */
export function zoom(ui, lastButton = nothing) {
  return group(
    "zoom",
    buttonIfOffered(ui, "zoom", { zoom: "out" }, "zoom-out", { class: "icon" }),
    buttonIfOffered(ui, "zoom", { zoom: "in" }, "zoom-in", { class: "icon" }),
    buttonIfOffered(ui, "zoom", "fit", "fit"),
    lastButton,
  );
}

/** @param {Ui} ui */
export const follow = (ui) => buttonIfOffered(ui, "zoom", "follow", "follow", { pressed: ui.view.isFollowing });

/** @param {Ui} ui */
export function share(ui) {
  return ui.offers("share") ? actionButton(ui, "share", "share", ui.actions.share, { icon: ICONS.share }) : nothing;
}

/** @param {Ui} ui */
export function fullscreen(ui) {
  if (!ui.offers("fullscreen")) return nothing;
  const options = { icon: ICONS.fullscreen, pressed: Boolean(ui.local.fullscreen) };
  return actionButton(ui, "fullscreen", "fullscreen", ui.actions.toggleFullscreen, options);
}

/** @param {Ui} ui */
export function more(ui) {
  const { sections, settings } = ui.view;
  if (!sections.length) return nothing;
  return commandButton(ui, { switch: "panel" }, "more", { icon: ICONS.more, expanded: settings.panel });
}
