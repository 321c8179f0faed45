// A task of code.html: its text and the editor, what the check has found, and the two boards.

/** @import { CodeDesk } from "./code-editor.js" */

import { html, nothing } from "lit-html";
import { button, copyField, openDialog, save, translatable, warning } from "../../pieces.js";
import { say } from "../../i18n.js";
import { writeFile, writeLink } from "../formats.js";
import { FUNCTIONS } from "../functions.js";
import { LESSONS } from "../sheet.js";
import { renderComparison } from "../boards/view.js";
import { renderMessage } from "../report/text.js";
import { evidence, findings, gradeOf } from "../verdict.js";

const HEADINGS = /** @type {const} */ ({ solved: "solved", unsolved: "not-solved", undecided: "check-undecided" });

/** A tablet's keyboard hides these two pages deep. */
const SIGNS = "( ) [ ] { } ; = < > + - % ! && ||".split(" ");

/** @param {CodeDesk} desk */
function share({ notebook, place }) {
  const link = `${location.href.split("#")[0]}#${writeLink(notebook.program(place))}`;
  openDialog(
    "share",
    (close) => html`<div class="row spread"><h2>${say("share")}</h2>${button("close", close)}</div>
      <p>${say("program-link-help")}</p>
      ${location.protocol === "file:" ? html`<p class="doubt">${say("program-link-is-local")}</p>` : nothing}
      ${copyField("link", "copy-link", link)}`,
  );
}

/** @param {CodeDesk} desk */
function hintsView(desk) {
  const [{ hints }, shown] = [LESSONS[desk.place], desk.hints[desk.place] ?? 0];
  const hint = (/** @type {(typeof hints)[number]} */ text, /** @type {number} */ index) =>
    html`<p><b>${say({ id: "hint-number", number: index + 1, count: hints.length })}</b> ${translatable(say(text), renderMessage(text))}</p>`;
  return html`<div class="hints" aria-live="polite">${hints.slice(0, shown).map(hint)}</div>`;
}

/** One button, so that it keeps the focus. @param {CodeDesk} desk */
function otherText({ notebook, editor, place }) {
  const [text, solution, fresh] = [notebook.text(place), notebook.solution(place), notebook.start(place)];
  const { startsFrom } = LESSONS[place];
  if (solution !== undefined && solution !== text) return button("back-to-my-solution", () => editor.replace(solution));
  if (text !== fresh || startsFrom === undefined || notebook.typed(startsFrom) === undefined)
    return button("start-again", () => editor.replace(fresh), { idle: text === fresh });
  const copy = notebook.text(startsFrom).replaceAll(FUNCTIONS[startsFrom], FUNCTIONS[place]);
  return button({ id: "copy-earlier-task", number: startsFrom + 1 }, () => editor.replace(copy));
}

/** @param {CodeDesk} desk */
function tools(desk) {
  const { editor, place, hints } = desk;
  const shown = hints[place] ?? 0;
  const showHint = () => {
    hints[place] = shown + 1;
    desk.pupil.show();
    document.querySelector(".hints > :last-child")?.scrollIntoView({ block: "nearest" });
  };
  return html`<div class="signs" dir="ltr" @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}>
      ${SIGNS.map((sign) => html`<button tabindex="-1" @click=${() => editor.type(sign)}>${sign}</button>`)}
    </div>
    ${warning(desk.trouble)}
    <div class="row">
      ${button("check", () => desk.check(), { class: "primary" })}
      ${button("a-hint", showHint, { idle: shown >= LESSONS[place].hints.length })}
      ${button("undo", () => editor.undo(), { idle: !editor.canUndo })} ${otherText(desk)}
      ${button("download", () => save(writeFile(desk.notebook.program(place)), ["life"], "js"))}
      ${button("share", () => share(desk))}
    </div>`;
}

/**
 * For code that came from a link or a file, or was never checked.
 * @param {CodeDesk} desk
 * @param {number} [shown] a task that has its own button
 */
function checkAllButton(desk, shown) {
  const { tasks, isSolved } = desk.pupil.progress;
  if (tasks.every((task, place) => place === shown || isSolved(task) || desk.notebook.typed(place) === undefined))
    return nothing;
  return html`<div>${button(desk.isChecking ? "checking" : "check-all", () => desk.checkAll(), { idle: desk.isChecking })}</div>`;
}

/** @param {CodeDesk} desk */
function verdictView(desk) {
  const { result, isChecking, place, pupil } = desk;
  // The last one stays while the next is made, so that the boards below do not jump.
  const report = result?.report;
  const heading = result?.isStale ? "report-outdated" : report ? HEADINGS[gradeOf(report)] : "checking";
  const grade = report ? gradeOf(report) : nothing;
  const buildsOn = report?.unsolvedDependency;
  return html`<section class="verdict" data-verdict=${grade} ?data-stale=${isChecking || result?.isStale}>
    <div role="status">${
      report
        ? html`<h3>${say(isChecking ? "checking" : heading)}</h3>${findings(report, place)}`
        : html`<p class="quiet">${isChecking ? say("checking") : renderMessage("check-help")}</p>`
    }</div>
    ${buildsOn === undefined ? nothing : html`<div>${button({ id: "task-number", number: buildsOn + 1 }, () => pupil.goTo(buildsOn))}</div>`}
    ${report ? evidence(report, place) : checkAllButton(desk, place)}
  </section>`;
}

/**
 * @param {CodeDesk} desk
 * @param {unknown} heading
 */
export function deskView(desk, heading) {
  const { place, editor, comparison } = desk;
  const { title, text } = LESSONS[place];
  return html`<main class="code-page">
    <section class="writing">
      <div class="row">${heading}<h3>${say(title)}</h3></div>
      <p class="prose">${translatable(say(text), renderMessage(text))}</p>
      <span id="editor-label" hidden>${say("your-code")}</span>
      <div dir="ltr">${editor.element}</div>
      ${tools(desk)}
      <p class="keys quiet">${say("editor-keys")}</p>
      ${hintsView(desk)}
    </section>
    ${verdictView(desk)} ${renderComparison(comparison)}
  </main>`;
}

export const lastWordsView = (/** @type {CodeDesk} */ desk) => html`${checkAllButton(desk)}${warning(desk.trouble)}`;
