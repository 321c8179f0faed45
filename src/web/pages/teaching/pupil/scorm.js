// A learning platform as the store, through SCORM 1.2's run-time API.

/** @import { Progress } from "./progress.js" */
/** @import { Store, Warn } from "./stores.js" */

import { LONGEST_NAME } from "../formats/hand-in.js";
import { freshWork, resume, suspend } from "../formats/work.js";

/**
 * @typedef {object} Api
 * @property {(empty: "") => unknown} LMSInitialize
 * @property {(name: string) => unknown} LMSGetValue
 * @property {(name: string, value: string) => unknown} LMSSetValue
 * @property {(empty: "") => unknown} LMSCommit
 * @property {(empty: "") => unknown} LMSFinish
 */

/** In milliseconds. Each commit is a request to the platform, so a stroke waits for its end. */
const COMMIT_DELAY = 1000;
const LONGEST_RESPONSE = 255;

/**
 * In this frame, those around it, or those around the window that opened it.
 * @param {Window | null} frame
 * @returns {Api | undefined}
 */
function findApi(frame, mayAskTheOpener = true) {
  if (!frame) return undefined;
  try {
    const api = /** @type {{ API?: Api }} */ (frame).API;
    if (api?.LMSInitialize) return api;
  } catch {
    // A frame of another site.
  }
  if (frame.parent !== frame) return findApi(frame.parent, mayAskTheOpener);
  return mayAskTheOpener ? findApi(frame.opener, false) : undefined;
}

/** Some platforms answer with a boolean. @param {unknown} answer */
const isTrue = (answer) => String(answer) === "true";

/** As `HH:MM:SS`. @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/**
 * One interaction for each task, in their order, as it stands now.
 * @param {Progress} progress
 * @returns {[string, string][]}
 */
function interactions(progress) {
  return progress.tasks.flatMap((task, index) => {
    const entry = progress.entry(task);
    const { changed = [], guesses = [] } = entry?.solution ?? entry?.draft ?? {};
    const response = `checks: ${entry?.attempts ?? 0}; predictions: ${guesses.length}; cells: ${changed.join(" ")}`;
    const fields = {
      id: `task-${index + 1}-${task.id}`,
      type: "performance",
      weighting: "1",
      student_response: response.slice(0, LONGEST_RESPONSE).trim(),
      result: entry?.isSolved ? "correct" : entry?.attempts ? "wrong" : "neutral",
    };
    return Object.entries(fields).map(
      ([name, value]) => /** @type {[string, string]} */ ([`cmi.interactions.${index}.${name}`, value]),
    );
  });
}

/**
 * @param {Warn} warn
 * @returns {Store | undefined} nothing without a platform
 */
export function platformStore(warn) {
  const api = findApi(window);
  if (!api) return undefined;
  if (!isTrue(api.LMSInitialize(""))) return void warn("platform-refused");
  const get = (/** @type {string} */ name) => String(api.LMSGetValue(name));
  const [isReview, begun] = [get("cmi.core.lesson_mode") === "review", performance.now()];
  /** What the platform is known to hold. */
  const sent = new Map([["cmi.core.lesson_status", get("cmi.core.lesson_status")]]);
  let isComplete = ["completed", "passed", "failed"].includes(get("cmi.core.lesson_status"));
  const earlierScore = Number(get("cmi.core.score.raw")) || 0;
  /** In percent. It never falls, even if the platform has lost the work. @param {Progress} progress */
  const score = ({ solved, tasks }) => String(Math.max(earlierScore, Math.round((100 * solved) / (tasks.length || 1))));
  /** @type {Progress | undefined} */
  let latest;
  let [timer, isFinished] = [0, false];

  const report = () => {
    clearTimeout(timer);
    if (!latest || isReview || isFinished) return;
    const { data, dropped } = suspend(latest.work);
    isComplete ||= latest.solved === latest.tasks.length;
    // A platform with a pass mark makes passed or failed of it, and that must stay.
    const status = sent.get("cmi.core.lesson_status")?.match(/passed|failed/)?.[0];
    /** @type {[string, string][]} */
    const values = [
      ["cmi.suspend_data", data],
      ["cmi.core.exit", "suspend"],
      ["cmi.core.score.min", "0"],
      ["cmi.core.score.max", "100"],
      ["cmi.core.score.raw", score(latest)],
      ["cmi.core.lesson_status", status ?? (isComplete ? "completed" : "incomplete")],
      ["cmi.core.session_time", timespan(performance.now() - begun)],
      ...interactions(latest),
    ];
    const refused = values.filter(
      ([name, value]) => sent.get(name) !== value && !(isTrue(api.LMSSetValue(name, value)) && sent.set(name, value)),
    );
    // Interactions are optional in SCORM 1.2.
    const isKept = isTrue(api.LMSCommit("")) && refused.every(([name]) => name.startsWith("cmi.interactions"));
    warn(!isKept ? "platform-refused" : dropped ? "platform-is-full" : undefined);
  };

  document.addEventListener("visibilitychange", () => document.hidden && report());
  addEventListener("pagehide", () => {
    report();
    if (!isFinished) api.LMSFinish("");
    isFinished = true;
  });
  // A finished session cannot go on.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  return {
    async load() {
      const data = get("cmi.suspend_data");
      const work = data ? await resume(data) : undefined;
      if (data && !work) warn("work-unreadable");
      return work ?? { ...freshWork(), name: get("cmi.core.student_name").slice(0, LONGEST_NAME) };
    },
    save(progress) {
      const hasNewMark = score(progress) !== sent.get("cmi.core.score.raw");
      latest = progress;
      clearTimeout(timer);
      if (hasNewMark) report();
      else timer = window.setTimeout(report, COMMIT_DELAY);
    },
    complete(progress) {
      [latest, isComplete] = [progress, true];
      report();
    },
  };
}
