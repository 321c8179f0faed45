// Draws a part of a board as an SVG figure, for printing and for the teacher's view of a prediction.

/** @import { Cell, CellWithState } from "../../game-of-life.js" */
/** @import { Rect } from "../../generated/bridge.js" */

import { html, nothing, svg } from "lit-html";
import { HEX_TRANSFORM, boundingRect, cellPaths } from "../../ui/common/shapes.js";

/** A board with sides of up to this many cells is drawn whole. A larger one is drawn only around its live cells. */
const MAX_UNCROPPED_SIDE = 32;
const MIN_VIEWPORT_SIDE = 12;
export const MAX_VIEWPORT_SIDE = 80;
const MAX_FIGURE_MM = 170;

/** These SVG paths begin in the middle of a cell. */
const CIRCLE = "m-.22 0a.22 .22 0 1 0 .44 0a.22 .22 0 1 0 -.44 0";
const CROSS = "m-.25 -.25l.5 .5m0 -.5l-.5 .5";

/**
 * @typedef {object} Figure
 * @property {string} caption
 * @property {Cell[]} cells the live cells
 * @property {Cell[]} [faint] live cells in grey, which a pupil may draw over
 * @property {CellWithState[]} [numbered] cells that show their state as a number, since paper may have no colours
 * @property {Cell[]} [changing] cells with a dot
 * @property {Cell[]} [missed] cells with a ring
 * @property {Cell[]} [wrong] cells with a cross
 */
/** @typedef {{ viewport: Rect, editable?: Rect | null, cellMm: number, isHexagonal: boolean }} Layout */

/** @param {Rect} viewport */
export const fitsInFigure = ({ width, height }) => Math.max(width, height) <= MAX_VIEWPORT_SIDE;

/**
 * Chooses the stretch of one axis to draw.
 * @param {number[]} coordinates those that must be visible
 * @param {number | null} boardSide `null` on the infinite plane
 */
function chooseRange(coordinates, boardSide) {
  if (boardSide && boardSide <= MAX_UNCROPPED_SIDE) return { start: 0, length: boardSide };
  const visible = coordinates.length ? coordinates : [Math.floor((boardSide ?? 0) / 2)];
  const min = visible.reduce((a, b) => Math.min(a, b));
  const max = visible.reduce((a, b) => Math.max(a, b));
  const margin = Math.max(2, Math.ceil((MIN_VIEWPORT_SIDE - (max - min + 1)) / 2));
  const start = Math.max(min - margin, boardSide ? 0 : -Infinity);
  const end = Math.min(max + 1 + margin, boardSide ?? Infinity);
  return { start, length: end - start };
}

/**
 * Chooses the part of a board to draw, so that all of `cells` are visible.
 * @type {(cells: Cell[], board: { width: number | null, height: number | null }) => Rect}
 */
export function chooseViewport(cells, { width, height }) {
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  const columns = chooseRange(xs, width);
  const rows = chooseRange(ys, height);
  return { x: columns.start, y: rows.start, width: columns.length, height: rows.length };
}

/** @type {(area: Rect) => Cell[]} */
const listCells = ({ x, y, width, height }) =>
  Array.from({ length: width * height }, (_, index) => [x + (index % width), y + Math.floor(index / width)]);

/** @type {(figure: Figure, layout: Layout) => unknown} */
export function renderFigure(figure, { viewport, editable, cellMm, isHexagonal }) {
  const { caption, cells, faint = [], numbered = [], changing = [], missed = [], wrong = [] } = figure;
  /** @type {(cell: Cell) => Cell} */
  const toLocal = ([x, y]) => [x - viewport.x, y - viewport.y];
  const toCellPath = (/** @type {Cell[]} */ cells) => cellPaths(cells.map(toLocal), isHexagonal);
  /** @type {(cells: Cell[], symbol: string) => string} */
  const toSymbolPath = (cells, symbol) =>
    cells
      .map((cell) => boundingRect([toLocal(cell)], isHexagonal))
      .map(({ x, y, width, height }) => `M${x + width / 2} ${y + height / 2}${symbol}`)
      .join("");
  const numbers = numbered.map(([column, row, state]) => {
    const { x, y, width, height } = boundingRect([toLocal([column, row])], isHexagonal);
    return svg`<text x=${x + width / 2} y=${y + height / 2}>${state}</text>`;
  });
  const { x, y, width, height } = boundingRect(listCells({ ...viewport, x: 0, y: 0 }), isHexagonal);
  const widthMm = width * Math.min(cellMm, MAX_FIGURE_MM / Math.max(width, height));
  const editableOutline =
    editable &&
    svg`<rect x=${editable.x - viewport.x - 0.5} y=${editable.y - viewport.y - 0.5} width=${editable.width}
    height=${editable.height} transform=${isHexagonal ? HEX_TRANSFORM : nothing} />`;
  return html`<figure>
    <figcaption>${caption}</figcaption>
    <svg viewBox="${x - 0.1} ${y - 0.1} ${width + 0.2} ${height + 0.2}" width="${widthMm}mm" role="img" aria-label=${caption}>
      <path class="cells" d=${toCellPath(cells)} /><path class="faint" d=${toCellPath(faint)} />
      <path class="lines" d=${toCellPath(listCells(viewport))} />${editableOutline}${numbers}
      <path class="changing" d=${toSymbolPath(changing, CIRCLE)} /><path class="missed" d=${toSymbolPath(missed, CIRCLE)} />
      <path class="wrong" d=${toSymbolPath(wrong, CROSS)} />
    </svg>
  </figure>`;
}
