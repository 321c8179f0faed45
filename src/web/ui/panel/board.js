// The board's size and edges, and random starts.

/** @import { SurfaceView, Section } from "../../generated/bridge.js" */
/** @import { Local, Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { commandButton, form, inputOf, submitOnEnter, textField } from "../common/controls.js";
import { EDGE_ICONS } from "../common/icons.js";
import { joinsInWords } from "../status.js";

const EDGES = /** @type {const} */ (["wrap", "dead", "infinite", "klein", "cross", "sphere"]);
const SEAMS = /** @type {const} */ (["top-and-bottom", "left-and-right"]);

/**
 * Which seam of a torus is shifted, or which of a Klein bottle is mirrored.
 * @param {Ui} ui
 * @param {SurfaceView} surface
 */
function twist(ui, { edges, twist }) {
  if (edges !== "wrap" && edges !== "klein") return nothing;
  const [current, shift] = twist ?? [ui.local.seam ?? SEAMS[0], 0];
  /** @param {(typeof SEAMS)[number]} seam */
  const choice = (seam) =>
    commandButton(ui, () => ({ twist: [seam, ui.field("shift")] }), seam, {
      pressed: seam === current,
      then: () => ui.update({ seam }),
    });
  const apply = commandButton(ui, () => ({ twist: [current, ui.field("shift")] }), "apply-shift");
  return html`<fieldset class="row">
      <legend>${ui.say(edges === "klein" ? "mirrored-edges" : "shifted-edges")}</legend>
      ${SEAMS.map(choice)}
    </fieldset>
    ${form([textField(ui, edges === "klein" ? "klein-shift" : "shift", "shift", { state: shift }), apply])}`;
}

/**
 * A radio button with its field. Typing into the field chooses it.
 * @param {Ui} ui
 * @param {"density" | "count"} unit
 * @param {NonNullable<Local["amount"]>} amount
 */
function amountField({ say, update }, unit, amount) {
  /** @param {string} value */
  const choose = (value) => update({ amount: { ...amount, unit, [unit]: value } });
  return html`
    <label class="choice"><input type="radio" name="unit" value=${unit} .checked=${live(amount.unit === unit)}
      @change=${() => choose(amount[unit])} /><span>${say(unit)}</span></label>
    <input name=${unit} inputmode=${unit === "count" ? "numeric" : "decimal"} aria-label=${say(unit)} .value=${live(amount[unit])}
      @input=${(/** @type {Event} */ event) => choose(inputOf(event).value)} />`;
}

/**
 * @param {Ui} ui
 * @param {Extract<Section, { group: "board" }>} section
 */
export function board(ui, { size, isCounted, density, count }) {
  const { say, field } = ui;
  const { surface } = ui.view.facts;
  const isSquare = surface.edges === "sphere";
  const amount = ui.local.amount ?? {
    unit: isCounted ? "count" : "density",
    density: ui.decimal(density / 10_000),
    count: String(count),
  };
  const scatter = () => ({ randomize: { [amount.unit]: field(amount.unit), seed: field("seed").trim() || undefined } });
  return html`
    <div class="row">${commandButton(ui, "classroom", "classroom")}<span class="grow quiet">${say("classroom-help")}</span></div>
    ${form([
      textField(ui, isSquare ? "side" : "width", "width", { state: size.width, inputmode: "numeric" }),
      isSquare ? nothing : textField(ui, "height", "height", { state: size.height, inputmode: "numeric" }),
      commandButton(ui, () => ({ size: [field("width"), field(isSquare ? "width" : "height")] }), "apply"),
    ])}
    <fieldset class="row">
      <legend>${say("edges")}</legend>
      ${EDGES.map((edges) => commandButton(ui, { edges }, edges, { pressed: edges === surface.edges, icon: EDGE_ICONS[edges] }))}
    </fieldset>
    <p class="quiet">${joinsInWords(say, surface)}</p>
    ${twist(ui, surface)}
    <fieldset class="form amounts" @keydown=${submitOnEnter}>
      <legend>${say("random-start")}</legend>
      ${amountField(ui, "density", amount)}
      ${amountField(ui, "count", amount)}
      ${textField(ui, "seed", "seed", { inputmode: "numeric" })}
      ${commandButton(ui, scatter, "scatter")}
    </fieldset>`;
}
