// A pupil at work on a sheet: one task at a time, and then the hand-in.

/** @import { Label, Message } from "messages" */
/** @import { Answer } from "../formats/answer.js" */
/** @import { Sheet, Task } from "../formats/sheet.js" */
/** @import { Store, Warn } from "./stores.js" */

import { render } from "lit-html";
import { textsIn } from "../formats/files.js";
import { findCodes, readCode, writeCode } from "../formats/hand-in.js";
import { messageOf, Trouble } from "../formats/trouble.js";
import { ask, save } from "../pieces.js";
import { moment, say } from "../speech.js";
import { Progress } from "./progress.js";
import { pupilView } from "./view.js";

/**
 * Where the tasks are worked on: a board, or an editor.
 * @typedef {object} Desk
 * @property {() => void} open shows the pupil's task anew, or leaves it for the last page
 * @property {() => void} languageChanged
 * @property {(task: Task, answer: Answer) => Promise<boolean>} solves
 * @property {boolean} verifiesUnasked
 * @property {(task: Task, heading: unknown) => unknown} taskView
 * @property {() => unknown} lastWords above the hand-in
 * @property {(text: string) => boolean} [takeFile] if it is of its own kind
 */

/**
 * @typedef {object} Setting
 * @property {() => Sheet} sheet in the page's language, if it has several
 * @property {(warn: Warn) => Store} openStore
 * @property {new (pupil: Pupil) => Desk} Desk
 * @property {() => void} [leave] ends a teacher's trial
 * @property {boolean} [leadsHome] where index.html is sure to lie beside the page
 * @property {() => unknown} [banner] above every page
 * @property {() => unknown} [onward] on the last page
 */

export class Pupil {
  /** The work on screen has a name, and nobody has said yet that it is theirs. */
  asksWhose = false;
  /** Of the store. @type {Label | undefined} */
  trouble;
  /** What came of the last button on the last page. @type {Label | Message | undefined} */
  note;
  /** Of the hand-in, which holds it. */
  time = Date.now();
  #root;
  #sheet;

  /**
   * @param {HTMLElement} root
   * @param {Setting} setting
   */
  constructor(root, setting) {
    this.#root = root;
    this.#sheet = setting.sheet;
    this.setting = setting;
    this.store = setting.openStore((trouble) => this.#warn(trouble));
    this.progress = new Progress(this.#sheet());
    /** @type {Desk} */
    this.desk = new setting.Desk(this);
  }

  async start() {
    this.store.onChange = (work) => {
      const [task, { place }] = [this.task, this.progress.work];
      const before = JSON.stringify(task && this.progress.entry(task));
      this.progress = new Progress(this.#sheet(), work && { ...work, place });
      if (before === JSON.stringify(task && this.progress.entry(task))) this.show();
      else this.#open();
    };
    this.progress = new Progress(this.#sheet(), await this.store.load());
    this.asksWhose = !this.store.complete && Boolean(this.progress.work.name.trim());
    this.#open();
    // A platform hears of the visit at once; a browser's store has nothing new.
    if (this.store.complete && !this.trouble) this.store.save(this.progress);
    if (this.desk.verifiesUnasked) await this.verify();
  }

  /** Nothing on the last page. @returns {Task | undefined} */
  get task() {
    return this.progress.tasks[this.progress.work.place];
  }

  show() {
    render(pupilView(this), this.#root);
  }

  changed() {
    this.time = Date.now();
    this.store.save(this.progress);
    this.show();
  }

  /** @param {Label | undefined} trouble */
  #warn(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    if (this.#root.querySelector(".pupil")) this.show();
  }

  languageChanged() {
    this.progress = new Progress(this.#sheet(), this.progress.work);
    this.desk.languageChanged();
    this.show();
  }

  /** @param {number} place */
  goTo(place) {
    const left = this.task;
    this.asksWhose = false;
    this.progress.work.place = place;
    this.note = undefined;
    this.#open();
    this.changed();
    this.#root.querySelector("h2")?.focus();
    if (this.desk.verifiesUnasked) this.verify(this.task && (left ? [left] : []));
  }

  #open() {
    this.desk.open();
    this.#root.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  /** @param {Task[]} [tasks] all, if none are given */
  async verify(tasks) {
    const { progress } = this;
    const before = JSON.stringify(progress.work);
    await progress.verify((task, answer) => this.desk.solves(task, answer), tasks);
    if (progress === this.progress && before !== JSON.stringify(progress.work)) this.changed();
  }

  /** @param {string} name */
  rename(name) {
    this.progress.work.name = name;
    this.note = undefined;
    this.changed();
  }

  /** Nothing without a name. */
  get code() {
    return /[^\s\p{C}]/u.test(this.progress.work.name) ? writeCode(this.progress.handIn(this.time)) : undefined;
  }

  saveFile() {
    const { code, progress } = this;
    if (!code) {
      this.note = "name-first";
      this.#root.querySelector("input")?.focus();
    } else {
      const [name, { title }] = [progress.work.name.trim(), progress.sheet];
      save(`${[name, title, moment(this.time), "", code].join("\r\n")}\r\n`, [name, title || say("hand-in")], "txt");
      this.note = "file-saved";
    }
    this.show();
  }

  complete() {
    this.store.complete?.(this.progress);
    this.note = this.trouble === "platform-refused" ? undefined : "sent-to-the-platform";
    this.show();
  }

  async startAfresh() {
    if (await ask("start-afresh", "afresh-deletes", "delete-and-go-on")) this.replace(new Progress(this.#sheet()));
  }

  /** @param {File} file an earlier hand-in, from another tablet perhaps */
  async goOnFrom(file) {
    try {
      const [found] = await textsIn(file);
      if ("trouble" in found) throw new Trouble(found.trouble);
      if (this.desk.takeFile?.(found.text)) return;
      const progress = await this.#handedIn(found.text);
      if (!this.progress.isBlank && !(await ask("go-on-from-a-file", "afresh-deletes", "delete-and-open"))) return;
      this.replace(progress);
      if (this.desk.verifiesUnasked) await this.verify();
    } catch (error) {
      this.note = messageOf(error);
      this.show();
    }
  }

  /** @param {string} text */
  async #handedIn(text) {
    const [code] = findCodes(text);
    if (!code) throw new Trouble("hand-in-damaged");
    const handIn = await readCode(code);
    if (handIn.sheet !== this.progress.sheet.id)
      throw new Trouble({ id: "for-another-sheet", name: handIn.name, title: handIn.title });
    return Progress.from(this.#sheet(), handIn);
  }

  /** @param {Progress} progress */
  replace(progress) {
    this.progress = progress;
    this.goTo(0);
  }
}
