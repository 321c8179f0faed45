// The status line under the board: the caption, a hint, the rule and the surface, and the buttons of an edit.

/** @import { BoardInfo, SurfaceView } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { renderCaption } from "./caption.js";
import { commandButton } from "../common/controls.js";
import { CHANGE_SYMBOLS, renderLegend } from "../lesson/lesson.js";
import { isPredictionOnly, renderRestartButton } from "../lesson/task.js";

/**
 * Returns two short texts, such as "Rule B3/S23" and "80 × 50, edges wrap".
 * @type {(say: Ui["say"], facts: BoardInfo) => string[]}
 */
export function describeRuleAndSurface(say, { rule, surface: { size, kind: word } }) {
  // The sides are passed as strings. Numbers would start up `Intl`, which delays the first picture.
  const sides = size && { width: String(size.width), height: String(size.height) };
  const surface = say(sides ? { id: "bounded-board", ...sides, edges: word } : "infinite-plane");
  return [say({ id: "current-rule", rule }), surface];
}

/**
 * Returns a sentence that says how the edges are joined.
 * @type {(say: Ui["say"], surface: SurfaceView) => string}
 */
export function describeEdges(say, { kind: word, twist }) {
  const [seam, shift] = twist ?? ["left-and-right", 0];
  return say({ id: "edges-help", edges: word, seam, shift });
}

/** @param {Ui} ui */
function renderButtons(ui) {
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
  if (isPredictionOnly(ui)) return renderRestartButton(ui);
  const isEditMode = settings.mode === "edit";
  // Reset keeps what was drawn, so only Undo leads back to the original pattern. The Tools section has its own Undo.
  const needsUndo = isEditMode || (settings.mode === "watch" && mayEdit && status.hasManualEdits && ui.offers("reset"));
  const hasUndo = needsUndo && section?.group !== "tools";
  return [
    hasUndo ? commandButton(ui, "undo", "undo", { ariaDisabled: !status.canUndo }) : nothing,
    status.isEditing ? commandButton(ui, "stop-editing", "done") : nothing,
    isEditMode && !ui.offers("play") ? commandButton(ui, "play", "play", { class: "primary" }) : nothing,
  ];
}

/** @param {Ui} ui */
function renderHint({ say, view }) {
  const { hint, showsPanHint: tellsHowToPan, isFlashFiltered, draft } = view.status;
  if (isFlashFiltered) return say("flash-filter-active");
  if (view.settings.mode === "explain" && !draft) return nothing;
  return [hint && say(hint), tellsHowToPan && !view.task ? html` <span>${say("how-to-pan")}</span>` : nothing];
}

/** @param {Ui} ui */
export function renderStatus(ui) {
  const { view, say } = ui;
  const { cell, isFlashFiltered, isPlacing } = view.status;
  const { mode } = view.settings;
  const [rule, surface] = describeRuleAndSurface(say, view.boardInfo);
  const showsOnlyBoard = !view.controlGroups.length && !view.mayEdit && !view.task && !isFlashFiltered;
  const mayGetCaption = ui.offers("random") || ui.offers("example") || ui.offers("library");
  // The data attributes reserve space for buttons and a caption that may appear, so that the board never moves.
  return html`<div class="status" ?data-editable=${view.mayEdit} ?data-may-get-caption=${mayGetCaption} ?data-placing=${isPlacing}>
    ${renderCaption(ui)}
    <div class="status-text" ?hidden=${showsOnlyBoard}>
      <p class="hint-line">
        ${mode === "edit" ? html`<b class="badge">${say("edit-mode")}</b>` : nothing}
        <span class="hint" ?data-flash-filtered=${isFlashFiltered}>${renderHint(ui)}</span>
        <span class="coordinates">${cell && say({ id: "coordinates", ...cell })}</span>
      </p>
      <p class="board-info"><span class=${view.boardInfo.isLife ? nothing : "other-rule"} title=${view.boardInfo.isLife ? nothing : rule}>${rule}</span> <span title=${describeEdges(say, view.boardInfo.surface)}>${surface}</span></p>
    </div>
    <div class="buttons">${renderButtons(ui)}</div>
    ${view.states && !showsOnlyBoard ? ui.extras?.renderStates(ui, view.states) : nothing}
    ${view.overlays.includes("changes") && (mode === "watch" || mode === "edit") ? renderLegend(ui, CHANGE_SYMBOLS) : nothing}
  </div>`;
}
