// A part of a board as a still drawing, for paper and for the teacher's view of a prediction.

/** @import { Cell } from "../../game-of-life.js" */
/** @import { Rect } from "../../generated/bridge.js" */

import { html, nothing, svg } from "lit-html";
import { SLANT, around, cellPaths } from "../../ui/shapes.js";

/** In cells. A larger board is drawn only around its cells. */
const [WHOLE_BOARD, LEAST_SIDE] = [32, 12];
/** In cells. */
export const LONGEST_SIDE = 80;
/** In millimetres. */
const WIDEST_GRID = 170;

/**
 * @typedef {object} Grid
 * @property {string} caption
 * @property {Cell[]} cells the live ones
 * @property {Cell[]} [faint] live ones that a pupil may draw over
 * @property {Cell[]} [changing] these get a dot
 * @property {Cell[]} [missed] these get a ring
 * @property {Cell[]} [wrong] these get a cross
 */
/** @typedef {{ window: Rect, editable?: Rect | null, millimetres: number, isHexagonal: boolean }} Layout */

/**
 * The cells that are in just one of two lists.
 * @type {(one: Cell[], other: Cell[]) => Cell[]}
 */
export const difference = (one, other) => [...without(one, other), ...without(other, one)];

/** @type {(cells: Cell[], unwanted: Cell[]) => Cell[]} */
export function without(cells, unwanted) {
  const keys = new Set(unwanted.map(String));
  return cells.filter((cell) => !keys.has(String(cell)));
}

/** @param {Rect} window */
export const fitsAGrid = ({ width, height }) => Math.max(width, height) <= LONGEST_SIDE;

/**
 * @param {Cell[]} cells that must show
 * @param {{ width: number | null, height: number | null }} board
 * @returns {Rect}
 */
export function windowOn(cells, { width, height }) {
  /** @type {(axis: 0 | 1, side: number | null) => number[]} */
  const span = (axis, side) => {
    if (side && side <= WHOLE_BOARD) return [0, side];
    const places = cells.length ? cells.map((cell) => cell[axis]) : [Math.floor((side ?? 0) / 2)];
    const [first, last] = [places.reduce((a, b) => Math.min(a, b)), places.reduce((a, b) => Math.max(a, b))];
    const margin = Math.max(2, Math.ceil((LEAST_SIDE - (last - first + 1)) / 2));
    const [from, to] = [Math.max(first - margin, side ? 0 : -Infinity), Math.min(last + 1 + margin, side ?? Infinity)];
    return [from, to - from];
  };
  const [[x, across], [y, down]] = [span(0, width), span(1, height)];
  return { x, y, width: across, height: down };
}

/** @type {(area: Rect) => Cell[]} */
const cellsOf = ({ x, y, width, height }) =>
  Array.from({ length: width * height }, (_, at) => [x + (at % width), y + Math.floor(at / width)]);

/** Paths that begin in the middle of a cell. */
const DOT = "m-.22 0a.22 .22 0 1 0 .44 0a.22 .22 0 1 0 -.44 0";
const CROSS = "m-.25 -.25l.5 .5m0 -.5l-.5 .5";

/** @type {(grid: Grid, layout: Layout) => unknown} */
export function figure(grid, { window, editable, millimetres, isHexagonal }) {
  const { caption, cells, faint = [], changing = [], missed = [], wrong = [] } = grid;
  /** @type {(cell: Cell) => Cell} */
  const inWindow = ([x, y]) => [x - window.x, y - window.y];
  const path = (/** @type {Cell[]} */ cells) => cellPaths(cells.map(inWindow), isHexagonal);
  /** @type {(cells: Cell[], shape: string) => string} */
  const signs = (cells, shape) =>
    cells
      .map((cell) => around([inWindow(cell)], isHexagonal))
      .map(({ x, y, width, height }) => `M${x + width / 2} ${y + height / 2}${shape}`)
      .join("");
  const { x, y, width, height } = around(cellsOf({ ...window, x: 0, y: 0 }), isHexagonal);
  const side = Math.min(millimetres, WIDEST_GRID / Math.max(width, height));
  const frame =
    editable &&
    svg`<rect x=${editable.x - window.x - 0.5} y=${editable.y - window.y - 0.5} width=${editable.width}
    height=${editable.height} transform=${isHexagonal ? SLANT : nothing} />`;
  return html`<figure>
    <figcaption>${caption}</figcaption>
    <svg viewBox="${x - 0.1} ${y - 0.1} ${width + 0.2} ${height + 0.2}" width="${width * side}mm" role="img" aria-label=${caption}>
      <path class="cells" d=${path(cells)} /><path class="faint" d=${path(faint)} />
      <path class="lines" d=${path(cellsOf(window))} />${frame}
      <path class="changing" d=${signs(changing, DOT)} /><path class="missed" d=${signs(missed, DOT)} />
      <path class="wrong" d=${signs(wrong, CROSS)} />
    </svg>
  </figure>`;
}
