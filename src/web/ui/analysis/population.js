// The panel's Chart section: the population over time, whose numbers are read by pointing or with the arrow keys.

/** @import { Path } from "../../generated/bridge.js" */
/** @import { SectionRenderer, Ui } from "../context.js" */

import { html, nothing, svg } from "lit-html";
import { renderSwatch } from "../board/states.js";
import { actionButton } from "../common/controls.js";
import { renderChartContent } from "./chart.js";

const LINES = /** @type {const} */ (["population", "born", "died"]);

/** @type {(ui: Ui, line: Path, counts: number[] | null) => unknown} */
function renderStateCount({ view: { states }, say, count }, { state }, counts) {
  if (!state || !states) return nothing;
  return html`<span>${renderSwatch(states.colours[state])}<bdi>${say(states.names[state])}</bdi> <b>${count(counts?.[state - 1])}</b></span>`;
}

/** @type {SectionRenderer<"chart">} */
export function renderChartSection(ui, { chart, counts }) {
  const { say, local } = ui;
  const readout = local.chartPosition === undefined ? null : ui.readout(local.chartPosition);
  // The limits keep the marker out of the chart's margins.
  /** @param {number} position */
  const moveMarker = (position) => ui.update({ chartPosition: Math.max(0.15, Math.min(0.95, position)) });
  /** @param {PointerEvent} event */
  const onPointer = ({ currentTarget, clientX }) => {
    const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    moveMarker((clientX - box.left) / box.width);
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const step = { ArrowLeft: -0.01, ArrowRight: 0.01 }[event.key];
    if (!step) return;
    event.preventDefault();
    moveMarker((local.chartPosition ?? 1) + step);
  };
  const hasStates = Boolean(ui.view.states);
  const kind = hasStates ? "by-state" : "";
  const { y, height } = chart.plot;
  return html`
    <svg class="chart interactive ${kind}" viewBox="0 0 320 200" tabindex="0" role="img" aria-label=${say(hasStates ? "chart-by-state" : "chart")}
      @pointermove=${onPointer} @pointerdown=${onPointer} @keydown=${onKey}>
      <g>${renderChartContent(ui, chart, { x: "generation", y: "cells" })}</g>
      ${readout && svg`<line class="marker" x1=${readout.x} x2=${readout.x} y1=${y} y2=${y + height} />`}
    </svg>
    <p class="legend ${kind}">
      ${(hasStates ? LINES.slice(0, 1) : LINES).map((line) => html`<span><svg viewBox="0 0 24 24"><path class=${line} d="M2 12h20" /></svg>${say(line)}</span>`)}
      ${chart.paths.map((path) => renderStateCount(ui, path, readout?.states ?? counts))}
    </p>
    <p class="readout" role="status">${say(readout?.counts ?? "chart-help")}</p>
    ${actionButton(ui, "download", "csv", () => ui.actions.download("csv"))}`;
}
