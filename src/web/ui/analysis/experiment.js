// Many random starts at several densities, and what became of them.

/** @import { Label, Message } from "messages" */
/** @import { Chart, SurfaceView, ExperimentResults, Section, Size } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html } from "lit-html";
import { chartShapes } from "./chart.js";
import { actionButton, commandButton, form, textField } from "../common/controls.js";
import { soupSearch } from "./soup-search.js";

/** @type {(surface: SurfaceView) => Size & { edges: Message }} */
const board = ({ size, word }) => ({ .../** @type {Size} */ (size), edges: { id: "with-edges", edges: word } });

/**
 * @param {Ui} ui
 * @param {ExperimentResults} results
 */
function report(ui, { runs, unsettled, stoppedShortOf, surface, rule, seed, populations, times, means }) {
  const { say, count } = ui;
  /** @type {(chart: Chart, upwards: Label) => unknown} */
  const plot = (chart, upwards) => html`<svg class="chart" viewBox="0 0 320 200" role="img" aria-label=${say(upwards)}>
    ${chartShapes(ui, chart, { across: "start-density", upwards })}
  </svg>`;
  return html`
    ${stoppedShortOf && html`<p><b>${say({ id: "experiment-stopped", runs, planned: stoppedShortOf })}</b></p>`}
    ${plot(populations, "final-population")}${plot(times, "time-to-settle")}
    <p class="quiet">${say({ id: "experiment-summary", runs, ...board(surface), rule, seed, unsettled })}</p>
    <table>
      <thead><tr><th>%</th><th>${say("final-population")}</th><th>${say("time-to-settle")}</th></tr></thead>
      <tbody>
        ${means.map((mean) => html`<tr><td>${mean.density}</td><td>${count(mean.population)}</td><td>${count(mean.time)}</td></tr>`)}
      </tbody>
    </table>
    ${actionButton(ui, "download-experiment", "csv", ui.actions.downloadTrials)}`;
}

/**
 * @param {Ui} ui
 * @param {Extract<Section, { group: "experiment" }>} section
 */
export function experiment(ui, { results, soupResults, surface }) {
  const { field } = ui;
  const run = () => ({
    experiment: { densities: field("densities"), runs: field("runs"), seed: field("seed").trim() || null },
  });
  const fields = [
    textField(ui, "densities", "densities", { value: "5, 10, 20, 30, 40, 50, 60, 70, 80, 90", class: "wide" }),
    textField(ui, "runs", "runs", { value: 20, inputmode: "numeric" }),
    textField(ui, "seed", "seed", { inputmode: "numeric" }),
    commandButton(ui, run, "run-experiment", { class: "primary wide" }),
  ];
  return html`<p>${ui.say({ id: "experiment-help", ...board(surface) })}</p>${form(fields, "wrapping")}${results && report(ui, results)}
    ${soupSearch(ui, soupResults)}`;
}
