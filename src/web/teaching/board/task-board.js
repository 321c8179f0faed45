// The pages' widgets. Whatever is Life about a task, they ask of one.

/** @import { GameOfLifeElement } from "../../element/element.js" */
/** @import { Effort, GameError } from "../../generated/bridge.js" */
/** @import { Answer, StoredGuess } from "../formats/answer.js" */
/** @import { Task } from "../formats/sheet.js" */

import { TASK_PAGES } from "../../element/markup/host-page.js";
import { points, submissionOf } from "../formats/answer.js";

/** @typedef {ReturnType<typeof createBoard>} Board */

/** The header of an RLE whose board has under 20 cells on each side. */
const SMALL_BOARD = /:[TP]1?\d,1?\d$/m;
const ONLY_PREDICTIONS = /^(\s*predictions\s*[<>=]+\s*\d+)+\s*$/i;

/** @param {Record<string, string | undefined>} attributes an empty one is left out */
export function createBoard(attributes) {
  const element = /** @type {GameOfLifeElement} */ (/** @type {unknown} */ (document.createElement("game-of-life")));
  for (const [name, value] of Object.entries({ theme: "auto", ...attributes })) {
    if (value) element.setAttribute(name, value);
  }
  return { element, service: element[TASK_PAGES]() };
}

/** @param {Task} task */
export function attributesOf({ pattern, task, goal, maxEdits, editable }) {
  // The composer keeps a prediction's limits for the case that its goal changes back, but hides them.
  const limits = ONLY_PREDICTIONS.test(goal) ? {} : { "max-edits": maxEdits.trim(), editable };
  // Each further control takes room from the board.
  const controls = SMALL_BOARD.test(pattern) ? "play step" : "play step zoom";
  return { pattern, task, goal, ...limits, controls };
}

/**
 * A widget outside the page, which marks answers to one task.
 * @param {Task} task
 */
export async function openMarker(task) {
  const { element, service } = createBoard({ ...attributesOf(task), lang: document.documentElement.lang });
  /** @type {GameError[]} */
  const faults = [];
  service.listen((event) => event.type === "error" && faults.push(event.error));
  await element.ready;
  /** @type {(answer: Answer, effort?: Effort) => ReturnType<typeof service.assess>} */
  const mark = (answer, effort = "full") => service.assess(submissionOf(answer), effort);
  return { element, service, fault: faults.at(0), mark };
}

/**
 * Puts an answer on a task's board, once that is there.
 * @param {Board} board
 * @param {Answer} answer
 * @param {{ attempts?: number, missed?: number[], showsResult?: boolean, round?: StoredGuess }} options
 */
export async function showAnswer({ element, service }, answer, { attempts = 0, missed = [], showsResult, round }) {
  await element.ready;
  service.resume(submissionOf(answer), attempts, missed);
  if (showsResult) return service.review();
  if (!round || element.mode !== "predict") return;
  await element.step(round.after);
  service.resumeGuess(points(round.marks));
}
