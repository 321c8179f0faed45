// The table of grades, with a row for each hand-in and a column for each task.

/** @import { Task } from "../formats/items.js" */
/** @import { GivePoints } from "./answer-dialog.js" */
/** @import { Grade, Gradebook, Row } from "./gradebook.js" */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { sumPoints, usesPoints } from "../formats/items.js";
import { findButtonPosition, moveFocus } from "../shared/arrow-keys.js";
import { formatTime, say, translator } from "../shared/i18n.js";
import { describeResult, GRADE_STYLES, openAnswerDialog } from "./answer-dialog.js";
import { countGrades, sumEarnedPoints } from "./gradebook.js";

/** @type {(row: Row, tasks: Task[], isFirstRow: boolean) => unknown} */
function renderRow(row, tasks, isFirstRow) {
  const { handIn, folder, results, handInNumber, handInCount } = row;
  // Only the first button is a stop for Tab. The arrow keys reach the others.
  const cells = results.map((result, index) => {
    const { grade } = result;
    const { symbol, label } = describeResult(result, tasks[index]);
    return html`<td data-grade=${grade}><button tabindex=${isFirstRow && !index ? 0 : -1} aria-label=${label}>${symbol}</button></td>`;
  });
  const mayGrow = countGrades(row, "undecided") + countGrades(row, "unread") > 0;
  const total = translator.decimal(sumEarnedPoints(row, tasks)) + (mayGrow ? "+?" : "");
  return html`<tr ?data-superseded=${handInNumber < handInCount}>
    <th scope="row"><bdi>${handIn.name}</bdi>
      ${folder ? html`<small class="folder"><bdi>${folder}</bdi></small>` : nothing}
      ${handInCount > 1 ? html`<small>${say({ id: "nth-hand-in", nth: handInNumber, count: handInCount })}, ${formatTime(handIn.time)}</small>` : nothing}</th>
    <td dir="ltr">${countGrades(row, "unrun") ? nothing : total}</td>
    ${cells}
  </tr>`;
}

/** @type {(gradebook: Gradebook, visibleRowCount: number, givePoints: GivePoints) => unknown} */
export function renderTable(gradebook, visibleRowCount, givePoints) {
  const { rows, tasks, taskStats } = gradebook;
  /** @param {Event} event */
  const onClick = (event) => {
    const position = findButtonPosition(event);
    if (position) openAnswerDialog(gradebook, position, givePoints);
  };
  const percent = new Intl.NumberFormat(translator.locale, { style: "percent" });
  const usedGrades = new Set(rows.flatMap(({ results }) => results.map(({ grade }) => grade)));
  const legend = Object.entries(GRADE_STYLES)
    .filter(([grade]) => grade !== "partial" && usedGrades.has(/** @type {Grade} */ (grade)))
    .map(
      ([grade, { symbol, label }]) => html`<span class="legend" data-grade=${grade}>${symbol} ${say(label)}</span> `,
    );
  return html`<p class="muted"><span class="screen-only">${say("table-help")}</span> ${legend}</p>
    <div class="scroller"><table>
      <thead><tr>
        <th scope="col">${say("pupil-name")}</th><th scope="col" class="total">${say(usesPoints(tasks) ? { id: "points-of", max: sumPoints(tasks) } : "solved-tasks")}</th>
        ${taskStats.map(({ number }) => html`<th scope="col" aria-label=${say({ id: "task-number", number })}>${number}</th>`)}
      </tr></thead>
      <tbody @click=${onClick} @keydown=${moveFocus}>
        ${rows.slice(0, visibleRowCount).map((row, index) => guard([row, row.revision, translator], () => renderRow(row, tasks, index === 0)))}
      </tbody>
      <tfoot><tr>
        <th scope="row">${say(usesPoints(tasks) ? "share-of-points" : "solved-by")}</th><td></td>
        ${taskStats.map(({ solvedShare, count }) => html`<td>${usedGrades.has("unrun") || !count ? nothing : percent.format(solvedShare)}</td>`)}
      </tr></tfoot>
    </table></div>`;
}
