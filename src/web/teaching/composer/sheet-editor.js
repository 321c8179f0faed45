// A sheet that is being composed. Every change is kept at once.

/** @import { Cell } from "../../game-of-life.js" */
/** @import { Item as Stored, Store } from "../../storage/store.js" */
/** @import { Board } from "../board/task-board.js" */
/** @import { Item, Sheet, Task } from "../formats/sheet.js" */
/** @import { Review } from "./review.js" */

import { freshKey } from "../../storage/store.js";
import { attributesOf, createBoard, showAnswer } from "../board/task-board.js";
import { answerOf } from "../formats/answer.js";
import { aliasesOf, freshId, MOST, tasksOf, writeSheetFile } from "../formats/sheet.js";
import { removesManyCells, removesManyLetters } from "../shared/overwriting.js";
import { say, words } from "../i18n.js";
import { review } from "./review.js";

/**
 * A task or a text in the bin.
 * @typedef {object} Part
 * @property {1} version
 * @property {string} sheetKey
 * @property {number} place among the sheet's items
 * @property {number} number among its tasks
 * @property {Item} item
 * @property {"pattern" | "model" | "task" | "text"} [overwritten] only this field was lost
 */
/** @typedef {{ sheets: Store<string>, parts: Store<Part> }} Stores */

const EMPTY_BOARD = "x = 12, y = 12, rule = B3/S23:T12,12\n!";
const DRAWING_CONTROLS = "play step reset random clear zoom tools library board rule files";

/** @type {(item: Record<string, unknown>, name: string) => unknown} */
const fieldIn = (item, name) => item[name];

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
  /** By what they depend on. @type {Map<Task, { basis: string, done: Promise<Review>, result?: Review }>} */
  #reviews = new Map();
  #sheets;

  /**
   * @param {string} key
   * @param {Sheet} sheet
   * @param {Stores} stores
   * @param {() => void} show
   */
  constructor(key, sheet, { sheets, parts }, show) {
    this.key = key;
    this.sheet = sheet;
    this.#sheets = sheets;
    this.parts = parts;
    this.show = show;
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
      entry.done.then((result) => ((entry.result = result), this.show()));
      return entry.done;
    });
    return Promise.all(pending);
  }

  /**
   * @template {object} T
   * @param {T} part of the sheet
   * @param {Partial<T>} changes
   */
  change(part, changes) {
    Object.assign(part, changes);
    const stored = this.#sheets.put(this.key, writeSheetFile(this.sheet));
    this.review();
    this.show();
    return stored;
  }

  /**
   * @param {Item} item
   * @param {string} text a text's, or what pupils read of a task
   */
  changeText(item, text) {
    const field = item.type === "text" ? "text" : "task";
    if (removesManyLetters(item.type === "text" ? item.text : item.task, text)) this.#putInTheBin(item, field);
    this.change(item, { [field]: text });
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
    else this.#showArea(task);
  }

  /** @param {Task} task */
  #showArea(task) {
    this.board?.service.showArea(areaOf(attributesOf(task).editable ?? ""));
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
    const stored = this.change(this.sheet, {});
    this.unfold(item);
    /** @type {HTMLElement} */ (document.querySelector(".unfolded :is(select, textarea)")).focus({
      preventScroll: true,
    });
    return stored;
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
    this.#putInTheBin(item);
    this.change(this.sheet, { items: this.sheet.items.filter((other) => other !== item) });
    /** @type {HTMLElement} */ (document.querySelector(".undo button")).focus();
  }

  /**
   * @param {Item} item
   * @param {Part["overwritten"]} [overwritten]
   */
  #putInTheBin(item, overwritten) {
    /** @param {Item} each */
    const content = (each) => JSON.stringify([each.id, overwritten && fieldIn(each, overwritten)]);
    const isThere = this.parts.bin.some(
      ({ value }) =>
        value.sheetKey === this.key && value.overwritten === overwritten && content(value.item) === content(item),
    );
    if (overwritten && isThere) return;
    const [key, place] = [freshKey(), this.sheet.items.indexOf(item)];
    const number = tasksOf(this.sheet).findIndex((task) => task === item) + 1;
    this.parts.put(key, { version: 1, sheetKey: this.key, place, number, item: structuredClone(item), overwritten });
    this.parts.remove(key);
  }

  /**
   * What it takes the place of goes to the bin.
   * @param {Stored<Part>} binned
   */
  async restore(binned) {
    const { item, place, overwritten } = structuredClone(binned.value);
    const present = this.sheet.items.find(({ id }) => id === item.id);
    if (!present && this.isFull) return;
    const hasSomethingToLose = overwritten !== "model" || (present?.type === "task" && present.model);
    if (present && hasSomethingToLose) this.#putInTheBin(present, overwritten);
    const restored = overwritten ? { [overwritten]: fieldIn(item, overwritten) } : item;
    const stored = present ? this.change(present, restored) : this.#insert(item, place);
    if (present) this.unfold(present);
    await stored;
    // While the sheet cannot be stored, the bin has the only lasting copy.
    if (!this.#sheets.isRefused) this.parts.purge([binned]);
    this.show();
  }

  /** @param {Item | undefined} item */
  unfold(item) {
    [this.open, this.board] = [item, undefined];
    if (item?.type === "task") this.useBoard(item, false);
    else this.show();
    document.querySelector(".unfolded")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Task} task
   * @param {boolean} isSolving
   */
  useBoard(task, isSolving) {
    [this.isSolving, this.isOutlining, this.boardFault] = [isSolving, false, undefined];
    this.board = isSolving ? this.#solvingBoard(task) : this.#drawingBoard(task);
    this.show();
  }

  /** @param {Task} task */
  #solvingBoard(task) {
    const board = createBoard(attributesOf(task));
    let isEdited = false;
    /** Whatever is on the board is kept, but a solution gives way only to another. */
    const record = async () => {
      const { submission, isSolved } = board.service.work() ?? {};
      if (!submission) return;
      const keepsTheOld = !isSolved && this.reviewOf(task)?.hasModel;
      if (keepsTheOld && (await board.service.assess(submission, "glance")).reasons.length) return;
      const isBlank = !submission.changed.length && !submission.guesses.length;
      const [old, model] = [task.model, isBlank ? undefined : answerOf(submission)];
      if (JSON.stringify(old) === JSON.stringify(model)) return;
      const isLoss = removesManyCells(old?.changed ?? [], model?.changed ?? []);
      if (old && (!isEdited || isLoss || this.reviewOf(task)?.hasModel)) this.#putInTheBin(task, "model");
      isEdited = true;
      this.change(task, { model });
    };
    const shown = task.model ? showAnswer(board, task.model, { showsResult: true }) : Promise.resolve();
    shown.then(() => board.service.listen(({ type }) => (type === "edit" || type === "result") && record()));
    return board;
  }

  /** @param {Task} task */
  #drawingBoard(task) {
    const board = createBoard({ pattern: task.pattern, controls: DRAWING_CONTROLS });
    const { element, service } = board;
    /** The pattern that the board opened with, and the same cells as the core writes them. */
    const opened = { pattern: task.pattern, respelled: "" };
    /** Those of the task's pattern. @type {Cell[]} */
    let cells = [];
    const takePattern = () => {
      this.isOutlining = false;
      try {
        const drawing = service.drawing();
        const pattern = drawing === opened.respelled ? opened.pattern : drawing;
        this.boardFault =
          pattern.length > MOST.pattern ? say({ id: "pattern-too-long", most: MOST.pattern }) : undefined;
        if (this.boardFault || pattern === task.pattern) return this.show();
        const isAsOpened = task.pattern === opened.pattern && opened.respelled;
        const before = cells;
        cells = element.cells();
        const isLoss = isAsOpened ? before.length > 0 : removesManyCells(before, cells);
        if (isLoss) this.#putInTheBin(task, "pattern");
        this.change(task, { pattern, aliases: isAsOpened ? aliasesOf(task, opened.respelled) : task.aliases });
      } catch (error) {
        this.boardFault = /** @type {Error} */ (error).message;
        this.show();
      }
    };
    element.ready.then(() => {
      try {
        [opened.respelled, cells] = [service.drawing(), element.cells()];
      } catch {
        // The task's review tells of a pattern that is too large.
      }
      if (this.board === board) this.#showArea(task);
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
    this.show();
  }
}
