// Has the coach try the pupil's code, and adds what only the code's text or its errors can tell.

/** @import { Boards, Comparison, Example, Verdict } from "../../../generated/coach.js" */
/** @import { Machine, TimeLimit } from "./sandbox/sandbox.js" */
/** @import { Frame, Report } from "./protocol.js" */

import { FUNCTIONS, LIMITS } from "../functions.js";
import { faultOf } from "./sandbox/runtime-errors.js";
import { slipsIn } from "./lint/tokens.js";

/** A check in which every call prints one line stays below this. */
const MANY_LINES = 10_000;

/** @type {(seconds: number) => TimeLimit} */
const within = (seconds) => ({ seconds, deadline: performance.now() + seconds * 1000 });
/** @param {string[]} sources */
const nameOfLast = (sources) => JSON.stringify(FUNCTIONS[sources.length - 1]);
/** @param {Example} example */
const indexOf = ({ cell: [x, y], question }) => y * question.board.width + x;

/** @param {Example | null | undefined} example */
function thrownAt(example) {
  const answer = example?.theirs[indexOf(example)];
  return typeof answer === "object" && "threw" in answer ? faultOf(answer.threw) : undefined;
}

export class Examiner {
  #coach;
  #machine;

  /**
   * @param {typeof import("coach").coach} coach
   * @param {Machine} machine
   */
  constructor(coach, machine) {
    this.#coach = coach;
    this.#machine = machine;
  }

  /**
   * @param {string[]} sources
   * @param {TimeLimit} limit
   */
  async #try(sources, limit) {
    const run = await this.#machine.run(sources, { limit }, (ask) => this.#coach.check(nameOfLast(sources), ask));
    /** @type {Verdict | undefined} */
    const verdict = run.result && JSON.parse(run.result);
    const fault = run.halt ?? thrownAt(verdict?.example);
    const isSolved = Boolean(verdict && !verdict.example && !verdict.mistakes.length);
    const answers = verdict?.example?.theirs.map((answer) => (Object(answer).threw ? "threw" : answer));
    const behaviour = JSON.stringify([
      fault?.said,
      verdict?.mistakes,
      verdict?.rule,
      verdict?.example?.question,
      answers,
    ]);
    const answer = verdict?.example?.theirs[indexOf(verdict.example)];
    const isRepeatable = !run.isOverdue && !verdict?.mistakes.some(({ id }) => id === "nondeterministic");
    const givesUndefined = answer === "nothing" || answer === "no-return";
    return { ...run, verdict, fault, isSolved, behaviour, givesUndefined, isRepeatable };
  }

  /**
   * @param {string[]} sources
   * @returns {Promise<Report>}
   */
  async check(sources) {
    const own = await this.#try(sources, within(LIMITS.seconds));
    const { verdict, fault, isSolved, used, question, oddCall } = own;
    const limit = within(LIMITS.seconds);
    if (own.isOverdue) {
      const printsMuch = own.printed.dropped > MANY_LINES;
      // On a slow device, an endless loop runs out of time before it runs out of rounds.
      const slip = own.longLoop && !printsMuch ? await this.#slip(sources, own, limit) : undefined;
      const printed = await this.#printed(sources, null, question);
      return { isSolved, isUndecided: true, fault, slip, printsMuch, printed };
    }
    const earlier = isSolved ? [] : [...used].filter((task) => task < sources.length - 1).sort();
    for (const task of earlier) {
      const run = await this.#try(sources.slice(0, task + 1), limit);
      if (!run.isSolved && !run.isOverdue) return { isSolved, buildsOn: task };
    }
    // Nearly any rule of one's own passes, even one that was not meant.
    const seeksSlips = !isSolved || verdict?.rule;
    const slip = seeksSlips ? ((await this.#slip(sources, own, limit)) ?? oddCall) : undefined;
    const printed = await this.#printed(sources, verdict?.example, question);
    return { ...verdict, isSolved, fault, slip, printed };
  }

  /**
   * The slip whose mending solves the task, or else the first whose mending changes what the code does.
   * @param {string[]} sources
   * @param {Parameters<typeof slipsIn>[1] & { behaviour: string, isSolved: boolean, isRepeatable: boolean }} own the run of the code as it is
   * @param {TimeLimit} limit
   */
  async #slip(sources, own, limit) {
    let first;
    for (const { slip, meant, mustSolve } of slipsIn(sources, own)) {
      const run = await this.#try([...sources.slice(0, -1), meant], limit);
      if (run.isOverdue) break;
      if (run.isSolved && !own.isSolved) return slip;
      if (!mustSolve && own.isRepeatable && run.behaviour !== own.behaviour) first ??= slip;
    }
    return first;
  }

  /**
   * Of the one call that the report is about, since a check makes thousands.
   * @param {string[]} sources
   * @param {Example | null | undefined} example
   * @param {string | undefined} last question
   */
  async #printed(sources, example, last) {
    const question = example ? JSON.stringify(example.question) : last;
    if (!question || !sources.some((source) => source.includes("console"))) return undefined;
    const options = { limit: within(0.5), prints: true };
    return (await this.#machine.run(sources, options, (ask) => ask(question, example ? indexOf(example) : undefined)))
      .printed;
  }

  /**
   * @param {number} task
   * @param {Boards} boards
   * @param {string[]} [sources]
   * @returns {Promise<Frame>}
   */
  async compare(task, boards, sources) {
    const compare = (/** @type {Function | undefined} */ ask) =>
      this.#coach.compare(JSON.stringify(FUNCTIONS[task]), JSON.stringify(boards), ask);
    if (!sources) return JSON.parse(String(compare(undefined)));
    const options = { limit: within(LIMITS.generationSeconds), prints: true };
    const { result, halt, printed, isOverdue } = await this.#machine.run(sources, options, compare);
    /** @type {Comparison | undefined} */
    const comparison = result && JSON.parse(result);
    return { ...comparison, printed, isUndecided: isOverdue, fault: halt ?? thrownAt(comparison?.obstacle) };
  }
}
