// Grades and shows the answers of code.html, which are programs and not boards.

/** @import { GradeFunction, Result } from "./gradebook.js" */

import { html, nothing } from "lit-html";
import { writeLink } from "../code/formats.js";
import { FUNCTIONS } from "../code/functions.js";
import { sourcesIn } from "../code/notebook.js";
import { request } from "../code/runner.js";
import { evidence, findings } from "../code/verdict.js";
import { pageAddress, say } from "../i18n.js";

/** @type {GradeFunction[]} */
export const PROGRAM_GRADERS = FUNCTIONS.map((_, taskIndex) => async (answer) => {
  const report = await request("check", sourcesIn(answer, taskIndex));
  const isTimedOut = Boolean(report.isUndecided);
  return { reasons: report.isSolved ? [] : ["not-solved"], isOpen: isTimedOut, isTimedOut, report };
});

/** Shows a program with line numbers, and what its check found. @type {(result: Result, taskIndex: number) => unknown} */
export function renderProgram({ answer, assessment }, taskIndex) {
  if (!answer) return nothing;
  const texts = sourcesIn(answer, taskIndex);
  const lines = texts[taskIndex].trimEnd().split("\n");
  const report = assessment?.report;
  return html`<div class="program" tabindex="0">
    <ol class="listing" dir="ltr">${lines.map((line) => html`<li>${line}</li>`)}</ol>
    ${report && html`<h3 class="unseen">${say("check")}</h3>${findings(report, taskIndex)}${evidence(report, taskIndex)}`}
    <a href=${pageAddress("code", writeLink({ place: taskIndex, texts }))} target="_blank">${say("open-in-the-editor")}</a>
  </div>`;
}
