// The canvas, and the messages over it. element/board.js sizes and paints it.

/** @import { Ui } from "./context.js" */

import { html, nothing } from "lit-html";
import { notices } from "./notices.js";

/** @param {Ui | undefined} ui */
export function stage(ui) {
  return html`<div class="layers">
    <div class="stage"><canvas tabindex="0" role="application" aria-label=${ui?.say("board") ?? nothing}></canvas><div class="rim"></div></div>
    <div class="messages">${ui && notices(ui)}</div>
  </div>`;
}
