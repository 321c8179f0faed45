// marks.html: takes a sheet and hand-ins, and has them marked without freezing.

/** @import { Sheet } from "../formats/sheet.js" */
/** @import { Skipped } from "./pile.js" */

import { render } from "lit-html";
import { breathe } from "../../../element/scheduler.js";
import { openMarker } from "../boards.js";
import { CODE_ID, codeSheet } from "../code/sheet.js";
import { course } from "../course.js";
import { textsIn } from "../formats/files.js";
import { readSheetFile, tasksOf, writeSheetFile } from "../formats/sheet.js";
import { messageOf } from "../formats/trouble.js";
import { takeDrops } from "../pieces.js";
import { keptSheets } from "../shelf.js";
import { say, words } from "../speech.js";
import { Gradebook } from "./gradebook.js";
import { Pile } from "./pile.js";
import { PROGRAM_MARKERS } from "./programs.js";
import { marksView } from "./view.js";

/** Only for this tab, since it holds pupils' names. */
const STORAGE_KEY = "game-of-life:marks";
/** Each showing adds at most so many rows to the table, since laying them out takes time. */
const ROWS_AT_ONCE = 15;
/** In milliseconds. */
const SHOW_INTERVAL = 200;
/** Likewise. A board that never settles takes seconds, and a class may hand in hundreds. */
const PATIENCE = 30_000;

const freshPile = () => new Pile(() => course(words));

export class Marks {
  pile = freshPile();
  /** @type {Gradebook | undefined} */
  gradebook;
  /** Hand-ins for other sheets, or why the sheet cannot be marked. @type {Skipped[]} */
  unusable = [];
  shownRows = 0;
  isReading = false;
  /** Drops are read in turn. @type {Promise<void>} */
  #reading = Promise.resolve();
  /** A new round of marking ends the one before. */
  #round = 0;
  #shownAt = 0;

  start() {
    takeDrops((files) => this.addFiles(files));
    this.#read(() => this.#restore());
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
    this.#read(async () => {
      for (const file of files) {
        const texts = await textsIn(file);
        for (const found of texts) await this.pile.add(found, files.length * texts.length === 1);
      }
    });
  }

  /** @param {string} text */
  addPasted(text) {
    this.#read(() => this.pile.add({ name: say("pasted-text"), text }, true));
  }

  clear() {
    this.#read(async () => void (this.pile = freshPile()));
  }

  /** @param {() => Promise<void>} work on the pile */
  #read(work) {
    this.#reading = this.#reading.then(async () => {
      this.isReading = true;
      this.show();
      await work().catch(reportError);
      await this.#sort();
      this.isReading = false;
      this.#remember();
      this.show();
      this.mark();
    });
  }

  /** Without one given, that of most hand-ins, if it is one of ours or among My sheets. */
  #findSheet() {
    const known = [...keptSheets().sheets.map(({ sheet }) => sheet), course(words), codeSheet(words)];
    return this.pile.sheet ?? known.find(({ id }) => id === this.pile.wantedSheets[0]);
  }

  async #sort() {
    const sheet = this.#findSheet();
    this.unusable = [];
    if (JSON.stringify(sheet) !== JSON.stringify(this.gradebook?.sheet)) {
      [this.gradebook, this.shownRows] = [sheet && (await this.#open(sheet)), 0];
    }
    if (!sheet || !this.gradebook) return;
    const { own, foreign } = this.pile.sortFor(sheet);
    this.gradebook.setHandIns(own);
    this.unusable = foreign;
  }

  /** @param {Sheet} sheet */
  async #open(sheet) {
    if (sheet.id === CODE_ID) return new Gradebook(codeSheet(words), PROGRAM_MARKERS);
    const markers = [];
    for (const [index, task] of tasksOf(sheet).entries()) {
      const { fault, mark } = await openMarker(task);
      const cause = task.goal.trim() ? fault : say("no-goal");
      if (cause)
        this.unusable.push({
          source: sheet.title || say("untitled-sheet"),
          cause: { id: "in-task", number: index + 1, cause },
        });
      markers.push(mark);
      await breathe();
    }
    return this.unusable.length ? undefined : new Gradebook(sheet, markers);
  }

  async mark() {
    const round = ++this.#round;
    try {
      await this.gradebook?.markAll(PATIENCE, async () => {
        if (performance.now() - this.#shownAt > SHOW_INTERVAL) this.show();
        await breathe();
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

  #remember() {
    const { sheet, sheetSource, handIns } = this.pile;
    const codes = [...handIns].map(([code, { source }]) => [code, source]);
    try {
      sessionStorage.removeItem(STORAGE_KEY);
      sessionStorage.setItem(
        STORAGE_KEY,
        JSON.stringify({ sheet: sheet && writeSheetFile(sheet), sheetSource, codes }),
      );
    } catch {
      // The teacher still has the files.
    }
  }

  async #restore() {
    try {
      const { sheet, sheetSource, codes } = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "");
      Object.assign(this.pile, { sheet: sheet && readSheetFile(sheet), sheetSource });
      for (const [code, source] of codes) await this.pile.addCode(code, source);
    } catch {
      // Nothing was kept.
    }
  }
}
