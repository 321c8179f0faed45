// The task editor for questions: a number, a choice or a written answer, beside an optional board.

/** @import { Label } from "messages" */
/** @import { ClosedQuestion, Question } from "../formats/items.js" */
/** @import { PupilPage, TaskEditor } from "./page.js" */

import { createQuestionBoard } from "../board/task-board.js";
import { EMPTY_ANSWER } from "../formats/answer.js";
import { isClosedQuestion, isQuestion } from "../formats/items.js";
import { readNumbers } from "../formats/numbers.js";
import { getChosenOptions, isRightAnswer } from "../formats/questions.js";
import { renderQuestion } from "./question-view.js";

/** @implements {TaskEditor} */
export class QuestionEditor {
  gradesAutomatically = true;
  layoutClass = "with-question";
  /** What the last check of the answer on screen has found, unless it was right. @type {Label | undefined} */
  feedback;
  /** @type {HTMLElement | undefined} */
  board;

  /** @param {PupilPage} page */
  constructor(page) {
    this.page = page;
  }

  open() {
    this.feedback = undefined;
    this.resetBoard();
  }

  /** The board is only for trying things out, so it is not stored. */
  resetBoard() {
    const { task } = this.page;
    this.board = task && isQuestion(task) ? createQuestionBoard(task) : undefined;
  }

  /** Returns the answer on screen. @param {Question} question */
  getText(question) {
    const entry = this.page.progress.getEntry(question);
    return (entry?.solution ?? entry?.draft)?.text ?? "";
  }

  /** Says why the answer on screen is none that can be right. @type {(question: ClosedQuestion) => Label | undefined} */
  findFormError(question) {
    const text = this.getText(question);
    if (question.type === "choice") return getChosenOptions(question, text).length ? undefined : "choice-required";
    return readNumbers(text).length ? undefined : "number-required";
  }

  /** @type {(question: Question, text: string, check?: { isSolved: boolean }) => void} */
  #record(question, text, check) {
    const { progress } = this.page;
    const attempts = (progress.getEntry(question)?.attempts ?? 0) + (check ? 1 : 0);
    progress.record(question, { answer: { ...EMPTY_ANSWER, text }, attempts, isSolved: Boolean(check?.isSolved) });
    this.page.onWorkChange();
  }

  /** @type {(question: Question, text: string) => void} */
  setText(question, text) {
    this.feedback = undefined;
    this.#record(question, text);
  }

  /** @param {ClosedQuestion} question */
  check(question) {
    // The same answer counts as one attempt, however often it is checked.
    if (this.feedback || this.page.progress.isSolved(question)) return;
    this.feedback = this.findFormError(question);
    if (this.feedback) return this.page.render();
    const text = this.getText(question);
    const isSolved = isRightAnswer(question, text);
    if (!isSolved) this.feedback = "answer-is-wrong";
    this.#record(question, text, { isSolved });
  }

  /** @type {TaskEditor["grade"]} */
  async grade(task, { text }) {
    return isClosedQuestion(task) && isRightAnswer(task, text) ? "solved" : "unsolved";
  }

  /** @param {Question} question */
  renderTask(question) {
    return renderQuestion(this, question);
  }
}
