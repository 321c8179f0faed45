// A pupil at work on a sheet: one task at a time, and then the hand-in.

/** @import { Label, Message } from "messages" */
/** @import { Board } from "../boards.js" */
/** @import { Sheet, Task } from "../formats/sheet.js" */
/** @import { Store, Warn } from "./stores.js" */

import { render } from "lit-html";
import { attributesOf, createBoard, openMarker, showAnswer } from "../boards.js";
import { answerOf, guessOf, UNTOUCHED } from "../formats/answer.js";
import { textsIn } from "../formats/files.js";
import { findCodes, readCode, writeCode } from "../formats/hand-in.js";
import { messageOf, Trouble } from "../formats/trouble.js";
import { ask, save } from "../pieces.js";
import { moment, say } from "../speech.js";
import { Progress } from "./progress.js";
import { pupilView } from "./view.js";

const NEWS_OF_WORK = ["edit", "guessing", "answer", "result"];

export class Pupil {
  /** The work on screen has a name, and nobody has said yet that it is theirs. */
  asksWhose = false;
  /** @type {Board | undefined} */
  board;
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
   * @param {() => Sheet} sheet in the page's language, if it has several
   * @param {(warn: Warn) => Store} openStore
   * @param {() => void} [leave] ends a teacher's trial
   */
  constructor(root, sheet, openStore, leave) {
    this.#root = root;
    this.#sheet = sheet;
    this.store = openStore((trouble) => this.#warn(trouble));
    this.leave = leave;
    this.progress = new Progress(sheet());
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
    await this.#verify();
  }

  /** Nothing on the last page. @returns {Task | undefined} */
  get task() {
    return this.progress.tasks[this.progress.work.place];
  }

  show() {
    render(pupilView(this), this.#root);
  }

  #changed() {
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
    if (this.task && this.board) this.board.element.setAttribute("task", this.task.task);
    this.show();
  }

  /** @param {number} place */
  goTo(place) {
    const left = this.task;
    this.asksWhose = false;
    this.progress.work.place = place;
    this.note = undefined;
    this.#open();
    this.#changed();
    this.#root.querySelector("h2")?.focus();
    this.#verify(this.task && (left ? [left] : []));
  }

  #open() {
    const { task } = this;
    const board = (this.board = task && createBoard(attributesOf(task)));
    this.show();
    this.#root.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest", inline: "center" });
    if (!task || !board) return;
    const entry = this.progress.entry(task);
    const noteTheBoard = () => {
      const work = board === this.board && board.service.work();
      if (!work) return;
      this.progress.note(task, {
        ...work,
        answer: answerOf(work.submission),
        round: work.round ? guessOf(work.round) : undefined,
      });
      this.#changed();
    };
    const listen = () => board.service.listen(({ type }) => NEWS_OF_WORK.includes(type) && noteTheBoard());
    if (!entry) return listen();
    const showsResult = Boolean(entry.solution && !entry.draft);
    showAnswer(board, entry.draft ?? entry.solution ?? UNTOUCHED, { ...entry, showsResult }).then(listen);
  }

  /** @param {Task[]} [tasks] all, if none are given */
  async #verify(tasks) {
    const { progress } = this;
    const before = JSON.stringify(progress.work);
    await progress.verify(async (task, answer) => {
      const { fault, mark } = await openMarker(task);
      // A draft that takes long to decide would hold up the others, and Check will get to it.
      return !fault && !(await mark(answer, progress.isSolved(task) ? "full" : "glance")).reasons.length;
    }, tasks);
    if (progress === this.progress && before !== JSON.stringify(progress.work)) this.#changed();
  }

  /** @param {string} name */
  rename(name) {
    this.progress.work.name = name;
    this.note = undefined;
    this.#changed();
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
    if (await ask("start-afresh", "afresh-deletes")) this.#replace(new Progress(this.#sheet()));
  }

  /** @param {File} file an earlier hand-in, from another tablet perhaps */
  async goOnFrom(file) {
    try {
      const [found] = await textsIn(file);
      if ("trouble" in found) throw new Trouble(found.trouble);
      const [code] = findCodes(found.text);
      if (!code) throw new Trouble("hand-in-damaged");
      const handIn = await readCode(code);
      if (handIn.sheet !== this.progress.sheet.id)
        throw new Trouble({ id: "for-another-sheet", name: handIn.name, title: handIn.title });
      const hasWork = Object.keys(this.progress.work.tasks).length > 0;
      if (hasWork && !(await ask("go-on-from-a-file", "afresh-deletes"))) return;
      this.#replace(Progress.from(this.#sheet(), handIn));
      await this.#verify();
    } catch (error) {
      this.note = messageOf(error);
      this.show();
    }
  }

  /** @param {Progress} progress */
  #replace(progress) {
    this.progress = progress;
    this.goTo(0);
  }
}
