// Renders a small board as a table, with its x and y coordinates.

import { html, nothing } from "lit-html";
import { moveFocus } from "../../shared/arrow-keys.js";
import { say } from "../../shared/i18n.js";

const range = (/** @type {number} */ length) => [...Array(length).keys()];

/**
 * @param {import("messages").Label} caption
 * @param {{ width: number, height: number }} size
 * @param {(index: number) => { isAlive: boolean, text: string | number, isHighlighted?: boolean }} cellAt
 * @param {(index: number) => void} [onClick] With this, the cells are buttons.
 */
export function renderTable(caption, { width, height }, cellAt, onClick) {
  /** @type {(x: number, y: number) => unknown} */
  const renderCell = (x, y) => {
    const index = y * width + x;
    const { isAlive, text, isHighlighted } = cellAt(index);
    const state = say({ id: "cell", x, y, state: say(isAlive ? "is-alive" : "is-dead") });
    const label = [state, text, isHighlighted ? say("cell-highlighted") : ""].join(" ").trim();
    const content = onClick
      ? html`<button tabindex=${index ? -1 : 0} aria-label=${label} @click=${() => onClick(index)}>${text}</button>`
      : text;
    return html`<td ?data-alive=${isAlive} ?data-marked=${isHighlighted} ?data-zero=${text === 0}
      aria-label=${onClick ? nothing : label}>${content}</td>`;
  };
  return html`<table class="cells" dir="ltr">
    <caption>${say(caption)}</caption>
    <thead><tr><td></td>${range(width).map((x) => html`<th scope="col">${x || "x 0"}</th>`)}</tr></thead>
    <tbody @keydown=${moveFocus}>
      ${range(height).map((y) => html`<tr><th scope="row">${y || "y 0"}</th>${range(width).map((x) => renderCell(x, y))}</tr>`)}
    </tbody>
  </table>`;
}
