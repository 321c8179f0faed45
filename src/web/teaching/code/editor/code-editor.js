// The part of the pupil's page in which a task is solved in code. It runs no code until a button is pressed.

/** @import { Label, Message } from "messages" */
/** @import { Work } from "../../formats/work.js" */
/** @import { TaskEditor, PupilPage } from "../../pupil/page.js" */
/** @import { Report } from "../worker/protocol.js" */

import { MAX_SOURCE_LENGTH } from "../../formats/answer.js";
import { findHandInCodes } from "../../formats/hand-in.js";
import { getUserMessage, UserError } from "../../formats/user-error.js";
import { isBlank } from "../../formats/work.js";
import { getPageUrl } from "../../shared/i18n.js";
import { BoardComparison } from "../boards/comparison.js";
import { parseProgramFile, toProgramLink } from "../storage/formats.js";
import { sourcesOfAnswer, TaskSources } from "../storage/task-sources.js";
import { callWorker } from "../worker-client.js";
import { gradeOf } from "../report/view.js";
import { TextEditor } from "./text-editor.js";
import { renderHandInExtras, renderTask } from "./view.js";

/** @implements {TaskEditor} */
export class CodeEditor {
  gradesAutomatically = false;
  layoutClass = "with-editor";
  /** The index of the task on screen. */
  task = 0;
  /** The report of the last check. @type {Report | undefined} */
  report;
  /** The code has changed since that check began. */
  isReportStale = false;
  isChecking = false;
  /** The number of hints on show, for each task. @type {number[]} */
  hintCounts = [];
  /** @type {Label | Message | undefined} */
  errorMessage;
  /** The work to which the hints and the undo history belong. @type {Work | undefined} */
  #work;

  /** @param {PupilPage} pupil */
  constructor(pupil) {
    this.pupil = pupil;
    this.textEditor = new TextEditor({
      onEdit: (text) => this.#onEdit(text),
      onTooLong: () => this.#showError({ id: "code-too-long", max: MAX_SOURCE_LENGTH }),
      onCheck: () => this.check(),
    });
    this.comparison = new BoardComparison({
      sources: () => this.sources.upTo(this.task),
      onChange: () => pupil.render(),
      onStuck: () => this.check(),
      onError: (error) => this.#showError(getUserMessage(error)),
    });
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
    if (work !== this.#work) {
      this.#work = work;
      this.textEditor.clearHistory();
      this.hintCounts = [];
    }
    this.report = this.errorMessage = undefined;
    if (!this.pupil.task) return this.comparison.pause();
    this.task = work.place;
    this.textEditor.open(this.task, this.sources.current(this.task));
    this.comparison.load(this.task);
  }

  onLanguageChange() {
    this.textEditor.open(this.task, this.sources.current(this.task));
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
    const { pupil, task } = this;
    const { work } = pupil.progress;
    const checked = this.sources.upTo(task);
    this.isChecking = true;
    this.errorMessage = undefined;
    this.comparison.pause();
    const report = await callWorker("check", checked).catch((error) => this.#showError(getUserMessage(error)));
    this.isChecking = false;
    if (!report || work !== pupil.progress.work) return pupil.render();
    // The pupil may have typed on in the meantime, and that text must outlast the record of the check.
    const latest = this.sources.current(task);
    this.sources.record(task, checked, report.isUndecided ? undefined : report);
    this.sources.write(task, latest);
    if (work.place === task) this.#showReport(report, checked, latest !== checked[task]);
    pupil.onWorkChange();
    document.querySelector(".check-report")?.scrollIntoView({ block: "nearest" });
  }

  /** @type {(report: Report, checked: string[], isStale: boolean) => void} */
  #showReport(report, checked, isStale) {
    this.report = report;
    this.isReportStale = isStale;
    const diagnostic = report.lint ?? report.error;
    this.textEditor.highlightError(!isStale && diagnostic?.task === this.task ? diagnostic.line : undefined);
    // Code that had to be stopped has no list of mistakes, and on the boards it would only be stopped again.
    this.comparison.load(this.task, report.mistakes ? checked : undefined);
  }

  async checkAll() {
    this.isChecking = true;
    this.errorMessage = undefined;
    this.pupil.render();
    await this.pupil.verify().catch((error) => this.#showError(getUserMessage(error)));
    this.isChecking = false;
    this.pupil.render();
  }

  /** @type {TaskEditor["grade"]} */
  async grade(task, answer) {
    return gradeOf(await callWorker("check", sourcesOfAnswer(answer, this.pupil.progress.tasks.indexOf(task))));
  }

  /** Opens a file of code as its link would. Returns false for a hand-in. @param {string} text */
  openFile(text) {
    const program = parseProgramFile(text);
    if (!program && !findHandInCodes(text).length) throw new UserError("neither-program-nor-hand-in");
    if (!program) return false;
    const { pupil } = this;
    const { hash } = new URL(getPageUrl("code", toProgramLink(program)), location.href);
    if (hash === location.hash) pupil.goTo(program.place);
    // A new address reloads the page, which would lose work that is not stored.
    else if (pupil.saved?.store.hasFailedWrites && !isBlank(pupil.progress.work))
      throw new UserError("work-not-stored");
    else location.hash = hash;
    return true;
  }

  /** @type {TaskEditor["renderTask"]} */
  renderTask(_, heading) {
    return renderTask(this, heading);
  }

  renderHandInIntro() {
    return renderHandInExtras(this);
  }
}
