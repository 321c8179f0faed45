// The private interface through which the teaching pages use a widget, to compose, solve and grade tasks.

/** @import { Effort, GoalError, Grade, Point, Rect, Submission, View } from "../../generated/bridge.js" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { CoreEvent } from "../wasm/session.js" */

import { translatorFor } from "../../locales/translator.js";
import { describeRuleAndSurface, describeEdges } from "../../ui/board/status.js";
import { describeGoal } from "../../ui/lesson/task.js";
import { scriptSource } from "../share/hosting.js";

/** @param {import("../widget.js").Widget} widget */
export function createTeachingService(widget) {
  const { session } = widget;
  /** @returns {View} */
  const currentView = () => JSON.parse(session.withCore((core) => core.view()));
  return {
    translatorFor,
    scriptSource,
    /** @param {(event: CoreEvent) => void} listener */
    listen: (listener) => widget.listeners.add(listener),
    /**
     * Returns a goal's canonical spelling and its sentence. Throws if the goal is invalid.
     * @param {string} goal
     * @param {Translator} translator
     */
    readGoal(goal, translator) {
      const [spelling, wording] = session.query("goal", goal);
      const { clauses, predictions } = wording;
      return { spelling, sentence: describeGoal(translator, wording), predictions, isPredictionOnly: !clauses.length };
    },
    /**
     * Returns why a goal is invalid, as data, for a form that has its own messages.
     * @type {(goal: string) => GoalError | undefined}
     */
    goalError: (goal) =>
      session.withCore((core) => {
        try {
          core.query(JSON.stringify({ goal }));
        } catch (error) {
          if (typeof error !== "string") throw error;
          return JSON.parse(error);
        }
      }),
    /** Describes the rule and the surface, for a printed sheet. @param {Translator} translator */
    facts({ say }) {
      const { boardInfo: facts } = currentView();
      const { sentences, arrangements } = session.query("legend", null);
      const isTwisted = !["wrap", "dead", "infinite"].includes(facts.surface.kind);
      const legend = [...sentences.map(say), ...(isTwisted ? [describeEdges(say, facts.surface)] : [])].join(" ");
      return { description: describeRuleAndSurface(say, facts), legend, arrangements, isHexagonal: facts.isHexagonal };
    },
    /** Tells the rule and the size that an RLE text names. @param {string} rle */
    readPatternHeader: (rle) => session.query("pattern-header", rle),
    /** Returns the board as the text of a task's pattern. */
    drawing: () => session.query("drawing", null),
    /** Returns what is wrong with the task, as far as that shows without searching for a solution. */
    flaw: () => session.query("setup-error", null),
    /** Returns the pupil's work on the task so far. */
    work: () => session.query("work", null),
    /** @type {(submission: Submission, attempts: number, missed: number[]) => void} */
    resume: (submission, attempts, missed) => session.dispatch({ resume: [submission, attempts, missed] }),
    /** Restores a prediction that has not been checked yet. @param {Point[]} cells */
    resumePrediction: (cells) => session.dispatch({ "resume-prediction": cells }),
    /** Shows the result of a check without counting an attempt. */
    review: () => session.dispatch({ task: "review" }),
    /** @type {(submission: Submission, effort: Effort) => Promise<Grade>} */
    grade: (submission, effort) => session.grade(submission, effort),
    /** Starts or cancels outlining the editable area, which ends in an "outlined" event. Returns whether it started. */
    toggleAreaSelection() {
      session.dispatch({ draft: "editable-area" });
      widget.board.focus();
      return Boolean(currentView().status.draft);
    },
    /** @param {Rect | null} area */
    showArea: (area) => session.dispatch({ "show-editable-area": area }),
  };
}
