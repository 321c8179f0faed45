/** @import { Label, Message } from "messages" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { Gradebook, Row } from "./gradebook.js" */

import Papa from "papaparse";
import { withoutIsolates } from "../../locales/direction.js";
import { countIn } from "./gradebook.js";

/** A spreadsheet would take these for a formula, a number or a date, so they get an apostrophe. */
const NOT_PLAINLY_TEXT = /^\P{L}/u;

/** @param {string} typed by a pupil */
function asText(typed) {
  const text = typed.replace(/[\s\p{Cc}]+/gu, " ");
  // A spreadsheet that expects another separator would begin a cell there.
  return (NOT_PLAINLY_TEXT.test(text) ? `'${text}` : text).replace(/([,;] ?)(?=[=+\-@])/g, "$1'");
}

/** As spreadsheets read it everywhere, in the teacher's time zone. @param {number} time */
const dateAndTime = (time) => new Date(time).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });

/**
 * @param {Gradebook} gradebook
 * @param {Translator["say"]} say
 * @param {string} delimiter
 */
export function marksCsv({ rows, tasks }, say, delimiter) {
  /** @type {Record<string, number | string>} */
  const points = { solved: 1, unsolved: 0, undecided: "?", outdated: withoutIsolates(say("grade-outdated")) };
  /** @typedef {[header: Label | Message, cell: (row: Row) => unknown]} Column */
  /** @type {(...column: Column) => Column[]} */
  const ifAnyRowHas = (header, cell) => (rows.some(cell) ? [[header, cell]] : []);
  /** @type {Column[]} */
  const columns = [
    ["pupils-name", ({ handIn }) => asText(handIn.name)],
    ...ifAnyRowHas("folder", ({ folder }) => asText(folder)),
    ["handed-in", ({ handIn }) => dateAndTime(handIn.time)],
    ["which-hand-in", ({ nth }) => nth],
    ["is-the-latest", ({ nth, of }) => Number(nth === of)],
    ["solved-tasks", (row) => countIn(row, "solved")],
    ...ifAnyRowHas("grade-undecided", (row) => countIn(row, "undecided")),
    ["tasks", () => tasks.length],
    ...tasks.map(
      /** @returns {Column} */
      (_, index) => [{ id: "task-number", number: index + 1 }, ({ marks }) => points[marks[index].grade]],
    ),
  ];
  const fields = columns.map(([header]) => say(header));
  const data = rows.map((row) => columns.map(([, cell]) => cell(row)));
  // Excel needs the byte order mark to read anything but ASCII.
  return `\ufeff${Papa.unparse({ fields: fields.map(withoutIsolates), data }, { delimiter, quotes: [true] })}\r\n`;
}
