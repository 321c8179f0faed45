// Answers that are code: how they are marked, and how one is shown.

/** @import { Marker, Mark } from "./gradebook.js" */

import { html, nothing } from "lit-html";
import { writeLink } from "../code/formats.js";
import { FUNCTIONS } from "../code/functions.js";
import { sourcesIn } from "../code/notebook.js";
import { request } from "../code/runner.js";
import { evidence, findings } from "../code/verdict.js";
import { pageAddress, say } from "../i18n.js";

/** @type {Marker[]} */
export const PROGRAM_MARKERS = FUNCTIONS.map((_, task) => async (answer) => {
  const report = await request("check", sourcesIn(answer, task));
  const isTimedOut = Boolean(report.isUndecided);
  return { reasons: report.isSolved ? [] : ["not-solved"], isOpen: isTimedOut, isTimedOut, report };
});

/** With the numbers that the messages speak of. @param {string} source */
const listing = (source) =>
  html`<ol class="listing" dir="ltr">${source
    .trimEnd()
    .split("\n")
    .map((line) => html`<li>${line}</li>`)}</ol>`;

/**
 * @param {Mark} mark
 * @param {number} task
 */
export function programView({ answer, marking }, task) {
  if (!answer) return nothing;
  const [texts, report] = [sourcesIn(answer, task), marking?.report];
  return html`<div class="program" tabindex="0">
    ${listing(texts[task])}
    ${report && html`<h3 class="unseen">${say("check")}</h3>${findings(report, task)}${evidence(report, task)}`}
    <a href=${pageAddress("code", writeLink({ place: task, texts }))} target="_blank">${say("open-in-the-editor")}</a>
  </div>`;
}
