// A pupil at work on a sheet: one task at a time, and then the hand-in.

/** @import { Label, Message } from "messages" */
/** @import { Answer } from "../formats/answer.js" */
/** @import { Sheet, Task } from "../formats/sheet.js" */
/** @import { Item } from "../../storage/store.js" */
/** @import { Verdict } from "./progress.js" */
/** @import { SavedWork } from "./saved-work.js" */

import { render } from "lit-html";
import { textsIn } from "../formats/dropped-files.js";
import { findCodes, readCode, writeCode } from "../formats/hand-in.js";
import { messageOf, UserError } from "../formats/user-error.js";
import { isBlank } from "../formats/work.js";
import { openDialog, save } from "../pieces.js";
import { moment, say } from "../i18n.js";
import { Progress } from "./progress.js";
import { nextPupilView, pupilView } from "./view.js";

/**
 * Where the tasks are worked on: a board, or an editor.
 * @typedef {object} Desk
 * @property {() => void} open shows the pupil's task anew, or leaves it for the last page
 * @property {() => void} languageChanged
 * @property {(task: Task, answer: Answer) => Promise<Verdict>} judge
 * @property {boolean} verifiesUnasked
 * @property {string} layout a class of the page
 * @property {(task: Task, heading: unknown) => unknown} taskView
 * @property {() => unknown} lastWords above the hand-in
 * @property {(text: string) => boolean} [takeFile] if it is of its own kind
 */

/**
 * @typedef {object} Setting
 * @property {() => Sheet} sheet in the page's language, if it has several
 * @property {SavedWork} [saved] a teacher's trial keeps nothing
 * @property {new (pupil: Pupil) => Desk} Desk
 * @property {() => void} [leave] ends a teacher's trial
 * @property {boolean} [leadsHome] where index.html is sure to lie beside the page
 * @property {(pupil: Pupil) => unknown} [banner] above every page
 * @property {() => unknown} [onward] on the last page
 */

export class Pupil {
  /**
   * What the page asks above the task. A tablet is handed on, so work that was found there may be someone else's.
   * @type {"whose" | "name" | undefined}
   */
  question;
  /** Work has just gone to the bin without a question. */
  offersUndo = false;
  /** The stored work may be someone else's, and is as they left it. */
  #isUnclaimed = false;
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
    this.saved = setting.saved;
    this.progress = new Progress(this.#sheet());
    /** @type {Desk} */
    this.desk = new setting.Desk(this);
  }

  async start() {
    const { saved } = this;
    if (saved) {
      this.progress = new Progress(this.#sheet(), await saved.load(this.#sheet()));
      if (!this.task && isBlank(this.progress.work)) this.progress.work.place = 0;
      saved.onChange = (isReplaced) => (isReplaced ? this.#followOtherTab(saved) : this.show());
      this.#isUnclaimed = !saved.platform && saved.wasFound && !isBlank(this.progress.work);
      this.question = this.#isUnclaimed ? "whose" : this.#nameQuestion;
      this.offersUndo = Boolean(saved.store.lastRemoved);
    }
    this.#open();
    if (this.desk.verifiesUnasked) await this.verify();
  }

  get #nameQuestion() {
    return this.saved && !this.saved.platform && !this.progress.work.name.trim() ? "name" : undefined;
  }

  /** @param {SavedWork} saved */
  #followOtherTab(saved) {
    const [task, { place }] = [this.task, this.progress.work];
    const before = JSON.stringify(task && this.progress.entry(task));
    this.progress = new Progress(this.#sheet(), { ...(saved.read() ?? saved.fresh()), place });
    saved.platform?.save(this.progress);
    if (before === JSON.stringify(task && this.progress.entry(task))) this.show();
    else this.#open();
  }

  /** Nothing on the last page. @returns {Task | undefined} */
  get task() {
    return this.progress.tasks[this.progress.work.place];
  }

  show() {
    render(pupilView(this), this.#root);
  }

  /** Call after the pupil has changed the work. */
  changed() {
    this.progress.work.time = Date.now();
    this.progress.hasOverwritten ||= this.#isUnclaimed;
    [this.#isUnclaimed, this.note] = [false, undefined];
    this.#save();
  }

  #save() {
    this.time = Date.now();
    this.saved?.save(this.progress);
    this.show();
  }

  /** The pupil has said that the work is theirs, or has given their name. */
  answerQuestion() {
    this.#isUnclaimed = false;
    this.question = this.question === "whose" ? this.#nameQuestion : undefined;
    this.show();
    /** @type {HTMLElement | null} */ (this.#root.querySelector(".notes input, h2"))?.focus();
  }

  languageChanged() {
    this.progress = new Progress(this.#sheet(), this.progress.work);
    this.desk.languageChanged();
    this.show();
  }

  /** @param {number} place */
  goTo(place) {
    const left = this.task;
    this.progress.work.place = place;
    [this.note, this.offersUndo] = [undefined, false];
    if (this.question === "name") this.question = this.#nameQuestion;
    this.#open();
    this.#save();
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
    await progress.verify((task, answer) => this.desk.judge(task, answer), tasks);
    if (progress === this.progress && before !== JSON.stringify(progress.work)) this.#save();
  }

  /** @param {string} name */
  rename(name) {
    this.progress.work.name = name;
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
      const text = `${[name, title, moment(this.time), "", code].join("\r\n")}\r\n`;
      this.note = save(text, [name, title || say("hand-in")], "txt") ? "file-saved" : undefined;
    }
    this.show();
  }

  /** It does not complete the attempt, so that the pupil can go on another day. */
  async finish() {
    const platform = this.saved?.platform;
    this.note = "sending";
    this.#save();
    await platform?.flush();
    if (this.note === "sending") this.note = platform?.problem ? undefined : "sent-to-the-platform";
    this.show();
  }

  offerNextPupil() {
    const dialog = openDialog("question", (close) => nextPupilView(this, close, () => dialog.refresh()));
  }

  /** The work goes to the bin. */
  startAfresh() {
    this.saved?.remove();
    this.#replace(new Progress(this.#sheet(), this.saved?.fresh()));
  }

  /** It takes the place of the work on screen, which stays within reach. @param {Item<string>} item */
  restore(item) {
    const { saved } = this;
    if (!saved) return;
    saved.restore(item);
    this.#replace(new Progress(this.#sheet(), saved.read()));
  }

  /** @param {File} file an earlier hand-in, from another tablet perhaps */
  async goOnFrom(file) {
    try {
      const [found] = await textsIn(file);
      if ("trouble" in found) throw new UserError(found.trouble);
      if (this.desk.takeFile?.(found.text)) return;
      const progress = await this.#handedIn(found.text);
      if (this.saved?.key) this.saved.store.remove(this.saved.key);
      this.#replace(progress);
      this.offersUndo = true;
      this.show();
      if (this.desk.verifiesUnasked) await this.verify();
    } catch (error) {
      this.note = messageOf(error);
      this.show();
    }
  }

  /** @param {string} text */
  async #handedIn(text) {
    const [code] = findCodes(text);
    if (!code) throw new UserError("hand-in-damaged");
    const handIn = await readCode(code);
    if (handIn.sheet !== this.progress.sheet.id)
      throw new UserError({ id: "for-another-sheet", name: handIn.name, title: handIn.title });
    return Progress.from(this.#sheet(), handIn);
  }

  /** @param {Progress} progress */
  #replace(progress) {
    [this.progress, this.#isUnclaimed] = [progress, false];
    this.question = this.#nameQuestion;
    this.goTo(progress.work.place);
  }
}
