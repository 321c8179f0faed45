// The panel's Help section: Conway's rule in words, and the keyboard shortcuts.

/** @import { Ui } from "../context.js" */

import { html } from "lit-html";

/** @param {Ui} ui */
export function renderHelpSection({ say }) {
  const lines = say("keys").split("\n");
  const shortcuts = lines.map((line) => line.split("="));
  return html`
    <p>${say("life-rule-help")}</p>
    <p class="muted">${say("keys-help")}</p>
    <dl class="keys">${shortcuts.map(([keys, effect]) => html`<dt>${keys}</dt><dd>${effect}</dd>`)}</dl>`;
}
