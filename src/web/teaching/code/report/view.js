// Shows the report of a check, to the pupil and to the teacher who grades it.

/** @import { Label, Message } from "messages" */
/** @import { CodeContext } from "../context.js" */
/** @import { Report } from "../worker/protocol.js" */

import { html, nothing } from "lit-html";
import { getPageUrl, say } from "../../shared/i18n.js";
import { FUNCTION_NAMES, functionName } from "../functions.js";
import { renderCounterexample } from "./counterexample-view.js";
import { describeMistake, renderLog, renderMessage, withLocation } from "./text.js";

/** @param {Report} report */
export function gradeOf({ isSolved, isUndecided }) {
  if (isSolved) return "solved";
  return isUndecided ? "undecided" : "unsolved";
}

/** Renders the sentences that say what is right or wrong. @type {(report: Report, context: CodeContext) => unknown} */
export function renderFindings(report, context) {
  const { index, language, places } = context;
  const renderParagraph = (/** @type {Label | Message} */ message) => html`<p>${renderMessage(message, language)}</p>`;
  const { rule, unsolvedDependency } = report;
  const lint = report.lint && withLocation(report.lint, context);
  const errors = report.error ? [renderParagraph(withLocation(report.error, context))] : [];
  if (report.isUndecided && lint) return [...errors, renderParagraph(lint)];
  if (report.isUndecided) return [...errors, renderParagraph(report.logsTooMuch ? "too-much-logging" : "timeout-help")];
  if (rule) {
    const address = getPageUrl("index", `rule=${rule}`, "pattern=random");
    // An offline page or a SCORM package has no index.html beside it.
    const isPackaged = "sheet" in document.documentElement.dataset;
    return html`<p>${renderMessage({ id: "your-rule-is", rule }, language)}
        ${isPackaged ? nothing : html`<a href=${address} target="_blank">${say("open-on-large-board")}</a>`}</p>
      ${lint && html`<p><b>${say("rule-maybe-unintended")}</b> ${renderMessage(lint, language)}</p>`}`;
  }
  if (report.isSolved)
    return renderParagraph(FUNCTION_NAMES[index] === "nextState" ? "right-in-all-cases" : "right-on-all-boards");
  if (unsolvedDependency !== undefined)
    return renderParagraph({
      id: "calls-unsolved-task",
      name: functionName(unsolvedDependency, language),
      number: (places[unsolvedDependency] ?? unsolvedDependency) + 1,
    });
  // Every other problem may merely follow from a typo.
  if (lint) return renderParagraph(lint);
  const problems = [...errors, ...(report.mistakes ?? []).map(describeMistake).map(renderParagraph)];
  return problems.length ? problems : renderParagraph("trace-counterexample");
}

/** Renders the counterexample and the console output. @type {(report: Report, context: CodeContext) => unknown} */
export function renderEvidence({ counterexample, log }, context) {
  return html`${counterexample ? renderCounterexample(counterexample, context) : nothing}
    ${renderLog(log, counterexample ? "log-of-counterexample" : "log-of-last-board", context.language)}`;
}
