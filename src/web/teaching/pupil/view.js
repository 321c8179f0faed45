// What the pupil sees.

/** @import { Bin } from "../../storage/bin-view.js" */
/** @import { Sheet, Task } from "../formats/sheet.js" */
/** @import { Work } from "../formats/work.js" */
/** @import { Pupil } from "./index.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { binView, undoView } from "../../storage/bin-view.js";
import { ignoringDoubleClick } from "../../storage/double-click.js";
import { LONGEST_NAME } from "../formats/hand-in.js";
import { isBlank, readWork } from "../formats/work.js";
import { button, copyField, fieldOf, fileButton, languageMenu, warning } from "../pieces.js";
import { pageAddress, say, words } from "../i18n.js";
import { Progress } from "./progress.js";

/** @param {Progress} progress */
const solvedOf = ({ solved, tasks }) => say({ id: "solved-of", solved, count: tasks.length });

/**
 * Tells one piece of stored work from another.
 * @param {Sheet} sheet
 * @param {Work} work
 */
export const summaryOf = (sheet, work) =>
  `${work.name.trim() || say("without-a-name")} · ${solvedOf(new Progress(sheet, work))}`;

/**
 * @param {Pupil} pupil
 * @param {() => void} [restored]
 * @returns {Bin<string>[]}
 */
function binsOf(pupil, restored) {
  const { saved, progress } = pupil;
  if (!saved) return [];
  /** @type {Bin<string>["titleOf"]} */
  const titleOf = (item) => {
    const work = saved.owns(item) ? readWork(item.value) : undefined;
    return work && !isBlank(work) ? summaryOf(progress.sheet, work) : undefined;
  };
  return [{ store: saved.store, titleOf, restore: (item) => (restored?.(), pupil.restore(item)) }];
}

/** @param {Pupil} pupil */
const pageOf = (pupil) => ({ html, words, changed: () => pupil.show() });

/**
 * @param {Pupil} pupil
 * @param {() => void} [entered]
 */
function nameField(pupil, entered) {
  return html`<label><b>${say("your-name")}</b>
    <input maxlength=${LONGEST_NAME} autocomplete="off" dir="auto" .value=${live(pupil.progress.work.name)}
      @input=${(/** @type {Event} */ event) => pupil.rename(fieldOf(event).value)}
      @keydown=${(/** @type {KeyboardEvent} */ { key, isComposing }) => key === "Enter" && !isComposing && entered?.()} />
  </label>`;
}

/** @param {Pupil} pupil */
function steps(pupil) {
  const { tasks, isSolved, work } = pupil.progress;
  /** @param {number} place */
  const current = (place) => (place === work.place ? "step" : nothing);
  const step = (/** @type {Task} */ task, /** @type {number} */ place) => {
    const label = say({ id: isSolved(task) ? "task-number-solved" : "task-number", number: place + 1 });
    return html`<button aria-label=${label} aria-current=${current(place)} ?data-solved=${isSolved(task)}
      @click=${() => pupil.goTo(place)}>${place + 1}</button>`;
  };
  return html`<nav class="steps" aria-label=${say("tasks")}>
    ${tasks.map(step)}
    <button aria-current=${current(tasks.length)} @click=${() => pupil.goTo(tasks.length)}>${say("hand-in")}</button>
  </nav>`;
}

/**
 * @param {Pupil} pupil
 * @param {Task} task
 */
function taskPage(pupil, task) {
  const { tasks, isSolved, work } = pupil.progress;
  const isLast = work.place + 1 === tasks.length;
  const heading = html`<h2 tabindex="-1">${say({ id: "task-of", number: work.place + 1, count: tasks.length })}</h2>`;
  return html`${pupil.desk.taskView(task, heading)}
    <footer>${button(isLast ? "to-the-hand-in" : "next-task", () => pupil.goTo(work.place + 1), { class: isSolved(task) ? "primary" : "" })}</footer>`;
}

/** @param {Pupil} pupil */
function fileAndCode(pupil) {
  const { code } = pupil;
  const { lostBoards } = pupil.progress;
  return html`${nameField(pupil)}
    ${lostBoards.length ? html`<p class="doubt">${say({ id: "boards-lost", numbers: words.list(lostBoards.map(String)) })}</p>` : nothing}
    <p>${say("hand-in-help")} ${pupil.saved?.platform ? nothing : say("sends-nothing")} ${code ? nothing : say("code-needs-a-name")}</p>
    <div class="row">${button("save-as-a-file", () => pupil.saveFile(), { class: "primary" })}</div>
    ${code && copyField("code", "copy-code", code)}`;
}

/** @param {Pupil} pupil */
function handInPage(pupil) {
  const { note } = pupil;
  const platform = pupil.saved?.platform;
  const { tasks, isSolved } = pupil.progress;
  const open = tasks.flatMap((task, place) => (isSolved(task) ? [] : [String(place + 1)]));
  const finish = html`${platform?.problem ? nothing : html`<p>${say("platform-help")}</p>`}
    <div class="row">${button("finish", () => pupil.finish(), { class: platform?.problem ? "" : "primary" })}</div>`;
  return html`<main class="hand-in">
    ${pupil.desk.lastWords()}${pupil.setting.onward?.()}
    <h2 tabindex="-1">${say("hand-in")}</h2>
    <p>${open.length ? say({ id: "still-open", count: open.length, numbers: words.list(open.map(String)) }) : say("all-solved")}</p>
    ${platform && platform.problem !== "platform-keeps-nothing" ? finish : nothing}
    ${!platform || platform.problem ? fileAndCode(pupil) : nothing}
    <p role="status"><b>${note && say(note)}</b></p>
    ${
      platform
        ? nothing
        : html`<hr /><p class="quiet">${say("other-tablet")}</p>
            <div class="row">${fileButton("go-on-from-a-file", ([file]) => pupil.goOnFrom(file))}</div>`
    }
    ${binView(pageOf(pupil), binsOf(pupil))}
  </main>`;
}

/** The hand-in has a field of its own for the name. @param {Pupil} pupil */
function questionView(pupil) {
  const name = pupil.progress.work.name.trim();
  const answer = () => pupil.answerQuestion();
  if (pupil.question === "whose") {
    return html`<div class="row doubt">
      <b>${say(name ? { id: "whose-work", name } : "nameless-work")}</b>
      ${button("that-is-me", ignoringDoubleClick(answer))}${button(
        "someone-else",
        ignoringDoubleClick(() => pupil.offerNextPupil()),
      )}
    </div>`;
  }
  return pupil.question === "name" && pupil.task
    ? html`<div class="naming">${nameField(pupil, answer)}${button("done", ignoringDoubleClick(answer))}</div>`
    : nothing;
}

/**
 * Whoever comes back to a tablet finds their own work here, too.
 * @param {Pupil} pupil
 * @param {() => void} close
 * @param {() => void} changed
 */
export function nextPupilView(pupil, close, changed) {
  const startAfresh = ignoringDoubleClick(() => (close(), pupil.startAfresh()));
  return html`<h2>${say("start-afresh")}</h2>
    <p>${say("afresh-deletes")}</p>
    <div class="row">${button("cancel", close)}${button("delete-and-go-on", startAfresh, { class: "danger" })}</div>
    ${binView({ html, words, changed: () => (changed(), pupil.show()) }, binsOf(pupil, close))}`;
}

/** @param {Pupil} pupil */
export function pupilView(pupil) {
  const { task, saved, progress } = pupil;
  const { leave, leadsHome, banner } = pupil.setting;
  const isShared = saved && !saved.platform;
  return html`<div class="pupil ${pupil.desk.layout}">
    <header>
      ${leadsHome ? html`<a href=${pageAddress("index")} title="Game of Life"><img src="icon.svg" alt="Game of Life" width="24" height="24" /></a>` : nothing}
      <h1 dir="auto">${progress.sheet.title || say("tasks")}</h1>
      <div class="standing">
        ${isShared ? html`<bdi>${progress.work.name}</bdi>` : nothing}
        <p class="solved" role="status">${solvedOf(progress)}</p>
      </div>
      ${leave ? button("end-the-trial", leave) : languageMenu(() => pupil.languageChanged())}
      ${
        isShared
          ? button(
              "start-afresh",
              ignoringDoubleClick(() => pupil.offerNextPupil()),
            )
          : nothing
      }
    </header>
    <aside class="notes">
      ${banner?.(pupil)}${warning(saved?.warning)}${pupil.offersUndo ? undoView(pageOf(pupil), binsOf(pupil)) : nothing}
      ${questionView(pupil)}
    </aside>
    ${steps(pupil)}
    ${task ? taskPage(pupil, task) : handInPage(pupil)}
  </div>`;
}
