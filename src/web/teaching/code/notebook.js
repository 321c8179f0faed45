// The code of the five tasks, as a pupil's work holds it. Each answer carries the code of the tasks
// before it too, so that a solved task stays solved whatever becomes of those.

/** @import { Answer } from "../formats/answer.js" */
/** @import { Program } from "./formats.js" */

import { UNTOUCHED } from "../formats/answer.js";
import { Progress } from "../pupil/progress.js";
import { words } from "../i18n.js";
import { codeSheet, skeleton } from "./sheet.js";

/**
 * Of the task and those before it, whatever a hand-in may hold.
 * @type {(answer: Answer, task: number) => string[]}
 */
export const sourcesIn = (answer, task) =>
  Array.from({ length: task + 1 }, (_, index) => answer.sources?.[index] ?? "");

export class Notebook {
  #progress;

  /** @param {Progress} progress */
  constructor(progress) {
    this.#progress = progress;
  }

  /** @param {Program} program */
  static workOf({ place, texts }) {
    const progress = new Progress(codeSheet(words));
    texts.forEach((text, task) => text !== null && new Notebook(progress).write(task, text));
    return { ...progress.work, place, origin: { place, texts } };
  }

  /** @param {number} task */
  #entry = (task) => this.#progress.entry(this.#progress.tasks[task]);

  /** Nothing if it is still the skeleton. @param {number} task */
  typed(task) {
    const entry = this.#entry(task);
    return (entry?.draft ?? entry?.solution)?.sources?.[task];
  }

  /** The code that the task began with, which a teacher may have handed out. @param {number} task */
  start = (task) => this.#progress.work.origin?.texts[task] ?? skeleton(task, words);

  /** @param {number} task */
  text = (task) => this.typed(task) ?? this.start(task);

  /** @param {number} task */
  solution = (task) => this.#entry(task)?.solution?.sources?.[task];

  /** Of the task and those before it. @param {number} task */
  sources = (task) => Array.from({ length: task + 1 }, (_, index) => this.text(index));

  /**
   * @param {number} place the task on screen, which is there even if it is untouched
   * @returns {Program}
   */
  program(place) {
    return {
      place,
      texts: this.#progress.tasks.map((_, task) => (task === place ? this.text(task) : (this.typed(task) ?? null))),
    };
  }

  /**
   * @param {number} task
   * @param {string[]} sources
   * @param {{ isSolved: boolean }} [check] if one was made
   */
  note(task, sources, check) {
    const attempts = (this.#entry(task)?.attempts ?? 0) + (check ? 1 : 0);
    const answer = { ...UNTOUCHED, sources };
    this.#progress.note(this.#progress.tasks[task], { answer, attempts, isSolved: Boolean(check?.isSolved) });
  }

  /**
   * @param {number} task
   * @param {string} text
   */
  write(task, text) {
    this.note(task, [...this.sources(task - 1), text]);
    for (const later of this.#progress.tasks.keys()) {
      if (later > task && this.#entry(later)?.draft) this.note(later, this.sources(later));
    }
  }
}
