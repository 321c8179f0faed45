// A sheet that is being composed. Every change is kept at once.

/** @import { Board } from "../boards.js" */
/** @import { Item, Task } from "../formats/sheet.js" */
/** @import { Kept } from "../shelf.js" */
/** @import { Review } from "./review.js" */

import { attributesOf, createBoard, showAnswer } from "../boards.js";
import { answerOf } from "../formats/answer.js";
import { freshId, MOST, tasksOf } from "../formats/sheet.js";
import { keep } from "../shelf.js";
import { say, words } from "../speech.js";
import { review } from "./review.js";

const EMPTY_BOARD = "x = 12, y = 12, rule = B3/S23:T12,12\n!";
const DRAWING_CONTROLS = "play step reset random clear zoom tools library board rule files";

/** @param {string} editable */
export function areaOf(editable) {
  const [x, y, width, height] = editable
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  return [x, y, width, height].every(Number.isSafeInteger) ? { x, y, width, height } : null;
}

export class Editor {
  /** The one that is unfolded. @type {Item | undefined} */
  open;
  /** @type {Board | undefined} */
  board;
  /** The board is for the model answer, and not for the pattern. */
  isSolving = false;
  /** The teacher is to outline an area on it. */
  isOutlining = false;
  /** Why the board's pattern was not taken. @type {string | undefined} */
  boardFault;
  /** @type {{ item: Item, place: number } | undefined} */
  removed;
  /** By what they depend on. @type {Map<Task, { basis: string, done: Promise<Review>, result?: Review }>} */
  #reviews = new Map();
  #show;

  /**
   * @param {Kept} kept
   * @param {() => void} show
   */
  constructor({ key, sheet }, show) {
    this.key = key;
    this.sheet = sheet;
    this.#show = show;
    this.review();
  }

  /** @param {Task} task */
  reviewOf = (task) => this.#reviews.get(task)?.result;

  /** Of each task, in their order. */
  review() {
    const pending = tasksOf(this.sheet).map((task) => {
      const basis = JSON.stringify([{ ...task, task: "" }, words.language]);
      const known = this.#reviews.get(task);
      if (known?.basis === basis) return known.done;
      // The old one shows until the new one is there, so that nothing jumps.
      const entry = { basis, done: review(structuredClone(task)), result: known?.result };
      this.#reviews.set(task, entry);
      entry.done.then((result) => ((entry.result = result), this.#show()));
      return entry.done;
    });
    return Promise.all(pending);
  }

  /**
   * @template {object} Part
   * @param {Part} part of the sheet
   * @param {Partial<Part>} changes
   */
  change(part, changes) {
    Object.assign(part, changes);
    keep({ key: this.key, changed: Date.now(), sheet: this.sheet });
    this.review();
    this.#show();
  }

  /**
   * Its goal or its limits.
   * @param {Task} task
   * @param {Partial<Task>} changes
   */
  changeTerms(task, changes) {
    if (this.isOutlining && changes.editable === "") this.useBoard(task, false);
    if ("editable" in changes) this.isOutlining = false;
    this.change(task, changes);
    if (this.isSolving) this.useBoard(task, false);
    else if ("editable" in changes) this.board?.service.showArea(areaOf(task.editable));
  }

  get isFull() {
    return this.sheet.items.length >= MOST.items;
  }

  /** @param {Item["type"]} type */
  add(type) {
    const id = freshId(5);
    const blank = { task: "", goal: "", pattern: EMPTY_BOARD, maxEdits: "", editable: "" };
    this.#insert(type === "text" ? { type, id, text: "" } : { type, id, ...blank }, this.sheet.items.length);
  }

  /** @param {Item} item */
  duplicate(item) {
    this.#insert({ ...structuredClone(item), id: freshId(5) }, this.sheet.items.indexOf(item) + 1);
  }

  /**
   * @param {Item} item
   * @param {number} place
   */
  #insert(item, place) {
    this.sheet.items.splice(place, 0, item);
    this.change(this.sheet, {});
    this.unfold(item);
    /** @type {HTMLElement} */ (document.querySelector(".unfolded :is(select, textarea)")).focus({
      preventScroll: true,
    });
  }

  /**
   * @param {Item} item
   * @param {1 | -1} by
   */
  move(item, by) {
    const { items } = this.sheet;
    const place = items.indexOf(item);
    items.splice(place + by, 0, ...items.splice(place, 1));
    // Moving a node takes the focus from it.
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    this.change(this.sheet, {});
    focused.focus();
  }

  /** @param {Item} item */
  remove(item) {
    this.removed = { item, place: this.sheet.items.indexOf(item) };
    this.change(this.sheet, { items: this.sheet.items.filter((other) => other !== item) });
    /** @type {HTMLElement} */ (document.querySelector(".undo button")).focus();
  }

  bringBack() {
    const { removed } = this;
    this.removed = undefined;
    if (removed) this.#insert(removed.item, removed.place);
  }

  /** @param {Item | undefined} item */
  unfold(item) {
    [this.open, this.board] = [item, undefined];
    if (item?.type === "task") this.useBoard(item, false);
    else this.#show();
    document.querySelector(".unfolded")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Task} task
   * @param {boolean} isSolving
   */
  useBoard(task, isSolving) {
    [this.isSolving, this.isOutlining, this.boardFault] = [isSolving, false, undefined];
    this.board = isSolving ? this.#solvingBoard(task) : this.#drawingBoard(task);
    this.#show();
  }

  /** @param {Task} task */
  #solvingBoard(task) {
    const board = createBoard(attributesOf(task));
    /** Whatever is on the board is kept, but a solution gives way only to another. */
    const record = async () => {
      const { submission, isSolved } = board.service.work() ?? {};
      if (!submission) return;
      const keepsTheOld = !isSolved && this.reviewOf(task)?.hasModel;
      if (keepsTheOld && (await board.service.assess(submission, "glance")).reasons.length) return;
      const isBlank = !submission.changed.length && !submission.guesses.length;
      this.change(task, { model: isBlank ? undefined : answerOf(submission) });
    };
    const shown = task.model ? showAnswer(board, task.model, { showsResult: true }) : Promise.resolve();
    shown.then(() => board.service.listen(({ type }) => (type === "edit" || type === "result") && record()));
    return board;
  }

  /** @param {Task} task */
  #drawingBoard(task) {
    const board = createBoard({ pattern: task.pattern, controls: DRAWING_CONTROLS });
    const { element, service } = board;
    const takePattern = () => {
      this.isOutlining = false;
      try {
        const pattern = service.drawing();
        this.boardFault =
          pattern.length > MOST.pattern ? say({ id: "pattern-too-long", most: MOST.pattern }) : undefined;
        this.change(task, this.boardFault ? {} : { pattern });
      } catch (error) {
        this.boardFault = /** @type {Error} */ (error).message;
        this.#show();
      }
    };
    element.ready.then(() => {
      service.showArea(areaOf(task.editable));
      service.listen((event) => {
        if (event.type === "document") takePattern();
        if (event.type !== "outlined") return;
        const { x, y, width, height } = event.area;
        queueMicrotask(() => this.changeTerms(task, { editable: `${x} ${y} ${width} ${height}` }));
      });
    });
    return board;
  }

  /** @param {Task} task */
  async askForAnArea(task) {
    if (this.isSolving) this.useBoard(task, false);
    const { board } = this;
    await board?.element.ready;
    board?.element.scrollIntoView({ block: "nearest" });
    this.isOutlining = board?.service.askForAnArea() ?? false;
    this.#show();
  }
}
