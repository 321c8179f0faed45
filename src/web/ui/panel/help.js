// The rule in words, and the keys.

/** @import { Ui } from "../context.js" */

import { html } from "lit-html";

/** @param {Ui} ui */
export function help({ say }) {
  const rows = say("keys")
    .split("\n")
    .map((line) => line.split("="));
  return html`
    <p>${say("rules")}</p>
    <p class="quiet">${say("keys-help")}</p>
    <dl class="keys">${rows.map(([keys, effect]) => html`<dt>${keys}</dt><dd>${effect}</dd>`)}</dl>`;
}
