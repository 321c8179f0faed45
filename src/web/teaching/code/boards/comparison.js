// Two boards from one start: the pupil's code drives one, and ours the other.

/** @import { Board, Boards } from "../../../generated/coach.js" */
/** @import { Frame } from "../worker/protocol.js" */

import { request } from "../runner.js";

const [WIDTH, HEIGHT] = [10, 8];
const GLIDER = [".O.", "..O", "OOO"];
/** In milliseconds. */
const PACE = 250;
/** In milliseconds. If an answer takes longer, the boards are shown without it. */
const BRIEF_WAIT = 150;

/** @type {(isAlive: (x: number, y: number) => boolean) => Board} */
const boardOf = (isAlive) => ({
  width: WIDTH,
  height: HEIGHT,
  cells: Array.from({ length: WIDTH * HEIGHT }, (_, index) => isAlive(index % WIDTH, Math.floor(index / WIDTH))),
});

export const STARTS = {
  example: () => boardOf((x, y) => GLIDER[y]?.[x] === "O"),
  random: () => boardOf(() => Math.random() < 0.4),
  clear: () => boardOf(() => false),
};

export class Twins {
  #start = STARTS.example();
  /** @type {Boards} */
  boards = { theirs: this.#start, ours: this.#start };
  generation = 0;
  /** What the code has made of the boards on screen. @type {Frame} */
  frame = {};
  isPlaying = false;
  /** The boards on screen have no answer yet. */
  isWaiting = false;
  #task = 0;
  /** Nothing until the pupil asks for the code to be run. @type {string[] | undefined} */
  #sources;
  /** Playing ends when this changes. */
  #turn = 0;
  /** The boards that were asked for last, until they are shown. @type {Boards | undefined} */
  #wanted;
  /** @type {Promise<unknown>} */
  #pending = Promise.resolve();
  #listener;

  /** @param {{ changed(): void, stalled(): void, failed(error: unknown): void }} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get hasRun() {
    return Boolean(this.#sources);
  }

  /** Whether it is this code that drives the board. @param {string[]} sources */
  runs(sources) {
    return JSON.stringify(sources) === JSON.stringify(this.#sources);
  }

  /**
   * Shows the boards as they are after an answer has come, so that counts and cells change together.
   * Only one request is with the worker at a time, so presses during slow code do not add up.
   * @param {Boards} boards
   * @param {number} generation
   */
  #show(boards, generation) {
    const wanted = (this.#wanted = { ...boards });
    const isWanted = () => wanted === this.#wanted;
    const display = (/** @type {Frame | undefined} */ frame) => {
      if (!isWanted()) return;
      Object.assign(this, { boards, generation, frame: frame ?? {}, isWaiting: !frame });
      if (frame) this.#wanted = undefined;
      this.#listener.changed();
    };
    const timer = setTimeout(() => display(undefined), BRIEF_WAIT);
    const ask = () => (isWanted() ? request("compare", this.#task, boards, this.#sources) : undefined);
    return (this.#pending = this.#pending
      .then(ask)
      .catch(this.#listener.failed)
      .then((frame) => (clearTimeout(timer), display(frame ?? {}))));
  }

  pause() {
    this.#turn++;
    this.isPlaying = false;
    this.#listener.changed();
  }

  /** @param {Board} start */
  #restart(start) {
    this.#start = start;
    this.pause();
    return this.#show({ theirs: start, ours: start }, 0);
  }

  /**
   * Back to generation 0. If the pupil has had code run, it is now the code as it stands.
   * @param {string[]} sources
   */
  reset(sources, start = this.#start) {
    if (this.hasRun && !this.runs(sources)) this.#replace(sources);
    return this.#restart(start);
  }

  /** Nothing stays on screen that other code has made. @param {string[] | undefined} sources */
  #replace(sources) {
    this.#sources = sources;
    const boards = { theirs: this.#start, ours: this.#start };
    Object.assign(this, { boards, generation: 0, frame: {}, isWaiting: true });
  }

  /**
   * @param {number} task
   * @param {string[]} [sources] without them, none of the pupil's code runs
   */
  use(task, sources) {
    this.#task = task;
    this.#replace(sources);
    return this.#restart(this.#start);
  }

  /**
   * Our board, with one cell changed, becomes the start.
   * @param {string[]} sources
   * @param {number} cell
   */
  toggle(sources, cell) {
    const { ours } = this.#wanted ?? this.boards;
    return this.reset(sources, { ...ours, cells: ours.cells.map((isAlive, index) => isAlive !== (index === cell)) });
  }

  /**
   * One generation, or many.
   * @param {string[]} sources
   * @param {boolean} plays
   */
  async run(sources, plays) {
    const isNew = !this.runs(sources) || !(this.#wanted || this.frame.next);
    if (isNew) this.use(this.#task, sources);
    else this.pause();
    const turn = this.#turn;
    this.isPlaying = plays;
    this.#listener.changed();
    // Whatever was asked for last is on screen after this.
    await this.#pending;
    while (turn === this.#turn) {
      const { next, isUndecided } = this.frame;
      if (!next) {
        this.pause();
        // A check would only run out of time as well, and take longer over it.
        if (!isUndecided) this.#listener.stalled();
        return;
      }
      await this.#show(next, this.generation + 1);
      if (!plays) return;
      await new Promise((resolve) => setTimeout(resolve, PACE));
    }
  }
}
