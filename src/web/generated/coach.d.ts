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
export type Mistake = { "id": "missing-return" } | { "id": "return-only-sometimes" } | { "id": "invalid-count" } | { "id": "invalid-state" } | { "id": "constant-result" } | { "id": "nondeterministic" } | { "id": "mutates-board" } | { "id": "counts-itself" } | { "id": "counts-only-itself" } | { "id": "always-subtracts-one" } | { "id": "counts-dead-cells" } | { "id": "counts-all-cells" } | { "id": "wrong-initial-count", count: number, } | { "id": "never-above-one" } | { "id": "depends-on-position" } | { "id": "no-diagonals" } | { "id": "misses-neighbours", count: number, } | { "id": "counts-twice" } | { "id": "reaches-too-far" } | { "id": "swaps-coordinates" } | { "id": "only-square-boards" } | { "id": "hard-coded-size" } | { "id": "reads-out-of-bounds", sides: Array<Side>, } | { "id": "off-by-one", sides: Array<Side>, } | { "id": "wrong-at-edges", sides: Array<Side>, } | { "id": "wrong-in-corners" } | { "id": "wraps-around" } | { "id": "does-not-wrap" } | { "id": "negative-remainder", sides: Array<Side>, } | { "id": "ignores-alive" } | { "id": "inverted-rule" } | { "id": "lonely-cell-lives" } | { "id": "crowded-cell-lives" } | { "id": "survivor-dies" } | { "id": "no-birth" } | { "id": "wrong-birth" } | { "id": "still-conway" } | { "id": "ignores-neighbours" } | { "id": "updates-in-place" } | { "id": "shared-rows" } | { "id": "nothing-changes" } | { "id": "wrong-result-shape" } | { "id": "skips-edges", sides: Array<Side>, };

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
