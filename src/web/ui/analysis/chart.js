// Draws a chart that the core has laid out for a view box of 320 by 200.

/** @import { Label } from "messages" */
/** @import { Chart, Tick } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { nothing, svg } from "lit-html";

/**
 * Returns what goes inside the `<svg>`: the tick labels, the axis titles and the paths.
 * @param {Ui} ui
 * @param {Chart} chart
 * @param {{ x: Label, y: Label }} axisTitles
 */
export function renderChartContent({ say, count, decimal, view }, { plot, across, upwards, paths }, axisTitles) {
  /** @param {Tick} tick */
  const formatTick = ({ value, power }) => (power ? `${decimal(value / 10 ** power)}e${power}` : count(value));
  /** @type {(x: number, y: number, anchor: string, text: string) => unknown} */
  const renderText = (x, y, anchor, text) => svg`<text x=${x} y=${y} text-anchor=${anchor}>${text}</text>`;
  return [
    upwards.map((tick) => renderText(plot.x - 6, tick.at + 4, "end", formatTick(tick))),
    across.map((tick) => renderText(tick.at, plot.y + plot.height + 15, "middle", formatTick(tick))),
    renderText(2, 11, "start", say(axisTitles.y)),
    renderText(plot.x + plot.width / 2, 196, "middle", say(axisTitles.x)),
    // The states' colours are chosen to stand out on the board, so their lines get the same ground.
    paths.some(({ state }) => state)
      ? svg`<rect x=${plot.x} y=${plot.y} width=${plot.width} height=${plot.height} fill=${view.states?.colours[0]} stroke="none" />`
      : nothing,
    paths.map(
      (path) =>
        svg`<path class=${path.class} color=${(path.state && view.states?.colours[path.state]) ?? nothing} d=${path.data} />`,
    ),
  ];
}
