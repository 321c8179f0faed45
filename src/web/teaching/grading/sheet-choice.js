// Decides which sheet marks a class. Copies and versions of a sheet share its id, so their content tells them apart.

/** @import { Message } from "messages" */
/** @import { HandIn } from "../formats/hand-in.js" */
/** @import { Sheet } from "../formats/sheet.js" */

import { COURSE_ID } from "../course/sheet.js";
import { fingerprint, isMadeOn, tasksOf, termsOf } from "../formats/sheet.js";

/**
 * Where a sheet comes from, the most trusted first: the teacher has added it; it is among My sheets or built in;
 * it is a page or a link among other files; it is in a zip. The last two may be a pupil's.
 */
const ORIGINS = /** @type {const} */ (["added", "own", "loose", "zipped"]);

/** @typedef {{ sheet: Sheet, source: string | Message, origin: (typeof ORIGINS)[number] }} Candidate */
/**
 * @typedef {object} Fit
 * @property {string} key the same for sheets that would mark alike
 * @property {number} count of the hand-ins with its id
 * @property {HandIn[]} exact those of them that were made on just these patterns, goals and limits
 * @property {number} titled how many of them have its title
 * @property {number} answers how many of their answers were made on its patterns
 */

/** The course's title follows the language. @param {Sheet} sheet */
export const contentKey = (sheet) =>
  JSON.stringify([
    sheet.id === COURSE_ID ? [sheet.id] : [sheet.id, sheet.title],
    tasksOf(sheet).map((task) => [task.id, fingerprint(task), termsOf(task)]),
  ]);

/** @type {(sheet: Sheet, handIns: HandIn[]) => Fit} */
function fitOf(sheet, handIns) {
  const own = handIns.filter((handIn) => handIn.sheet === sheet.id);
  const tasks = new Map(tasksOf(sheet).map((task) => [task.id, task]));
  /** @param {HandIn["answers"][number]} entry */
  const matchOf = (entry) => {
    const task = tasks.get(entry.task);
    const hasPattern = task !== undefined && isMadeOn(task, entry.pattern);
    return { hasPattern, isExact: hasPattern && termsOf(task) === entry.terms };
  };
  const matches = own.map(({ answers }) => answers.map(matchOf));
  return {
    key: contentKey(sheet),
    count: own.length,
    exact: own.filter((_, index) => matches[index].every(({ isExact }) => isExact)),
    titled: own.filter(({ title }) => title === sheet.title).length,
    answers: matches.flat().filter(({ hasPattern }) => hasPattern).length,
  };
}

/**
 * @param {Candidate[]} candidates the latest first
 * @param {HandIn[]} handIns
 * @param {string} [chosenKey] of the sheet that the teacher has chosen
 */
export function chooseSheet(candidates, handIns, chosenKey) {
  const ranked = candidates
    .map((candidate) => ({ ...candidate, ...fitOf(candidate.sheet, handIns) }))
    .sort(
      (one, other) =>
        ORIGINS.indexOf(one.origin) - ORIGINS.indexOf(other.origin) ||
        other.count - one.count ||
        other.exact.length - one.exact.length ||
        other.titled - one.titled ||
        other.answers - one.answers,
    )
    .filter(({ key }, index, all) => all.findIndex((other) => other.key === key) === index);

  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { sheet } of handIns) counts.set(sheet, (counts.get(sheet) ?? 0) + 1);
  const largestCount = Math.max(1, ...counts.values());
  /** @param {Candidate & Fit} candidate */
  const needsNoAsking = ({ origin, count, exact }) =>
    ({
      added: count > 0,
      own: count === largestCount,
      loose: exact.length === largestCount && count === largestCount,
      zipped: false,
    })[origin];
  const chosen =
    ranked.find(({ key }) => key === chosenKey) ??
    ranked.find(needsNoAsking) ??
    ranked.find(({ origin }) => origin === "added");

  const others = ranked.filter((other) => other !== chosen && (other.count > 0 || other.origin === "added"));
  // A copy under another title is another sheet, and keeps the hand-ins that were made on it. But the teacher may
  // choose a corrected and renamed version for hand-ins that were all made on the earlier one.
  const ofCopies = (chosen?.titled ? others : [])
    .filter(({ sheet, origin }) => sheet.title !== chosen?.sheet.title && ["added", "own"].includes(origin))
    .flatMap(({ sheet, exact }) => exact.filter(({ title }) => title === sheet.title));
  const belongs = (/** @type {HandIn} */ handIn) => handIn.sheet === chosen?.sheet.id && !ofCopies.includes(handIn);
  return { chosen, others, belongs };
}
