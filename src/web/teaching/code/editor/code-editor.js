// The part of the pupil's page in which a task is solved in code. It runs no code until a button is pressed.

/** @import { Label, Message } from "messages" */
/** @import { CodeTask } from "../../formats/items.js" */
/** @import { Work } from "../../formats/work.js" */
/** @import { TaskEditor, PupilPage } from "../../pupil/page.js" */
/** @import { CodeContext } from "../context.js" */
/** @import { Report } from "../worker/protocol.js" */
/** @import { TextEditor } from "./text-editor.js" */

import { createRuleBoard } from "../../board/task-board.js";
import { MAX_SOURCE_LENGTH } from "../../formats/answer.js";
import { getUserMessage } from "../../formats/user-error.js";
import { BoardComparison } from "../boards/comparison.js";
import { getCodeContext, readCodeAnswer } from "../context.js";
import { gradeOf } from "../report/view.js";
import { TaskSources } from "../storage/task-sources.js";
import { callWorker } from "../worker-client.js";
import { createTextEditor } from "./editor-part.js";
import { renderCheckAll, renderTask } from "./view.js";

/** @implements {TaskEditor} */
export class CodeEditor {
  gradesAutomatically = false;
  /** The report of the last check. @type {Report | undefined} */
  report;
  /** The code has changed since that check began. */
  isReportStale = false;
  isChecking = false;
  /** @type {Label | Message | undefined} */
  errorMessage;
  /** A full board under the pupil's own rule, from the last check. @type {HTMLElement | undefined} */
  ruleBoard;
  /** The work to which the undo history belongs. @type {Work | undefined} */
  #work;
  /** @type {TextEditor | undefined} */
  #textEditor;

  /** @param {PupilPage} pupil */
  constructor(pupil) {
    this.pupil = pupil;
    this.comparison = new BoardComparison({
      sources: () => (pupil.task?.type === "code" ? this.sources.upTo(pupil.task) : []),
      onChange: () => pupil.render(),
      onStuck: () => this.check(),
      onError: (error) => this.#showError(getUserMessage(error)),
    });
  }

  /** It is created on first use, since a sheet without code loads no editor. */
  get textEditor() {
    return (this.#textEditor ??= createTextEditor({
      labelId: "editor-label",
      onEdit: (text) => this.#onEdit(text),
      onTooLong: () => this.#showError({ id: "code-too-long", max: MAX_SOURCE_LENGTH }),
      onCheck: () => this.check(),
    }));
  }

  /** Use this only while a code task is on screen. */
  get task() {
    return /** @type {CodeTask} */ (this.pupil.task);
  }

  get context() {
    return getCodeContext(this.pupil.progress.tasks, this.task);
  }

  get sources() {
    return new TaskSources(this.pupil.progress);
  }

  /** @param {Label | Message} message */
  #showError(message) {
    this.errorMessage = message;
    this.pupil.render();
  }

  open() {
    const { work } = this.pupil.progress;
    if (work !== this.#work) this.#textEditor?.clearHistory();
    this.#work = work;
    this.report = this.errorMessage = this.ruleBoard = undefined;
    if (this.pupil.task?.type !== "code") return this.comparison.pause();
    this.#openText();
    this.comparison.load(this.context);
  }

  #openText() {
    const { task } = this;
    this.textEditor.open(task.id, task.language, this.sources.current(task));
  }

  /** The starter code has a comment in the page's language. */
  onLanguageChange() {
    this.#openText();
  }

  /** @param {string} text */
  #onEdit(text) {
    this.sources.write(this.task, text);
    this.errorMessage = undefined;
    this.isReportStale = true;
    if (this.comparison.isPlaying) this.comparison.pause();
    this.pupil.onWorkChange();
  }

  async check() {
    if (this.isChecking) return;
    // These keep the task's language, even if the pupil chooses the other one during the check.
    const { pupil, task, sources } = this;
    const { work } = pupil.progress;
    const checked = sources.upTo(task);
    this.isChecking = true;
    this.errorMessage = undefined;
    this.comparison.pause();
    const report = await callWorker(task.language, "check", checked).catch((error) =>
      this.#showError(getUserMessage(error)),
    );
    this.isChecking = false;
    if (!report || work !== pupil.progress.work) return pupil.render();
    // The pupil may have typed on in the meantime, and that text must outlast the record of the check.
    const latest = sources.current(task);
    sources.record(task, checked, report.isUndecided ? undefined : report);
    sources.write(task, latest);
    const isOnScreen = pupil.task?.id === task.id && this.task.language === task.language;
    if (isOnScreen) this.#showReport(report, checked, latest !== checked.at(-1));
    pupil.onWorkChange();
    document.querySelector(".check-report")?.scrollIntoView({ block: "nearest" });
  }

  /** @type {(report: Report, checked: string[], isStale: boolean) => void} */
  #showReport(report, checked, isStale) {
    const { context } = this;
    this.report = report;
    this.isReportStale = isStale;
    this.ruleBoard = report.rule ? createRuleBoard(report.rule) : undefined;
    const diagnostic = report.lint ?? report.error;
    this.textEditor.highlightError(!isStale && diagnostic?.task === context.index ? diagnostic.line : undefined);
    // Code that had to be stopped has no list of mistakes, and on the boards it would only be stopped again.
    this.comparison.load(context, report.mistakes ? checked : undefined);
  }

  async checkAll() {
    this.isChecking = true;
    this.errorMessage = undefined;
    this.pupil.render();
    await this.pupil.verify(this.sources.tasks).catch((error) => this.#showError(getUserMessage(error)));
    this.isChecking = false;
    this.pupil.render();
  }

  /** @type {(task: CodeTask, answer: import("../../formats/answer.js").Answer) => ReturnType<TaskEditor["grade"]>} */
  async grade(task, answer) {
    const { tasks } = this.sources;
    // The task may be a copy in the other language.
    const original = tasks.find(({ id }) => id === task.id) ?? task;
    const { language, sources } = readCodeAnswer(tasks, original, answer);
    return gradeOf(await callWorker(language, "check", sources));
  }

  renderTask() {
    return renderTask(this);
  }

  renderCheckAll() {
    return renderCheckAll(this);
  }
}
