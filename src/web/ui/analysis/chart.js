// The shapes of a chart, for a view box of 320 by 200.

/** @import { Label } from "messages" */
/** @import { Chart, Tick } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { svg } from "lit-html";

/**
 * @param {Ui} ui
 * @param {Chart} chart
 * @param {{ across: Label, upwards: Label }} titles
 */
export function chartShapes({ say, count, decimal }, { plot, across, upwards, paths }, titles) {
  /** @param {Tick} tick */
  const label = ({ value, power }) => (power ? `${decimal(value / 10 ** power)}e${power}` : count(value));
  /** @type {(x: number, y: number, anchor: string, words: string) => unknown} */
  const text = (x, y, anchor, words) => svg`<text x=${x} y=${y} text-anchor=${anchor}>${words}</text>`;
  return [
    upwards.map((tick) => text(plot.x - 6, tick.at + 4, "end", label(tick))),
    across.map((tick) => text(tick.at, plot.y + plot.height + 15, "middle", label(tick))),
    text(2, 11, "start", say(titles.upwards)),
    text(plot.x + plot.width / 2, 196, "middle", say(titles.across)),
    paths.map((path) => svg`<path class=${path.class} d=${path.data} />`),
  ];
}
