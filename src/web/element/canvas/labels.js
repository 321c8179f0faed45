// Puts the marks' labels and the axes' numbers where the core has found room for them.

/** @import { Axes } from "../../generated/bridge.js" */
/** @import { Session } from "../wasm/session.js" */
/** @import { Shadow } from "../shadow.js" */

import { render, svg } from "lit-html";
import { elementOf, labelOf, marksIn } from "../markup/annotations.js";

/** In CSS pixels, from the cells to their numbers. */
const AXIS_GAP = 7;

/**
 * Each `<life-mark>` stays in the page, and is shown through a slot. Those that rest get a hidden
 * one, since only then have they a style that tells which of their words are seen.
 * @param {Shadow} shadow
 * @param {Session} session
 * @param {HTMLElement[]} labels
 */
function fill({ tree, view }, { words }, labels) {
  const resting = new Set(marksIn(tree.host));
  /** @type {(slot: HTMLSlotElement | null, marks: Element[]) => void} */
  const assign = (slot, marks) => {
    const old = slot?.assignedElements() ?? [];
    const children = marks.filter((mark) => mark.parentNode === tree.host);
    if (old.length !== children.length || old.some((mark, index) => mark !== children[index]))
      slot?.assign(...children);
  };
  view?.annotations.forEach((mark, index) => {
    const [label, element] = [labels[index], elementOf(tree.host, mark)];
    if (element) resting.delete(element);
    assign(label.querySelector("slot"), element ? [element] : []);
    label.toggleAttribute("data-has-controls", Boolean(element?.querySelector("a, button")));
    label.hidden = !element?.querySelector("img, svg") && !labelOf(tree.host, mark, words);
  });
  assign(tree.querySelector("slot[hidden]"), [...resting]);
}

/**
 * @param {Axes} axes
 * @param {(pixels: number) => number} left in CSS pixels
 * @param {(pixels: number) => number} top
 */
function numbers({ corner, across, down }, left, top) {
  const [x, y] = [left(corner.x) - AXIS_GAP, top(corner.y) - AXIS_GAP];
  const isUpright = down.every(([value]) => String(value).length < 3);
  return [
    across.map(([value, at]) => svg`<text x=${left(at)} y=${y} text-anchor="middle">${value}</text>`),
    down.map(([value, at]) =>
      isUpright
        ? svg`<text x=${x} y=${top(at) + 4} text-anchor="end">${value}</text>`
        : svg`<text transform="translate(${x} ${top(at)}) rotate(-90)" text-anchor="middle">${value}</text>`,
    ),
  ];
}

/**
 * The room that labels have needed under the board stays theirs while the widget keeps its width.
 * Otherwise the page would jump, and a label could push the cells to and fro for ever.
 * @param {HTMLElement} list
 */
function holdRoom(list) {
  const width = String(list.clientWidth);
  if (list.dataset.width !== width) list.style.minHeight = "";
  list.dataset.width = width;
  list.style.minHeight = `${list.offsetHeight}px`;
}

/**
 * Call after painting, which may have moved the view.
 * @param {Shadow} shadow
 * @param {Session} session
 * @param {HTMLCanvasElement} canvas
 */
export function placeLabels(shadow, session, canvas) {
  const labels = /** @type {HTMLElement[]} */ ([...shadow.tree.querySelectorAll(".label")]);
  /** @type {SVGElement | null} */
  const axes = shadow.tree.querySelector(".axes");
  fill(shadow, session, labels);
  const stage = shadow.find(".stage");
  if (!(labels.length || axes) || !stage.clientWidth) return;

  const ratio = canvas.width / stage.clientWidth;
  const [left, top] = [stage.offsetLeft, stage.offsetTop].map(
    (edge) => (/** @type {number} */ at) => edge + at / ratio,
  );
  const layout = session.ask(
    "layout",
    labels.map(({ offsetWidth, offsetHeight }) => [(offsetWidth + 1) * ratio, (offsetHeight + 1) * ratio]),
  );
  layout.labels.forEach((place, index) => {
    const { dataset, style } = labels[index];
    dataset.place = typeof place === "string" ? place : "beside";
    const { x = 0, y = 0 } = typeof place === "string" ? {} : place.beside;
    style.translate = typeof place === "string" ? "" : `${Math.round(left(x))}px ${Math.round(top(y))}px`;
  });
  holdRoom(shadow.find("#labels"));
  if (axes) render(numbers(layout.axes, left, top), axes);
}
