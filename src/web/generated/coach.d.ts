// Generated from the Rust types by `./dev generate`.

export type Board = { width: number, height: number,
/**
 * Whether each cell is alive, row by row.
 */
cells: Array<boolean>, };

export type BoardReview = {
/**
 * The test boards count from 1.
 */
number: number, before: Board, actual: Board, expected: Board,
/**
 * The number of cells in which `actual` is wrong.
 */
differences: number,
/**
 * The line of `actual`, if the output has other results for the same board further down.
 */
firstOfSeveral: number | null, };

export type Boards = { pupil: Board, reference: Board, };

/**
 * One cell on both boards. `pupil` and `reference` are its counts, in a counting task only.
 */
export type CellComparison = { pupil: number | null, reference: number | null, differs: boolean, };

/**
 * What the pupil's function gave for one cell. The last three variants describe the return value
 * of `nextGeneration` as a whole, and are repeated for every cell.
 */
export type CellResult = { "number": number } | { "boolean": boolean } | "undefined" | { "other": string } | { "threw": Thrown } | "noReturn" | { "notBoard": string } | { "wrongSize": { width: number, height: number, } };

/**
 * The task is solved if there is neither a counterexample nor a mistake.
 */
export type CheckResult = { counterexample: Counterexample | null, mistakes: Array<Mistake>,
/**
 * The rulestring of the pupil's own rule, if that solves the last task.
 */
rule: string | null, };

export type Comparison = { cells: Array<CellComparison>,
/**
 * The next generation of both boards, unless a result is `unusable`.
 */
next: Boards | null,
/**
 * The first cell for which the program gave no count or no state.
 */
unusable: Counterexample | null, };

/**
 * A cell for which the program is wrong. `actual` and `expected` cover the whole board.
 */
export type Counterexample = { input: Input, cell: [number, number], actual: Array<CellResult>, expected: Array<number>, };

/**
 * The message with the same id explains it.
 */
export type Finding = { "id": "grids-unchanged" } | { "id": "grids-later-generation", generation: number, } | { "id": "grids-other-edges" } | { "id": "grids-needs-soups" } | { "id": "grids-unknown-mistake" } | Mistake;

/**
 * A board on which the program is run, for every cell.
 */
export type Input = { board: Board,
/**
 * The correct counts. Only a function that takes a count gets them, so none can copy them.
 */
neighbours: Array<number>, };

/**
 * A usual mistake. The message with the same id in `src/web/locales/coach/en.ftl` explains it.
 */
export type Mistake = { "id": "missing-return" } | { "id": "return-only-sometimes" } | { "id": "invalid-count" } | { "id": "invalid-state" } | { "id": "constant-result" } | { "id": "nondeterministic" } | { "id": "mutates-board" } | { "id": "counts-itself" } | { "id": "counts-only-itself" } | { "id": "always-subtracts-one" } | { "id": "counts-dead-cells" } | { "id": "counts-all-cells" } | { "id": "wrong-initial-count", count: number, } | { "id": "never-above-one" } | { "id": "depends-on-position" } | { "id": "no-diagonals" } | { "id": "misses-neighbours", count: number, } | { "id": "stops-one-short" } | { "id": "counts-twice" } | { "id": "reaches-too-far" } | { "id": "swaps-coordinates" } | { "id": "only-square-boards" } | { "id": "hard-coded-size" } | { "id": "reads-out-of-bounds", sides: Array<Side>, } | { "id": "off-by-one", sides: Array<Side>, } | { "id": "wrong-at-edges", sides: Array<Side>, } | { "id": "wrong-in-corners" } | { "id": "wraps-around" } | { "id": "negative-index", sides: Array<Side>, } | { "id": "does-not-wrap" } | { "id": "negative-remainder", sides: Array<Side>, } | { "id": "ignores-alive" } | { "id": "inverted-rule" } | { "id": "lonely-cell-lives" } | { "id": "crowded-cell-lives" } | { "id": "survivor-dies" } | { "id": "no-birth" } | { "id": "wrong-birth" } | { "id": "still-conway" } | { "id": "ignores-neighbours" } | { "id": "updates-in-place" } | { "id": "shared-rows" } | { "id": "nothing-changes" } | { "id": "wrong-result-shape" } | { "id": "skips-edges", sides: Array<Side>, };

export type Output = {
/**
 * One result for each cell of the input.
 */
results: Array<CellResult>, mutatedBoard: boolean, };

/**
 * Why the output, or a part of it, cannot be checked. The message with the same id explains it.
 */
export type OutputProblem = { "id": "grids-too-long", max: number, } | { "id": "grids-no-board" } | { "id": "grids-wrong-size", line: number, rows: number, columns: number, } | { "id": "grids-swapped-size", line: number, number: number, } | { "id": "grids-uneven-row", line: number, cells: number, above: number, } | { "id": "grids-unclear-symbols", line: number, } | { "id": "grids-unclear-spaces", line: number, } | { "id": "grids-java-address", line: number, };

export type Review = {
/**
 * The test boards that the output answers, in their order.
 */
boards: Array<BoardReview>,
/**
 * The numbers of the other test boards.
 */
missing: Array<number>, problems: Array<OutputProblem>,
/**
 * What is wrong with the program. This is empty if all of `boards` are right.
 */
findings: Array<Finding>, };

/**
 * An edge of a board. Its JSON name is the id of a message.
 */
export type Side = "left-edge" | "right-edge" | "top-edge" | "bottom-edge";

/**
 * A task, named after the function that the pupil writes.
 */
export type Task = "countNeighbours" | "nextState" | "countOnTorus" | "nextGeneration" | "myRule";

/**
 * A JavaScript exception.
 */
export type Thrown = { name: string, message: string, stack: string,
/**
 * The expression whose value was `undefined`, if that caused the exception.
 */
subject: string | null, };
