// A kind of object that a census has found: its picture and what it is called.

/** @import { Specimen } from "../generated/bridge.js" */
/** @import { Ui } from "./context.js" */

import { html, nothing } from "lit-html";

/** In cells, so that small objects keep their sizes beside each other. */
const LEAST_SIDE = 6;

/** @param {Specimen} specimen */
export function picture({ cells }) {
  if (!cells.length) return nothing;
  const [width, height] = [0, 1].map((axis) => 1 + Math.max(0, ...cells.map((cell) => cell[axis])));
  const side = Math.max(LEAST_SIDE, width + 1, height + 1);
  const squares = cells.map(([x, y]) => `M${x + 0.05} ${y + 0.05}h.9v.9h-.9z`).join("");
  return html`<svg class="specimen" viewBox="${(width - side) / 2} ${(height - side) / 2} ${side} ${side}" aria-hidden="true">
    <path d=${squares} />
  </svg>`;
}

/**
 * Its name for so many, or else what sort of thing it is.
 * @param {Pick<Ui, "say" | "objectName">} words
 * @param {Specimen} specimen
 * @param {number} count
 */
export function called({ say, objectName }, { name, sort }, count) {
  return name ? objectName(name, count) : say({ ...sort, count });
}
