// Writes the population chart, an experiment's trials and a soup search's objects as CSV.

/** @import { Export } from "../../generated/bridge.js" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { Session } from "../wasm/session.js" */

import { removeDirectionMarks } from "../../locales/direction.js";
import { describeObject } from "../../ui/analysis/census-object.js";
import { regionalSeparator } from "./csv.js";

/**
 * Nothing is quoted, because the cells are numbers and our own messages, and none of those holds a separator.
 * @param {Translator} translator
 * @param {"series-header" | "experiment-header" | "search-header"} header
 * @param {(number | string | null)[][]} rows
 * @param {string} separator
 */
function toCsv({ say, language }, header, rows, separator) {
  const lines = [say(header).split(say("csv-separator")), ...rows].map((row) => row.join(separator));
  // Excel needs the byte order mark to read anything but ASCII.
  return `${language === "en" ? "" : "\ufeff"}${removeDirectionMarks(lines.join("\r\n"))}\r\n`;
}

/**
 * If the table skips generations, a last row says so.
 * @type {(session: Session, table: Extract<Export, { kind: "table" }>, separator?: string) => string}
 */
export function populationCsv({ translator }, { rows, generations }, separator = translator.say("csv-separator")) {
  const isThinned = rows.length < generations;
  const note = isThinned ? [[translator.say({ id: "thinned", listed: rows.length, all: generations })]] : [];
  return toCsv(translator, "series-header", [...rows, ...note], separator);
}

/** @param {Session} session */
export function experimentCsv(session) {
  return toCsv(session.translator, "experiment-header", session.query("trials", null), regionalSeparator());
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
  return toCsv(translator, "search-header", rows, separator);
}
