// The board's size and edges, and random starts.

/** @import { Section } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html } from "lit-html";
import { commandButton, form, inputOf, submitOnEnter, textField } from "../controls.js";

const EDGES = /** @type {const} */ (["wrap", "dead", "infinite"]);

/**
 * A radio button with its field. Typing into the field chooses it.
 * @param {Ui} ui
 * @param {"density" | "count"} unit
 * @param {string} value
 * @param {boolean} isChosen
 */
function amount({ say }, unit, value, isChosen) {
  /** @param {Event} event */
  const choose = (event) => inputOf(event).previousElementSibling?.querySelector("input")?.click();
  return html`
    <label class="choice"><input type="radio" name="unit" value=${unit} data-state=${isChosen} .checked=${isChosen} /><span>${say(unit)}</span></label>
    <input name=${unit} inputmode=${unit === "count" ? "numeric" : "decimal"} aria-label=${say(unit)} data-state=${value} .value=${value}
      @input=${choose} />`;
}

/**
 * @param {Ui} ui
 * @param {Extract<Section, { group: "board" }>} section
 */
export function board(ui, { size, edges: current, isCounted, density, count }) {
  const { say, field } = ui;
  const scatter = () => {
    const amount = field("unit") === "count" ? { count: field("count") } : { density: field("density") };
    return { randomize: { ...amount, seed: field("seed").trim() || undefined } };
  };
  return html`
    <div class="row">${commandButton(ui, "classroom", "classroom")}<span class="grow quiet">${say("classroom-help")}</span></div>
    ${form([
      textField(ui, "width", "width", { state: size.width, inputmode: "numeric" }),
      textField(ui, "height", "height", { state: size.height, inputmode: "numeric" }),
      commandButton(ui, () => ({ size: [field("width"), field("height")] }), "apply"),
    ])}
    <fieldset class="row">
      <legend>${say("edges")}</legend>
      ${EDGES.map((edges) => commandButton(ui, { edges }, edges, { pressed: edges === current }))}
    </fieldset>
    <fieldset class="form amounts" @keydown=${submitOnEnter}>
      <legend>${say("random-start")}</legend>
      ${amount(ui, "density", ui.decimal(density / 10_000), !isCounted)}
      ${amount(ui, "count", String(count), isCounted)}
      ${textField(ui, "seed", "seed", { inputmode: "numeric" })}
      ${commandButton(ui, scatter, "scatter")}
    </fieldset>`;
}
