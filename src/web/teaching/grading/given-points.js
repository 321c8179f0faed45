// The points that a teacher has given for written answers. They belong to the pupil's very words, so they stay with
// a second hand-in of the same answer, and never pass to a changed one.

/** @import { HandIn } from "../formats/hand-in.js" */
/** @import { Task } from "../formats/items.js" */

import { hash } from "../../storage/hash.js";

/** Stored with a class, by `getPointsKey`. `null` stands for points that were taken away again. @typedef {Record<string, number | null>} GivenPoints */

/** @param {string} name */
export const normalizeName = (name) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/** @type {(handIn: HandIn, task: Task, text: string) => string} */
export const getPointsKey = ({ sheet, name }, task, text) =>
  [sheet, task.id, hash(text.trim()), normalizeName(name)].join(" ");
