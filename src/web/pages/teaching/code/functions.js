/** @import { Task } from "../../../generated/coach.js" */

/** What the pupil writes, task by task. Each may call those before it. @type {Task[]} */
export const FUNCTIONS = ["countNeighbours", "nextState", "countOnTorus", "nextGeneration", "myRule"];

/** One check may take so many seconds, and one loop so many rounds. */
export const LIMITS = { seconds: 3, rounds: 100_000, mebibytes: 64, lines: 100, letters: 200 };

/** @param {Task} name */
export const isCounting = (name) => name === "countNeighbours" || name === "countOnTorus";
