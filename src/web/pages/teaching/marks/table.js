// Pupils against tasks. The answers are one stop for Tab, and the arrow keys move among them.

/** @import { Grade, Gradebook, Row } from "./gradebook.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { moment, say, words } from "../speech.js";
import { solvedIn } from "./gradebook.js";
import { GRADES, showAnswers } from "./viewer.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Event} event */
function placeOf({ target }) {
  const cell = /** @type {Element} */ (target).closest("button")?.closest("td");
  const row = cell?.closest("tr");
  return cell && row
    ? { row: row.sectionRowIndex, task: [...row.querySelectorAll("td[data-grade]")].indexOf(cell) }
    : undefined;
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const [place, step] = [placeOf(event), ARROWS[event.key]];
  if (!place || !step) return;
  event.preventDefault();
  const row = /** @type {HTMLTableSectionElement} */ (event.currentTarget).rows[place.row + step[1]];
  row?.querySelectorAll("button")[place.task + step[0]]?.focus();
}

/**
 * @param {Row} row
 * @param {boolean} isFirst
 */
function rowView(row, isFirst) {
  const { handIn, marks, nth, of } = row;
  const labels = Object.fromEntries(Object.entries(GRADES).map(([grade, [, label]]) => [grade, say(label)]));
  return html`<tr ?data-superseded=${nth < of}>
    <th scope="row"><bdi>${handIn.name}</bdi>
      ${of > 1 ? html`<small>${say({ id: "nth-hand-in", nth, count: of })}, ${moment(handIn.time)}</small>` : nothing}</th>
    <td>${solvedIn(row)}</td>
    ${marks.map(
      ({ grade }, index) =>
        html`<td data-grade=${grade}><button tabindex=${isFirst && !index ? 0 : -1} aria-label=${labels[grade]}>${GRADES[grade][0]}</button></td>`,
    )}
  </tr>`;
}

/**
 * @param {Gradebook} gradebook
 * @param {number} count of rows
 */
export function table(gradebook, count) {
  const { rows, tallies } = gradebook;
  /** @param {Event} event */
  const open = (event) => {
    const place = placeOf(event);
    if (place) showAnswers(gradebook, place);
  };
  const percent = new Intl.NumberFormat(words.language, { style: "percent" });
  const used = new Set(rows.flatMap(({ marks }) => marks.map(({ grade }) => grade)));
  return html`<p class="quiet">${say("table-help")}
      ${Object.entries(GRADES).map(([grade, [sign, label]]) => (used.has(/** @type {Grade} */ (grade)) ? html`<span class="legend" data-grade=${grade}>${sign} ${say(label)}</span> ` : nothing))}</p>
    <div class="scroller"><table>
      <thead><tr>
        <th scope="col">${say("pupils-name")}</th><th scope="col" class="sum">${say("solved-tasks")}</th>
        ${tallies.map(({ number }) => html`<th scope="col" aria-label=${say({ id: "task-number", number })}>${number}</th>`)}
      </tr></thead>
      <tbody @click=${open} @keydown=${moveFocus}>
        ${rows.slice(0, count).map((row, index) => guard([row, row.revision, words], () => rowView(row, !index)))}
      </tbody>
      <tfoot><tr><th scope="row">${say("solved-by")}</th><td></td>${tallies.map(({ share }) => html`<td>${percent.format(share)}</td>`)}</tr></tfoot>
    </table></div>`;
}
