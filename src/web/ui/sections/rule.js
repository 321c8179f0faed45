// The rule: typed, ticked or chosen by name.

/** @import { Section } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html } from "lit-html";
import { commandBox, commandButton, form, textField } from "../controls.js";

/**
 * @param {Ui} ui
 * @param {Extract<Section, { group: "rule" }>} section
 */
export function rule(ui, { rule, names, name: chosen, cases }) {
  /** @param {boolean} alive */
  const counts = (alive) => html`<fieldset class="counts">
    <legend>${ui.say(alive ? "survives-with" : "born-with")}</legend>
    ${(alive ? cases.alive : cases.dead).map(({ neighbours, lives }) => {
      const state = { checked: lives, disabled: !alive && !neighbours };
      return commandBox(ui, { "rule-case": { alive, neighbours } }, String(neighbours), state);
    })}
  </fieldset>`;
  return html`
    ${form([textField(ui, "rule", "rule", { state: rule }), commandButton(ui, () => ({ rule: ui.field("rule") }), "apply")])}
    ${counts(false)}${counts(true)}
    <div class="row">
      ${names.map((name) => commandButton(ui, { rule: name }, { text: name }, { pressed: name === chosen }))}
    </div>`;
}
