// Two boards from one start: the pupil's code drives one, and ours the other.

/** @import { Board, Boards } from "../../../generated/coach.js" */
/** @import { Frame } from "./worker/protocol.js" */

import { request } from "./runner.js";

const [WIDTH, HEIGHT] = [10, 8];
const GLIDER = [".O.", "..O", "OOO"];
/** In milliseconds. */
const PACE = 250;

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
  /** What the code has made of the boards. @type {Frame} */
  frame = {};
  isPlaying = false;
  #task = 0;
  /** Nothing until the pupil asks for the code to be run. @type {string[] | undefined} */
  #sources;
  /** Whatever is under way ends when this changes. */
  #turn = 0;
  #listener;

  /** @param {{ changed(): void, stalled(): void, failed(error: unknown): void }} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get hasRun() {
    return Boolean(this.#sources);
  }

  /**
   * Shows the boards as they are after an answer has come, so that counts and cells change together.
   * @param {Boards} boards
   * @param {number} generation
   * @returns {Promise<boolean>} false if something else has been asked for since
   */
  async #show(boards, generation) {
    const turn = this.#turn;
    const frame = await request("compare", this.#task, boards, this.#sources).catch(this.#listener.failed);
    if (turn !== this.#turn) return false;
    Object.assign(this, { boards, generation, frame: frame ?? {} });
    this.#listener.changed();
    return true;
  }

  pause() {
    this.#turn++;
    this.isPlaying = false;
    this.#listener.changed();
  }

  /** Back to generation 0. */
  reset(start = this.#start) {
    this.#start = start;
    [this.boards, this.generation] = [{ theirs: start, ours: start }, 0];
    this.frame = { cells: this.frame.cells };
    this.pause();
    return this.#show(this.boards, 0);
  }

  /**
   * @param {number} task
   * @param {string[]} [sources] without them, none of the pupil's code runs
   */
  use(task, sources) {
    [this.#task, this.#sources] = [task, sources];
    return this.reset();
  }

  /** Our board, with one cell changed, becomes the start. @param {number} cell */
  toggle(cell) {
    const { ours } = this.boards;
    this.reset({ ...ours, cells: ours.cells.map((isAlive, index) => isAlive !== (index === cell)) });
  }

  /**
   * One generation, or many.
   * @param {string[]} sources
   * @param {boolean} plays
   */
  async run(sources, plays) {
    const isNew = JSON.stringify(sources) !== JSON.stringify(this.#sources) || !this.frame.next;
    this.pause();
    if (isNew && !(await this.use(this.#task, sources))) return;
    const turn = this.#turn;
    this.isPlaying = plays;
    do {
      const { next } = this.frame;
      if (!next) return (this.pause(), this.#listener.stalled());
      if (!(await this.#show(next, this.generation + 1))) return;
      if (plays) await new Promise((resolve) => setTimeout(resolve, PACE));
    } while (plays && turn === this.#turn);
  }
}
