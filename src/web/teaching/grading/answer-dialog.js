// One answer, as a board that can be run or as code, with the way to its neighbours in the table.

/** @import { Label } from "messages" */
/** @import { Task } from "../formats/sheet.js" */
/** @import { Grade, Gradebook, Mark } from "./gradebook.js" */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { until } from "lit-html/directives/until.js";
import { attributesOf, createBoard, showAnswer } from "../board/task-board.js";
import { arrow, button, openDialog } from "../pieces.js";
import { moment, readGoal, say } from "../i18n.js";
import { predictionsView } from "./predictions.js";
import { programView } from "./programs.js";

/** @type {Record<Grade, [sign: string, Label]>} */
export const GRADES = {
  solved: ["✓", "grade-solved"],
  unsolved: ["✗", "grade-unsolved"],
  missing: ["–", "grade-missing"],
  outdated: ["?", "grade-outdated"],
  unrun: ["○", "grade-unrun"],
  waiting: ["…", "grade-waiting"],
  undecided: ["∞", "grade-undecided"],
};

/**
 * @param {Mark} mark
 * @param {Task} task
 */
function boardView({ answer, attempts, marking }, task) {
  const { sentence, isOnlyPredicting } = readGoal(task.goal);
  // With its goal, a board of predictions could not be run.
  const terms = isOnlyPredicting
    ? { pattern: task.pattern, controls: "play step reset speed counters zoom" }
    : attributesOf(task);
  const board = answer && createBoard({ ...terms, task: task.task || sentence, readonly: "true" });
  if (board && !isOnlyPredicting) showAnswer(board, answer, { attempts, showsResult: true });
  return html`${isOnlyPredicting ? marking?.reasons.map((reason) => html`<p>${say(reason)}</p>`) : nothing}
    ${answer && until(predictionsView(answer, task), nothing)}${board?.element}`;
}

/**
 * @param {Gradebook} gradebook
 * @param {{ row: number, task: number }} place
 */
export function showAnswers({ rows, tasks, holdsCode }, place) {
  let showsDraft = false;
  /** @param {() => void} close */
  const content = (close) => {
    const [{ handIn, folder, marks }, task] = [rows[place.row], tasks[place.task]];
    const mark = marks[place.task];
    const { grade, attempts, draft } = mark;
    const shown = showsDraft ? { grade, attempts, answer: draft } : mark;
    /** @type {(label: Label, isDraft: boolean) => unknown} */
    const tab = (label, isDraft) =>
      button(label, () => ((showsDraft = isDraft), dialog.refresh()), { pressed: showsDraft === isDraft });
    /** @type {(label: Label, sign: string, down: number, across: number) => unknown} */
    const step = (label, sign, down, across) => {
      const other = { row: place.row + down, task: place.task + across };
      return button(label, () => ((place = other), (showsDraft = false), dialog.refresh()), {
        sign,
        idle: !rows[other.row]?.marks[other.task],
      });
    };
    return html`<div class="row spread">
        <h2><bdi>${handIn.name}</bdi>${folder && html` · <bdi>${folder}</bdi>`} · ${say({ id: "task-number", number: place.task + 1 })}</h2>
        <div class="row">
          ${step("previous-pupil", "↑", -1, 0)}${step("next-pupil", "↓", 1, 0)}
          ${step("previous-task", arrow(-1), 0, -1)}${step("next-task", arrow(1), 0, 1)}${button("close", close)}
        </div>
      </div>
      <p role="status"><b data-grade=${grade}>${GRADES[grade][0]} ${say(GRADES[grade][1])}</b>
        <span class="quiet">· ${say({ id: "checks-made", count: attempts })} · ${moment(handIn.time)}</span></p>
      ${draft && html`<div class="row">${tab("graded-answer", false)}${tab("latest-draft", true)}</div>`}
      ${keyed(shown, holdsCode ? programView(shown, place.task) : boardView(shown, task))}`;
  };
  const dialog = openDialog("viewer", content);
}
