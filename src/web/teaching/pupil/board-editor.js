// The desk for a task that is solved on a board.

/** @import { Board } from "../board/task-board.js" */
/** @import { Sheet, Task } from "../formats/sheet.js" */
/** @import { Desk, Pupil } from "./index.js" */

import { html, nothing } from "lit-html";
import { attributesOf, createBoard, openMarker, showAnswer } from "../board/task-board.js";
import { answerOf, guessOf, UNTOUCHED } from "../formats/answer.js";
import { isUnderLife } from "../formats/sheet.js";
import { translatable } from "../pieces.js";
import { say } from "../i18n.js";

const NEWS_OF_WORK = ["edit", "prediction-changed", "answer", "result"];

/**
 * A text stands beside the task that follows it.
 * @param {Sheet} sheet
 * @param {Task | undefined} task without one, those after the last
 */
function textsBefore({ items }, task) {
  const before = items.slice(0, task ? items.indexOf(task) : items.length);
  const own = before.slice(before.map(({ type }) => type).lastIndexOf("task") + 1);
  return own.map((item) => item.type === "text" && html`<p class="prose" dir="auto">${translatable(item.text)}</p>`);
}

/** @implements {Desk} */
export class BoardDesk {
  verifiesUnasked = true;
  layout = "with-board";
  /** @type {Board | undefined} */
  #board;
  #pupil;

  /** @param {Pupil} pupil */
  constructor(pupil) {
    this.#pupil = pupil;
  }

  open() {
    const pupil = this.#pupil;
    const { task } = pupil;
    const board = (this.#board = task && createBoard(attributesOf(task)));
    pupil.show();
    if (!task || !board) return;
    const entry = pupil.progress.entry(task);
    const noteTheBoard = () => {
      const work = board === this.#board && board.service.work();
      if (!work) return;
      const isNew = pupil.progress.note(task, {
        ...work,
        answer: answerOf(work.submission),
        round: work.round ? guessOf(work.round) : undefined,
      });
      if (isNew) pupil.changed();
    };
    const listen = () => board.service.listen(({ type }) => NEWS_OF_WORK.includes(type) && noteTheBoard());
    if (!entry) return listen();
    const showsResult = Boolean(entry.solution && !entry.draft);
    showAnswer(board, entry.draft ?? entry.solution ?? UNTOUCHED, { ...entry, showsResult }).then(listen);
  }

  languageChanged() {
    const { task } = this.#pupil;
    if (task) this.#board?.element.setAttribute("task", task.task);
  }

  /** @type {Desk["judge"]} */
  async judge(task, answer) {
    const { fault, mark } = await openMarker(task);
    if (fault) return "undecided";
    // A draft that takes long to decide would hold up the others, and Check will get to it.
    const { reasons, isOpen } = await mark(
      answer,
      answer === this.#pupil.progress.entry(task)?.draft ? "glance" : "full",
    );
    return !reasons.length ? "solved" : isOpen ? "undecided" : "unsolved";
  }

  /** @type {Desk["taskView"]} */
  taskView(task, heading) {
    return html`<main class="task-page">
      <div class="reading">
        ${heading}
        ${textsBefore(this.#pupil.progress.sheet, task)}
        ${isUnderLife(task) ? html`<details><summary>${say("rule-and-words")}</summary><p class="prose">${translatable(say("life-in-short"))}</p><p class="prose">${translatable(say("life-words"))}</p></details>` : nothing}
        <p class="keys quiet">${say("task-keys")}</p>
      </div>
      ${this.#board?.element}
    </main>`;
  }

  lastWords() {
    return textsBefore(this.#pupil.progress.sheet, undefined);
  }
}
