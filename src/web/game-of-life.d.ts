// The public types of <game-of-life> and <life-mark>. The custom-elements manifest is generated from this file.

/** A cell's position. x grows to the right, and y downwards. */
export type Cell = [x: number, y: number];
export type CellWithState = [x: number, y: number, state: number];

export type Mode = "watch" | "edit" | "explain" | "predict";

/** Such a property reads back as a boolean. The empty string means on, like a bare attribute. */
export type Switch = boolean | "" | null;

/** Such a property reads back as the attribute's text. */
export type Numeric = string | number | bigint | null;

/** A count is `null` if a jump on the infinite plane skipped the counting. */
export interface Counts {
  born: number | null;
  survived: number | null;
  died: number | null;
}

/** The counts are sums since the start; `last` has those of the last step alone. */
export interface Stats extends Counts {
  generation: number;
  population: number;
  last: Counts;
}

/** The sizes are `null` on the infinite plane. */
export interface Board {
  rule: string;
  /** How many states the rule has, from 2 to 256. */
  states: number;
  edges: "wrap" | "dead" | "infinite" | "klein" | "cross" | "sphere";
  width: number | null;
  height: number | null;
}

export interface Explanation {
  alive: boolean;
  /** The cell's state now, and in the next generation. */
  state: number;
  next: number;
  neighbours: number;
  fate: "born" | "survives" | "dies" | "stays-dead";
  text: string;
}

/** `dx` and `dy` are the move in one period. `period` and `after` are `null` if the kind is unknown. */
export interface Identity {
  kind: "empty" | "still" | "oscillator" | "spaceship" | "unknown";
  period: number | null;
  dx: number;
  dy: number;
  after: number | null;
}

/** If the pattern has not settled, `after` is `null` and there are no objects. */
export interface Census {
  settled: boolean;
  /** The number of generations from now until there is only repetition, and spaceships that leave. */
  after: number | null;
  /** The commonest object comes first. `code` is the apgcode; `name` is in the widget's language. */
  objects: { code: string; name: string | null; count: number }[];
}

export interface Answer {
  correct: boolean;
  missed: Cell[];
  extra: Cell[];
}

export interface Result {
  solved: boolean;
  /** One sentence for each condition or limit that fails. */
  reasons: string[];
  /** How often this task has been checked, including this time. */
  attempts: number;
}

export interface GameOfLifeEvents {
  /** Playing has begun. */
  play: CustomEvent;
  /** Playing has stopped. */
  pause: CustomEvent;
  /** The cells or counters have changed. It fires at most once a frame. */
  "life-change": CustomEvent<Stats>;
  /** Cells were changed by hand, by `setCell`, or by undo or redo. */
  "life-edit": CustomEvent;
  /** An attribute, a pattern or a call was rejected. The widget shows the message too. */
  "life-error": CustomEvent<{ message: string }>;
  /** A prediction was checked. */
  "life-answer": CustomEvent<Answer>;
  /** The goal was checked. */
  "life-result": CustomEvent<Result>;
}

/**
 * Conway's Game of Life. Each attribute has a property, and `null` or `undefined` removes it.
 *
 * @cssprop --life-alive Colour of live cells
 * @cssprop --life-dead Colour of the field
 * @cssprop --life-grid Colour of the grid lines
 */
export interface GameOfLifeElement extends HTMLElement {
  /** @attribute `random`, `empty`, a library id, or pattern text */
  pattern?: string | null;
  /** @attribute URL of a pattern file */
  src?: string | null;
  /** @attribute `WIDTHxHEIGHT`, each 3 to 8192; or `fit`, chosen once from the space that the widget has */
  size?: string | null;
  /** @attribute `wrap`, `dead`, `infinite`, `klein`, `cross` or `sphere` */
  edges?: string | null;
  /** @attribute `B3/S23`, any other two-state rule as Golly spells it, or a rule's name */
  rule?: string | null;
  /** @attribute Percent of live cells in a random start */
  density?: Numeric;
  /** @attribute Exact number of live cells in a random start */
  count?: Numeric;
  /** @attribute Whole number that fixes the random start */
  seed?: Numeric;
  /** @attribute `slow`, `normal`, `fast`, `max`, or generations per second */
  speed?: Numeric;
  /** @attribute `classic`, `school`, `dark`, `contrast`, or `auto` for light or dark as the system says */
  theme?: string | null;
  /** @attribute Cell, field and grid in place of the theme's, as `#rrggbb` or `-` */
  colours?: string | null;
  /** @attribute A list of `counts`, `changes`, `trail`, `axes`, `copies` and `doughnut` */
  show?: string | null;
  /** @attribute `X Y WIDTH HEIGHT`, the cells to show at the start and after Reset; or `follow` */
  view?: string | null;
  /** @attribute Opens the pattern that many generations later; Reset returns there */
  generation?: Numeric;
  /** @attribute Playing pauses in this generation */
  stopAt?: Numeric;
  /** @attribute Text under the board, in place of the pattern's own */
  caption?: string | null;
  /** @attribute What the pupil reads; without it, the goal is put into words */
  task?: string | null;
  /** @attribute Conditions that must all hold, such as `is=still cells=7` */
  goal?: string | null;
  /** @attribute How many cells may differ from the teacher's pattern */
  maxEdits?: Numeric;
  /** @attribute `X Y WIDTH HEIGHT`, the only area that the pupil can change */
  editable?: string | null;
  /** @attribute What the counters show at the pattern's start: born, survived and died in all, then in the last step */
  counters?: string | null;
  /** @attribute `full`, `basic`, `none`, or a list of control groups */
  controls?: string | null;
  /** @attribute Plays at once, unless the user prefers reduced motion */
  autoplay?: Switch;
  /** @attribute Users cannot change the cells; scripts still can */
  readonly?: Switch;
  /** @attribute `watch`, `edit`, `explain` or `predict`. It follows the current mode; any but `watch` pauses. */
  get mode(): Mode;
  set mode(mode: Mode | null | undefined);
  /** @attribute `ar`, `de`, `en`, `es`, `fr`, `ja`, `pl`, `pt`, `uk` or `zh`, with or without a region */
  get lang(): string;
  set lang(tag: string | null | undefined);

  /** Resolves once the first pattern is shown, or the message saying why not. The lazy script also waits for its parts. */
  readonly ready: Promise<void>;
  /** False while the game plays. */
  readonly paused: boolean;
  /** The rule, in its canonical spelling, and the surface. */
  readonly board: Board;
  /** The generation, the population, and how many cells were born, survived and died. */
  readonly stats: Stats;

  /** Plays, and sets `mode` to `watch`. */
  play(): void;
  /** Pauses, and ends a running `step` early. */
  pause(): void;
  /** Pauses, then computes exactly n generations without freezing the page. */
  step(n?: number): Promise<void>;
  /** Returns to the cells and counters of n generations ago, or to the start. */
  back(n?: number): Promise<void>;
  /** Returns to the start pattern and zeroes the counters. */
  reset(): void;
  /** Empties the board and zeroes the counters. */
  clear(): void;
  /** Makes a new random start and zeroes the counters. */
  randomize(options?: { density?: number; count?: number; seed?: number | bigint }): void;
  /** Takes back one edit, load, clear, reset or random start. */
  undo(): void;
  /** Repeats what `undo` took back. */
  redo(): void;
  /** Opens a pattern, a rule file, a zip with both, or a share link. On bad input it rejects, and nothing changes. */
  load(source: string | Blob | Uint8Array): Promise<void>;
  /** Adds a `.rule` file, and resolves with the name that patterns and `rule` may then use. */
  addRule(source: string | Blob | Uint8Array): Promise<string>;
  /** Returns the board as text or as a picture, or its counts as CSV. `generations` is a GIF's length. */
  export<Format extends "rle" | "cells" | "life106" | "mc" | "grid" | "csv" | "png" | "gif">(
    format: Format,
    options?: { generations?: number },
  ): Promise<Format extends "png" | "gif" ? Blob : string>;
  /** Returns whether a cell is alive. Cells outside the board are dead. */
  getCell(x: number, y: number): boolean;
  /** Sets one cell. Throws outside the board. */
  setCell(x: number, y: number, alive?: boolean): void;
  /** Returns a cell's state, a number from 0. Cells outside the board are in state 0. */
  getState(x: number, y: number): number;
  /** Sets one cell's state. Throws outside the board, or if the rule lacks that state. */
  setState(x: number, y: number, state: number): void;
  /**
   * Returns the live cells by row, then column. With `states` it returns each cell that is not in state 0, and its
   * state. Throws if there are more than 10 million.
   */
  cells<States extends boolean = false>(options?: { states?: States }): (States extends true ? CellWithState : Cell)[];
  /** Returns where a cell is in the viewport. */
  cellRect(x: number, y: number): DOMRect;
  /** Brings the whole pattern into view. */
  fit(): void;
  /** Says what the next generation does to a cell, and why. */
  explain(x: number, y: number): Explanation;
  /** Finds out what the pattern becomes within 10,000 generations, without changing the board. */
  identify(): Promise<Identity>;
  /** Counts the objects that are left once the pattern has settled, without changing the board. */
  census(): Promise<Census>;
  /** Checks the start pattern against the goal and the limits. Rejects if there is no goal. */
  check(): Promise<Result>;
  /** Returns a link that reopens this board, with its edits in other generations. */
  shareUrl(): Promise<string>;
}

/** Outlines some cells of the `<game-of-life>` around it, and labels them with its content. */
export interface LifeMarkElement extends HTMLElement {
  /** @attribute `X Y`, or `X Y WIDTH HEIGHT` */
  at?: string | null;
  /** @attribute `X Y`, the cell that an arrow points at */
  to?: string | null;
  /** @attribute `A-B`, `A-` or `A`: when it shows */
  generations?: Numeric;
}

declare global {
  interface HTMLElementTagNameMap {
    "game-of-life": GameOfLifeElement;
    "life-mark": LifeMarkElement;
  }

  // The events bubble, so any element and the document can listen.
  interface GlobalEventHandlersEventMap extends Omit<GameOfLifeEvents, "play" | "pause"> {}
}
