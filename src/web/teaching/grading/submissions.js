// All that the teacher has dropped or pasted: sheets, hand-ins, and what had to be skipped.

/** @import { Label, Message } from "messages" */
/** @import { Found } from "../formats/dropped-files.js" */
/** @import { HandIn } from "../formats/hand-in.js" */
/** @import { Sheet } from "../formats/sheet.js" */
/** @import { Candidate } from "./sheet-choice.js" */

import { COURSE_ID } from "../course/sheet.js";
import { findCodes, readCode } from "../formats/hand-in.js";
import { findSheet, isSheetFile, readSheetFile, writeSheetFile } from "../formats/sheet.js";
import { messageOf, UserError } from "../formats/user-error.js";
import { foldersOf } from "./folders.js";
import { chooseSheet, contentKey } from "./sheet-choice.js";

/** @typedef {{ source: string, cause: Label | Message }} Skipped */
/** @typedef {Candidate & { source: string }} DroppedSheet */
/**
 * @typedef {object} SavedPile
 * @property {(Omit<DroppedSheet, "sheet"> & { text: string })[]} sheets each as the text of its file
 * @property {string} [chosenKey]
 * @property {[code: string, source: string, folder?: string][]} codes
 */

const MOST_HAND_INS = 2000;
/** Of a code, so that a damaged one can be found among the pasted ones. */
const QUOTED_LETTERS = 30;

export class Pile {
  /** The latest first. @type {DroppedSheet[]} */
  sheets = [];
  /** The `contentKey` of the sheet that the teacher has chosen. @type {string | undefined} */
  chosenKey;
  /** By their codes. @type {Map<string, { source: string, handIn: HandIn & { folder?: string } }>} */
  handIns = new Map();
  /** @type {Skipped[]} */
  skipped = [];

  #course;

  /** @param {() => Sheet} course */
  constructor(course) {
    this.#course = course;
  }

  /** @returns {SavedPile} */
  save() {
    return {
      sheets: this.sheets.map(({ sheet, source, origin }) => ({ text: writeSheetFile(sheet), source, origin })),
      chosenKey: this.chosenKey,
      codes: [...this.handIns].map(([code, { source, handIn }]) => [code, source, handIn.folder]),
    };
  }

  /** @param {SavedPile} saved */
  async load({ sheets, chosenKey, codes }) {
    for (const [code, source, folder] of codes) await this.#addCode(code, source, folder);
    this.sheets.push(...sheets.map(({ text, source, origin }) => ({ sheet: readSheetFile(text), source, origin })));
    this.chosenKey ??= chosenKey;
  }

  /** @param {Found[][]} files what each of the files of one drop holds */
  async add(files) {
    const isAlone = files.flat().length === 1;
    for (const texts of files) {
      const folders = foldersOf(texts);
      for (const [index, found] of texts.entries()) {
        try {
          if ("trouble" in found) throw new UserError(found.trouble);
          if (!(await this.#addCodes(found, folders[index]))) await this.#addSheet(found, isAlone);
        } catch (error) {
          this.skipped.push({ source: found.name, cause: messageOf(error) });
        }
      }
    }
  }

  /**
   * Says whether the text has any. If so it is a pupil's, and a sheet that it quotes is of no account.
   * @param {Found & { text: string }} found
   * @param {string} folder
   */
  async #addCodes({ name, text }, folder) {
    // A sheet's words and a page's script may speak of hand-ins, too.
    if (isSheetFile(text) || text.includes('data-sheet="')) return false;
    // A mail often has its text twice, once as HTML.
    const codes = [...new Set(findCodes(text))];
    for (const [index, code] of codes.entries()) {
      const source = codes.length > 1 ? `${name}, ${index + 1} (${code.slice(0, QUOTED_LETTERS)}…)` : name;
      if (this.handIns.size >= MOST_HAND_INS) {
        this.skipped.push({ source, cause: { id: "too-many-hand-ins", most: MOST_HAND_INS } });
        break;
      }
      await this.#addCode(code, source, folder);
    }
    return codes.length > 0;
  }

  /**
   * @param {Found & { text: string }} found
   * @param {boolean} isAlone
   */
  async #addSheet({ name, text, isZipped }, isAlone) {
    const sheet = text.includes(`data-sheet="${COURSE_ID}"`) ? this.#course() : await findSheet(text);
    if (!sheet) throw new UserError("neither-sheet-nor-hand-in");
    // Pupils have a sheet's page and its link, but never its file.
    const origin = isZipped ? "zipped" : isAlone || isSheetFile(text) ? "added" : "loose";
    this.sheets.unshift({ sheet, source: name, origin });
    if (isZipped) this.skipped.push({ source: name, cause: "sheet-among-hand-ins" });
    const hasHandIns = [...this.handIns.values()].some(({ handIn }) => handIn.sheet === sheet.id);
    if (origin === "added" && isAlone && hasHandIns) this.chosenKey = contentKey(sheet);
  }

  /**
   * @param {string} code
   * @param {string} source
   * @param {string} [folder]
   */
  async #addCode(code, source, folder) {
    try {
      const handIn = await readCode(code);
      if (this.handIns.has(code)) this.skipped.push({ source, cause: { id: "same-hand-in", name: handIn.name } });
      else this.handIns.set(code, { source, handIn: folder ? { ...handIn, folder } : handIn });
    } catch (error) {
      this.skipped.push({ source, cause: messageOf(error) });
    }
  }

  /**
   * The sheet to mark by, the others to offer, and the hand-ins that do and do not belong to it.
   * @param {Candidate[]} ownSheets My sheets and the built-in ones
   */
  sort(ownSheets) {
    const all = [...this.handIns.values()];
    const handIns = all.map(({ handIn }) => handIn);
    const { chosen, others, belongs } = chooseSheet([...this.sheets, ...ownSheets], handIns, this.chosenKey);
    /** @type {Skipped[]} */
    const foreign = all
      .filter(({ handIn }) => chosen && !belongs(handIn))
      .map(({ source, handIn: { name, title } }) => ({ source, cause: { id: "for-another-sheet", name, title } }));
    // The teacher should learn of a pupil who has handed in the page in place of the answers.
    const offered = [chosen, ...others].map((candidate) => candidate?.sheet);
    for (const { sheet, source, origin } of this.sheets) {
      if (origin === "loose" && !offered.includes(sheet)) foreign.push({ source, cause: "sheet-among-hand-ins" });
    }
    return { chosen, others, own: handIns.filter(belongs), foreign };
  }
}
