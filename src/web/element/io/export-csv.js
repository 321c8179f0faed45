// Writes the population chart, an experiment's trials and a soup search's objects as CSV.

/** @import { Export } from "../../generated/bridge.js" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { Session } from "../wasm/session.js" */

import { removeDirectionMarks } from "../../locales/direction.js";
import { describeObject } from "../../ui/analysis/census-object.js";
import { regionalSeparator } from "./csv.js";

/** @type {(translator: Translator, id: "series-header" | "experiment-header" | "search-header") => string[]} */
const readHeader = ({ say }, id) => say(id).split(say("csv-separator"));

/**
 * Nothing is quoted, because the cells are numbers and our own messages, and none of those holds a separator.
 * @param {Translator} translator
 * @param {string[]} header
 * @param {(number | string | null)[][]} rows
 * @param {string} separator
 */
function toCsv({ language }, header, rows, separator) {
  const lines = [header, ...rows].map((row) => row.join(separator));
  // Excel needs the byte order mark to read anything but ASCII.
  return `${language === "en" ? "" : "\ufeff"}${removeDirectionMarks(lines.join("\r\n"))}\r\n`;
}

/**
 * If the table skips generations, a last row says so.
 * @type {(session: Session, table: Extract<Export, { kind: "table" | "state-table" }>, separator?: string) => string}
 */
export function populationCsv({ translator }, table, separator = translator.say("csv-separator")) {
  const { rows, generations } = table;
  const header = readHeader(translator, "series-header");
  if (table.kind === "state-table") {
    // The names from a rule file could hold separators or formulas, so the columns are numbered.
    const states = Array.from({ length: table.states - 1 }, (_, index) => index + 1);
    header.splice(2, Infinity, ...states.map((state) => translator.say({ id: "state-number", state })));
  }
  const isThinned = rows.length < generations;
  const note = isThinned ? [[translator.say({ id: "thinned", listed: rows.length, all: generations })]] : [];
  return toCsv(translator, header, [...rows, ...note], separator);
}

/** @param {Session} session */
export function experimentCsv(session) {
  return toCsv(
    session.translator,
    readHeader(session.translator, "experiment-header"),
    session.query("trials", null),
    regionalSeparator(),
  );
}

/** @param {Session} session */
export function soupSearchCsv(session) {
  const { translator } = session;
  const separator = regionalSeparator();
  /** @param {number | null} percent */
  const format = (percent) => percent?.toFixed(4).replace(".", separator === ";" ? "," : ".") ?? null;
  const rows = session.query("soup-objects", null).map(({ object, percent: share, published, seed }) => {
    return [object.code, describeObject(translator, object, 1), object.count, format(share), format(published), seed];
  });
  return toCsv(translator, readHeader(translator, "search-header"), rows, separator);
}
