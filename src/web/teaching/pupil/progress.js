// How far a pupil has come with a sheet. A task stays solved, whatever is tried on its board later. A teacher may
// hand out several versions of a task, and the work on each is kept apart.

/** @import { Answer, Prediction } from "../formats/answer.js" */
/** @import { HandIn } from "../formats/hand-in.js" */
/** @import { Task } from "../formats/items.js" */
/** @import { Sheet } from "../formats/sheet.js" */
/** @import { Entry, Work } from "../formats/work.js" */

import { EMPTY_ANSWER } from "../formats/answer.js";
import { matchesPattern, patternFingerprint, termsFingerprint } from "../formats/fingerprints.js";
import { getVariants, isCheckable, isClosedQuestion } from "../formats/items.js";
import { isWellFormed } from "../formats/questions.js";
import { getTasks } from "../formats/sheet.js";
import { createEmptyWork, isSameTaskVersion } from "../formats/work.js";
import { isSameJson } from "../shared/json.js";
import { removesManyCells, removesManyCharacters } from "../shared/overwriting.js";

/** @typedef {"solved" | "unsolved" | "undecided"} Verdict */

/** Ignores predictions, since a further prediction takes nothing away. @type {(a: Answer, b?: Answer) => boolean} */
const hasSameCellsAndCode = (a, b) => isSameJson([a.changed, a.states, a.sources], [b?.changed, b?.states, b?.sources]);

/** @param {Answer} answer */
const getTypedText = ({ text, sources }) => text ?? sources?.at(-1) ?? "";

/** @type {(before: Answer, after: Answer) => boolean} */
const removesMuch = (before, after) =>
  removesManyCells(before.changed, after.changed) || removesManyCharacters(getTypedText(before), getTypedText(after));

/** Returns the entry as unsolved work under other terms. @type {(entry: Entry, terms: string) => Entry} */
function toDraft(entry, terms) {
  return { ...entry, terms, isSolved: false, solution: undefined, draft: entry.draft ?? entry.solution };
}

/** No task counts as solved until `verify` has graded it. @type {(handIn: HandIn) => Work} */
export function toWork({ name, answers }) {
  const entries = answers.map(({ answer, draft, ...entry }) => {
    const round = { after: ((draft ?? answer).guesses.at(-1)?.after ?? -1) + 1, marks: [] };
    return {
      ...entry,
      isSolved: false,
      isCounted: entry.attempts > 0,
      solution: draft && answer,
      draft: draft ?? answer,
      round,
    };
  });
  // A hand-in lists the answer that counts first, and the work lists the latest last.
  return { ...createEmptyWork(), name, entries: entries.reverse() };
}

export class Progress {
  /** True if a change has replaced something worth keeping. The next save then puts the stored version into the bin. */
  hasOverwritten = false;

  /**
   * @param {Sheet} sheet
   * @param {Work} [work]
   */
  constructor(sheet, work = createEmptyWork()) {
    this.sheet = sheet;
    this.work = work;
    this.tasks = getTasks(sheet);
    work.place = Math.min(work.place, this.tasks.length);
  }

  /** Returns the work on this task's pattern, under any goal and limits. @param {Task} task */
  #findEntries(task) {
    return this.work.entries.filter((entry) => entry.task === task.id && matchesPattern(task, entry.pattern));
  }

  /**
   * Returns the work on a task. If there is only work under another goal or other limits, it comes as a draft.
   * @type {(task: Task) => Entry | undefined}
   */
  getEntry(task) {
    const latestFirst = this.#findEntries(task).reverse();
    const terms = termsFingerprint(task);
    const exact = latestFirst.find((entry) => entry.terms === terms) ?? latestFirst.find((entry) => !entry.terms);
    return exact ?? (latestFirst[0] && toDraft(latestFirst[0], terms));
  }

  /** @param {Entry} entry */
  #setEntry(entry) {
    this.work.entries = [...this.work.entries.filter((other) => !isSameTaskVersion(other, entry)), entry];
  }

  /** Returns the work on a task in each language. The entry that counts comes first: a solved one, or else the latest. @param {Task} task */
  listEntries(task) {
    const position = (/** @type {Entry} */ entry) => this.work.entries.indexOf(entry);
    return getVariants(task)
      .flatMap((variant) => this.getEntry(variant) ?? [])
      .sort((a, b) => Number(b.isSolved) - Number(a.isSolved) || position(b) - position(a));
  }

  /** @param {Task} task */
  isSolved = (task) => this.listEntries(task).some((entry) => entry.isSolved);

  /** A task that pupils cannot check is done once it has any answer. @param {Task} task */
  isDone = (task) => (isCheckable(task) ? this.isSolved(task) : Boolean(this.getEntry(task)?.draft?.text?.trim()));

  get solvedCount() {
    return this.tasks.filter(this.isSolved).length;
  }

  /** The numbers of the solved tasks whose answers a platform had no room for. */
  get tasksWithLostAnswers() {
    return this.tasks.flatMap((task, index) =>
      this.isSolved(task) && !this.listEntries(task)[0].solution ? [index + 1] : [],
    );
  }

  /**
   * Records what the pupil has made of a task. Returns true if that changes the work.
   * @param {Task} task
   * @param {{ answer: Answer, attempts: number, isSolved: boolean, round?: Prediction, missed?: number[] }} state
   */
  record(task, { answer, attempts, isSolved, round, missed }) {
    const before = this.getEntry(task);
    const solution = isSolved ? answer : before?.solution;
    const replacesSolution = before?.solution && !hasSameCellsAndCode(before.solution, solution);
    const erasesDraft = before?.draft && removesMuch(before.draft, answer);
    if (replacesSolution || erasesDraft) this.hasOverwritten = true;
    this.#setEntry({
      task: task.id,
      pattern: before?.pattern ?? patternFingerprint(task),
      terms: before && !isSolved ? before.terms : termsFingerprint(task),
      attempts,
      isSolved: isSolved || Boolean(before?.isSolved),
      solution,
      draft: isSameJson(answer, solution) ? undefined : answer,
      round,
      missed: missed?.length ? missed : undefined,
    });
    return !isSameJson(before, this.getEntry(task));
  }

  /**
   * Grades the answers as the teacher will: a right board may be unchecked, or come from another version of the task.
   * An answer that was accepted for this very version is never graded again.
   * @param {(task: Task, answer: Answer) => Promise<Verdict>} grade
   * @param {Task[]} [tasks]
   */
  async verify(grade, tasks = this.tasks) {
    for (const task of tasks.filter(isCheckable).flatMap(getVariants)) {
      const entry = this.getEntry(task);
      if (!entry || (entry.isSolved && (entry.terms || !entry.solution))) continue;
      const answers = [...this.#findEntries(task).map(({ solution }) => solution), entry.draft];
      /** @type {Map<Verdict, Answer>} */
      const graded = new Map();
      for (const answer of answers) if (answer && !graded.has("solved")) graded.set(await grade(task, answer), answer);
      // The pupil may have changed the answer while it was being graded.
      if (!isSameJson(this.getEntry(task), entry)) continue;
      const solution = graded.get("solved");
      // A pupil learns whether an answer is right without pressing Check, too, so each answer counts as one attempt.
      const isNew = isClosedQuestion(task) && !entry.isCounted && isWellFormed(task, entry.draft?.text);
      const counted = isNew && { attempts: entry.attempts + 1, isCounted: true };
      if (solution) {
        this.work.entries = this.work.entries.filter((other) => other !== entry);
        const draft = isSameJson(entry.draft, solution) ? undefined : entry.draft;
        this.#setEntry({ ...entry, terms: termsFingerprint(task), isSolved: true, solution, draft, ...counted });
      } else if (entry.isSolved && !graded.has("undecided")) {
        // An entry of version 1 was accepted under an unknown goal. It stays in the work, beside this new one.
        this.#setEntry(toDraft(entry, termsFingerprint(task)));
      } else if (counted) {
        this.#setEntry({ ...entry, ...counted });
      }
    }
  }

  /** @type {(time: number) => HandIn} */
  toHandIn(time) {
    const answers = this.tasks.flatMap((task) =>
      this.listEntries(task).map(({ pattern, attempts, solution, draft }) => ({
        task: task.id,
        pattern,
        terms: termsFingerprint(task),
        attempts,
        answer: solution ?? draft ?? EMPTY_ANSWER,
        ...(solution && draft && { draft }),
      })),
    );
    return { sheet: this.sheet.id, title: this.sheet.title, name: this.work.name.trim(), time, answers };
  }
}
