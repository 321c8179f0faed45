// Reads and writes the code in a pupil's work. Each answer also holds the code of the earlier functions, so that a
// solved task stays solved whatever becomes of those.

/** @import { CodeTask } from "../../formats/items.js" */
/** @import { Progress } from "../../pupil/progress.js" */

import { EMPTY_ANSWER } from "../../formats/answer.js";
import { getCodeContext } from "../context.js";
import { FUNCTION_NAMES } from "../functions.js";

export class TaskSources {
  #progress;

  /** @param {Progress} progress */
  constructor(progress) {
    this.#progress = progress;
    this.tasks = progress.tasks.filter((task) => task.type === "code");
  }

  /** Returns the task's code, or `undefined` if the work has none yet. @param {CodeTask} task */
  saved(task) {
    const entry = this.#progress.getEntry(task);
    return (entry?.draft ?? entry?.solution)?.sources?.at(-1);
  }

  /** Returns the code that the task began with, which may have come with a link. @param {CodeTask} task */
  initial(task) {
    const { origin } = this.#progress.work;
    const linked = origin?.language === task.language ? origin.texts[FUNCTION_NAMES.indexOf(task.function)] : null;
    return linked ?? task.starter;
  }

  /** @param {CodeTask} task */
  current = (task) => this.saved(task) ?? this.initial(task);

  /** @param {CodeTask} task */
  solution = (task) => this.#progress.getEntry(task)?.solution?.sources?.at(-1);

  /** Returns the task that has each function up to this task's own, where the sheet has one. @param {CodeTask} task */
  listTasksUpTo(task) {
    const { tasks } = this.#progress;
    return getCodeContext(tasks, task).places.map((place) => /** @type {CodeTask | undefined} */ (tasks[place ?? -1]));
  }

  /** Returns the current code of each of those tasks. @param {CodeTask} task */
  upTo = (task) => this.listTasksUpTo(task).map((each) => (each ? this.current(each) : ""));

  /**
   * @param {CodeTask} task
   * @param {string[]} sources
   * @param {{ isSolved: boolean }} [report] With a check's report, this counts as an attempt.
   */
  record(task, sources, report) {
    const attempts = (this.#progress.getEntry(task)?.attempts ?? 0) + (report ? 1 : 0);
    const answer = { ...EMPTY_ANSWER, sources, ...(task.language !== "javascript" && { language: task.language }) };
    this.#progress.record(task, { answer, attempts, isSolved: Boolean(report?.isSolved) });
  }

  /** Also updates the copies in later tasks' drafts. @type {(task: CodeTask, text: string) => void} */
  write(task, text) {
    this.record(task, [...this.upTo(task).slice(0, -1), text]);
    for (const later of this.tasks.slice(this.tasks.indexOf(task) + 1)) {
      if (this.#progress.getEntry(later)?.draft) this.record(later, this.upTo(later));
    }
  }
}
