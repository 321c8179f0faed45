// All that the teacher has dropped or pasted: a sheet, hand-ins, and what had to be skipped.

/** @import { Label, Message } from "messages" */
/** @import { Found } from "../formats/files.js" */
/** @import { HandIn } from "../formats/hand-in.js" */
/** @import { Sheet } from "../formats/sheet.js" */

import { COURSE_ID } from "../course.js";
import { findCodes, readCode } from "../formats/hand-in.js";
import { findSheet } from "../formats/sheet.js";
import { messageOf } from "../formats/trouble.js";

/** @typedef {{ source: string, cause: Label | Message }} Skipped */

const MOST_HAND_INS = 2000;
/** Of a code, so that a damaged one can be found among the pasted ones. */
const QUOTED_LETTERS = 30;

export class Pile {
  /** @type {Sheet | undefined} */
  sheet;
  /** The name of its file. */
  sheetSource = "";
  /** By their codes. @type {Map<string, { source: string, handIn: HandIn }>} */
  handIns = new Map();
  /** @type {Skipped[]} */
  skipped = [];

  #course;

  /** @param {() => Sheet} course */
  constructor(course) {
    this.#course = course;
  }

  /**
   * A pupil's file must not decide how the class is marked. So a text with a code in it never gives the sheet,
   * and one sheet takes the place of another only if it comes alone.
   * @param {Found} found
   * @param {boolean} isAlone
   */
  async add(found, isAlone) {
    const { name } = found;
    const skip = (/** @type {Skipped["cause"]} */ cause, source = name) => void this.skipped.push({ source, cause });
    if ("trouble" in found) return skip(found.trouble);
    const { text } = found;
    // A page's script speaks of hand-ins, too.
    const codes = text.includes('data-sheet="') ? [] : findCodes(text);
    for (const [index, code] of codes.entries()) {
      const source = codes.length > 1 ? `${name}, ${index + 1} (${code.slice(0, QUOTED_LETTERS)}…)` : name;
      if (this.handIns.size >= MOST_HAND_INS) return skip({ id: "too-many-hand-ins", most: MOST_HAND_INS }, source);
      await this.addCode(code, source);
    }
    if (codes.length) return;
    try {
      const sheet = text.includes(`data-sheet="${COURSE_ID}"`) ? this.#course() : await findSheet(text);
      if (!sheet) return skip("neither-sheet-nor-hand-in");
      if (this.sheet && !isAlone) return skip("a-second-sheet");
      [this.sheet, this.sheetSource] = [sheet, name];
    } catch (error) {
      skip(messageOf(error));
    }
  }

  /**
   * @param {string} code
   * @param {string} source
   */
  async addCode(code, source) {
    try {
      const handIn = await readCode(code);
      if (this.handIns.has(code)) this.skipped.push({ source, cause: { id: "same-hand-in", name: handIn.name } });
      else this.handIns.set(code, { source, handIn });
    } catch (error) {
      this.skipped.push({ source, cause: messageOf(error) });
    }
  }

  /** The ids of the hand-ins' sheets, commonest first. */
  get wantedSheets() {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const { handIn } of this.handIns.values()) counts.set(handIn.sheet, (counts.get(handIn.sheet) ?? 0) + 1);
    return [...counts].sort((one, other) => other[1] - one[1]).map(([id]) => id);
  }

  /** @param {Sheet} sheet */
  sortFor({ id }) {
    const all = [...this.handIns.values()];
    /** @type {Skipped[]} */
    const foreign = all
      .filter(({ handIn }) => handIn.sheet !== id)
      .map(({ source, handIn: { name, title } }) => ({ source, cause: { id: "for-another-sheet", name, title } }));
    return { own: all.map(({ handIn }) => handIn).filter(({ sheet }) => sheet === id), foreign };
  }
}
