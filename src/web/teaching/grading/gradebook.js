// A class's hand-ins against one sheet. It marks every answer again.

/** @import { Label, Message } from "messages" */
/** @import { Effort } from "../../generated/bridge.js" */
/** @import { Report } from "../code/worker/protocol.js" */
/** @import { Answer } from "../formats/answer.js" */
/** @import { HandIn } from "../formats/hand-in.js" */
/** @import { Sheet } from "../formats/sheet.js" */

import { CODE_ID } from "../code/sheet.js";
import { isMadeOn, tasksOf, termsOf } from "../formats/sheet.js";
import { shortened } from "./folders.js";

/** @typedef {"missing" | "outdated" | "unrun" | "waiting" | "undecided" | "solved" | "unsolved"} Grade */
/**
 * @typedef {object} Marking
 * @property {(Label | Message)[]} reasons why it is not solved
 * @property {boolean} isOpen nothing is known to be wrong, but the check gave up
 * @property {boolean} [isTimedOut] the clock ended the check, so another try may decide it
 * @property {Report} [report]
 */
/** @typedef {{ grade: Grade, attempts: number, answer?: Answer, draft?: Answer, marking?: Marking }} Mark */
/**
 * @typedef {object} Row
 * @property {HandIn & { folder?: string }} handIn
 * @property {string} folder the pupil's in a platform's zip, if it says more than the typed name
 * @property {Mark[]} marks one for each task
 * @property {number} nth of the hand-ins under its name and folder, by their times
 * @property {number} of
 * @property {number} revision grows with every change
 */
/** @typedef {(answer: Answer, effort: Effort) => Promise<Marking>} Marker */

/** Whatever the capitals and spaces. @param {string} name */
const person = (name) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** @type {(row: Row, wanted: Grade) => number} */
export const countIn = ({ marks }, wanted) => marks.filter(({ grade }) => grade === wanted).length;

/** @type {(marking: Marking) => Grade} */
const gradeOf = ({ reasons, isOpen }) => (isOpen ? "undecided" : reasons.length ? "unsolved" : "solved");

export class Gradebook {
  /** By name, then time. @type {Row[]} */
  rows = [];
  /** Many pupils give the same answer. @type {Map<string, Marking>} */
  #known = new Map();
  #markers;

  /**
   * @param {Sheet} sheet
   * @param {Marker[]} markers one for each task
   */
  constructor(sheet, markers) {
    this.sheet = sheet;
    this.tasks = tasksOf(sheet);
    this.#markers = markers;
    /** The answers are code, which is "unrun" until the teacher asks. */
    this.holdsCode = sheet.id === CODE_ID;
  }

  /** @param {Row["handIn"][]} handIns for this sheet; those that it has keep their marks */
  setHandIns(handIns) {
    const known = new Map(this.rows.map((row) => [row.handIn, row]));
    const folders = shortened(handIns.map(({ folder = "" }) => folder));
    const rows = handIns.map((handIn, index) => {
      const [row, name] = [known.get(handIn) ?? this.#row(handIn), person(handIn.name)];
      const folder = person(folders[index]) === name ? "" : folders[index];
      if (row.folder !== folder) Object.assign(row, { folder, revision: row.revision + 1 });
      return { row, who: folder ? `${folder}/${name}` : name };
    });
    rows.sort((one, other) => byName(one.who, other.who) || one.row.handIn.time - other.row.handIn.time);
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const { row, who } of rows) counts.set(who, (row.nth = (counts.get(who) ?? 0) + 1));
    for (const { row, who } of rows) {
      const of = counts.get(who) ?? 1;
      if (row.of !== of) Object.assign(row, { of, revision: row.revision + 1 });
    }
    this.rows = rows.map(({ row }) => row);
  }

  /**
   * @param {HandIn} handIn
   * @returns {Row}
   */
  #row(handIn) {
    /** @type {Mark[]} */
    const marks = this.tasks.map((task) => {
      const given = handIn.answers.find((entry) => entry.task === task.id);
      if (!given) return { grade: "missing", attempts: 0 };
      const { attempts, answer, draft, pattern } = given;
      return isMadeOn(task, pattern)
        ? { grade: this.holdsCode ? "unrun" : "waiting", attempts, answer, draft }
        : { grade: "outdated", attempts };
    });
    return { handIn, folder: "", marks, nth: 1, of: 1, revision: 0 };
  }

  /** The numbers of the tasks that some pupil saw with another goal, or other limits. */
  get revisedTasks() {
    const answers = this.rows.flatMap(({ handIn }) => handIn.answers);
    return this.tasks.flatMap((task, index) => {
      const present = termsOf(task);
      return answers.some((given) => given.task === task.id && given.terms !== present) ? [index + 1] : [];
    });
  }

  /** @param {Grade} wanted */
  count(wanted) {
    return this.rows.reduce((sum, row) => sum + countIn(row, wanted), 0);
  }

  /** Whether marking again may decide an answer that is undecided now. */
  get canDecideMore() {
    const marks = this.rows.flatMap(({ marks }) => marks);
    return marks.some(({ grade, marking }) => grade === "undecided" && (!marking || marking.isTimedOut));
  }

  /** @type {(from: Grade, to: Grade) => void} */
  regrade(from, to) {
    for (const row of this.rows) {
      for (const mark of row.marks.filter(({ grade }) => grade === from)) {
        mark.grade = to;
        row.revision++;
      }
    }
  }

  /**
   * First at a glance, so that boards that are slow to decide hold up no others. Those that
   * patience does not reach, or that time out, stay undecided until the next call.
   * @param {number} patience in milliseconds
   * @param {() => Promise<boolean>} goOn is asked after each answer
   */
  async markAll(patience, goOn) {
    const deadline = performance.now() + patience;
    const all = this.rows.flatMap((row) => row.marks.map((mark, index) => ({ row, mark, index })));
    /** @type {(place: (typeof all)[number], changes: Partial<Mark>) => void} */
    const set = ({ row, mark }, changes) => void (Object.assign(mark, changes), row.revision++);
    this.regrade("undecided", "waiting");
    for (const [key, { isTimedOut }] of this.#known) if (isTimedOut) this.#known.delete(key);
    for (const effort of /** @type {const} */ (["glance", "full"])) {
      for (const place of all) {
        const { mark, index } = place;
        if (mark.grade !== "waiting" || !mark.answer) continue;
        const key = JSON.stringify([index, effort, mark.answer]);
        if (effort === "full" && !this.#known.has(key) && performance.now() >= deadline) {
          set(place, { grade: "undecided" });
          continue;
        }
        const marking = this.#known.get(key) ?? (await this.#markers[index](mark.answer, effort));
        this.#known.set(key, marking);
        if (effort === "full" || !marking.isOpen || marking.isTimedOut)
          set(place, { marking, grade: gradeOf(marking) });
        if (!(await goOn())) return;
      }
    }
  }

  /** For each task. Of several hand-ins under one name, the latest counts. An answer without a verdict is left out. */
  get tallies() {
    const latest = this.rows.filter(({ nth, of }) => nth === of);
    return this.tasks.map((task, index) => {
      const marks = latest
        .map(({ marks }) => marks[index])
        .filter(({ grade }) => grade !== "outdated" && grade !== "undecided");
      const tried = marks.filter(({ grade }) => grade !== "missing");
      const checks = tried.reduce((sum, { attempts }) => sum + attempts, 0) / (tried.length || 1);
      const solved = marks.filter(({ grade }) => grade === "solved").length;
      return {
        task,
        number: index + 1,
        solved,
        tried: tried.length,
        count: marks.length,
        share: solved / (marks.length || 1),
        checks,
      };
    });
  }
}
