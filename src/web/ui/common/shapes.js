// Draws cells as SVG paths. A cell is one unit wide: a square, or a hexagon in rows that slant as on the board.

/** @import { Arrangement, Rect } from "../../generated/bridge.js" */
/** @typedef {readonly number[]} Cell */

import { html } from "lit-html";

/** The bit of the middle cell in a 3 by 3 square. */
export const CENTRE = 0b000_010_000;
const HEX_ROW_HEIGHT = 0.866;
/** This SVG transform moves the centre of each square cell to that of its hexagon. */
export const HEX_TRANSFORM = `matrix(1 0 -0.5 ${HEX_ROW_HEIGHT} 0 0)`;

/**
 * Returns the path data that outlines each cell. A `size` below 1 leaves gaps between them.
 * @type {(cells: Cell[], isHexagonal: boolean, size?: number) => string}
 */
export function cellPaths(cells, isHexagonal, size = 1) {
  const half = size / 2;
  if (!isHexagonal) return cells.map(([x, y]) => `M${x - half} ${y - half}h${size}v${size}h${-size}z`).join("");
  const rise = (size * HEX_ROW_HEIGHT) / 3;
  const hexagon = `l${half} ${rise}v${2 * rise}l${-half} ${rise}l${-half} ${-rise}v${-2 * rise}z`;
  return cells.map(([x, y]) => `M${x - y / 2} ${y * HEX_ROW_HEIGHT - 2 * rise}${hexagon}`).join("");
}

/**
 * Returns the smallest rectangle that holds the outlines of the cells.
 * @type {(cells: Cell[], isHexagonal: boolean) => Rect}
 */
export function boundingRect(cells, isHexagonal) {
  const xs = cells.map(([x, y]) => (isHexagonal ? x - y / 2 : x));
  const ys = cells.map(([, y]) => (isHexagonal ? y * HEX_ROW_HEIGHT : y));
  const cellHeight = isHexagonal ? (4 * HEX_ROW_HEIGHT) / 3 : 1;
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left + 1, Math.max(...ys) - top + cellHeight];
  return { x: left - 0.5, y: top - cellHeight / 2, width, height };
}

/**
 * Returns the cells of a 3 by 3 square whose bits are set. The top-left cell has the highest of the nine bits.
 * @param {number} bits
 */
function cellsOfBits(bits) {
  const square = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y]));
  return square.filter((_, index) => (bits >> (8 - index)) & 1);
}

/**
 * Draws a cell, which has a dot, among its neighbours. `cells` are the live ones, and `among` all that are drawn.
 * @param {Pick<Arrangement, "cells" | "mask" | "lattice">} arrangement
 */
export function renderNeighbourhood({ cells, mask: mask, lattice }) {
  /** @param {number} bits */
  const toPath = (bits) => cellPaths(cellsOfBits(bits), lattice === "hexagonal", 0.82);
  return html`<svg class="neighbourhood" viewBox="-1.55 -1.55 3.1 3.1" aria-hidden="true">
    <path class="mask" d=${toPath(mask)} /><path class="solid" d=${toPath(cells)} />
    <circle r="0.16" ?data-alive=${cells & CENTRE} />
  </svg>`;
}
