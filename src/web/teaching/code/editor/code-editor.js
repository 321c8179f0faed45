// The desk for a task that is solved in code. It runs none until a button is pressed.

/** @import { Label, Message } from "messages" */
/** @import { Work } from "../../formats/work.js" */
/** @import { Desk, Pupil } from "../../pupil/index.js" */
/** @import { Report } from "../worker/protocol.js" */

import { LONGEST_SOURCE } from "../../formats/answer.js";
import { findCodes } from "../../formats/hand-in.js";
import { messageOf, UserError } from "../../formats/user-error.js";
import { isBlank } from "../../formats/work.js";
import { pageAddress } from "../../i18n.js";
import { Editor } from "./text-editor.js";
import { readFile, writeLink } from "../formats.js";
import { Notebook, sourcesIn } from "../notebook.js";
import { request } from "../runner.js";
import { BoardComparison } from "../boards/comparison.js";
import { gradeOf } from "../verdict.js";
import { deskView, lastWordsView } from "./view.js";

/** @implements {Desk} */
export class CodeDesk {
  verifiesUnasked = false;
  layout = "with-editor";
  /** The task in the editor. */
  place = 0;
  /** Of the last check. It is stale once the code has changed. @type {{ report: Report, isStale: boolean } | undefined} */
  result;
  isChecking = false;
  /** How many are shown, for each task. @type {number[]} */
  hints = [];
  /** @type {Label | Message | undefined} */
  trouble;
  /** Whose code the editor knows. @type {Work | undefined} */
  #work;

  /** @param {Pupil} pupil */
  constructor(pupil) {
    this.pupil = pupil;
    this.editor = new Editor({
      edited: (text) => this.#edited(text),
      refused: () => this.#warn({ id: "code-too-long", most: LONGEST_SOURCE }),
      check: () => this.check(),
    });
    this.comparison = new BoardComparison({
      sources: () => this.notebook.sources(this.place),
      onChange: () => pupil.show(),
      onStuck: () => this.check(),
      onError: (error) => this.#warn(messageOf(error)),
    });
  }

  get notebook() {
    return new Notebook(this.pupil.progress);
  }

  /** @param {Label | Message} trouble */
  #warn(trouble) {
    this.trouble = trouble;
    this.pupil.show();
  }

  open() {
    const { task, progress } = this.pupil;
    if (progress.work !== this.#work) {
      this.editor.forget();
      this.hints = [];
    }
    [this.#work, this.result, this.trouble] = [progress.work, undefined, undefined];
    if (!task) return this.comparison.pause();
    this.place = progress.work.place;
    this.editor.open(this.place, this.notebook.text(this.place));
    this.comparison.load(this.place);
  }

  languageChanged() {
    this.editor.open(this.place, this.notebook.text(this.place));
  }

  /** @param {string} text */
  #edited(text) {
    this.notebook.write(this.place, text);
    this.trouble = undefined;
    if (this.result) this.result.isStale = true;
    if (this.comparison.isPlaying) this.comparison.pause();
    this.pupil.changed();
  }

  async check() {
    if (this.isChecking) return;
    const { pupil, place } = this;
    const [{ work }, sources] = [pupil.progress, this.notebook.sources(place)];
    [this.isChecking, this.trouble] = [true, undefined];
    this.comparison.pause();
    const report = await request("check", sources).catch((error) => this.#warn(messageOf(error)));
    this.isChecking = false;
    if (!report || work !== pupil.progress.work) return pupil.show();
    // The pupil may have typed on in the meantime.
    const typed = this.notebook.text(place);
    this.notebook.note(place, sources, report.isUndecided ? undefined : report);
    this.notebook.write(place, typed);
    if (work.place === place) this.#showResult(report, sources, typed !== sources[place]);
    pupil.changed();
    document.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
  }

  /** @type {(report: Report, sources: string[], isStale: boolean) => void} */
  #showResult(report, sources, isStale) {
    this.result = { report, isStale };
    const fault = report.lint ?? report.error;
    this.editor.pointAt(!isStale && fault?.task === this.place ? fault.line : undefined);
    // Code that had to be stopped would only be stopped again.
    this.comparison.load(this.place, report.mistakes ? sources : undefined);
  }

  async checkAll() {
    [this.isChecking, this.trouble] = [true, undefined];
    this.pupil.show();
    await this.pupil.verify().catch((error) => this.#warn(messageOf(error)));
    this.isChecking = false;
    this.pupil.show();
  }

  /** @type {Desk["judge"]} */
  async judge(task, answer) {
    return gradeOf(await request("check", sourcesIn(answer, this.pupil.progress.tasks.indexOf(task))));
  }

  /**
   * The file opens as its link would, apart from the work that is there already.
   * @param {string} text
   */
  takeFile(text) {
    const program = readFile(text);
    if (!program && !findCodes(text).length) throw new UserError("neither-program-nor-hand-in");
    if (!program) return false;
    const { pupil } = this;
    const { hash } = new URL(pageAddress("code", writeLink(program)), location.href);
    if (hash === location.hash) pupil.goTo(program.place);
    // The page would reload, and the work on it be gone.
    else if (pupil.saved?.store.isRefused && !isBlank(pupil.progress.work)) throw new UserError("work-not-stored");
    else location.hash = hash;
    return true;
  }

  /** @type {Desk["taskView"]} */
  taskView(_, heading) {
    return deskView(this, heading);
  }

  lastWords() {
    return lastWordsView(this);
  }
}
