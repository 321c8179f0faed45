// A small board as a table, with its x and y.

/** @import { Label } from "messages" */

import { html, nothing } from "lit-html";
import { moveFocus } from "../../arrow-keys.js";
import { say } from "../../i18n.js";

/** @typedef {{ isAlive: boolean, text?: string | number | null, isMarked?: boolean }} Look */

/**
 * @param {Label} caption
 * @param {{ width: number, height: number }} size
 * @param {(index: number) => Look} lookOf
 * @param {(index: number) => void} [choose] makes the cells buttons
 */
export function grid(caption, { width, height }, lookOf, choose) {
  const [columns, rows] = [width, height].map((length) => [...Array(length).keys()]);
  /** @type {(x: number, y: number) => unknown} */
  const cell = (x, y) => {
    const index = y * width + x;
    const { isAlive, text, isMarked } = lookOf(index);
    const state = say({ id: "cell", x, y, state: say(isAlive ? "is-alive" : "is-dead") });
    const label = [state, text, isMarked ? say("cell-highlighted") : ""].join(" ").trim();
    return html`<td ?data-alive=${isAlive} ?data-marked=${isMarked} ?data-zero=${text === 0} aria-label=${choose ? nothing : label}>${
      choose
        ? html`<button tabindex=${index ? -1 : 0} aria-label=${label} @click=${() => choose(index)}>${text}</button>`
        : text
    }</td>`;
  };
  return html`<table class="cells" dir="ltr">
    <caption>${say(caption)}</caption>
    <thead><tr><td></td>${columns.map((x) => html`<th scope="col">${x || "x 0"}</th>`)}</tr></thead>
    <tbody @keydown=${moveFocus}>
      ${rows.map((y) => html`<tr><th scope="row">${y || "y 0"}</th>${columns.map((x) => cell(x, y))}</tr>`)}
    </tbody>
  </table>`;
}
