// What the pages for sheets, pupils and marks need of a widget beyond the public members.

/** @import { Effort, GoalError, Grade, Point, Rect, Submission, View } from "../../generated/bridge.js" */
/** @import { Translator } from "../../locales/translator.js" */
/** @import { News } from "../wasm/session.js" */
/** @import { Widget } from "../widget.js" */

import { translatorFor } from "../../locales/translator.js";
import { factsInWords, joinsInWords } from "../../ui/status.js";
import { goalInWords } from "../../ui/task.js";
import { ownSource } from "../share/hosting.js";

/** @typedef {ReturnType<typeof serveTaskPages>} TaskService */

/** @param {Widget} widget */
export function serveTaskPages(widget) {
  const { session } = widget;
  return {
    translatorFor,
    ownSource,
    /** @param {(event: News) => void} listener */
    listen: (listener) => widget.listeners.add(listener),
    /**
     * Throws for a bad goal.
     * @param {string} goal
     * @param {Translator} words
     */
    readGoal(goal, words) {
      const [spelling, wording] = session.ask("goal", goal);
      const { clauses, predictions } = wording;
      return { spelling, sentence: goalInWords(words, wording), predictions, isOnlyPredicting: !clauses.length };
    },
    /**
     * Why a goal is refused, as data, for a form that has its own words for it.
     * @param {string} goal
     * @returns {GoalError | undefined}
     */
    goalError: (goal) =>
      session.read((core) => {
        try {
          core.ask(JSON.stringify({ goal }));
        } catch (error) {
          if (typeof error !== "string") throw error;
          return JSON.parse(error);
        }
      }),
    /** @param {Translator} words */
    facts({ say }) {
      /** @type {View} */
      const { facts } = JSON.parse(session.read((core) => core.view()));
      const { sentences, arrangements } = session.ask("legend", null);
      const isTwisted = !["wrap", "dead", "infinite"].includes(facts.surface.word);
      const legend = [...sentences.map(say), ...(isTwisted ? [joinsInWords(say, facts.surface)] : [])].join(" ");
      return { inWords: factsInWords(say, facts), legend, arrangements, isHexagonal: facts.isHexagonal };
    },
    drawing: () => session.ask("drawing", null),
    /** What keeps the task from working, if that shows without looking for a solution. */
    flaw: () => session.ask("flaw", null),
    work: () => session.ask("work", null),
    /** @type {(submission: Submission, attempts: number, missed: number[]) => void} */
    resume: (submission, attempts, missed) => session.dispatch({ resume: [submission, attempts, missed] }),
    /** @param {Point[]} marks */
    resumeGuess: (marks) => session.dispatch({ "resume-guess": marks }),
    /** Shows the result of a check, which counts as no attempt. */
    review: () => session.dispatch({ task: "review" }),
    /** @type {(submission: Submission, effort: Effort) => Promise<Grade>} */
    async assess(submission, effort) {
      const result = await session.request({ assess: [submission, effort] });
      return /** @type {Extract<typeof result, { type: "graded" }>} */ (result).grade;
    },
    /** Lets the user outline some cells, which the core then tells of; or calls that off. Says which. */
    askForAnArea() {
      session.dispatch({ draft: "editable-area" });
      widget.board.focus();
      return Boolean(JSON.parse(session.read((core) => core.view())).status.draft);
    },
    /** @param {Rect | null} area */
    showArea: (area) => session.dispatch({ "show-editable-area": area }),
  };
}
