// Writes a class's grades as CSV for a spreadsheet.

/** @import { Label, Message } from "messages" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { Gradebook, Row } from "./gradebook.js" */

import Papa from "papaparse";
import { removeDirectionMarks } from "../../locales/direction.js";
import { isQuestion, sumPoints, usesPoints } from "../formats/items.js";
import { readNumbers } from "../formats/numbers.js";
import { formatAnswer } from "../formats/questions.js";
import { countGrades, getEarnedPoints, sumEarnedPoints } from "./gradebook.js";

/** @typedef {[header: Label | Message, getCell: (row: Row) => unknown]} Column */

/** Adds apostrophes, so that a spreadsheet takes no part of a text for a formula, a number or a date. @param {string} original */
function escapeForSpreadsheet(original) {
  const text = original.replace(/[\s\p{Cc}]+/gu, " ");
  const escaped = /^\P{L}/u.test(text) ? `'${text}` : text;
  // A spreadsheet that expects the other separator begins a new cell after a comma or a semicolon.
  return escaped.replace(/([,;] ?)(?=[=+\-@])/g, "$1'");
}

/** Swedish dates are `2026-01-31 14:05`, which spreadsheets read in every language. @param {number} time */
const formatLocalTime = (time) => new Date(time).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });

/** @type {(gradebook: Gradebook, say: Translator["say"], delimiter: string) => string} */
export function writeGradesCsv({ rows, tasks }, say, delimiter) {
  /** @type {Record<string, string>} */
  const notes = {
    ...{ missing: "", undecided: "?", unread: "?" },
    outdated: removeDirectionMarks(say("grade-outdated")),
    reworded: removeDirectionMarks(say("grade-reworded")),
  };
  /** Spreadsheets that separate columns by semicolons have a decimal comma. @param {number} number */
  const formatNumber = (number) => (delimiter === ";" ? String(number).replace(".", ",") : number);
  /** Leaves a column out if it is empty or 0 in every row. @type {(...column: Column) => Column[]} */
  const optionalColumn = (header, getCell) => (rows.some(getCell) ? [[header, getCell]] : []);
  /** @type {(index: number) => Column} */
  const taskColumn = (index) => [
    { id: "task-number", number: index + 1 },
    ({ results }) => notes[results[index].grade] ?? formatNumber(getEarnedPoints(results[index], tasks[index])),
  ];
  /** @type {Column[]} */
  const pointColumns = [
    ["points", (row) => formatNumber(sumEarnedPoints(row, tasks))],
    ["possible-points", () => sumPoints(tasks)],
  ];
  /** @type {(task: (typeof tasks)[number], index: number) => Column[]} */
  const answerColumns = (task, index) => {
    if (!isQuestion(task)) return [];
    /** @param {Row} row */
    const getCell = ({ results }) => {
      const text = formatAnswer(task, results[index].answer?.text);
      const numbers = task.type === "number" ? readNumbers(text) : [];
      return numbers.length === 1 ? formatNumber(numbers[0]) : escapeForSpreadsheet(text);
    };
    return [[{ id: "answer-to-task", number: index + 1 }, getCell]];
  };
  /** @type {Column[]} */
  const columns = [
    ["pupil-name", ({ handIn }) => escapeForSpreadsheet(handIn.name)],
    ...optionalColumn("folder", ({ folder }) => escapeForSpreadsheet(folder)),
    ["handed-in", ({ handIn }) => formatLocalTime(handIn.time)],
    ["hand-in-number", ({ handInNumber }) => handInNumber],
    ["is-latest", ({ handInNumber, handInCount }) => Number(handInNumber === handInCount)],
    ...(usesPoints(tasks) ? pointColumns : []),
    ...optionalColumn("grade-unread", (row) => countGrades(row, "unread")),
    ["solved-tasks", (row) => countGrades(row, "solved")],
    ...optionalColumn("grade-undecided", (row) => countGrades(row, "undecided")),
    ["tasks", () => tasks.length],
    ...tasks.map((_, index) => taskColumn(index)),
    ...tasks.flatMap(answerColumns),
  ];
  const fields = columns.map(([header]) => removeDirectionMarks(say(header)));
  const data = rows.map((row) => columns.map(([, getCell]) => getCell(row)));
  // Excel needs the byte order mark to read anything but ASCII.
  return `\ufeff${Papa.unparse({ fields, data }, { delimiter, quotes: [true] })}\r\n`;
}
