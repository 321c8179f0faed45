// Reads and writes the code of the five tasks in a pupil's work. Each answer also holds the code of the tasks before
// it, so that a solved task stays solved whatever becomes of those.

/** @import { Answer } from "../../formats/answer.js" */
/** @import { Program } from "./formats.js" */

import { EMPTY_ANSWER } from "../../formats/answer.js";
import { Progress } from "../../pupil/progress.js";
import { translator } from "../../shared/i18n.js";
import { createCodeSheet, starterCode } from "../sheet.js";

/**
 * Returns one source for each task up to `task`, even if a hand-in lacks some.
 * @type {(answer: Answer, task: number) => string[]}
 */
export const sourcesOfAnswer = (answer, task) =>
  Array.from({ length: task + 1 }, (_, index) => answer.sources?.[index] ?? "");

/** Returns fresh work that starts from the code of a link or a file. @param {Program} program */
export function createWork({ place, texts }) {
  const progress = new Progress(createCodeSheet(translator));
  for (const [task, text] of texts.entries()) if (text !== null) new TaskSources(progress).write(task, text);
  return { ...progress.work, place, origin: { place, texts } };
}

export class TaskSources {
  #progress;

  /** @param {Progress} progress */
  constructor(progress) {
    this.#progress = progress;
  }

  /** @param {number} task */
  #entry = (task) => this.#progress.getEntry(this.#progress.tasks[task]);

  /** Returns the task's code, or `undefined` if the work has none yet. @param {number} task */
  saved(task) {
    const entry = this.#entry(task);
    return (entry?.draft ?? entry?.solution)?.sources?.[task];
  }

  /** Returns the code that the task began with, which a teacher may have handed out. @param {number} task */
  initial = (task) => this.#progress.work.origin?.texts[task] ?? starterCode(task, translator);

  /** @param {number} task */
  current = (task) => this.saved(task) ?? this.initial(task);

  /** @param {number} task */
  solution = (task) => this.#entry(task)?.solution?.sources?.[task];

  /** Returns the current code of each task up to and including this one. @param {number} task */
  upTo = (task) => Array.from({ length: task + 1 }, (_, index) => this.current(index));

  /** The task on screen is included even if it is untouched. @type {(shownTask: number) => Program} */
  toProgram(shownTask) {
    const texts = this.#progress.tasks.map((_, task) =>
      task === shownTask ? this.current(task) : (this.saved(task) ?? null),
    );
    return { place: shownTask, texts };
  }

  /**
   * @param {number} task
   * @param {string[]} sources
   * @param {{ isSolved: boolean }} [report] With a check's report, this counts as an attempt.
   */
  record(task, sources, report) {
    const attempts = (this.#entry(task)?.attempts ?? 0) + (report ? 1 : 0);
    const answer = { ...EMPTY_ANSWER, sources };
    this.#progress.record(this.#progress.tasks[task], { answer, attempts, isSolved: Boolean(report?.isSolved) });
  }

  /** Also updates the copies in later tasks' drafts. @type {(task: number, text: string) => void} */
  write(task, text) {
    this.record(task, [...this.upTo(task - 1), text]);
    for (let later = task + 1; later < this.#progress.tasks.length; later++) {
      if (this.#entry(later)?.draft) this.record(later, this.upTo(later));
    }
  }
}
