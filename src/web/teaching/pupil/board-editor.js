// The task editor for tasks that are solved on a board. code.html has its own, for tasks that are solved in code.

/** @import { Board } from "../board/widget.js" */
/** @import { Sheet, Task } from "../formats/sheet.js" */
/** @import { Desk, Pupil } from "./index.js" */

import { html, nothing } from "lit-html";
import { createGrader, showAnswer, toAttributes, usesConwayRule } from "../board/task-board.js";
import { createBoard } from "../board/widget.js";
import { toAnswer, toStoredPrediction, UNTOUCHED } from "../formats/answer.js";
import { say } from "../i18n.js";
import { translatable } from "../pieces.js";

/** After these events of the widget, the pupil's work may have changed. */
const WORK_EVENTS = ["edit", "prediction-changed", "answer", "result"];

/**
 * Renders the texts between a task and the one before it. Without a task, it renders those after the last one.
 * @type {(sheet: Sheet, task?: Task) => unknown}
 */
function renderTextsBefore({ items }, task) {
  const before = items.slice(0, task ? items.indexOf(task) : items.length);
  const texts = before.slice(before.map(({ type }) => type).lastIndexOf("task") + 1);
  return texts.map((item) => item.type === "text" && html`<p class="prose" dir="auto">${translatable(item.text)}</p>`);
}

/** @implements {Desk} */
export class BoardEditor {
  verifiesUnasked = true;
  layout = "with-board";
  /** @type {Board | undefined} */
  #board;
  #page;

  /** @param {Pupil} page */
  constructor(page) {
    this.#page = page;
  }

  open() {
    const page = this.#page;
    const { task } = page;
    const board = task && createBoard(toAttributes(task));
    this.#board = board;
    page.show();
    if (!task || !board) return;
    const recordWork = () => {
      const work = board === this.#board && board.service.work();
      if (!work) return;
      const round = work.round ? toStoredPrediction(work.round) : undefined;
      const hasChanged = page.progress.note(task, { ...work, answer: toAnswer(work.submission), round });
      if (hasChanged) page.changed();
    };
    const listen = () => board.service.listen(({ type }) => WORK_EVENTS.includes(type) && recordWork());
    const entry = page.progress.entry(task);
    if (!entry) return listen();
    const showsResult = Boolean(entry.solution && !entry.draft);
    showAnswer(board, entry.draft ?? entry.solution ?? UNTOUCHED, { ...entry, showsResult }).then(listen);
  }

  languageChanged() {
    const { task } = this.#page;
    if (task) this.#board?.element.setAttribute("task", task.task);
  }

  /** @type {Desk["judge"]} */
  async judge(task, answer) {
    const { error, grade } = await createGrader(task);
    if (error) return "undecided";
    // A draft gets only a quick look, since a slow one would hold up the others. The Check button grades it in full.
    const isDraft = answer === this.#page.progress.entry(task)?.draft;
    const { reasons, isOpen } = await grade(answer, isDraft ? "glance" : "full");
    if (!reasons.length) return "solved";
    return isOpen ? "undecided" : "unsolved";
  }

  /** @type {Desk["taskView"]} */
  taskView(task, heading) {
    const ruleHelp = html`<details><summary>${say("rule-help")}</summary>
      <p class="prose">${translatable(say("life-rule-summary"))}</p><p class="prose">${translatable(say("life-glossary"))}</p>
    </details>`;
    return html`<main class="task-page">
      <div class="instructions">
        ${heading}
        ${renderTextsBefore(this.#page.progress.sheet, task)}
        ${usesConwayRule(task) ? ruleHelp : nothing}
        <p class="keys quiet">${say("task-keys")}</p>
      </div>
      ${this.#board?.element}
    </main>`;
  }

  lastWords() {
    return renderTextsBefore(this.#page.progress.sheet);
  }
}
