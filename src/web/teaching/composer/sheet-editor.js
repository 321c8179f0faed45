// The state of the sheet that a teacher is composing, and the actions on it. Every change is stored at once.

/** @import { Cell } from "../../game-of-life.js" */
/** @import { StoredItem, Store } from "../../storage/store.js" */
/** @import { Board } from "../board/widget.js" */
/** @import { BoardTask, Question, SheetItem, Task } from "../formats/items.js" */
/** @import { Sheet } from "../formats/sheet.js" */
/** @import { Review } from "./review.js" */

import { randomId } from "../../storage/store.js";
import { getEditableArea, showAnswer, toAttributes } from "../board/task-board.js";
import { createBoard } from "../board/widget.js";
import { toAnswer } from "../formats/answer.js";
import { computeAliases } from "../formats/fingerprints.js";
import { isQuestion, SHEET_LIMITS } from "../formats/items.js";
import { getTasks, writeSheetFile } from "../formats/sheet.js";
import { say, translator } from "../shared/i18n.js";
import { focusElement } from "../shared/components.js";
import { isSameJson } from "../shared/json.js";
import { removesManyCells, removesManyCharacters } from "../shared/overwriting.js";
import { CodeForm } from "./code-form.js";
import { createItem, createItemId, EMPTY_BOARD } from "./new-items.js";
import { reviewTask } from "./review.js";

/**
 * A task or a text in the bin. These fields are stored: see `sheet-item` in docs/formats.md.
 * @typedef {object} DeletedItem
 * @property {number} version
 * @property {string} sheetKey
 * @property {number} place its index among the sheet's items
 * @property {number} number its number among the sheet's tasks, counted from 1
 * @property {SheetItem} item
 * @property {"pattern" | "model" | TextField} [overwritten] if set, only this field was lost
 */
/** @typedef {{ sheets: Store<string>, deletedItems: Store<DeletedItem>, handedOut: Store<string> }} ComposerStores */

/** The fields that hold what a teacher types. @typedef {"text" | "task" | "rightAnswer" | "starter" | "hints" | "options"} TextField */

/** Version 2 adds the items and the fields of version 2 of sheets. */
export const DELETED_ITEM_VERSION = 2;
const PATTERN_CONTROLS = "play step reset random clear zoom tools library board rule files";

/** @type {(item: Record<string, unknown>, field: string) => unknown} */
const readField = (item, field) => item[field];

export class SheetEditor {
  /** The item whose form is open. @type {SheetItem | undefined} */
  expandedItem;
  /** The board in the form of the expanded task. @type {Board | undefined} */
  board;
  /** The form of the expanded task, if that is a code task. @type {CodeForm | undefined} */
  codeForm;
  /** What the teacher draws on that board. @type {"pattern" | "model"} */
  boardMode = "pattern";
  /** True while the board waits for the teacher to outline the editable area. */
  isOutlining = false;
  /** Why the board's cells could not become the task's pattern. @type {string | undefined} */
  boardError;
  /** `inputs` holds all that a review depends on. @type {Map<Task, { inputs: string, done: Promise<Review>, result?: Review }>} */
  #reviews = new Map();
  #sheets;

  /**
   * @param {string} key the sheet's key in the store
   * @param {Sheet} sheet
   * @param {ComposerStores} stores
   * @param {() => void} render
   */
  constructor(key, sheet, { sheets, deletedItems, handedOut }, render) {
    this.key = key;
    this.sheet = sheet;
    this.#sheets = sheets;
    this.deletedItems = deletedItems;
    this.handedOut = handedOut;
    this.render = render;
    this.reviewTasks();
  }

  get isFull() {
    return this.sheet.items.length >= SHEET_LIMITS.items;
  }

  /** @param {Task} task */
  getReview(task) {
    return this.#reviews.get(task)?.result;
  }

  /** Reviews the tasks that have changed, and returns the reviews of all tasks in their order. */
  reviewTasks() {
    const reviews = getTasks(this.sheet).map((task) => {
      const inputs = JSON.stringify([{ ...task, task: Boolean(task.task.trim()), hints: [] }, translator.language]);
      const previous = this.#reviews.get(task);
      if (previous?.inputs === inputs) return previous.done;
      // The previous result stays on screen until the new one is ready, so that the layout does not jump.
      const review = { inputs, done: reviewTask(structuredClone(task)), result: previous?.result };
      this.#reviews.set(task, review);
      review.done.then((result) => {
        review.result = result;
        this.render();
      });
      return review.done;
    });
    return Promise.all(reviews);
  }

  /** Changes the sheet or one of its items. @type {<T extends object>(target: T, changes: Partial<T>) => Promise<void>} */
  update(target, changes) {
    Object.assign(target, changes);
    return this.#save();
  }

  #save() {
    const saving = this.#sheets.put(this.key, writeSheetFile(this.sheet));
    this.reviewTasks();
    this.render();
    return saving;
  }

  /** Changes a text, or a list of texts. @type {(item: SheetItem, field: TextField, value: unknown) => void} */
  updateText(item, field, value) {
    if (removesManyCharacters(JSON.stringify(readField(item, field) ?? ""), JSON.stringify(value)))
      this.#copyToBin(item, field);
    this.update(item, { [field]: value });
  }

  /** Changes a task's goal or its limits. @type {(task: BoardTask, changes: Partial<BoardTask>) => void} */
  updateTerms(task, changes) {
    // Only a new board stops waiting for an outline.
    if (this.isOutlining && changes.editable === "") this.openBoard(task, "pattern");
    if ("editable" in changes) this.isOutlining = false;
    this.update(task, changes);
    if (this.boardMode === "model") this.openBoard(task, "pattern");
    else this.board?.service.showArea(getEditableArea(task));
  }

  /** @param {SheetItem["type"]} type */
  add(type) {
    this.#insert(createItem(type, this.sheet.items), this.sheet.items.length);
  }

  /** @param {SheetItem} item */
  duplicate(item) {
    this.#insert({ ...structuredClone(item), id: createItemId() }, this.sheet.items.indexOf(item) + 1);
  }

  /** @type {(item: SheetItem, index: number) => Promise<void>} */
  #insert(item, index) {
    this.sheet.items.splice(index, 0, item);
    const saving = this.#save();
    this.expand(item);
    focusElement(".expanded :is(select, textarea)", { preventScroll: true });
    return saving;
  }

  /** @type {(item: SheetItem, offset: 1 | -1) => void} */
  move(item, offset) {
    const { items } = this.sheet;
    const index = items.indexOf(item);
    items.splice(index, 1);
    items.splice(index + offset, 0, item);
    // An element loses the focus when it is moved in the DOM.
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    this.#save();
    focused.focus();
  }

  /** @param {SheetItem} item */
  remove(item) {
    this.#copyToBin(item);
    this.update(this.sheet, { items: this.sheet.items.filter((other) => other !== item) });
    focusElement(".undo button");
  }

  /** Call this before deleting an item or overwriting a field. @type {(item: SheetItem, overwritten?: DeletedItem["overwritten"]) => void} */
  #copyToBin(item, overwritten) {
    const isAlreadyInBin =
      overwritten &&
      this.deletedItems.bin.some(
        ({ value: old }) =>
          old.sheetKey === this.key &&
          old.item.id === item.id &&
          old.overwritten === overwritten &&
          isSameJson(readField(old.item, overwritten), readField(item, overwritten)),
      );
    if (isAlreadyInBin) return;
    const key = randomId();
    const place = this.sheet.items.indexOf(item);
    const number = getTasks(this.sheet).findIndex((task) => task === item) + 1;
    const position = { sheetKey: this.key, place, number };
    this.deletedItems.put(key, {
      version: DELETED_ITEM_VERSION,
      ...position,
      item: structuredClone(item),
      overwritten,
    });
    this.deletedItems.remove(key);
  }

  /** Restores an item or a field from the bin. Whatever it replaces goes to the bin. @param {StoredItem<DeletedItem>} deleted */
  async restore(deleted) {
    const { item, place, overwritten } = structuredClone(deleted.value);
    const current = this.sheet.items.find(({ id }) => id === item.id);
    if (current) {
      const hasNothingToLose = overwritten === "model" && !readField(current, "model");
      if (!hasNothingToLose) this.#copyToBin(current, overwritten);
      const saving = this.update(current, overwritten ? { [overwritten]: readField(item, overwritten) } : item);
      this.expand(current);
      await saving;
    } else {
      if (this.isFull) return;
      await this.#insert(item, place);
    }
    // While the sheet cannot be stored, the bin has the only lasting copy.
    if (!this.#sheets.hasFailedWrites) this.deletedItems.purge([deleted]);
    this.render();
  }

  /** Opens one item's form, and closes any other. @param {SheetItem | undefined} item */
  expand(item) {
    this.expandedItem = item;
    this.board = undefined;
    this.boardError = undefined;
    this.codeForm = item?.type === "code" ? new CodeForm(this, item) : undefined;
    if (item && (item.type === "task" || (isQuestion(item) && item.pattern))) this.openBoard(item, "pattern");
    else this.render();
    document.querySelector(".expanded")?.scrollIntoView({ block: "nearest" });
  }

  /** Gives a question a board, or takes it away. @param {Question} question */
  toggleBoard(question) {
    if (question.pattern && question.pattern !== EMPTY_BOARD) this.#copyToBin(question, "pattern");
    this.update(question, { pattern: question.pattern ? undefined : EMPTY_BOARD });
    this.expand(question);
  }

  /** @type {(task: BoardTask | Question, mode: "pattern" | "model") => void} */
  openBoard(task, mode) {
    this.boardMode = mode;
    this.isOutlining = false;
    this.boardError = undefined;
    this.board =
      mode === "model" && task.type === "task" ? this.#createModelBoard(task) : this.#createPatternBoard(task);
    this.render();
  }

  /** Creates the board on which the teacher solves the task, and records it as the model answer. @param {BoardTask} task */
  #createModelBoard(task) {
    const board = createBoard(toAttributes(task));
    let isFirstEdit = true;
    const recordModel = async () => {
      const { submission, isSolved } = board.service.work() ?? {};
      if (!submission) return;
      // A model answer that solves the task is only replaced by another that does.
      const needsGrading = !isSolved && this.getReview(task)?.hasValidModel;
      if (needsGrading && (await board.service.grade(submission, "quick")).reasons.length) return;
      const model = submission.changed.length || submission.guesses.length ? toAnswer(submission) : undefined;
      if (isSameJson(task.model, model)) return;
      const losesCells = removesManyCells(task.model?.changed ?? [], model?.changed ?? []);
      const isWorthKeeping = isFirstEdit || losesCells || this.getReview(task)?.hasValidModel;
      if (task.model && isWorthKeeping) this.#copyToBin(task, "model");
      isFirstEdit = false;
      this.update(task, { model });
    };
    const shown = task.model ? showAnswer(board, task.model, { showsResult: true }) : Promise.resolve();
    shown.then(() => board.service.listen(({ type }) => (type === "edit" || type === "result") && recordModel()));
    return board;
  }

  /** Creates the board on which the teacher draws the task's start pattern. @param {BoardTask | Question} task */
  #createPatternBoard(task) {
    const board = createBoard({ pattern: task.pattern, controls: PATTERN_CONTROLS });
    const { element, service } = board;
    // Answers are tied to the pattern's text, so the original text stays for as long as the cells are the same.
    const original = task.pattern;
    /** The original pattern as the core writes it. */
    let canonical = "";
    /** The live cells of the task's current pattern. @type {Cell[]} */
    let cells = [];
    const recordPattern = () => {
      this.isOutlining = false;
      try {
        const drawing = service.drawing();
        const pattern = (drawing === canonical && original) || drawing;
        const isTooLong = pattern.length > SHEET_LIMITS.pattern;
        this.boardError = isTooLong ? say({ id: "pattern-too-long", max: SHEET_LIMITS.pattern }) : undefined;
        if (isTooLong || pattern === task.pattern) return this.render();
        const replacesOriginal = task.pattern === original && canonical !== "";
        const previousCells = cells;
        cells = element.cells();
        const isWorthKeeping = replacesOriginal ? previousCells.length > 0 : removesManyCells(previousCells, cells);
        if (isWorthKeeping) this.#copyToBin(task, "pattern");
        if (replacesOriginal && task.type === "task") task.aliases = computeAliases(task, canonical);
        this.update(task, { pattern });
      } catch (error) {
        this.boardError = /** @type {Error} */ (error).message;
        this.render();
      }
    };
    service.whenUsable().then(() => {
      try {
        // If either call throws, neither variable is set.
        [canonical, cells] = [service.drawing(), element.cells()];
      } catch {
        // The pattern is too large, which the task's review reports.
      }
      if (this.board === board && task.type === "task") service.showArea(getEditableArea(task));
      service.listen((event) => {
        if (event.type === "document") recordPattern();
        if (event.type !== "outlined" || task.type !== "task") return;
        const { x, y, width, height } = event.area;
        queueMicrotask(() => this.updateTerms(task, { editable: `${x} ${y} ${width} ${height}` }));
      });
    });
    return board;
  }

  /** Starts or cancels outlining the area in which pupils may change cells. @param {BoardTask} task */
  async toggleOutlining(task) {
    if (this.boardMode === "model") this.openBoard(task, "pattern");
    const { board } = this;
    await board?.service.whenUsable();
    board?.element.scrollIntoView({ block: "nearest" });
    this.isOutlining = board?.service.toggleAreaSelection() ?? false;
    this.render();
  }
}
