// marks.html: takes a sheet and hand-ins, and has them marked without freezing.

/** @import { Item } from "../../storage/store.js" */
/** @import { Sheet } from "../formats/sheet.js" */
/** @import { SavedPile, Skipped } from "./submissions.js" */
/** @import { Candidate } from "./sheet-choice.js" */

import { render } from "lit-html";
import { regionalSeparator } from "../../element/io/csv.js";
import { yieldToBrowser } from "../../element/wasm/scheduler.js";
import { freshKey, Store } from "../../storage/store.js";
import { CODE_ID, codeSheet } from "../code/sheet.js";
import { course, COURSE_ID } from "../course/sheet.js";
import { textsIn } from "../formats/dropped-files.js";
import { aliasesOf, tasksOf } from "../formats/sheet.js";
import { messageOf } from "../formats/user-error.js";
import { sheetsIn } from "../composer/my-sheets.js";
import { takeDrops } from "../pieces.js";
import { moment, pageAddress, replaceAddress, say, words } from "../i18n.js";
import { openTask } from "../board/task-errors.js";
import { Gradebook } from "./gradebook.js";
import { decodeMail } from "./mail.js";
import { Pile } from "./submissions.js";
import { PROGRAM_MARKERS } from "./programs.js";
import { marksView } from "./view.js";

/** The first release kept the class under this name, for as long as its tab was open. */
const SESSION_KEY = "game-of-life:marks";
/** Each showing adds at most so many rows to the table, since laying them out takes time. */
const ROWS_AT_ONCE = 15;
/** In milliseconds. */
const SHOW_INTERVAL = 200;
/** Likewise. A board that never settles takes seconds, and a class may hand in hundreds. */
const PATIENCE = 30_000;

/** @typedef {SavedPile & { version: 1, title: string, separator: string }} SavedClass */

const keyInTheAddress = () => /[#&]class=(\w+)/.exec(location.hash)?.[1];

const freshPile = () => new Pile(() => course(words));

export class Marks {
  /** Of the class on screen. The page opens with a new one, so that next week's hand-ins do not join the last. */
  key = keyInTheAddress() ?? freshKey();
  pile = freshPile();
  /** @type {Gradebook | undefined} */
  gradebook;
  /** The sheet that marks, and the others that could. @type {ReturnType<Pile["sort"]> | undefined} */
  sheets;
  /** Of the CSV's columns. A browser does not tell the system's region, so this is a guess that the teacher can change. */
  separator = regionalSeparator();
  /** Hand-ins for other sheets, or why the sheet cannot be marked. @type {Skipped[]} */
  unusable = [];
  shownRows = 0;
  isReading = false;
  /** Drops are read in turn. @type {Promise<void>} */
  #reading = Promise.resolve();
  /** A new round of marking ends the one before. */
  #round = 0;
  #shownAt = 0;
  #mySheets;

  /**
   * @param {Store<SavedClass>} classes
   * @param {Store<string>} mySheets
   */
  constructor(classes, mySheets) {
    this.classes = classes;
    this.#mySheets = mySheets;
  }

  static async open() {
    return new Marks(await Store.open("class"), await Store.open("sheet"));
  }

  start() {
    takeDrops((files) => this.addFiles(files));
    // Each tab keeps the class that it shows, so that two can be marked side by side.
    this.classes.onChange = () => this.show();
    this.#mySheets.onChange = () => this.#read(async () => {});
    this.separator = (this.classes.items.at(0) ?? this.classes.bin.at(0))?.value.separator ?? this.separator;
    addEventListener("hashchange", () => this.#read(() => this.#load(keyInTheAddress())));
    this.#read(() => this.#load(this.key));
    this.#importSession();
  }

  /** @param {string} [key] without one, a new class begins */
  async #load(key) {
    const saved = key === undefined ? undefined : this.classes.get(key);
    const isReadable = key !== undefined && saved?.version === 1;
    [this.key, this.pile] = [isReadable ? key : freshKey(), freshPile()];
    if (isReadable) await this.pile.load(saved);
    this.#setAddress();
  }

  /** A reload then shows the same class. */
  #setAddress() {
    const parts = this.classes.find(this.key) ? [`class=${this.key}`] : [];
    replaceAddress(pageAddress("marks", ...parts));
  }

  #importSession() {
    try {
      const { sheet, sheetSource: source, codes } = JSON.parse(sessionStorage.getItem(SESSION_KEY) ?? "");
      sessionStorage.removeItem(SESSION_KEY);
      this.#change(() => this.pile.load({ sheets: sheet ? [{ text: sheet, source, origin: "added" }] : [], codes }));
    } catch {
      // There is none, or storage is forbidden.
    }
  }

  #save() {
    const { sheets, handIns } = this.pile;
    if (!sheets.length && !handIns.size) return;
    const [first] = handIns.values();
    const chosen = this.sheets?.chosen;
    // A later change of the teacher's sheet, or its deletion, must not change these marks unasked.
    if (
      chosen &&
      ![COURSE_ID, CODE_ID].includes(chosen.sheet.id) &&
      !sheets.some(({ sheet }) => sheet === chosen.sheet)
    ) {
      const { sheet, source, origin } = chosen;
      sheets.push({ sheet, origin, source: typeof source === "string" ? source : say(source) });
    }
    const title = chosen?.sheet.title ?? first?.handIn.title ?? sheets[0].sheet.title;
    this.classes.put(this.key, { version: 1, title, separator: this.separator, ...this.pile.save() });
    this.#setAddress();
  }

  show() {
    this.#shownAt = performance.now();
    const rows = this.gradebook?.rows.length ?? 0;
    this.shownRows = Math.min(rows, this.shownRows + ROWS_AT_ONCE);
    document.title = `${say("class-marks")} · Game of Life`;
    render(marksView(this), document.body);
    if (this.shownRows < rows) requestAnimationFrame(() => setTimeout(() => this.show()));
  }

  /** @param {File[]} files */
  addFiles(files) {
    const read = async (/** @type {File} */ file) => Promise.all((await textsIn(file)).map(decodeMail));
    this.#change(async () => this.pile.add(await Promise.all(files.map(read))));
  }

  /** @param {string} text */
  addPasted(text) {
    this.#change(() => this.pile.add([[{ name: say("pasted-text"), text }]]));
  }

  /** @param {string} key of the sheet to mark by */
  choose(key) {
    this.#change(async () => void (this.pile.chosenKey = key));
  }

  /** @param {string} separator */
  separateBy(separator) {
    this.separator = separator;
    this.#save();
  }

  clear() {
    this.#read(async () => {
      // Another tab may have stored its version since, and Undo must bring back this one.
      if (this.classes.hasChanged(this.key)) this.#save();
      this.classes.remove(this.key);
      await this.#load();
    });
  }

  /** @param {Item<SavedClass>} binned */
  restore(binned) {
    this.#read(() => (this.classes.restore(binned), this.#load(binned.key)));
  }

  /** @param {() => Promise<void>} work that changes the pile */
  #change(work) {
    this.#read(work, () => this.#save());
  }

  /**
   * @param {() => Promise<void>} work
   * @param {() => void} [sorted] is called once the sheet is chosen
   */
  #read(work, sorted) {
    this.#reading = this.#reading.then(async () => {
      this.isReading = true;
      this.show();
      await work().catch(reportError);
      await this.#sort().catch(reportError);
      this.isReading = false;
      sorted?.();
      this.show();
      this.mark();
    });
  }

  async #sort() {
    /** @type {(sheet: Sheet, source: Candidate["source"]) => Candidate} */
    const own = (sheet, source) => ({ sheet, source, origin: "own" });
    const sorted = this.pile.sort([
      ...sheetsIn(this.#mySheets).map(({ sheet, changed }) =>
        own(sheet, { id: "with-the-file", name: { id: "my-sheets" }, cause: moment(changed) }),
      ),
      own(course(words), { id: "course" }),
      own(codeSheet(words), "code.html"),
    ]);
    const sheet = sorted.chosen?.sheet;
    this.unusable = sorted.foreign;
    if (!this.gradebook || JSON.stringify(sheet) !== JSON.stringify(this.sheets?.chosen?.sheet)) {
      [this.gradebook, this.shownRows] = [sheet && (await this.#open(sheet)), 0];
    }
    this.sheets = sorted;
    this.gradebook?.setHandIns(sorted.own);
  }

  /** @param {Sheet} given */
  async #open(given) {
    if (given.id === CODE_ID) return new Gradebook(codeSheet(words), PROGRAM_MARKERS);
    const sheet = structuredClone(given);
    const markers = [];
    for (const [index, task] of tasksOf(sheet).entries()) {
      const { fault, marker } = await openTask(task);
      if (marker) {
        task.aliases = aliasesOf(task, marker.service.drawing());
        markers.push(marker.mark);
      } else {
        const source = sheet.title || say("untitled-sheet");
        this.unusable.push({ source, cause: { id: "in-task", number: index + 1, cause: fault } });
      }
      await yieldToBrowser();
    }
    return markers.length === tasksOf(sheet).length ? new Gradebook(sheet, markers) : undefined;
  }

  async mark() {
    const round = ++this.#round;
    try {
      await this.gradebook?.markAll(PATIENCE, async () => {
        if (performance.now() - this.#shownAt > SHOW_INTERVAL) this.show();
        await yieldToBrowser();
        return round === this.#round;
      });
    } catch (error) {
      this.pile.skipped.push({ source: say("program-the-rule"), cause: messageOf(error) });
      this.gradebook?.regrade("waiting", "unrun");
    }
    this.show();
  }

  runAndMark() {
    this.gradebook?.regrade("unrun", "waiting");
    this.show();
    this.mark();
  }
}
