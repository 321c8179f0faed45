// Keeps a learning platform up to date, and knows whether it is.

/** @import { Label } from "messages" */
/** @import { Progress } from "../pupil/progress.js" */
/** @import { Api } from "./api.js" */

import { LONGEST_NAME } from "../formats/hand-in.js";
import { freshWork, resume } from "../formats/work.js";
import { isFinal, timespan, valuesOf } from "./values.js";

/** In milliseconds. Each commit is a request to the platform, so a stroke waits for its end. */
const [STROKE_DELAY, RETRY_DELAY, ANSWER_TIME] = [1000, 15_000, 10_000];

/** Moodle answers "true" to a commit that never left the device, so the page asks its own host for a sign of life. */
const isHostReachable = () =>
  fetch(location.href, {
    method: "HEAD",
    cache: "no-store",
    redirect: "manual",
    signal: AbortSignal.timeout(ANSWER_TIME),
  }).then(
    () => true,
    () => false,
  );

export class Platform {
  /** Why the platform lacks some of the work. @type {Label | undefined} */
  problem;
  /** Is called when `problem` has changed. @type {() => void} */
  onChange = () => {};
  /** @type {Progress | undefined} */
  #progress;
  #hasUnsent = false;
  /** A commit may have been lost. */
  #isInDoubt = false;
  #timer = 0;
  #solved = 0;
  #begun = performance.now();
  /** A host that forbids the request says nothing by refusing it. */
  #canAskTheHost = isHostReachable();
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #api;
  #atLaunch;
  #acceptsWork;

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
    const isOpen = api.initialize();
    const get = (/** @type {string} */ name) => (isOpen && api.get(`cmi.core.${name}`)) || "";
    const data = isOpen ? api.get("cmi.suspend_data") : undefined;
    this.#atLaunch = { data, status: get("lesson_status"), score: Number(get("score.raw")) || 0 };
    this.learner = { id: get("student_id"), name: get("student_name").slice(0, LONGEST_NAME) };
    this.isNewAttempt = data === "" && !isFinal(this.#atLaunch.status) && this.#atLaunch.status !== "incomplete";
    // What could not be read must not be written over.
    if (data === undefined) this.problem = "platform-refused";
    else if (["review", "browse"].includes(get("lesson_mode")) || get("credit") === "no-credit")
      this.problem = "platform-keeps-nothing";
    this.#acceptsWork = !this.problem;
    // When a page closes, Moodle turns "not attempted" into "completed", even in a preview.
    if (this.isNewAttempt) api.set("cmi.core.lesson_status", this.#acceptsWork ? "incomplete" : "browsed");
    this.#listen(isOpen);
  }

  /** @param {boolean} isOpen */
  #listen(isOpen) {
    for (const type of ["online", "offline"]) addEventListener(type, () => this.#sendAfter(0));
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#sendInHaste() : this.#sendAfter(0)));
    addEventListener("pagehide", () => {
      this.#sendInHaste();
      if (this.#acceptsWork) this.#setTime();
      if (isOpen) this.#api.finish();
      this.#acceptsWork = false;
    });
    // A finished session cannot go on.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** The work that the platform holds. Nothing if that is damaged, or newer. */
  async load() {
    const { data } = this.#atLaunch;
    return data ? resume(data) : { ...freshWork(), name: this.learner.name };
  }

  /** @param {Progress} progress */
  save(progress) {
    const isUrgent = !this.#progress || progress.solved !== this.#solved;
    [this.#progress, this.#solved, this.#hasUnsent] = [progress, progress.solved, true];
    this.#sendAfter(isUrgent ? 0 : STROKE_DELAY);
  }

  /** Always from a timer, since within a click ILIAS answers "true" without waiting. @param {number} delay */
  #sendAfter(delay) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#sendInTurn(), delay);
  }

  #sendInTurn() {
    return (this.#sending = this.#sending.then(() => this.#send()));
  }

  /** Sends everything now. When that has ended, `problem` says how it went. */
  async flush() {
    this.#hasUnsent = true;
    await new Promise((resolve) => setTimeout(resolve));
    await this.#sendInTurn();
  }

  async #send() {
    const progress = this.#progress;
    if (!progress || !this.#acceptsWork || !(this.#hasUnsent || this.#isInDoubt)) return;
    if (document.hidden) return this.#sendInHaste();
    if (!navigator.onLine) return this.#setProblem("platform-unreachable");
    const { values, isWhole } = valuesOf(progress, this.#atLaunch);
    const isTaken = (!this.#isInDoubt && this.#commit(values)) || this.#commitAnew(values);
    const isUnreachable = isTaken && (await this.#canAskTheHost) && !(await isHostReachable());
    this.#isInDoubt = !isTaken || isUnreachable;
    if (this.#isInDoubt) this.#sendAfter(RETRY_DELAY);
    const failure = isUnreachable ? "platform-unreachable" : isTaken ? undefined : "platform-refused";
    this.#setProblem(failure ?? (isWhole ? undefined : "platform-is-full"));
  }

  /** A hidden page may be ended at any moment, and gets no true answer. */
  #sendInHaste() {
    if (!this.#progress || !this.#acceptsWork || !this.#hasUnsent || !navigator.onLine) return;
    this.#commit(valuesOf(this.#progress, this.#atLaunch).values);
    this.#isInDoubt = true;
  }

  /**
   * Moodle sends only what differs from the last commit, even if that one never arrived. So other values go first.
   * @param {string[][]} values
   */
  #commitAnew(values) {
    const others = values.map(([name, , other]) => [name, other]);
    // Under "Force completed", some Moodles fail on any score while they hold "incomplete".
    this.#commit(others.filter(([name]) => name === "cmi.core.lesson_status"));
    this.#commit(others);
    return this.#commit(values);
  }

  /** @param {string[][]} values */
  #commit(values) {
    this.#hasUnsent = false;
    const refused = values.filter(([name, value]) => !this.#api.set(name, value));
    this.#setTime();
    // Interactions are optional in SCORM 1.2.
    return this.#api.commit() && refused.every(([name]) => name.startsWith("cmi.interactions"));
  }

  #setTime() {
    this.#api.set("cmi.core.session_time", timespan(performance.now() - this.#begun));
  }

  /** @param {Label | undefined} problem */
  #setProblem(problem) {
    if (problem === this.problem) return;
    this.problem = problem;
    this.onChange();
  }
}
