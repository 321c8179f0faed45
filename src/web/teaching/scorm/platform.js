// Sends a pupil's work to a learning platform, retries after failures, and knows whether the platform has it all.

/** @import { Label } from "messages" */
/** @import { Progress } from "../pupil/progress.js" */
/** @import { ScormApi } from "./api.js" */
/** @import { ScormValue } from "./values.js" */

import { MAX_NAME_LENGTH } from "../formats/hand-in.js";
import { createEmptyWork, fromSuspendData } from "../formats/work.js";
import { formatTimespan, isFinalStatus, toScormValues } from "./values.js";

/** Each commit is a request to the platform, so it waits until the pupil has paused for this long. */
const DEBOUNCE_MS = 1000;
const RETRY_DELAY_MS = 15_000;
const PING_TIMEOUT_MS = 10_000;

/** Moodle answers "true" to a commit that never left the device, so the page pings its own host. */
async function isHostReachable() {
  const signal = AbortSignal.timeout(PING_TIMEOUT_MS);
  const ping = fetch(location.href, { method: "HEAD", cache: "no-store", redirect: "manual", signal });
  return ping.then(Boolean, () => false);
}

export class Platform {
  /** Why the platform lacks some of the work. @type {Label | undefined} */
  error;
  /** Is called when `error` has changed. @type {() => void} */
  onChange = () => {};
  /** @type {Progress | undefined} */
  #progress;
  #hasUnsentChanges = false;
  #mayHaveLostCommit = false;
  #hasPressedFinish = false;
  #timer = 0;
  #solvedCount = 0;
  #startTime = performance.now();
  /** If even the first ping fails, the host forbids pings, and a later failure means nothing. */
  #canPingHost = isHostReachable();
  /** @type {Promise<unknown>} */
  #sendQueue = Promise.resolve();
  #api;
  #atLaunch;
  #acceptsWork;

  /** @param {ScormApi} api */
  constructor(api) {
    this.#api = api;
    const isInitialized = api.initialize();
    const getCore = (/** @type {string} */ name) => (isInitialized && api.get(`cmi.core.${name}`)) || "";
    const data = isInitialized ? api.get("cmi.suspend_data") : undefined;
    const status = getCore("lesson_status");
    this.#atLaunch = { data, status, score: Number(getCore("score.raw")) || 0 };
    this.learner = { id: getCore("student_id"), name: getCore("student_name").slice(0, MAX_NAME_LENGTH) };
    this.isNewAttempt = data === "" && !isFinalStatus(status) && status !== "incomplete";
    if (data === undefined) {
      // Work that could not be read must not be overwritten.
      this.error = "platform-rejected";
    } else if (["review", "browse"].includes(getCore("lesson_mode")) || getCore("credit") === "no-credit") {
      this.error = "platform-read-only";
    }
    this.#acceptsWork = !this.error;
    // When a page closes, Moodle turns "not attempted" into "completed", even in a preview.
    if (this.isNewAttempt) api.set("cmi.core.lesson_status", this.#acceptsWork ? "incomplete" : "browsed");
    this.#listenToPage(isInitialized);
  }

  /** @param {boolean} isInitialized */
  #listenToPage(isInitialized) {
    for (const type of ["online", "offline"]) addEventListener(type, () => this.#sendAfter(0));
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#sendUnconfirmed() : this.#sendAfter(0),
    );
    addEventListener("pagehide", () => {
      this.#sendUnconfirmed();
      if (this.#acceptsWork) this.#setSessionTime();
      if (isInitialized) this.#api.finish();
      this.#acceptsWork = false;
    });
    // A finished session cannot go on, so a page from the back/forward cache starts a new one.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** Returns the work that the platform holds, or `undefined` if that is damaged or from a newer version. */
  async load() {
    const { data } = this.#atLaunch;
    return data ? fromSuspendData(data) : { ...createEmptyWork(), name: this.learner.name };
  }

  /** @param {Progress} progress */
  save(progress) {
    const isUrgent = !this.#progress || progress.solvedCount !== this.#solvedCount;
    this.#progress = progress;
    this.#solvedCount = progress.solvedCount;
    this.#hasUnsentChanges = true;
    this.#sendAfter(isUrgent ? 0 : DEBOUNCE_MS);
  }

  /** Sends everything now. Afterwards `error` says how it went. */
  async finish() {
    this.#hasPressedFinish = true;
    this.#hasUnsentChanges = true;
    await new Promise((resolve) => setTimeout(resolve));
    await this.#enqueueSend();
  }

  /** Sending always starts from a timer, since within a click ILIAS answers "true" without waiting. @param {number} delayMs */
  #sendAfter(delayMs) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#enqueueSend(), delayMs);
  }

  #enqueueSend() {
    this.#sendQueue = this.#sendQueue.then(() => this.#send());
    return this.#sendQueue;
  }

  async #send() {
    if (!this.#progress || !this.#acceptsWork || !(this.#hasUnsentChanges || this.#mayHaveLostCommit)) return;
    if (document.hidden) return this.#sendUnconfirmed();
    if (!navigator.onLine) return this.#setError("platform-unreachable");
    const { values, hasDroppedAnswers } = toScormValues(this.#progress, this.#atLaunch, this.#hasPressedFinish);
    const isAccepted = (!this.#mayHaveLostCommit && this.#commit(values)) || this.#forceCommit(values);
    const isUnreachable = isAccepted && (await this.#canPingHost) && !(await isHostReachable());
    this.#mayHaveLostCommit = !isAccepted || isUnreachable;
    if (this.#mayHaveLostCommit) this.#sendAfter(RETRY_DELAY_MS);
    if (!isAccepted) this.#setError("platform-rejected");
    else if (isUnreachable) this.#setError("platform-unreachable");
    else this.#setError(hasDroppedAnswers ? "platform-full" : undefined);
  }

  /** Sends at once from a hidden page, which may be closed at any moment and gets no true answer. */
  #sendUnconfirmed() {
    if (!this.#progress || !this.#acceptsWork || !this.#hasUnsentChanges || !navigator.onLine) return;
    this.#commit(toScormValues(this.#progress, this.#atLaunch, this.#hasPressedFinish).values);
    this.#mayHaveLostCommit = true;
  }

  /**
   * Moodle sends only what differs from the last commit, even if that one never arrived. So interim values go first.
   * @param {ScormValue[]} values
   */
  #forceCommit(values) {
    const interimValues = values.map(({ name, interim }) => ({ name, value: interim }));
    // Under "Force completed", some versions of Moodle fail on any score while they hold the status "incomplete".
    this.#commit(interimValues.filter(({ name }) => name === "cmi.core.lesson_status"));
    this.#commit(interimValues);
    return this.#commit(values);
  }

  /** Returns true if the platform says that it has the values. @param {{ name: string, value: string }[]} values */
  #commit(values) {
    this.#hasUnsentChanges = false;
    const rejected = values.filter(({ name, value }) => !this.#api.set(name, value));
    this.#setSessionTime();
    // Interactions are optional in SCORM 1.2.
    return this.#api.commit() && rejected.every(({ name }) => name.startsWith("cmi.interactions"));
  }

  #setSessionTime() {
    this.#api.set("cmi.core.session_time", formatTimespan(performance.now() - this.#startTime));
  }

  /** @param {Label | undefined} error */
  #setError(error) {
    if (error === this.error) return;
    this.error = error;
    this.onChange();
  }
}
