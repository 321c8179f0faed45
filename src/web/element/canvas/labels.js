// Positions the text that lies over the canvas: the annotations' labels and the numbers on the axes.

/** @import { Axes } from "../../generated/bridge.js" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { Shadow } from "../shadow.js" */
/** @import { Parts } from "../widget.js" */

import { render, svg } from "lit-html";
import { annotationElements, labelText } from "../markup/annotations.js";

/** Converts a position on the canvas to CSS pixels. @typedef {(canvasPixels: number) => number} ToCss */

const AXIS_GAP_PX = 7;

/** @type {(slot: HTMLSlotElement | null, host: Element, elements: Element[]) => void} */
function assignSlot(slot, host, elements) {
  const children = elements.filter((element) => element.parentNode === host);
  const old = slot?.assignedElements() ?? [];
  const isSame = old.length === children.length && old.every((element, index) => element === children[index]);
  if (!isSame) slot?.assign(...children);
}

/**
 * Shows each visible `<life-mark>` through its label's slot. The others go into a hidden slot, because only a slotted
 * element has the computed styles that tell which of its words the page hides.
 * @type {(shadow: Shadow, translator: Translator, labels: HTMLElement[]) => void}
 */
function fillLabels({ tree, host, view }, translator, labels) {
  const unassigned = annotationElements(host);
  view?.annotations.forEach((annotation, index) => {
    const label = labels[index];
    const element = unassigned.get(annotation.element);
    unassigned.delete(annotation.element);
    assignSlot(label.querySelector("slot"), host, element ? [element] : []);
    label.toggleAttribute("data-has-controls", Boolean(element?.querySelector("a, button")));
    label.hidden = !element?.querySelector("img, svg") && !labelText(annotation, element, translator);
  });
  assignSlot(tree.querySelector("slot[hidden]"), host, [...unassigned.values()]);
}

/** @type {(axes: Axes, toLeft: ToCss, toTop: ToCss) => unknown} */
function renderAxisNumbers({ corner, across, down }, toLeft, toTop) {
  const x = toLeft(corner.x) - AXIS_GAP_PX;
  const y = toTop(corner.y) - AXIS_GAP_PX;
  const fitsUpright = down.every(([value]) => String(value).length < 3);
  return [
    across.map(([value, at]) => svg`<text x=${toLeft(at)} y=${y} text-anchor="middle">${value}</text>`),
    down.map(([value, at]) =>
      fitsUpright
        ? svg`<text x=${x} y=${toTop(at) + 4} text-anchor="end">${value}</text>`
        : svg`<text transform="translate(${x} ${toTop(at)}) rotate(-90)" text-anchor="middle">${value}</text>`,
    ),
  ];
}

/**
 * Keeps the list of labels under the board from shrinking until the widget's width changes. Otherwise the page would
 * jump, and a label could move between the list and the resized board for ever.
 * @param {HTMLElement} list
 */
function keepHeight(list) {
  const width = String(list.clientWidth);
  if (list.dataset.width !== width) list.style.minHeight = "";
  list.dataset.width = width;
  list.style.minHeight = `${list.offsetHeight}px`;
}

/**
 * Measures the labels and puts them where the core finds space. Call it after painting, which may move the view.
 * @param {Parts} parts
 */
export function placeLabels({ shadow, session, board }) {
  const labels = /** @type {HTMLElement[]} */ ([...shadow.tree.querySelectorAll(".label")]);
  /** @type {SVGElement | null} */
  const axes = shadow.tree.querySelector(".axes");
  fillLabels(shadow, session.translator, labels);
  const stage = shadow.find(".stage");
  if (!(labels.length || axes) || !stage.clientWidth) return;

  const { offsetLeft, offsetTop, clientWidth } = stage;
  const ratio = board.canvas.width / clientWidth;
  /** @type {ToCss} */
  const toLeft = (x) => offsetLeft + x / ratio;
  /** @type {ToCss} */
  const toTop = (y) => offsetTop + y / ratio;
  const layout = session.query(
    "layout",
    labels.map(({ offsetWidth, offsetHeight }) => [(offsetWidth + 1) * ratio, (offsetHeight + 1) * ratio]),
  );
  layout.labels.forEach((place, index) => {
    const { dataset, style } = labels[index];
    if (typeof place === "string") {
      dataset.place = place;
      style.translate = "";
    } else {
      dataset.place = "beside";
      style.translate = `${Math.round(toLeft(place.beside.x))}px ${Math.round(toTop(place.beside.y))}px`;
    }
  });
  keepHeight(shadow.find("#labels"));
  if (axes) render(renderAxisNumbers(layout.axes, toLeft, toTop), axes);
}
