// How far a pupil has come with a sheet. A task stays solved, whatever is tried on its board later.

/** @import { Answer, StoredGuess } from "../formats/answer.js" */
/** @import { HandIn } from "../formats/hand-in.js" */
/** @import { Sheet, Task } from "../formats/sheet.js" */
/** @import { Entry, Work } from "../formats/work.js" */

import { UNTOUCHED } from "../formats/answer.js";
import { fingerprint, tasksOf, termsOf } from "../formats/sheet.js";
import { freshWork } from "../formats/work.js";

/** @type {(one: Answer | undefined, other: Answer | undefined) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Progress {
  /**
   * @param {Sheet} sheet
   * @param {Work} [work]
   */
  constructor(sheet, work = freshWork()) {
    this.sheet = sheet;
    this.work = work;
    this.tasks = tasksOf(sheet);
    this.patterns = new Map(this.tasks.map((task) => [task.id, fingerprint(task)]));
    work.place = Math.min(work.place, this.tasks.length);
  }

  /**
   * @param {Sheet} sheet
   * @param {HandIn} handIn
   */
  static from(sheet, { name, answers }) {
    const tasks = answers.map(({ task, pattern, attempts, answer }) => {
      const round = { after: (answer.guesses.at(-1)?.after ?? -1) + 1, marks: [] };
      return [task, { pattern, attempts, isSolved: false, draft: answer, round }];
    });
    return new Progress(sheet, { ...freshWork(), name, tasks: Object.fromEntries(tasks) });
  }

  /**
   * Nothing for work on a pattern that the teacher has since changed.
   * @param {Task} task
   * @returns {Entry | undefined}
   */
  entry({ id }) {
    const entry = this.work.tasks[id];
    return entry?.pattern === this.patterns.get(id) ? entry : undefined;
  }

  /** @param {Task} task */
  isSolved = (task) => Boolean(this.entry(task)?.isSolved);

  get isBlank() {
    return !Object.keys(this.work.tasks).length;
  }

  get solved() {
    return this.tasks.filter(this.isSolved).length;
  }

  /** The numbers of the solved tasks whose boards a platform had no room for. */
  get lostBoards() {
    return this.tasks.flatMap((task, place) => (this.isSolved(task) && !this.entry(task)?.solution ? [place + 1] : []));
  }

  /**
   * Takes what is on a task's board.
   * @param {Task} task
   * @param {{ answer: Answer, attempts: number, isSolved: boolean, round?: StoredGuess, missed?: number[] }} board
   */
  note(task, { answer, attempts, isSolved, round, missed }) {
    const solution = isSolved ? answer : this.entry(task)?.solution;
    const draft = isSame(answer, solution) ? undefined : answer;
    const pattern = String(this.patterns.get(task.id));
    this.work.tasks[task.id] = {
      pattern,
      attempts,
      isSolved: isSolved || this.isSolved(task),
      solution,
      draft,
      round,
      missed: missed?.length ? missed : undefined,
    };
  }

  /**
   * Marks as the teacher will: the goal may be another by now, and a right board may be unchecked.
   * @param {(task: Task, answer: Answer) => Promise<boolean>} solves
   * @param {Task[]} [tasks]
   */
  async verify(solves, tasks = this.tasks) {
    for (const task of tasks) {
      const entry = this.entry(task);
      const board = entry?.solution ?? entry?.draft;
      if (!entry || !board) continue;
      const isSolved = await solves(task, board);
      if (this.entry(task) !== entry) continue;
      if (isSolved && !entry.solution) Object.assign(entry, { isSolved, solution: board, draft: undefined });
      if (!isSolved && entry.solution)
        Object.assign(entry, { isSolved, solution: undefined, draft: entry.draft ?? board });
    }
  }

  /**
   * @param {number} time
   * @returns {HandIn}
   */
  handIn(time) {
    const answers = this.tasks.flatMap((task) => {
      const entry = this.entry(task);
      const answer = entry?.solution ?? entry?.draft ?? UNTOUCHED;
      return entry
        ? [{ task: task.id, pattern: entry.pattern, terms: termsOf(task), attempts: entry.attempts, answer }]
        : [];
    });
    return { sheet: this.sheet.id, title: this.sheet.title, name: this.work.name.trim(), time, answers };
  }
}
