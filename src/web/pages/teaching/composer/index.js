// tasks.html for the teacher: the list of sheets, or the one that `#edit=` names.

/** @import { Label, Message } from "messages" */
/** @import { Sheet } from "../formats/sheet.js" */
/** @import { Kept } from "../shelf.js" */

import { html, nothing, render } from "lit-html";
import { course } from "../course.js";
import { textsIn } from "../formats/files.js";
import { findSheet, freshId, MOST, tasksOf } from "../formats/sheet.js";
import { messageOf, Trouble } from "../formats/trouble.js";
import { button, fileButton, takeDrops, warning } from "../pieces.js";
import { discard, keep, keptSheet, keptSheets, unstored, watchShelf } from "../shelf.js";
import { askedLanguage, moment, say, words } from "../speech.js";
import { teacherHeader } from "../teacher-header.js";
import { COURSE_ANSWERS } from "./course-answers.js";
import { Editor } from "./editor.js";
import { editorView } from "./editor-view.js";
import { goalOf } from "./review.js";

const openKey = () => /[#&]edit=(\w+)/.exec(location.hash)?.[1];

/** @param {string} [key] without one, the list's */
const address = (key) =>
  `#${[key && `edit=${key}`, askedLanguage() && `lang=${words.language}`].filter(Boolean).join("&")}`;

/** @param {Sheet} sheet */
function add(sheet) {
  const key = freshId(10);
  keep({ key, changed: Date.now(), sheet });
  return key;
}

export class Composer {
  /** @type {Editor | undefined} */
  #editor;
  /** @type {Kept | undefined} */
  #deleted;
  /** @type {Label | Message | undefined} */
  #trouble;

  start() {
    addEventListener("hashchange", () => openKey() !== this.#editor?.key && this.#follow());
    addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());
    watchShelf((key) => (key === this.#editor?.key ? this.#follow() : this.show()));
    takeDrops(([file]) => this.#openFile(file));
    this.#follow();
  }

  #follow() {
    const kept = keptSheet(openKey() ?? "");
    this.#editor = kept && new Editor(kept, () => this.show());
    this.#trouble = undefined;
    this.show();
    document.querySelector("h1")?.focus();
  }

  show() {
    const editor = this.#editor;
    document.title = `${editor?.sheet.title || say("my-sheets")} · Game of Life`;
    render(
      html`${teacherHeader("tasks", () => (editor?.review(), this.show()))}
        <main class="page">
          ${warning(unstored.size ? "sheet-not-stored" : undefined)} ${warning(this.#trouble)}
          ${editor ? editorView(editor, address()) : this.#list()}
        </main>`,
      document.body,
    );
  }

  /** @param {Omit<Sheet, "id">} content */
  #create(content) {
    location.hash = address(add({ ...content, id: freshId(10) }));
  }

  #createFromTheCourse() {
    const sheet = course(words);
    tasksOf(sheet).forEach((task) => (task.model = COURSE_ANSWERS[task.id]));
    this.#create(sheet);
  }

  /**
   * It never replaces a sheet. Its id stays, so that hand-ins still belong to it.
   * @param {File} file
   */
  async #openFile(file) {
    try {
      const [found] = await textsIn(file);
      if ("trouble" in found) throw new Trouble(found.trouble);
      const sheet = await findSheet(found.text);
      if (!sheet) throw new Trouble("not-a-sheet");
      // The form reads only the core's own spelling, and a file may have been edited by hand.
      tasksOf(sheet).forEach((task) => (task.goal = goalOf(task).spelling ?? task.goal));
      const twin = keptSheets().sheets.find((kept) => JSON.stringify(kept.sheet) === JSON.stringify(sheet));
      location.hash = address(twin?.key ?? add(sheet));
    } catch (error) {
      this.#trouble = { id: "with-the-file", name: file.name, cause: say(messageOf(error)) };
      this.show();
    }
  }

  /** @param {Kept} kept */
  #card(kept) {
    const { key, changed, sheet } = kept;
    const title = sheet.title || say("untitled-sheet");
    const duplicate = () => {
      add({ ...sheet, id: freshId(10), title: say({ id: "copy-of", title }).slice(0, MOST.title) });
      this.show();
    };
    const remove = () => {
      discard((this.#deleted = kept).key);
      this.show();
      /** @type {HTMLElement} */ (document.querySelector(".undo button")).focus();
    };
    return html`<li>
      <a href=${address(key)}><b dir="auto">${title}</b>
        <span class="quiet">${say({ id: "task-count", count: tasksOf(sheet).length })} · ${moment(changed)}</span></a>
      ${button("duplicate", duplicate)}${button("delete", remove)}
    </li>`;
  }

  #list() {
    const [{ sheets, unreadable }, deleted] = [keptSheets(), this.#deleted];
    const bringBack = (/** @type {Kept} */ kept) => {
      keep(kept);
      this.#deleted = undefined;
      this.show();
    };
    return html`<h1 tabindex="-1">${say("my-sheets")}</h1>
      <p>${say("composer-help")}</p>
      <div class="row">
        ${button("new-sheet", () => this.#create({ title: "", lang: words.language, items: [] }), { class: "primary" })}
        ${button("from-the-course", () => this.#createFromTheCourse())}
        ${fileButton("open-a-sheet", ([file]) => this.#openFile(file))}
      </div>
      ${warning(unreadable ? { id: "sheets-unreadable", count: unreadable } : undefined)}
      ${
        deleted &&
        html`<p class="undo" role="status">${say({ id: "board-deleted", title: deleted.sheet.title || say("untitled-sheet") })}
          ${button("undo", () => bringBack(deleted))}</p>`
      }
      <ul class="cards">${sheets.map((kept) => this.#card(kept))}</ul>
      ${sheets.length ? html`<p class="quiet">${say("sheets-help")}</p>` : nothing}`;
  }
}
