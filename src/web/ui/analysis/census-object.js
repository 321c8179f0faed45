// The picture and the name of an object that a census has found, such as a block or a glider.

/** @import { ObjectView } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { boundingRect, cellPaths } from "../common/shapes.js";

/** A picture is at least this many cells wide, so that small objects are all drawn to one scale. */
const MIN_SIDE = 6;

/** @param {ObjectView} object */
export function renderObjectPicture({ cells, isHexagonal }) {
  if (!cells.length) return nothing;
  const { x, y, width, height } = boundingRect(cells, isHexagonal);
  const side = Math.max(MIN_SIDE, width + 1, height + 1);
  return html`<svg class="object-picture" viewBox="${x + (width - side) / 2} ${y + (height - side) / 2} ${side} ${side}" aria-hidden="true">
    <path d=${cellPaths(cells, isHexagonal, 0.9)} />
  </svg>`;
}

/**
 * Returns the object's name in the plural form for `count`, or else its class, such as "still life of 12 cells".
 * @type {(translator: Pick<Ui, "say" | "objectName">, object: ObjectView, count: number) => string}
 */
export function describeObject({ say, objectName }, { name, class: sort }, count) {
  return name ? objectName(name, count) : say({ ...sort, count });
}
