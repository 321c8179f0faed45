// Records what a pupil's program does in a sandbox, and stops it at the limits that both languages share.

/** @import { CodeLanguage } from "../functions.js" */
/** @import { TimeLimit } from "./language.js" */
/** @import { Diagnostic, Log, SourceLocation } from "./protocol.js" */

import { LIMITS, PARAMETERS, functionName } from "../functions.js";

/** No loop over one of our boards has this many iterations. */
export const LONG_LOOP_ITERATIONS = 500;
export const MAX_LOG_LINES = 100;
export const MAX_LOG_LINE_LENGTH = 200;

export const OUT_OF_MEMORY = /** @type {const} */ ({ id: "runtime-out-of-memory", mebibytes: LIMITS.mebibytes });

/** Returns the innermost stack frame in the pupil's code. @type {(stack: string) => SourceLocation} */
export function locationIn(stack) {
  const [, task, line] = /\btask(\d):(\d+)/.exec(stack) ?? [];
  return line ? { task: Number(task), line: Number(line) } : {};
}

export class Run {
  /** Why the program cannot go on. @type {Diagnostic | undefined} */
  fatalError;
  isTimedOut = false;
  /** The first call of an earlier task's function with arguments of the wrong kind. @type {Diagnostic | undefined} */
  badCall;
  /** @type {Set<number>} */
  calledTasks = new Set();
  /** @type {Log} */
  log = { lines: [], dropped: 0 };
  /** @type {string | undefined} */
  lastInput;
  /** The last loop that went on for suspiciously long. @type {SourceLocation | undefined} */
  longLoop;
  #language;
  #limit;

  /**
   * @param {CodeLanguage} language
   * @param {TimeLimit} limit
   */
  constructor(language, limit) {
    this.#language = language;
    this.#limit = limit;
  }

  /** @type {(error: Diagnostic) => never} */
  abort(error) {
    this.fatalError ??= error;
    throw new Error("halted");
  }

  /** Returns whether the time is up. */
  checkClock() {
    this.isTimedOut = performance.now() > this.#limit.deadline;
    return this.isTimedOut;
  }

  /** @type {(location?: SourceLocation) => never} */
  abortForTime(location) {
    this.abort({ ...location, ...this.longLoop, message: { id: "runtime-timeout", seconds: this.#limit.seconds } });
  }

  /** @param {number} task */
  onCall(task) {
    this.calledTasks.add(task);
  }

  /** The task does not declare its function. @type {(task: number) => never} */
  onMissing(task) {
    this.abort({ message: { id: "runtime-missing-function", name: functionName(task, this.#language) }, task });
  }

  /** @type {(task: number, line: number, iterations: number, hasLargeBound: boolean) => void} */
  onLongLoop(task, line, iterations, hasLargeBound) {
    this.longLoop = { task: Number(task), line: Number(line) };
    const id = hasLargeBound ? "runtime-too-many-iterations" : "runtime-endless-loop";
    if (iterations >= LIMITS.iterations) this.abort({ ...this.longLoop, message: { id, rounds: LIMITS.iterations } });
  }

  /** @type {(task: number, values: string, location: SourceLocation) => void} */
  onBadCall(task, values, location) {
    const parameters = PARAMETERS[task];
    const kind = parameters.startsWith("board") ? "board" : "state";
    const details = { name: functionName(task, this.#language), values, parameters, kind };
    this.badCall ??= { message: { id: "lint-wrong-arguments", ...details }, ...location };
  }

  /** @param {string} line */
  keepLine(line) {
    this.log.lines.push(line.length > MAX_LOG_LINE_LENGTH ? `${line.slice(0, MAX_LOG_LINE_LENGTH)}…` : line);
  }
}
