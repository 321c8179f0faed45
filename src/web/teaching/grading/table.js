// Pupils against tasks. The answers are one stop for Tab, and the arrow keys move among them.

/** @import { Grade, Gradebook, Row } from "./gradebook.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { moveFocus, placeOf } from "../arrow-keys.js";
import { moment, say, words } from "../i18n.js";
import { countIn } from "./gradebook.js";
import { GRADES, showAnswers } from "./answer-dialog.js";

/**
 * @param {Row} row
 * @param {boolean} isFirst
 */
function rowView(row, isFirst) {
  const { handIn, folder, marks, nth, of } = row;
  const labels = Object.fromEntries(Object.entries(GRADES).map(([grade, [, label]]) => [grade, say(label)]));
  return html`<tr ?data-superseded=${nth < of}>
    <th scope="row"><bdi>${handIn.name}</bdi>
      ${folder ? html`<small class="folder"><bdi>${folder}</bdi></small>` : nothing}
      ${of > 1 ? html`<small>${say({ id: "nth-hand-in", nth, count: of })}, ${moment(handIn.time)}</small>` : nothing}</th>
    <td>${countIn(row, "unrun") ? nothing : countIn(row, "solved")}${countIn(row, "undecided") ? "+?" : nothing}</td>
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
    if (place) showAnswers(gradebook, { row: place.row, task: place.column });
  };
  const percent = new Intl.NumberFormat(words.locale, { style: "percent" });
  const used = new Set(rows.flatMap(({ marks }) => marks.map(({ grade }) => grade)));
  return html`<p class="quiet"><span class="screen-only">${say("table-help")}</span>
      ${Object.entries(GRADES).map(([grade, [sign, label]]) => (used.has(/** @type {Grade} */ (grade)) ? html`<span class="legend" data-grade=${grade}>${sign} ${say(label)}</span> ` : nothing))}</p>
    <div class="scroller"><table>
      <thead><tr>
        <th scope="col">${say("pupils-name")}</th><th scope="col" class="sum">${say("solved-tasks")}</th>
        ${tallies.map(({ number }) => html`<th scope="col" aria-label=${say({ id: "task-number", number })}>${number}</th>`)}
      </tr></thead>
      <tbody @click=${open} @keydown=${moveFocus}>
        ${rows.slice(0, count).map((row, index) => guard([row, row.revision, words], () => rowView(row, !index)))}
      </tbody>
      <tfoot><tr><th scope="row">${say("solved-by")}</th><td></td>${tallies.map(({ share, count }) => html`<td>${used.has("unrun") || !count ? nothing : percent.format(share)}</td>`)}</tr></tfoot>
    </table></div>`;
}
