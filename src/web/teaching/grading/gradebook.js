// Grades a class's hand-ins against one sheet. Every answer is graded anew, so a pupil cannot forge a result.

/** @import { Label, Message } from "messages" */
/** @import { Effort } from "../../generated/bridge.js" */
/** @import { Report } from "../code/worker/protocol.js" */
/** @import { Answer } from "../formats/answer.js" */
/** @import { HandIn } from "../formats/hand-in.js" */
/** @import { Task } from "../formats/items.js" */
/** @import { Sheet } from "../formats/sheet.js" */
/** @import { GivenPoints } from "./given-points.js" */

import { WORKER_COUNT } from "../../element/workers/pool.js";
import { acceptsPattern, termsFingerprint } from "../formats/fingerprints.js";
import { getPoints, isQuestion } from "../formats/items.js";
import { choosesOtherOptions } from "../formats/questions.js";
import { getTasks } from "../formats/sheet.js";
import { removeCommonParts } from "./folders.js";
import { getPointsKey, normalizeName } from "./given-points.js";

/**
 * An answer is `outdated` if it was made on another start pattern, `unrun` if it is code that the teacher has not
 * asked to run yet, `waiting` until it is graded, and `undecided` if grading gave up.
 * A choice is `reworded` if the question no longer has the chosen option.
 * A written answer is `unread` until the teacher gives points, and `partial` if those are neither none nor all.
 * @typedef {"missing" | "outdated" | "reworded" | "unrun" | "waiting" | "undecided" | "unread" | "solved" | "partial" | "unsolved"} Grade
 */
/**
 * What a grader has found out about one answer.
 * @typedef {object} Assessment
 * @property {(Label | Message)[]} reasons why the answer does not solve the task
 * @property {boolean} isOpen true if nothing is known to be wrong, but the check gave up
 * @property {boolean} [isTimedOut] true if the clock ended the check, so that another try may decide it
 * @property {Report} [report] the details of a check of code
 */
/** @typedef {(answer: Answer, effort: Effort) => Promise<Assessment>} GradeFunction */
/** One pupil's result for one task. `points` are those that the teacher has given. @typedef {{ grade: Grade, attempts: number, points?: number, excessPoints?: number, answer?: Answer, draft?: Answer, assessment?: Assessment }} Result */
/**
 * @typedef {object} Row
 * @property {HandIn & { folder?: string }} handIn
 * @property {string} folder the pupil's folder in a platform's zip, or "" if it says no more than the name
 * @property {Result[]} results one for each task
 * @property {number} handInNumber counts this pupil's hand-ins from 1, in the order of their times
 * @property {number} handInCount how many hand-ins this pupil has
 * @property {number} revision grows with every change, so that the table renders only the rows that have changed
 */

const compareNames = new Intl.Collator(undefined, { numeric: true }).compare;

/** @type {(row: Row, grade: Grade) => number} */
export const countGrades = ({ results }, grade) => results.filter((result) => result.grade === grade).length;

/** @type {(result: Result, task: Task) => number} */
export const getEarnedPoints = ({ grade, points }, task) => points ?? (grade === "solved" ? getPoints(task) : 0);

/** @type {(row: Row, tasks: Task[]) => number} */
export const sumEarnedPoints = ({ results }, tasks) =>
  results.reduce((sum, result, index) => sum + getEarnedPoints(result, tasks[index]), 0);

/** Points above the task's own were given before the teacher lowered those, and must be given anew. @type {(points: number | null | undefined, task: Task) => Partial<Result>} */
function gradeByPoints(points, task) {
  if (typeof points !== "number") return { grade: "unread", points: undefined };
  if (points > getPoints(task)) return { grade: "unread", points: undefined, excessPoints: points };
  if (points === getPoints(task)) return { grade: "solved", points };
  return { grade: points ? "partial" : "unsolved", points };
}

/** @type {(assessment: Assessment) => Grade} */
function toGrade({ reasons, isOpen }) {
  if (isOpen) return "undecided";
  return reasons.length ? "unsolved" : "solved";
}

/** Changes a row, or one of its results. @type {<T extends object>(row: Row, target: T, changes: Partial<T>) => void} */
function revise(row, target, changes) {
  Object.assign(target, changes);
  row.revision++;
}

export class Gradebook {
  /** One row for each hand-in, sorted by pupil and then by time. @type {Row[]} */
  rows = [];
  /** Many pupils give the same answer, which is graded only once. @type {Map<string, Assessment>} */
  #cache = new Map();
  #graders;

  /**
   * @param {Sheet} sheet
   * @param {(GradeFunction | undefined)[]} graders one for each task, but for written answers
   */
  constructor(sheet, graders) {
    this.sheet = sheet;
    this.tasks = getTasks(sheet);
    this.#graders = graders;
  }

  /** Replaces the rows. Hand-ins that were there before keep their results. @param {Row["handIn"][]} handIns */
  setHandIns(handIns) {
    const oldRows = new Map(this.rows.map((row) => [row.handIn, row]));
    const folders = removeCommonParts(handIns.map(({ folder = "" }) => folder));
    const entries = handIns.map((handIn, index) => {
      const row = oldRows.get(handIn) ?? this.#createRow(handIn);
      const name = normalizeName(handIn.name);
      const folder = normalizeName(folders[index]) === name ? "" : folders[index];
      if (row.folder !== folder) revise(row, row, { folder });
      return { row, pupil: folder ? `${folder}/${name}` : name };
    });
    entries.sort((a, b) => compareNames(a.pupil, b.pupil) || a.row.handIn.time - b.row.handIn.time);
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const { row, pupil } of entries) {
      row.handInNumber = (counts.get(pupil) ?? 0) + 1;
      counts.set(pupil, row.handInNumber);
    }
    for (const { row, pupil } of entries) {
      if (row.handInCount !== counts.get(pupil)) revise(row, row, { handInCount: counts.get(pupil) });
    }
    this.rows = entries.map(({ row }) => row);
  }

  /** @type {(handIn: HandIn) => Row} */
  #createRow(handIn) {
    /** @type {Result[]} */
    const results = this.tasks.map((task) => {
      const entry = handIn.answers.find((entry) => entry.task === task.id);
      if (!entry || (isQuestion(task) && !entry.answer.text?.trim())) return { grade: "missing", attempts: 0 };
      const { attempts, answer, draft, pattern } = entry;
      if (!acceptsPattern(task, pattern)) return { grade: "outdated", attempts };
      if (task.type === "choice" && choosesOtherOptions(task, answer.text ?? ""))
        return { grade: "reworded", attempts, answer };
      if (task.type === "written") return { grade: "unread", attempts, answer };
      return { grade: task.type === "code" ? "unrun" : "waiting", attempts, answer, draft };
    });
    return { handIn, folder: "", results, handInNumber: 1, handInCount: 1, revision: 0 };
  }

  /** Grades the written answers by the teacher's points. Returns those of the points that apply. @param {GivenPoints} given */
  applyPoints(given) {
    /** @type {GivenPoints} */
    const applied = {};
    for (const row of this.rows) {
      for (const [index, result] of row.results.entries()) {
        const task = this.tasks[index];
        if (task.type !== "written" || !result.answer?.text) continue;
        const key = getPointsKey(row.handIn, task, result.answer.text);
        if (key in given) applied[key] = given[key];
        const changes = { excessPoints: undefined, ...gradeByPoints(given[key], task) };
        if (changes.points !== result.points || changes.excessPoints !== result.excessPoints)
          revise(row, result, changes);
      }
    }
    return applied;
  }

  /** The numbers of the tasks that some pupil saw with another goal, other limits or another question. */
  get revisedTasks() {
    const answers = this.rows.flatMap(({ handIn }) => handIn.answers);
    return this.tasks.flatMap((task, index) => {
      const terms = termsFingerprint(task);
      return answers.some((entry) => entry.task === task.id && entry.terms !== terms) ? [index + 1] : [];
    });
  }

  /** @param {Grade} grade */
  count(grade) {
    return this.rows.reduce((sum, row) => sum + countGrades(row, grade), 0);
  }

  /** True if grading again may decide an answer that is undecided now. */
  get canDecideMore() {
    const results = this.rows.flatMap((row) => row.results);
    return results.some(({ grade, assessment }) => grade === "undecided" && (!assessment || assessment.isTimedOut));
  }

  /** @type {(from: Grade, to: Grade) => void} */
  replaceGrades(from, to) {
    for (const row of this.rows) {
      for (const result of row.results) if (result.grade === from) revise(row, result, { grade: to });
    }
  }

  /**
   * Grades the waiting and undecided answers. A quick pass comes first, so that slow boards hold up no others.
   * An answer stays undecided until the next call if it times out, or if the full pass does not reach it in time.
   * @param {number} timeLimitMs
   * @param {() => Promise<boolean>} shouldContinue is called after each answer
   */
  async gradeAll(timeLimitMs, shouldContinue) {
    const deadline = performance.now() + timeLimitMs;
    const cells = this.rows.flatMap((row) => row.results.map((result, taskIndex) => ({ row, result, taskIndex })));
    this.replaceGrades("undecided", "waiting");
    for (const [key, { isTimedOut }] of this.#cache) if (isTimedOut) this.#cache.delete(key);
    /** Equal answers may be under way at the same time. @type {Map<string, Promise<Assessment>>} */
    const requests = new Map();
    let isStopped = false;
    /** @type {(waiting: Iterable<(typeof cells)[number]>, effort: Effort) => Promise<void>} */
    const gradeInTurn = async (waiting, effort) => {
      for (const { row, result, taskIndex } of waiting) {
        if (isStopped) return;
        const grader = this.#graders[taskIndex];
        if (result.grade !== "waiting" || !result.answer || !grader) continue;
        const key = JSON.stringify([taskIndex, effort, result.answer]);
        if (!this.#cache.has(key) && !requests.has(key)) {
          if (effort === "full" && performance.now() >= deadline) {
            revise(row, result, { grade: "undecided" });
            continue;
          }
          requests.set(key, grader(result.answer, effort));
        }
        const assessment = this.#cache.get(key) ?? /** @type {Assessment} */ (await requests.get(key));
        this.#cache.set(key, assessment);
        const needsFullPass = effort !== "full" && assessment.isOpen && !assessment.isTimedOut;
        if (!needsFullPass) revise(row, result, { assessment, grade: toGrade(assessment) });
        if (!(await shouldContinue())) isStopped = true;
      }
    };
    try {
      for (const effort of /** @type {const} */ (["quick", "full"])) {
        // The loops share one iterator, so each takes the next answer as soon as its worker is free.
        const waiting = cells.values();
        await Promise.all(Array.from({ length: WORKER_COUNT }, () => gradeInTurn(waiting, effort)));
      }
    } finally {
      isStopped = true;
    }
  }

  /** The statistics of each task. Only a pupil's latest hand-in counts, and answers without a grade do not. */
  get taskStats() {
    const latest = this.rows.filter((row) => row.handInNumber === row.handInCount);
    return this.tasks.map((task, index) => {
      const results = latest
        .map((row) => row.results[index])
        .filter(({ grade }) => !["outdated", "reworded", "undecided", "unread"].includes(grade));
      const answered = results.filter(({ grade }) => grade !== "missing");
      const meanAttempts = answered.reduce((sum, { attempts }) => sum + attempts, 0) / (answered.length || 1);
      const solved = results.filter(({ grade }) => grade === "solved").length;
      const earned = results.reduce((sum, result) => sum + getEarnedPoints(result, task), 0);
      const solvedShare = earned / getPoints(task) / (results.length || 1);
      return {
        task,
        number: index + 1,
        solved,
        tried: answered.length,
        count: results.length,
        solvedShare,
        unread: latest.filter((row) => row.results[index].grade === "unread").length,
        meanAttempts,
      };
    });
  }
}
