// A kind of object that a census has found: its picture and what it is called.

/** @import { ObjectView } from "../generated/bridge.js" */
/** @import { Ui } from "./context.js" */

import { html, nothing } from "lit-html";
import { around, cellPaths } from "./shapes.js";

/** In cells, so that small objects keep their sizes beside each other. */
const LEAST_SIDE = 6;

/** @param {ObjectView} object */
export function picture({ cells, isHexagonal }) {
  if (!cells.length) return nothing;
  const { x, y, width, height } = around(cells, isHexagonal);
  const side = Math.max(LEAST_SIDE, width + 1, height + 1);
  return html`<svg class="specimen" viewBox="${x + (width - side) / 2} ${y + (height - side) / 2} ${side} ${side}" aria-hidden="true">
    <path d=${cellPaths(cells, isHexagonal, 0.9)} />
  </svg>`;
}

/**
 * Its name for so many, or else what sort of thing it is.
 * @param {Pick<Ui, "say" | "objectName">} words
 * @param {ObjectView} object
 * @param {number} count
 */
export function called({ say, objectName }, { name, sort }, count) {
  return name ? objectName(name, count) : say({ ...sort, count });
}
