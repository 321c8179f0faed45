// Plays two boards from the same start: the pupil's code drives one, and the reference implementation the other.

/** @import { Board, Boards } from "../../../generated/coach.js" */
/** @import { CodeLanguage } from "../functions.js" */
/** @import { ComparisonReport } from "../worker/protocol.js" */

import { callWorker } from "../worker-client.js";

/** The coach knows this size as `SIZE_ON_PAGE`. */
const [WIDTH, HEIGHT] = [10, 8];
const GLIDER = [".O.", "..O", "OOO"];
const GENERATION_INTERVAL_MS = 250;
/** If the worker takes longer than this, the boards are shown without its report. */
const MAX_REPORT_WAIT_MS = 150;

/** @type {(isAlive: (x: number, y: number) => boolean) => Board} */
const createBoard = (isAlive) => ({
  width: WIDTH,
  height: HEIGHT,
  cells: Array.from({ length: WIDTH * HEIGHT }, (_, index) => isAlive(index % WIDTH, Math.floor(index / WIDTH))),
});

export const START_BOARDS = {
  example: () => createBoard((x, y) => GLIDER[y]?.[x] === "O"),
  random: () => createBoard(() => Math.random() < 0.4),
  clear: () => createBoard(() => false),
};

export class BoardComparison {
  #start = START_BOARDS.example();
  /** The index of the function that the pupil writes. */
  task = 0;
  /** @type {CodeLanguage} */
  #language = "javascript";
  /** @type {Boards} */
  boards = { pupil: this.#start, reference: this.#start };
  generation = 0;
  /** The worker's report on the boards on screen. It is empty while `isWaiting`. @type {ComparisonReport} */
  report = {};
  isWaiting = false;
  isPlaying = false;
  /** The code that drives the pupil's board. There is none until the pupil runs some. @type {string[] | undefined} */
  #sources;
  /** Each pause counts this up, which ends the loop in `run`. */
  #pauseCount = 0;
  /** The boards that were requested last, until their report arrives. @type {Boards | undefined} */
  #requested;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #editor;

  /** @param {{ sources(): string[], onChange(): void, onStuck(): void, onError(error: unknown): void }} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  get hasRun() {
    return Boolean(this.#sources);
  }

  /** Whether the code in the editor is the code that drives the pupil's board. */
  get isCurrent() {
    return JSON.stringify(this.#editor.sources()) === JSON.stringify(this.#sources);
  }

  /**
   * Discards all that other code has computed, and goes to generation 0.
   * @param {{ index: number, language: CodeLanguage }} context
   * @param {string[]} [sources] Without them, none of the pupil's code runs.
   */
  load({ index, language }, sources, start = this.#start) {
    this.task = index;
    this.#language = language;
    this.#sources = sources;
    this.boards = { pupil: this.#start, reference: this.#start };
    this.generation = 0;
    this.report = {};
    this.isWaiting = true;
    this.#restart(start);
  }

  #loadCurrentCode(start = this.#start) {
    this.load({ index: this.task, language: this.#language }, this.#editor.sources(), start);
  }

  /** Goes to generation 0. If the pupil has run code before, it is replaced by the code in the editor. */
  reset(start = this.#start) {
    if (this.hasRun && !this.isCurrent) this.#loadCurrentCode(start);
    else this.#restart(start);
  }

  /** Makes the reference board, with one cell inverted, the new start. @param {number} index */
  toggleCell(index) {
    const { reference } = this.#requested ?? this.boards;
    this.reset({ ...reference, cells: reference.cells.map((isAlive, each) => (each === index ? !isAlive : isAlive)) });
  }

  pause() {
    this.#pauseCount++;
    this.isPlaying = false;
    this.#editor.onChange();
  }

  /** @param {"step" | "play"} mode */
  async run(mode) {
    const canContinue = this.isCurrent && (this.#requested || this.report.next);
    if (canContinue) this.pause();
    else this.#loadCurrentCode();
    const pauseCount = this.#pauseCount;
    this.isPlaying = mode === "play";
    this.#editor.onChange();
    await this.#queue;
    while (pauseCount === this.#pauseCount) {
      const { next, isUndecided } = this.report;
      if (!next) {
        this.pause();
        // The editor answers with a check, which after a timeout would only take longer to time out as well.
        if (!isUndecided) this.#editor.onStuck();
        return;
      }
      await this.#show(next, this.generation + 1);
      if (mode === "step") return;
      await new Promise((resolve) => setTimeout(resolve, GENERATION_INTERVAL_MS));
    }
  }

  /** @param {Board} start */
  #restart(start) {
    this.#start = start;
    this.pause();
    this.#show({ pupil: start, reference: start }, 0);
  }

  /**
   * Shows boards once their report has come, so that counts and cells change together. A request that a newer one
   * has overtaken in the queue is never sent, so clicks during slow code do not add up.
   * @param {Boards} boards
   * @param {number} generation
   */
  #show(boards, generation) {
    this.#requested = boards;
    /** @param {ComparisonReport} [report] */
    const display = (report) => {
      if (this.#requested !== boards) return;
      this.boards = boards;
      this.generation = generation;
      this.report = report ?? {};
      this.isWaiting = !report;
      if (report) this.#requested = undefined;
      this.#editor.onChange();
    };
    const timer = setTimeout(() => display(), MAX_REPORT_WAIT_MS);
    const fetchReport = async () => {
      const isLatest = this.#requested === boards;
      const report =
        isLatest &&
        (await callWorker(this.#language, "compare", this.task, boards, this.#sources).catch(this.#editor.onError));
      clearTimeout(timer);
      display(report || {});
    };
    // The queue goes on even if an earlier entry has thrown.
    this.#queue = this.#queue.then(fetchReport, fetchReport);
    return this.#queue;
  }
}
