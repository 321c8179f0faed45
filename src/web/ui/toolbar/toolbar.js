// Arranges the two rows of controls under the board. A small widget moves the rarer ones to the top of its panel.

/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import * as buttons from "./buttons.js";
import { renderCounters } from "./counters.js";
import { renderSpeed, renderTimeline } from "./sliders.js";

/** @param {Ui} ui */
const hasOverflow = ({ local, view }) => local.room?.isCompact && view.sections.length > 0;

/** @param {Ui} ui */
function renderCompactRows(ui) {
  // A short window has width to spare, and needs fullscreen most.
  const fullscreen = ui.local.room?.isShort ? buttons.fullscreen(ui) : nothing;
  const end = buttons.group("end", buttons.share(ui), fullscreen, buttons.more(ui));
  return {
    upper: [renderCounters(ui)],
    lower: [buttons.playback(ui), buttons.newBoard(ui), end, buttons.modes(ui), buttons.zoom(ui)],
  };
}

/** @param {Ui} ui */
function renderFullRows(ui) {
  // The zoom buttons alone are not worth a row.
  const hasUpperRow = ui.offers("timeline") || ui.offers("counters");
  const zoom = buttons.zoom(ui, buttons.follow(ui));
  const end = buttons.group("end", buttons.share(ui), buttons.fullscreen(ui), buttons.more(ui));
  const main = [buttons.playback(ui), renderSpeed(ui), buttons.newBoard(ui), buttons.modes(ui)];
  return {
    upper: [renderTimeline(ui), renderCounters(ui), hasUpperRow ? zoom : nothing],
    lower: [...main, hasUpperRow ? nothing : zoom, end],
  };
}

/** @param {Ui} ui */
export function renderToolbars(ui) {
  const { upper, lower } = hasOverflow(ui) ? renderCompactRows(ui) : renderFullRows(ui);
  return html`<div class="toolbars" ?data-overflows=${hasOverflow(ui)}>
    <div class="navigation">${upper}</div>
    <div class="toolbar">${lower}</div>
  </div>`;
}

/**
 * Returns the controls that the compact rows leave out, for the top of the panel.
 * @param {Ui} ui
 */
export function renderOverflow(ui) {
  if (!hasOverflow(ui)) return nothing;
  const fullscreen = ui.local.room?.isShort ? nothing : buttons.fullscreen(ui);
  return html`<div class="navigation overflow">
    ${renderTimeline(ui)}${renderSpeed(ui)}${buttons.group("end", buttons.follow(ui), fullscreen)}
  </div>`;
}
