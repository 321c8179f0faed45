// The controls under the board. A small widget keeps the rarer ones at the top of its panel.

/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { counters } from "./counters.js";
import { followButton, timeline, zoom } from "./navigation.js";
import { fullscreenButton, group, modes, moreButton, playback, shareButton, speed, starts } from "./buttons.js";

/** @param {Ui} ui */
const overflows = ({ local, view }) => local.room?.isCompact && view.sections.length > 0;

/** @param {Ui} ui */
export function deck(ui) {
  // A low frame has width to spare, and most need of the whole screen.
  const fullscreen = ui.local.room?.isShort ? fullscreenButton(ui) : nothing;
  // Alone, it is not worth a row.
  const isZoomAbove = ui.offers("timeline") || ui.offers("counters");
  const zooming = zoom(ui, followButton(ui));
  const [upper, lower] = overflows(ui)
    ? [
        [counters(ui)],
        [playback(ui), starts(ui), group("end", shareButton(ui), fullscreen, moreButton(ui)), modes(ui), zoom(ui)],
      ]
    : [
        [timeline(ui), counters(ui), isZoomAbove ? zooming : nothing],
        [
          playback(ui),
          speed(ui),
          starts(ui),
          modes(ui),
          isZoomAbove ? nothing : zooming,
          group("end", shareButton(ui), fullscreenButton(ui), moreButton(ui)),
        ],
      ];
  return html`<div class="deck" ?data-overflows=${overflows(ui)}>
    <div class="navigation">${upper}</div>
    <div class="toolbar">${lower}</div>
  </div>`;
}

/** @param {Ui} ui */
export function overflow(ui) {
  if (!overflows(ui)) return nothing;
  const fullscreen = ui.local.room?.isShort ? nothing : fullscreenButton(ui);
  return html`<div class="navigation overflow">
    ${timeline(ui)}${speed(ui)}${group("end", followButton(ui), fullscreen)}
  </div>`;
}
