// The counters: generation, population, and how many cells were born, survived and died.

/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";

/** @param {Ui} ui */
export function renderCounters({ view, offers, say, count }) {
  if (!offers("counters")) return nothing;
  const { generation, population, sums, last } = view.counters;
  /** @param {"born" | "survived" | "died"} fate */
  const renderSum = (fate) => {
    const lastStep = last && html`<small>+${count(last[fate])}</small>`;
    return html`<div title=${say("counter-tooltip")}><dt>${say(fate)}</dt><dd>${count(sums?.[fate])} ${lastStep}</dd></div>`;
  };
  return html`<dl class="counters">
    <div><dt>${say("generation")}</dt><dd>${count(generation)}</dd></div>
    <div><dt>${say("population")}</dt><dd>${count(BigInt(population))}</dd></div>
    ${view.boardInfo.hasBirths ? [renderSum("born"), renderSum("survived"), renderSum("died")] : nothing}
  </dl>`;
}
