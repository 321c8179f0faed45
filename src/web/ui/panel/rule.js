// The rule: typed, ticked, chosen arrangement by arrangement, or by name.

/** @import { Case, Lattice, Section } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { commandBox, commandButton, form, textField } from "../common/controls.js";
import { neighbourhood } from "../shapes.js";

/** @type {[Exclude<Lattice, "row-above">, cells: number][]} */
const LATTICES = [
  ["moore", 0b111_111_111],
  ["hexagonal", 0b110_111_011],
  ["von-neumann", 0b010_111_010],
];

/**
 * Stays open once it has been, so that it does not close under the hand that fills a count.
 * @param {Ui} ui
 * @param {boolean} alive
 * @param {Case[]} cases
 * @param {Lattice} lattice
 */
function arrangements(ui, alive, cases, lattice) {
  const [key, named] = [alive ? "survival" : "birth", cases.filter(({ arrangements }) => arrangements.length)];
  if (!named.length) return nothing;
  const isOpen = ui.local.letters?.[key] ?? cases.some(({ depends }) => depends);
  /** @param {Event} event */
  const keep = ({ target }) =>
    ui.update({ letters: { ...ui.local.letters, [key]: /** @type {HTMLDetailsElement} */ (target).open } });
  /** @param {Case} state */
  const row = ({ neighbours, arrangements }) => html`<div class="letters">
    ${arrangements.map((each) => {
      const command = { "rule-case": { alive, neighbours, arrangement: each.name } };
      return commandButton(ui, command, { text: each.name }, { pressed: each.lives, icon: neighbourhood(each) });
    })}
  </div>`;
  return html`<details .open=${isOpen} @toggle=${keep}>
    <summary>${ui.say("by-arrangements")}</summary>
    ${isOpen ? html`<p class="quiet">${ui.say(lattice === "moore" ? "letters-help" : "rows-help")}</p>${named.map(row)}` : nothing}
  </details>`;
}

/**
 * @param {Ui} ui
 * @param {Extract<Section, { group: "rule" }>} section
 */
export function rule(ui, { rule, names, name: chosen, lattice: current, hasB0, cases }) {
  const { say } = ui;
  /** @type {(alive: boolean, cases: Case[]) => unknown} */
  const counts = (alive, cases) => html`<fieldset>
    <legend>${say(alive ? "survives-with" : "born-with")}</legend>
    <div class="counts">
      ${cases.map(({ neighbours, lives, depends, canSwitch }) => {
        const state = { checked: lives, mixed: depends, disabled: !canSwitch };
        return commandBox(ui, { "rule-case": { alive, neighbours } }, String(neighbours), state);
      })}
    </div>
    ${!alive && hasB0 ? html`<p class="quiet">${say("b0-help")}</p>` : nothing}
    ${arrangements(ui, alive, cases, current)}
  </fieldset>`;
  /** @param {(typeof LATTICES)[number]} choice */
  const neighbours = ([lattice, among]) =>
    commandButton(ui, { lattice }, lattice, {
      pressed: lattice === current,
      icon: neighbourhood({ cells: among, among, lattice }),
    });
  return html`
    ${form([textField(ui, "rule", "rule", { state: rule }), commandButton(ui, () => ({ rule: ui.field("rule") }), "apply")])}
    <fieldset class="row"><legend>${say("neighbours")}</legend>${LATTICES.map(neighbours)}</fieldset>
    ${counts(false, cases.dead)}${counts(true, cases.alive)}
    <div class="row">
      ${names.map((name) => commandButton(ui, { rule: name }, { text: name }, { pressed: name === chosen }))}
    </div>
    <p class="quiet">${say("spellings")}</p>`;
}
