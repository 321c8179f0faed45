// Renders a task of code.html: its text, the editor with its buttons, the check's report, and the two boards.

/** @import { Label } from "messages" */
/** @import { CodeEditor } from "./code-editor.js" */

import { html, nothing } from "lit-html";
import { button, copyField, openDialog, downloadFile, translatable, warning } from "../../shared/components.js";
import { say } from "../../shared/i18n.js";
import { renderComparison } from "../boards/view.js";
import { toProgramFile, toProgramLink } from "../storage/formats.js";
import { FUNCTION_NAMES } from "../functions.js";
import { renderMessage } from "../report/text.js";
import { TASKS } from "../sheet.js";
import { renderEvidence, renderFindings, gradeOf } from "../report/view.js";

/** These get buttons on a touch screen, since a tablet's keyboard hides them two pages deep. */
const EXTRA_KEYS = "( ) [ ] { } ; = < > + - % ! && ||".split(" ");
const HEADINGS = /** @type {const} */ ({ solved: "solved", unsolved: "not-solved", undecided: "check-undecided" });

const renderProse = (/** @type {Label} */ text) => translatable(say(text), renderMessage(text));

/** @param {CodeEditor} editor */
function openShareDialog({ sources, task }) {
  const link = `${location.href.split("#")[0]}#${toProgramLink(sources.toProgram(task))}`;
  openDialog(
    "share",
    (close) => html`<div class="row spread"><h2>${say("share")}</h2>${button("close", close)}</div>
      <p>${say("program-link-help")}</p>
      ${location.protocol === "file:" ? html`<p class="caution">${say("program-link-is-local")}</p>` : nothing}
      ${copyField("link", "copy-link", link)}`,
  );
}

/** @param {CodeEditor} editor */
function renderHints({ task, hintCounts }) {
  const { hints } = TASKS[task];
  /** @type {(text: Label, index: number) => unknown} */
  const renderHint = (text, index) =>
    html`<p><b>${say({ id: "hint-number", number: index + 1, count: hints.length })}</b> ${renderProse(text)}</p>`;
  return html`<div class="hints" aria-live="polite">${hints.slice(0, hintCounts[task] ?? 0).map(renderHint)}</div>`;
}

/** One button offers each way to replace the code, so that it keeps the focus. @param {CodeEditor} editor */
function renderReplaceButton({ sources, textEditor, task }) {
  const isUnchanged = sources.current(task) === sources.initial(task);
  const solution = sources.solution(task);
  if (solution !== undefined && solution !== sources.current(task))
    return button("back-to-my-solution", () => textEditor.replaceText(solution));
  const { basedOn } = TASKS[task];
  if (isUnchanged && basedOn !== undefined && sources.saved(basedOn) !== undefined) {
    const copy = sources.current(basedOn).replaceAll(FUNCTION_NAMES[basedOn], FUNCTION_NAMES[task]);
    return button({ id: "copy-earlier-task", number: basedOn + 1 }, () => textEditor.replaceText(copy));
  }
  return button("start-again", () => textEditor.replaceText(sources.initial(task)), { disabled: isUnchanged });
}

/** @param {CodeEditor} editor */
function renderButtons(editor) {
  const { textEditor, task, hintCounts } = editor;
  const hintCount = hintCounts[task] ?? 0;
  const showHint = () => {
    hintCounts[task] = hintCount + 1;
    editor.pupil.render();
    document.querySelector(".hints > :last-child")?.scrollIntoView({ block: "nearest" });
  };
  return html`<div class="extra-keys" dir="ltr" @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}>
      ${EXTRA_KEYS.map((key) => html`<button tabindex="-1" @click=${() => textEditor.insertText(key)}>${key}</button>`)}
    </div>
    ${warning(editor.errorMessage)}
    <div class="row">
      ${button("check", () => editor.check(), { class: "primary" })}
      ${button("show-hint", showHint, { disabled: hintCount >= TASKS[task].hints.length })}
      ${button("undo", () => textEditor.undo(), { disabled: !textEditor.canUndo })} ${renderReplaceButton(editor)}
      ${button("download", () => downloadFile(toProgramFile(editor.sources.toProgram(task)), ["life"], "js"))}
      ${button("share", () => openShareDialog(editor))}
    </div>`;
}

/**
 * Offers to check the unsolved tasks that have code, which may have come from a link or a file.
 * @param {CodeEditor} editor
 * @param {number} [shownTask] This task does not count, since it has its own button.
 */
function renderCheckAllButton(editor, shownTask) {
  const { tasks, isSolved } = editor.pupil.progress;
  if (!tasks.some((task, index) => index !== shownTask && !isSolved(task) && editor.sources.saved(index) !== undefined))
    return nothing;
  return html`<div>${button(editor.isChecking ? "checking" : "check-all", () => editor.checkAll(), { disabled: editor.isChecking })}</div>`;
}

/** The last report stays during the next check, so that the boards below do not jump. @param {CodeEditor} editor */
function renderReport(editor) {
  const { report, isChecking, task, pupil } = editor;
  const isStale = Boolean(report) && editor.isReportStale;
  let status = html`<p class="muted">${isChecking ? say("checking") : renderMessage("check-help")}</p>`;
  if (report) {
    const heading = isStale ? "report-outdated" : HEADINGS[gradeOf(report)];
    status = html`<h3>${say(isChecking ? "checking" : heading)}</h3>${renderFindings(report, task)}`;
  }
  const dependency = report?.unsolvedDependency;
  return html`<section class="check-report" data-result=${report ? gradeOf(report) : nothing} ?data-stale=${isChecking || isStale}>
    <div role="status">${status}</div>
    ${dependency === undefined ? nothing : html`<div>${button({ id: "task-number", number: dependency + 1 }, () => pupil.goTo(dependency))}</div>`}
    ${report ? renderEvidence(report, task) : renderCheckAllButton(editor, task)}
  </section>`;
}

/** @type {(editor: CodeEditor, heading: unknown) => unknown} */
export function renderTask(editor, heading) {
  const { title, text } = TASKS[editor.task];
  return html`<main class="code-page">
    <section class="editor-pane">
      <div class="row">${heading}<h3>${say(title)}</h3></div>
      <p class="prose">${renderProse(text)}</p>
      <span id="editor-label" hidden>${say("your-code")}</span>
      <div dir="ltr">${editor.textEditor.element}</div>
      ${renderButtons(editor)}
      <p class="keys muted">${say("editor-keys")}</p>
      ${renderHints(editor)}
    </section>
    ${renderReport(editor)} ${renderComparison(editor.comparison)}
  </main>`;
}

/** Renders what the last page shows above the hand-in. @param {CodeEditor} editor */
export const renderHandInExtras = (editor) => html`${renderCheckAllButton(editor)}${warning(editor.errorMessage)}`;
