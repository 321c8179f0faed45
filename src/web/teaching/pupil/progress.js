// How far a pupil has come with a sheet. A task stays solved, whatever is tried on its board later. A teacher may
// hand out several versions of a task, and the work on each is kept apart.

/** @import { Answer, StoredGuess } from "../formats/answer.js" */
/** @import { HandIn } from "../formats/hand-in.js" */
/** @import { Sheet, Task } from "../formats/sheet.js" */
/** @import { Entry, Work } from "../formats/work.js" */

import { UNTOUCHED } from "../formats/answer.js";
import { fingerprint, isMadeOn, tasksOf, termsOf } from "../formats/sheet.js";
import { freshWork, isSameTask } from "../formats/work.js";
import { removesManyCells, removesManyLetters } from "../shared/overwriting.js";

/** @typedef {"solved" | "unsolved" | "undecided"} Verdict */

/** @type {<T>(one: T, other: T) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Further predictions change an answer too, but take nothing away. @param {Answer | undefined} answer */
const madeOf = (answer) => [answer?.changed, answer?.sources];

/** @type {(before: Answer, after: Answer) => boolean} */
const removesMuch = (before, after) =>
  removesManyCells(before.changed, after.changed) ||
  removesManyLetters(before.sources?.at(-1) ?? "", after.sources?.at(-1) ?? "");

export class Progress {
  /** A change has taken the place of something worth keeping, so the stored version should go to the bin. */
  hasOverwritten = false;

  /**
   * @param {Sheet} sheet
   * @param {Work} [work]
   */
  constructor(sheet, work = freshWork()) {
    this.sheet = sheet;
    this.work = work;
    this.tasks = tasksOf(sheet);
    work.place = Math.min(work.place, this.tasks.length);
  }

  /**
   * Nothing in it is solved until it has been checked here.
   * @param {Sheet} sheet
   * @param {HandIn} handIn
   */
  static from(sheet, { name, answers }) {
    const entries = answers.map(({ answer, draft, ...entry }) => {
      const round = { after: ((draft ?? answer).guesses.at(-1)?.after ?? -1) + 1, marks: [] };
      return { ...entry, isSolved: false, solution: draft && answer, draft: draft ?? answer, round };
    });
    return new Progress(sheet, { ...freshWork(), name, entries });
  }

  /**
   * The work on this task's pattern, under any goal.
   * @param {Task} task
   */
  #related = (task) => this.work.entries.filter((entry) => entry.task === task.id && isMadeOn(task, entry.pattern));

  /**
   * A board that was made under another goal or other limits comes along as a draft.
   * @param {Task} task
   * @returns {Entry | undefined}
   */
  entry(task) {
    const [related, terms] = [this.#related(task).reverse(), termsOf(task)];
    const own = related.find((entry) => entry.terms === terms) ?? related.find((entry) => !entry.terms);
    const [other] = related;
    return (
      own ?? (other && { ...other, terms, isSolved: false, solution: undefined, draft: other.draft ?? other.solution })
    );
  }

  /** @param {Entry} entry */
  #set(entry) {
    this.work.entries = [...this.work.entries.filter((each) => !isSameTask(each, entry)), entry];
  }

  /** @param {Task} task */
  isSolved = (task) => Boolean(this.entry(task)?.isSolved);

  get solved() {
    return this.tasks.filter(this.isSolved).length;
  }

  /** The numbers of the solved tasks whose boards a platform had no room for. */
  get lostBoards() {
    return this.tasks.flatMap((task, place) => (this.isSolved(task) && !this.entry(task)?.solution ? [place + 1] : []));
  }

  /**
   * Takes what is on a task's board, and says whether that is anything new.
   * @param {Task} task
   * @param {{ answer: Answer, attempts: number, isSolved: boolean, round?: StoredGuess, missed?: number[] }} board
   */
  note(task, { answer, attempts, isSolved, round, missed }) {
    const before = this.entry(task);
    const solution = isSolved ? answer : before?.solution;
    this.hasOverwritten ||=
      Boolean(before?.solution && !isSame(madeOf(before.solution), madeOf(solution))) ||
      Boolean(before?.draft && removesMuch(before.draft, answer));
    this.#set({
      task: task.id,
      pattern: before?.pattern ?? fingerprint(task),
      terms: before && !isSolved ? before.terms : termsOf(task),
      attempts,
      isSolved: isSolved || Boolean(before?.isSolved),
      solution,
      draft: isSame(answer, solution) ? undefined : answer,
      round,
      missed: missed?.length ? missed : undefined,
    });
    return !isSame(before, this.entry(task));
  }

  /**
   * Marks as the teacher will: a right board may be unchecked, or come from another version of the task.
   * What was accepted for this very task is never checked again.
   * @param {(task: Task, answer: Answer) => Promise<Verdict>} judge
   * @param {Task[]} [tasks]
   */
  async verify(judge, tasks = this.tasks) {
    for (const task of tasks) {
      const entry = this.entry(task);
      if (!entry || (entry.isSolved && (entry.terms || !entry.solution))) continue;
      const boards = [...this.#related(task).map(({ solution }) => solution), entry.draft];
      /** @type {Map<Verdict, Answer>} */
      const found = new Map();
      for (const board of boards) if (board && !found.has("solved")) found.set(await judge(task, board), board);
      if (!isSame(this.entry(task), entry)) continue;
      const [solution, terms] = [found.get("solved"), termsOf(task)];
      if (solution) {
        this.work.entries = this.work.entries.filter((each) => each !== entry);
        const draft = isSame(entry.draft, solution) ? undefined : entry.draft;
        this.#set({ ...entry, terms, isSolved: true, solution, draft });
      } else if (entry.isSolved && !found.has("undecided")) {
        // It was accepted under an unknown goal, and stays in the work beside this entry.
        this.#set({ ...entry, terms, isSolved: false, solution: undefined, draft: entry.draft ?? entry.solution });
      }
    }
  }

  /**
   * @param {number} time
   * @returns {HandIn}
   */
  handIn(time) {
    const answers = this.tasks.flatMap((task) => {
      const entry = this.entry(task);
      if (!entry) return [];
      const { pattern, attempts, solution, draft } = entry;
      const answer = solution ?? draft ?? UNTOUCHED;
      return [{ task: task.id, pattern, terms: termsOf(task), attempts, answer, ...(solution && draft && { draft }) }];
    });
    return { sheet: this.sheet.id, title: this.sheet.title, name: this.work.name.trim(), time, answers };
  }
}
