// What marks.html shows.

/** @import { Label } from "messages" */
/** @import { Bin } from "../../storage/bin-view.js" */
/** @import { Gradebook } from "./gradebook.js" */
/** @import { Marks, SavedClass } from "./page.js" */

import { html, nothing } from "lit-html";
import { binView, undoView } from "../../storage/bin-view.js";
import { ignoringDoubleClick } from "../../storage/double-click.js";
import { button, fieldOf, fileButton, save } from "../pieces.js";
import { moment, pageAddress, readGoal, say, words } from "../i18n.js";
import { teacherHeader } from "../shared/teacher-header.js";
import { marksCsv } from "./csv.js";
import { table } from "./table.js";

/** @param {Marks} marks */
function intake(marks) {
  /** @param {Event} event */
  const takePasted = (event) => {
    const field = /** @type {HTMLTextAreaElement} */ (fieldOf(event).closest(".intake")?.querySelector("textarea"));
    if (field.value.trim()) marks.addPasted(field.value);
    field.value = "";
  };
  return html`<div class="intake">
    <div><p>${say("drop-here")}</p>${fileButton("choose-files", (files) => marks.addFiles(files), { multiple: true, class: "primary" })}</div>
    <div>
      <label>${say("paste-codes")}<textarea rows="2" spellcheck="false"></textarea></label>
      ${button("add-codes", takePasted)}
    </div>
  </div>`;
}

/** @param {Marks} marks */
function state({ pile, gradebook, isReading }) {
  const [first] = pile.handIns.values();
  if (isReading) return say("reading-files");
  if (!gradebook)
    return first ? say({ id: "sheet-is-missing", count: pile.handIns.size, title: first.handIn.title }) : "";
  const [{ rows }, waiting, undecided] = [gradebook, gradebook.count("waiting"), gradebook.count("undecided")];
  if (!rows.length) return say("hand-ins-are-missing");
  if (gradebook.count("unrun") && !waiting) return say({ id: "some-unrun", count: gradebook.count("unrun") });
  if (undecided && !waiting) return say({ id: "some-undecided", count: undecided });
  return say(waiting ? { id: "still-marking", count: waiting } : { id: "all-marked", count: rows.length });
}

/** @param {Marks} marks */
function skipped(marks) {
  const { pile, unusable } = marks;
  const all = [...pile.skipped, ...unusable];
  if (!all.length) return nothing;
  return html`<section class="warning" role="alert">
    <div class="row spread"><b>${say({ id: "skipped", count: all.length })}</b>${pile.skipped.length ? button("close", () => ((pile.skipped = []), marks.show())) : nothing}</div>
    <ul tabindex="0">${all.map(({ source, cause }) => html`<li><bdi>${source}</bdi>: ${say(cause)}</li>`)}</ul>
  </section>`;
}

/** @param {Marks} marks */
function sheetChoice(marks) {
  const { chosen, others = [] } = marks.sheets ?? {};
  const total = marks.pile.handIns.size;
  /** @type {(fit: { exact: unknown[] }) => unknown} */
  const fit = ({ exact }) => (total ? say({ id: "made-on-this-sheet", count: exact.length, total }) : nothing);
  const from =
    chosen &&
    html`<p class="quiet">${say({ id: "sheet-from", source: chosen.source })}${others.length && total ? html` · ${fit(chosen)}` : nothing}</p>`;
  if (!others.length) return from;
  return html`${from}
    <section class="doubt other-sheets">
      <b>${say("other-sheets")}</b>
      <ul>${others.map(
        (other) => html`<li class="row spread">
          <span><bdi>${other.sheet.title || say("untitled-sheet")}</bdi> · <bdi>${typeof other.source === "string" ? other.source : say(other.source)}</bdi><br /><span class="quiet">${fit(other)}</span></span>
          ${button(
            "mark-by-this-sheet",
            ignoringDoubleClick(() => marks.choose(other.key)),
          )}
        </li>`,
      )}</ul>
    </section>`;
}

/** @param {Marks} marks */
function separatorChoice(marks) {
  /** @type {(separator: string, label: Label) => unknown} */
  const option = (separator, label) =>
    html`<option value=${separator} .selected=${separator === marks.separator}>${say(label)}</option>`;
  return html`<select aria-label=${say("csv-separator-choice")} @change=${(/** @type {Event} */ event) => marks.separateBy(fieldOf(event).value)}>
    ${option(",", "csv-with-commas")}${option(";", "csv-with-semicolons")}
  </select>`;
}

/** @param {Gradebook} gradebook */
function hardTasks({ tallies }) {
  const hardestFirst = tallies.sort((one, other) => one.share - other.share || other.checks - one.checks);
  return html`<h2>${say("hardest-first")}</h2>
    <ol class="hard">${hardestFirst.map(
      ({ task, number, solved, tried, count, share, checks }) => html`<li>
        <span><b>${say({ id: "task-number", number })}</b> <span dir="auto">${task.task || readGoal(task.goal).sentence}</span></span>
        <span><progress value=${share} aria-hidden="true"></progress>
          ${say({ id: "task-tally", solved, count, tried, checks: words.decimal(Math.round(checks * 10) / 10) })}</span>
      </li>`,
    )}</ol>`;
}

/**
 * @param {Gradebook} gradebook
 * @param {number} shownRows
 */
function results(gradebook, shownRows) {
  const revised = gradebook.revisedTasks;
  return html`${revised.length ? html`<p class="doubt">${say({ id: "terms-changed", numbers: words.list(revised.map(String)) })}</p>` : nothing}
    ${table(gradebook, shownRows)}
    ${gradebook.count("unrun") ? nothing : hardTasks(gradebook)}`;
}

/**
 * @param {Marks} marks
 * @param {Bin<SavedClass>} bin
 */
function otherClasses({ classes, key }, { titleOf }) {
  const others = classes.items.filter((item) => item.key !== key && titleOf(item));
  if (!others.length) return nothing;
  return html`<h2 class="screen-only">${say("other-classes")}</h2>
    <ul class="cards screen-only">${others.map(
      (item) => html`<li><a href=${pageAddress("marks", `class=${item.key}`)}><b dir="auto">${titleOf(item)}</b>
        <span class="quiet">${moment(item.time)}</span></a></li>`,
    )}</ul>`;
}

/** @param {Marks} marks */
export function marksView(marks) {
  const { gradebook, pile } = marks;
  const title = gradebook && (gradebook.sheet.title || say("untitled-sheet"));
  const hasRows = gradebook && gradebook.rows.length > 0;
  const saveCsv = () =>
    gradebook && save(marksCsv(gradebook, say, marks.separator), [String(title), say("class-marks")], "csv");
  const unrun = gradebook?.count("unrun");
  const mainButton = (/** @type {Gradebook} */ book) =>
    button(unrun ? "run-and-mark" : "download-csv", unrun ? () => marks.runAndMark() : saveCsv, {
      class: "primary",
      idle: marks.isReading || book.count("waiting") > 0,
    });
  const isUsed = gradebook || pile.sheets.length || pile.handIns.size || pile.skipped.length;
  const page = { html, words, changed: () => marks.show() };
  /** @type {Bin<SavedClass>} */
  const bin = {
    store: marks.classes,
    titleOf: ({ value }) =>
      value.version === 1
        ? say({ id: "class-in-the-bin", title: value.title || say("untitled-sheet"), count: value.codes.length })
        : undefined,
    restore: (binned) => marks.restore(binned),
  };
  return html`${teacherHeader("marks", () => marks.show())}
    <main class="page marks">
      <h1>${say("class-marks")}${title && html` · <bdi>${title}</bdi>`}</h1>
      ${sheetChoice(marks)}
      ${hasRows ? nothing : html`<p>${say("class-marks-help")}</p>`} ${intake(marks)} ${skipped(marks)}
      <div class="row spread">
        <p role="status"><b>${state(marks)}</b></p>
        <div class="row">
          ${hasRows && !unrun ? separatorChoice(marks) : nothing}
          ${hasRows ? mainButton(gradebook) : nothing}
          ${gradebook?.canDecideMore ? button("mark-further", () => marks.mark()) : nothing}
          ${
            isUsed
              ? button(
                  "another-class",
                  ignoringDoubleClick(() => marks.clear()),
                )
              : nothing
          }
        </div>
      </div>
      ${undoView(page, [bin])} ${hasRows ? results(gradebook, marks.shownRows) : nothing}
      ${hasRows ? html`<p class="quiet screen-only">${say(marks.classes.isRefused ? "marks-not-kept" : "marks-are-kept")}</p>` : nothing}
      ${otherClasses(marks, bin)} ${binView(page, [bin])}
    </main>`;
}
