// tasks.html for the teacher: the list of sheets, or the one that `#edit=` names.

/** @import { Label, Message } from "messages" */
/** @import { Sheet } from "../formats/sheet.js" */
/** @import { Bin } from "../../storage/bin-view.js" */
/** @import { Stores } from "./sheet-editor.js" */

import { html, nothing, render } from "lit-html";
import { binView, undoView } from "../../storage/bin-view.js";
import { ignoringDoubleClick } from "../../storage/double-click.js";
import { Store } from "../../storage/store.js";
import { course } from "../course/sheet.js";
import { textsIn } from "../formats/dropped-files.js";
import { findSheet, freshId, MOST, tasksOf, writeSheetFile } from "../formats/sheet.js";
import { messageOf, UserError } from "../formats/user-error.js";
import { sheetIn, sheetsIn } from "./my-sheets.js";
import { button, fileButton, takeDrops, warning } from "../pieces.js";
import { askedLanguage, moment, say, words } from "../i18n.js";
import { teacherHeader } from "../shared/teacher-header.js";
import { COURSE_ANSWERS } from "../course/answers.js";
import { Editor } from "./sheet-editor.js";
import { editorView } from "./sheet-editor-view.js";
import { goalOf } from "./review.js";

const openKey = () => /[#&]edit=(\w+)/.exec(location.hash)?.[1];

/** @param {string} [key] without one, the list's */
const address = (key) =>
  `#${[key && `edit=${key}`, askedLanguage() && `lang=${words.language}`].filter(Boolean).join("&")}`;

export class Composer {
  /** @type {Editor | undefined} */
  #editor;
  /** @type {Label | Message | undefined} */
  #trouble;
  #stores;

  /** @param {Stores} stores */
  constructor(stores) {
    this.#stores = stores;
  }

  static async open() {
    return new Composer({ sheets: await Store.open("sheet"), parts: await Store.open("sheet-item") });
  }

  start() {
    const { sheets, parts } = this.#stores;
    addEventListener("hashchange", () => openKey() !== this.#editor?.key && this.#follow());
    sheets.askBeforeLeaving();
    sheets.onChange = () => (this.#editor && sheets.hasChanged(this.#editor.key) ? this.#follow() : this.show());
    parts.onChange = () => this.show();
    takeDrops(([file]) => this.#openFile(file));
    this.#follow();
  }

  #follow() {
    const key = openKey() ?? "";
    const item = this.#stores.sheets.find(key);
    const sheet = item && sheetIn(item);
    if (sheet) this.#stores.sheets.get(key);
    this.#editor = sheet && new Editor(key, structuredClone(sheet), this.#stores, () => this.show());
    this.#trouble = undefined;
    this.show();
    document.querySelector("h1")?.focus();
  }

  show() {
    const editor = this.#editor;
    const { isRefused, isUnreadable } = this.#stores.sheets;
    document.title = `${editor?.sheet.title || say("my-sheets")} · Game of Life`;
    render(
      html`${teacherHeader("tasks", () => (editor?.review(), this.show()))}
        <main class="page">
          ${warning(isRefused ? "sheet-not-stored" : isUnreadable ? "storage-unreadable" : undefined)} ${warning(this.#trouble)}
          ${editor ? editorView(editor, address()) : this.#list()}
        </main>`,
      document.body,
    );
  }

  /** @param {Sheet} sheet */
  #add(sheet) {
    const key = freshId(10);
    this.#stores.sheets.put(key, writeSheetFile(sheet));
    return key;
  }

  /** @param {Omit<Sheet, "id">} content */
  #create(content) {
    location.hash = address(this.#add({ ...content, id: freshId(10) }));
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
      if ("trouble" in found) throw new UserError(found.trouble);
      const sheet = await findSheet(found.text);
      if (!sheet) throw new UserError("not-a-sheet");
      // The form reads only the core's own spelling, and a file may have been edited by hand.
      tasksOf(sheet).forEach((task) => (task.goal = goalOf(task).spelling ?? task.goal));
      const twin = sheetsIn(this.#stores.sheets).find((kept) => JSON.stringify(kept.sheet) === JSON.stringify(sheet));
      location.hash = address(twin?.key ?? this.#add(sheet));
    } catch (error) {
      this.#trouble = { id: "with-the-file", name: file.name, cause: say(messageOf(error)) };
      this.show();
    }
  }

  /** @param {ReturnType<typeof sheetsIn>[number]} kept */
  #card({ key, changed, sheet }) {
    const title = sheet.title || say("untitled-sheet");
    const duplicate = () => {
      this.#add({ ...sheet, id: freshId(10), title: say({ id: "copy-of", title }).slice(0, MOST.title) });
      this.show();
    };
    const remove = () => {
      this.#stores.sheets.remove(key);
      this.show();
      /** @type {HTMLElement} */ (document.querySelector(".undo button")).focus();
    };
    return html`<li>
      <a href=${address(key)}><b dir="auto">${title}</b>
        <span class="quiet">${say({ id: "task-count", count: tasksOf(sheet).length })} · ${moment(changed)}</span></a>
      ${button("duplicate", ignoringDoubleClick(duplicate))}${button("delete", ignoringDoubleClick(remove))}
    </li>`;
  }

  /** A sheet that is deleted for good takes its part of the bin along. */
  #purgeOrphans() {
    const { sheets, parts } = this.#stores;
    const keys = new Set([...sheets.items, ...sheets.bin].map(({ key }) => key));
    parts.purge(parts.bin.filter(({ value }) => !keys.has(value.sheetKey)));
    this.show();
  }

  #list() {
    const store = this.#stores.sheets;
    const sheets = sheetsIn(store);
    const unreadable = store.items.length - sheets.length;
    const page = { html, words, changed: () => this.#purgeOrphans() };
    /** @type {Bin<string>} */
    const bin = {
      store,
      titleOf: (item) => sheetIn(item)?.title || say("untitled-sheet"),
      restore: (item) => (store.restore(item), this.show()),
    };
    return html`<h1 tabindex="-1">${say("my-sheets")}</h1>
      <p>${say("composer-help")}</p>
      <div class="row">
        ${button(
          "new-sheet",
          ignoringDoubleClick(() => this.#create({ title: "", lang: words.language, items: [] })),
          { class: "primary" },
        )}
        ${button(
          "from-the-course",
          ignoringDoubleClick(() => this.#createFromTheCourse()),
        )}
        ${fileButton("open-a-sheet", ([file]) => this.#openFile(file))}
      </div>
      ${warning(unreadable ? { id: "sheets-unreadable", count: unreadable } : undefined)}
      ${undoView(page, [bin])}
      <ul class="cards">${sheets.map((kept) => this.#card(kept))}</ul>
      ${sheets.length ? html`<p class="quiet">${say("sheets-help")}</p>` : nothing} ${binView(page, [bin])}`;
  }
}
