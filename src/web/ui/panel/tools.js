// Tools, undo, and what can be done to a selection.

/** @import { Section } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html } from "lit-html";
import { actionButton, clipboardNote, commandButton } from "../common/controls.js";

const TOOLS = /** @type {const} */ (["invert", "draw", "erase", "select", "pan"]);
const CHANGES = /** @type {const} */ (["rotate", "mirror", "flip", "delete", "fill"]);

/**
 * @param {Ui} ui
 * @param {Extract<Section, { group: "tools" }>} section
 */
export function tools(ui, { canRedo, hasSelection }) {
  const { say, view, actions } = ui;
  const disabled = !hasSelection;
  return html`
    <div class="row" role="group" aria-label=${say("tool")}>
      ${TOOLS.map((tool) => commandButton(ui, { tool }, tool, { pressed: view.tool === tool }))}
    </div>
    <div class="row">
      ${commandButton(ui, "undo", "undo", { idle: !view.status.canUndo })}
      ${commandButton(ui, "redo", "redo", { idle: !canRedo })}
      ${commandButton(ui, { selection: "all" }, "select-all")}
      ${actionButton(ui, "paste", "paste", actions.paste)}
    </div>
    <fieldset class="row">
      <legend>${say("selection")}</legend>
      ${actionButton(ui, "cut", "cut", () => actions.copySelection(true), { disabled })}
      ${actionButton(ui, "copy", "copy", () => actions.copySelection(false), { disabled })}
      ${commandButton(ui, { selection: "move" }, "move", { disabled, then: actions.focusBoard })}
      ${CHANGES.map((selection) => commandButton(ui, { selection }, selection, { disabled }))}
    </fieldset>
    ${clipboardNote(ui)}`;
}
