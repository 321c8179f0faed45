// The hint and the caption under the board.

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
  const { hint, cell } = view.status;
  const isEditing = view.settings.mode === "edit";
  const needsPlay = isEditing && !view.isPlacing && !offers("play");
  return html`<div class="status" ?data-roomy=${view.sections.length || !offers("play")}
    ?hidden=${!view.groups.length && !view.mayEdit}>
    ${isEditing ? html`<b class="badge">${say("edit-mode")}</b>` : nothing}
    <span class="hint">${hint && say(hint)}</span>
    <span>${cell && say({ id: "coordinates", ...cell })}</span>
    ${view.isPlacing ? placingButtons(ui) : nothing}
    ${needsPlay ? commandButton(ui, "play", "play", { class: "primary" }) : nothing}
  </div>`;
}

/**
 * @param {Ui} ui
 * @returns {{ name?: string, about: string }}
 */
export function description({ view: { caption }, say, entry }) {
  if (caption.kind === "entry") return entry(caption.id);
  if (caption.kind === "random") return { about: say({ id: "random-start-seed", seed: caption.seed }) };
  return { name: caption.title, about: caption.comments };
}

/** @param {Ui} ui */
export function caption(ui) {
  const { name, about } = description(ui);
  return html`<p class="caption"><b>${name}</b> <span>${about}</span></p>`;
}
