// All that the teacher has dropped or pasted: a sheet, hand-ins, and what had to be skipped.

/** @import { Label, Message } from "messages" */
/** @import { Found } from "../formats/files.js" */
/** @import { HandIn } from "../formats/hand-in.js" */
/** @import { Sheet } from "../formats/sheet.js" */

import { findCodes, readCode } from "../formats/hand-in.js";
import { findSheet } from "../formats/sheet.js";
import { messageOf } from "../formats/trouble.js";

/** @typedef {{ source: string, cause: Label | Message }} Skipped */

const MOST_HAND_INS = 2000;
/** Of a code, so that a damaged one can be found among the pasted ones. */
const QUOTED_LETTERS = 30;

export class Pile {
  /** The last one that was given. @type {Sheet | undefined} */
  sheet;
  /** By their codes. @type {Map<string, { source: string, handIn: HandIn }>} */
  handIns = new Map();
  /** @type {Skipped[]} */
  skipped = [];

  /** @param {Found} found */
  async add(found) {
    const { name } = found;
    if ("trouble" in found) return void this.skipped.push({ source: name, cause: found.trouble });
    try {
      const sheet = await findSheet(found.text);
      this.sheet = sheet ?? this.sheet;
      // A page's script speaks of hand-ins, too.
      const codes = sheet && /^\s*[{<]/.test(found.text) ? [] : findCodes(found.text);
      if (!sheet && !codes.length) this.skipped.push({ source: name, cause: "neither-sheet-nor-hand-in" });
      for (const [index, code] of codes.entries()) {
        const source = codes.length > 1 ? `${name}, ${index + 1} (${code.slice(0, QUOTED_LETTERS)}…)` : name;
        if (this.handIns.size >= MOST_HAND_INS) {
          return void this.skipped.push({ source, cause: { id: "too-many-hand-ins", most: MOST_HAND_INS } });
        }
        await this.addCode(code, source);
      }
    } catch (error) {
      this.skipped.push({ source: name, cause: messageOf(error) });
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
