// Answers the page's requests. The coach (crates/coach) tests how the pupil's code behaves in the sandbox, and this
// adds what only its text and its exceptions can tell.

/** @import { Boards, CheckResult, Comparison, Counterexample } from "../../../generated/coach.js" */
/** @import { Language, RunFacts, TimeLimit } from "./language.js" */
/** @import { ComparisonReport, Diagnostic, Report } from "./protocol.js" */

import { FUNCTION_NAMES, LIMITS } from "../functions.js";
import { isWrittenInOtherLanguage } from "./other-language.js";

/** A check in which every call prints one line stays below this. */
const MAX_HARMLESS_LOG_LINES = 10_000;

/** @type {(seconds: number) => TimeLimit} */
const startTimeLimit = (seconds) => ({ seconds, deadline: performance.now() + seconds * 1000 });

/** @param {Counterexample} counterexample */
const cellIndex = ({ cell: [x, y], input }) => y * input.board.width + x;

export class Checker {
  #coach;
  #language;

  /**
   * @param {typeof import("coach").coach} coach
   * @param {Language} language
   */
  constructor(coach, language) {
    this.#coach = coach;
    this.#language = language;
  }

  /**
   * @param {string[]} written
   * @returns {Promise<Report>}
   */
  async check(written) {
    const sources = this.#normalise(written);
    const run = await this.#test(sources, startTimeLimit(LIMITS.checkSeconds));
    const { result, error, isSolved } = run;
    const otherLanguage = this.#reportOtherLanguage(sources, run.fatalError);
    if (otherLanguage) return { isSolved, ...otherLanguage };
    const limit = startTimeLimit(LIMITS.checkSeconds);
    if (run.isTimedOut) {
      const logsTooMuch = run.log.dropped > MAX_HARMLESS_LOG_LINES;
      // On a slow device, an endless loop runs out of time before it runs out of iterations.
      const lint = run.longLoop && !logsTooMuch ? await this.#lint(sources, run, limit) : undefined;
      const log = await this.#captureLog(sources, run.lastInput);
      return { isSolved, isUndecided: true, error, lint, logsTooMuch, log };
    }
    const dependencies = isSolved ? [] : [...run.calledTasks].filter((task) => task < sources.length - 1).sort();
    for (const task of dependencies) {
      const earlier = await this.#test(sources.slice(0, task + 1), limit);
      if (!earlier.isSolved && !earlier.isTimedOut) return { isSolved, unsolvedDependency: task };
    }
    // Nearly any rule of one's own passes, even one that a typo has made, so that task is linted too.
    const lint = !isSolved || result?.rule ? ((await this.#lint(sources, run, limit)) ?? run.badCall) : undefined;
    const log = result?.counterexample
      ? await this.#captureLog(sources, JSON.stringify(result.counterexample.input), cellIndex(result.counterexample))
      : await this.#captureLog(sources, run.lastInput);
    return { ...result, isSolved, error, lint, log };
  }

  /**
   * @param {number} task
   * @param {Boards} boards
   * @param {string[]} [written]
   * @returns {Promise<ComparisonReport>}
   */
  async compare(task, boards, written) {
    const compare = (/** @type {Function | undefined} */ program) =>
      this.#coach.compare(JSON.stringify(FUNCTION_NAMES[task]), JSON.stringify(boards), program);
    if (!written) return JSON.parse(String(compare(undefined)));
    const sources = this.#normalise(written);
    const options = { limit: startTimeLimit(LIMITS.generationSeconds), keepsLog: true };
    const { json, fatalError, log, isTimedOut } = await this.#language.run(sources, options, compare);
    /** @type {Comparison | undefined} */
    const comparison = json && JSON.parse(json);
    return {
      ...comparison,
      log,
      isUndecided: isTimedOut,
      error:
        this.#reportOtherLanguage(sources, fatalError)?.error ??
        fatalError ??
        this.#errorOf(comparison?.unusable, sources),
    };
  }

  /** @param {string[]} sources */
  #normalise(sources) {
    return sources.map((source) => this.#language.normalise?.(source) ?? source);
  }

  /**
   * @param {string[]} sources
   * @param {Diagnostic | undefined} fatalError
   */
  #reportOtherLanguage(sources, fatalError) {
    const task = sources.length - 1;
    if (fatalError?.task !== task || !isWrittenInOtherLanguage(sources[task], this.#language.name)) return undefined;
    return { isOtherLanguage: true, error: /** @type {Diagnostic} */ ({ message: "syntax-other-language", task }) };
  }

  /**
   * Explains the exception that the code threw for a counterexample, if any.
   * @param {Counterexample | null | undefined} failure
   * @param {string[]} sources
   */
  #errorOf(failure, sources) {
    const result = failure?.actual[cellIndex(failure)];
    if (typeof result !== "object" || !("threw" in result)) return undefined;
    return this.#language.explainException(result.threw, sources);
  }

  /**
   * Has the coach test the last of the sources. Two runs with the same `signature` have failed in the same way.
   * @param {string[]} sources
   * @param {TimeLimit} limit
   */
  async #test(sources, limit) {
    const task = JSON.stringify(FUNCTION_NAMES[sources.length - 1]);
    const run = await this.#language.run(sources, { limit }, (program) => this.#coach.check(task, program));
    /** @type {CheckResult | undefined} */
    const result = run.json && JSON.parse(run.json);
    const { counterexample, mistakes, rule } = result ?? {};
    const error = run.fatalError ?? this.#errorOf(counterexample, sources);
    const wrongResult = counterexample?.actual[cellIndex(counterexample)];
    // An exception's stack changes with any edit, so it stays out of the signature.
    const results = counterexample?.actual.map((each) => (Object(each).threw ? "threw" : each));
    return {
      ...run,
      result,
      error,
      isSolved: !counterexample && mistakes?.length === 0,
      isRepeatable: !run.isTimedOut && !mistakes?.some(({ id }) => id === "nondeterministic"),
      returnsUndefined: wrongResult === "undefined" || wrongResult === "noReturn",
      signature: JSON.stringify([error?.message, mistakes, rule, counterexample?.input, results]),
    };
  }

  /**
   * Returns the warning whose fix solves the task, or else the first whose fix changes what the code does.
   * @param {string[]} sources
   * @param {RunFacts & { signature: string, isSolved: boolean, isRepeatable: boolean }} original
   * @param {TimeLimit} limit
   */
  async #lint(sources, original, limit) {
    let first;
    for (const { warning, fixedSource, mustSolve } of this.#language.findSuspects(sources, original)) {
      const fixed = await this.#test([...sources.slice(0, -1), fixedSource], limit);
      if (fixed.isTimedOut) break;
      if (fixed.isSolved && !original.isSolved) return warning;
      if (!mustSolve && original.isRepeatable && fixed.signature !== original.signature) first ??= warning;
    }
    return first;
  }

  /**
   * Runs one input again and returns what it prints, since a whole check makes thousands of calls.
   * @param {string[]} sources
   * @param {string | undefined} input
   * @param {number} [onlyCell]
   */
  async #captureLog(sources, input, onlyCell) {
    if (!input || !sources.some((source) => this.#language.mayPrint(source))) return undefined;
    const options = { limit: startTimeLimit(0.5), keepsLog: true };
    return (await this.#language.run(sources, options, (program) => program(input, onlyCell))).log;
  }
}
