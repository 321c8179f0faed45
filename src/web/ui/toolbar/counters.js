// Generation and population, and the sums of what has happened to cells.

/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";

/** @param {Ui} ui */
export function counters({ view, offers, say, count }) {
  if (!offers("counters")) return nothing;
  const { generation, population, sums, last } = view.counters;
  /** @param {"born" | "survived" | "died"} fate */
  const sum = (fate) => {
    const latest = last && html`<small>+${count(last[fate])}</small>`;
    return html`<div title=${say("sum-and-last")}><dt>${say(fate)}</dt><dd>${count(sums?.[fate])} ${latest}</dd></div>`;
  };
  return html`<dl class="counters">
    <div><dt>${say("generation")}</dt><dd>${count(generation)}</dd></div>
    <div><dt>${say("population")}</dt><dd>${count(BigInt(population))}</dd></div>
    ${sum("born")}${sum("survived")}${sum("died")}
  </dl>`;
}
