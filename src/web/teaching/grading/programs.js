// Grades and shows the answers of code.html, which are programs and not boards.

/** @import { GradeFunction, Result } from "./gradebook.js" */

import { html, nothing } from "lit-html";
import { WORKER_COUNT } from "../../element/workers/pool.js";
import { toProgramLink } from "../code/storage/formats.js";
import { FUNCTION_NAMES } from "../code/functions.js";
import { sourcesOfAnswer } from "../code/storage/task-sources.js";
import { createWorkerClient } from "../code/worker-client.js";
import { renderEvidence, renderFindings } from "../code/report/view.js";
import { getPageUrl, say } from "../shared/i18n.js";

const callWorker = createWorkerClient({ size: WORKER_COUNT, idleMs: 30_000 });

/** @type {GradeFunction[]} */
export const PROGRAM_GRADERS = FUNCTION_NAMES.map((_, taskIndex) => async (answer) => {
  const report = await callWorker("check", sourcesOfAnswer(answer, taskIndex));
  const isTimedOut = Boolean(report.isUndecided);
  return { reasons: report.isSolved ? [] : ["not-solved"], isOpen: isTimedOut, isTimedOut, report };
});

/** Shows a program with line numbers, and what its check found. @type {(result: Result, taskIndex: number) => unknown} */
export function renderProgram({ answer, assessment }, taskIndex) {
  if (!answer) return nothing;
  const texts = sourcesOfAnswer(answer, taskIndex);
  const lines = texts[taskIndex].trimEnd().split("\n");
  const report = assessment?.report;
  return html`<div class="program" tabindex="0">
    <ol class="listing" dir="ltr">${lines.map((line) => html`<li>${line}</li>`)}</ol>
    ${report && html`<h3 class="visually-hidden">${say("check")}</h3>${renderFindings(report, taskIndex)}${renderEvidence(report, taskIndex)}`}
    <a href=${getPageUrl("code", toProgramLink({ place: taskIndex, texts }))} target="_blank">${say("open-in-code-editor")}</a>
  </div>`;
}
