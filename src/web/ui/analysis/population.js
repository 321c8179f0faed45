// The population chart, which can be read by pointing or with the arrow keys.

/** @import { Section } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, svg } from "lit-html";
import { chartShapes } from "./chart.js";
import { actionButton } from "../common/controls.js";

const LINES = /** @type {const} */ (["population", "born", "died"]);

/**
 * @param {Ui} ui
 * @param {Extract<Section, { group: "chart" }>} section
 */
export function population(ui, { chart }) {
  const { say, local } = ui;
  const readout = local.readoutShare === undefined ? null : ui.readout(local.readoutShare);
  /** @param {number} share */
  const readAt = (share) => ui.update({ readoutShare: Math.max(0.15, Math.min(0.95, share)) });
  /** @param {PointerEvent} event */
  const point = ({ currentTarget, clientX }) => {
    const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    readAt((clientX - box.left) / box.width);
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    readAt((local.readoutShare ?? 1) + step / 100);
  };
  const { y, height } = chart.plot;
  return html`
    <svg class="chart readable" viewBox="0 0 320 200" tabindex="0" role="img" aria-label=${say("chart")}
      @pointermove=${point} @pointerdown=${point} @keydown=${press}>
      <g>${chartShapes(ui, chart, { across: "generation", upwards: "cells" })}</g>
      ${readout && svg`<line class="marker" x1=${readout.x} x2=${readout.x} y1=${y} y2=${y + height} />`}
    </svg>
    <p class="legend">
      ${LINES.map((line) => html`<span><svg viewBox="0 0 24 24"><path class=${line} d="M2 12h20" /></svg>${say(line)}</span>`)}
    </p>
    <p class="readout" role="status">${say(readout?.counts ?? "chart-help")}</p>
    ${actionButton(ui, "download", "csv", () => ui.actions.download("csv"))}`;
}
