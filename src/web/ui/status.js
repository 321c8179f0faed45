// The hint under the board.

/** @import { Ui } from "./context.js" */

import { html, nothing } from "lit-html";
import { commandButton } from "./controls.js";

/** @param {Ui} ui */
function placingButtons(ui) {
  return [
    commandButton(ui, { selection: "place" }, "place", { class: "primary" }),
    commandButton(ui, { selection: "rotate" }, "rotate"),
    commandButton(ui, { selection: "mirror" }, "mirror"),
    commandButton(ui, { selection: "none" }, "cancel"),
  ];
}

/**
 * It keeps room for any button that may appear in it, so that the board never moves.
 * @param {Ui} ui
 */
export function status(ui) {
  const { view, say, offers } = ui;
  const { hint, cell, isEditing, tellsHowToPan, isCalmed } = view.status;
  const needsPlay = view.settings.mode === "edit" && !view.isPlacing && !offers("play");
  return html`<div class="status" ?data-roomy=${view.mayEdit} ?data-placing=${view.isPlacing} ?data-crowded=${tellsHowToPan}
    ?hidden=${!view.groups.length && !view.mayEdit && !isCalmed}>
    ${view.settings.mode === "edit" ? html`<b class="badge">${say("edit-mode")}</b>` : nothing}
    <span class="hint" ?data-calmed=${isCalmed}>${isCalmed ? say("calmed") : [hint && say(hint), tellsHowToPan ? html` <span>${say("how-to-pan")}</span>` : nothing]}</span>
    <span class="coordinates">${cell && say({ id: "coordinates", ...cell })}</span>
    ${view.isPlacing ? placingButtons(ui) : nothing}
    ${isEditing && !view.isPlacing ? commandButton(ui, "stop-editing", "done") : nothing}
    ${needsPlay ? commandButton(ui, "play", "play", { class: "primary" }) : nothing}
  </div>`;
}
