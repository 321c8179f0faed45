/** @import { Task } from "../../generated/coach.js" */

/** What the pupil writes, task by task. Each may call those before it. @type {Task[]} */
export const FUNCTIONS = ["countNeighbours", "nextState", "countOnTorus", "nextGeneration", "myRule"];

/** What each of them takes. */
export const PARAMETERS = ["board, x, y", "alive, neighbours", "board, x, y", "board", "alive, neighbours"];

/** The seconds are for a check, with room for a slow tablet. Most endless loops reach their rounds far sooner. */
export const LIMITS = { seconds: 10, generationSeconds: 2, rounds: 100_000, mebibytes: 64, lines: 100, letters: 200 };

/** @param {Task} name */
export const isCounting = (name) => name === "countNeighbours" || name === "countOnTorus";
