// What stands right under the board: its caption, a hint, its rule and edges, and the buttons of an edit.

/** @import { BoardFacts, SurfaceView } from "../generated/bridge.js" */
/** @import { Ui } from "./context.js" */

import { html, nothing } from "lit-html";
import { caption } from "./caption.js";
import { commandButton } from "./common/controls.js";
import { changesLegend } from "./lesson/lesson.js";
import { isOnlyPredicting, restartButton } from "./task.js";

/** @param {Ui} ui */
function buttons(ui) {
  const { status, settings, section, mayEdit } = ui.view;
  if (status.draft) return commandButton(ui, { draft: status.draft }, "cancel");
  if (status.isPlacing) {
    return [
      commandButton(ui, { selection: "place" }, "place", { class: "primary" }),
      commandButton(ui, { selection: "rotate" }, "rotate"),
      commandButton(ui, { selection: "mirror" }, "mirror"),
      commandButton(ui, { selection: "none" }, "cancel"),
    ];
  }
  if (isOnlyPredicting(ui)) return restartButton(ui);
  const draws = settings.mode === "edit";
  // Reset keeps a drawing, so this is the way back to the pattern as it was given.
  const mayUndo = draws || (settings.mode === "watch" && mayEdit && status.isDrawnOn && ui.offers("reset"));
  return [
    mayUndo && section?.group !== "tools" ? commandButton(ui, "undo", "undo", { idle: !status.canUndo }) : nothing,
    status.isEditing ? commandButton(ui, "stop-editing", "done") : nothing,
    draws && !ui.offers("play") ? commandButton(ui, "play", "play", { class: "primary" }) : nothing,
  ];
}

/**
 * The rule, and the size with the edges.
 * @param {Ui["say"]} say
 * @param {BoardFacts} facts
 */
export function factsInWords(say, { rule, surface: { size, word } }) {
  // Sides as text, since grouping them would cost the first picture its speed.
  const sides = size && { width: String(size.width), height: String(size.height) };
  return [say({ id: "rule-in-force", rule }), say(sides ? { id: "bounded-board", ...sides, edges: word } : "plane")];
}

/**
 * How the edges are joined.
 * @param {Ui["say"]} say
 * @param {SurfaceView} surface
 */
export function joinsInWords(say, { word, twist }) {
  const [seam, shift] = twist ?? ["left-and-right", 0];
  return say({ id: "edges-help", edges: word, seam, shift });
}

/** @param {Ui} ui */
function hint(ui) {
  const { say, view } = ui;
  const { hint, tellsHowToPan, isFlashFiltered, draft } = view.status;
  if (isFlashFiltered) return say("calmed");
  if (view.settings.mode === "explain" && !draft) return nothing;
  return [hint && say(hint), tellsHowToPan && !view.task ? html` <span>${say("how-to-pan")}</span>` : nothing];
}

/**
 * It keeps room for any button that may appear in it, so that the board never moves.
 * @param {Ui} ui
 */
export function status(ui) {
  const { view, say } = ui;
  const { cell, isFlashFiltered } = view.status;
  const [[rule, board], { mode }] = [factsInWords(say, view.facts), view.settings];
  const isPicture = !view.groups.length && !view.mayEdit && !view.task && !isFlashFiltered;
  const getsCaptions = ui.offers("random") || ui.offers("example") || ui.offers("library");
  return html`<div class="status" ?data-roomy=${view.mayEdit} ?data-captioned=${getsCaptions} ?data-placing=${view.status.isPlacing}>
    ${caption(ui)}
    <div class="small-print" ?hidden=${isPicture}>
      <p class="advice">
        ${mode === "edit" ? html`<b class="badge">${say("edit-mode")}</b>` : nothing}
        <span class="hint" ?data-calmed=${isFlashFiltered}>${hint(ui)}</span>
        <span class="coordinates">${cell && say({ id: "coordinates", ...cell })}</span>
      </p>
      <p class="facts"><span class=${view.facts.isLife ? nothing : "other-rule"} title=${view.facts.isLife ? nothing : rule}>${rule}</span> <span title=${joinsInWords(say, view.facts.surface)}>${board}</span></p>
    </div>
    <div class="buttons">${buttons(ui)}</div>
    ${view.shown.includes("changes") && (mode === "watch" || mode === "edit") ? changesLegend(ui, true) : nothing}
  </div>`;
}
