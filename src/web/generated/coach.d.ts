// Generated from the Rust types by `./dev generate`.

export type Answer = { "number": number } | { "truth": boolean } | "nothing" | { "other": string } | { "threw": Thrown } | "no-return" | { "no-board": string } | { "wrong-size": [number, number] };

export type Board = { width: number, height: number,
/**
 * Row by row.
 */
cells: Array<boolean>, };

export type Boards = { theirs: Board, ours: Board, };

export type Comparison = { cells: Array<Pair>,
/**
 * One of these two: the next generation, or an answer of which none can be made.
 */
next: Boards | null, obstacle: Example | null, };

/**
 * A cell for which the program is wrong.
 */
export type Example = { question: Question, cell: [number, number],
/**
 * These two are for every cell.
 */
theirs: Array<Answer>, right: Array<number>, };

/**
 * Each name is the id of the message that explains it.
 */
export type Mistake = { "id": "missing-return" } | { "id": "return-only-sometimes" } | { "id": "not-a-count" } | { "id": "not-a-state" } | { "id": "always-the-same" } | { "id": "unsteady" } | { "id": "changes-the-board" } | { "id": "counts-itself" } | { "id": "only-itself" } | { "id": "always-takes-one-off" } | { "id": "counts-the-dead" } | { "id": "counts-the-dead-too" } | { "id": "starts-at", count: number, } | { "id": "never-above-one" } | { "id": "depends-on-the-place" } | { "id": "no-diagonals" } | { "id": "misses-neighbours", count: number, } | { "id": "counts-twice" } | { "id": "reaches-too-far" } | { "id": "swapped" } | { "id": "only-squares" } | { "id": "only-the-shown-size" } | { "id": "looks-outside", sides: Array<Side>, } | { "id": "off-by-one", sides: Array<Side>, } | { "id": "wrong-at-edges", sides: Array<Side>, } | { "id": "wrong-in-corners" } | { "id": "wraps" } | { "id": "does-not-wrap" } | { "id": "negative-remainder", sides: Array<Side>, } | { "id": "ignores-alive" } | { "id": "inverted" } | { "id": "lonely-cell-lives" } | { "id": "crowded-cell-lives" } | { "id": "survivor-dies" } | { "id": "no-birth" } | { "id": "wrong-birth" } | { "id": "still-conway" } | { "id": "ignores-neighbours" } | { "id": "in-place" } | { "id": "shared-rows" } | { "id": "nothing-changes" } | { "id": "cells-left-out" } | { "id": "edges-left-out", sides: Array<Side>, };

export type Pair = {
/**
 * The counts, where the task is to count.
 */
theirs: number | null, ours: number | null, differs: boolean, };

/**
 * The program is asked about every cell.
 */
export type Question = { board: Board,
/**
 * The right counts, only for a function that takes them. Any other could copy its answers.
 */
neighbours: Array<number>, };

export type Reply = {
/**
 * One for each cell.
 */
answers: Array<Answer>, changedTheBoard: boolean, };

export type Side = "left-edge" | "right-edge" | "top-edge" | "bottom-edge";

/**
 * Each is named after the function that the pupil writes.
 */
export type Task = "countNeighbours" | "nextState" | "countOnTorus" | "nextGeneration" | "myRule";

export type Thrown = { name: string, message: string, stack: string,
/**
 * The code whose value was `undefined`, if that is the error.
 */
subject: string | null, };

/**
 * The task is solved if there is neither an example nor a mistake.
 */
export type Verdict = { example: Example | null, mistakes: Array<Mistake>,
/**
 * The pupil's own, if it is one.
 */
rule: string | null, };
