// Generated from the Rust types by `./dev generate`.

/**
 * What the progress bar says is being done.
 */
export type Activity = "loading" | "computing" | "preparing" | "writing" | "identifying" | "counting" | "checking" | "animating" | "experimenting" | "searching";

export type AnalysisCommand = "identify" | "census" | { "highlight": number } | { "experiment": { densities: string, runs: Numeral, seed: Numeral | null, } } | { "soup-search": { soups: Numeral, seed: Numeral | null, } } | { "open-soup": number };

export type AnnotationCommand = { "note": Note } | { "draft": DraftKind } | { "annotations": Array<[number, AnnotationText]> };

/**
 * A `<life-mark>`'s attributes and content. One that is absent is empty.
 */
export type AnnotationText = { at: string, to: string, generations: string, label: string, };

/**
 * The page takes the label from its `element` if it still has that, or from the message `example`.
 */
export type AnnotationView = { index: number, text: AnnotationText, area: Rect, element: number | null, example: ExampleLabel | null, };

export type Arrangement = { name: string, cells: Neighbourhood,
/**
 * The neighbours that exist on this lattice.
 */
among: Neighbourhood, lattice: Lattice, lives: boolean, };

/**
 * Attributes are applied and shared in this order, since some depend on earlier ones.
 */
export type Attribute = "lang" | "edges" | "size" | "rule" | "density" | "count" | "seed" | "theme" | "colours" | "speed" | "controls" | "readonly" | "mode" | "task" | "goal" | "max-edits" | "editable" | "show" | "view" | "counters" | "caption" | "stop-at" | "generation" | "pattern" | "src" | "autoplay";

export type AttributeCommand = { "attribute": [Attribute, string | null] } | { "unknown-language": { tag: string, known: Array<string>, } };

/**
 * The coordinates to write beside the cells, with their positions in canvas pixels.
 */
export type Axes = {
/**
 * The top-left corner of the cells in view.
 */
corner: Point,
/**
 * Each entry is a coordinate and the centre of its column or row.
 */
across: Array<[number, number]>, down: Array<[number, number]>, };

export type BoardCommand = "reset" | "clear" | { "randomize": RandomOptions } | "classroom" | { "open": string } | "prepare-for-link" | { "size": [Numeral, Numeral] } | { "edges": Edges } | { "twist": [Seam, Numeral] } | "confirm" | { "rule": string } | { "rule-case": { alive: boolean, neighbours: number, arrangement?: string, } } | { "lattice": Lattice };

export type BoardFacts = { rule: string, isLife: boolean, isHexagonal: boolean,
/**
 * What a lesson says about the rule and the surface.
 */
ruleNotes: Array<Message>, surface: SurfaceView, };

export type BoardFault = { "id": "unknown-board" } | { "id": "board-sides" } | { "id": "tube" } | { "id": "strip" } | { "id": "misplaced-twist" } | { "id": "oblong-sphere" };

/**
 * What My boards knows of a document beside its cells. These field names are stored.
 */
export type BoardMetadata = { key: string, title: string, entry: string | null,
/**
 * The seed is a text, since it may be too large for a JavaScript number.
 */
seed: string | null,
/**
 * For each edit, how many cells were changed by hand.
 */
drawn: Array<number>,
/**
 * The notes other than annotations, as the names and values of their attributes.
 */
notes: Array<[string, string]>, marks: Array<AnnotationText>, };

/**
 * What the page has measured about the canvas.
 */
export type Canvas = { "size": { width: number, height: number, ratio: number, } } | { "doughnut": number } | { "colours": { alive: number, dead: number, grid: number, outside: number, isPrinting: boolean, } };

export type Caption = {
/**
 * A library entry's id.
 */
entry: string | null, seed: string | null, title: string, comments: string,
/**
 * The board was edited by this generation, so an entry's sentence or a seed no longer describes it.
 */
isChanged: boolean,
/**
 * A teacher's own caption, which is shown in place of all the rest.
 */
own: string | null, };

export type Case = { neighbours: number, lives: boolean,
/**
 * The cell lives with some arrangements of so many neighbours, and not with others.
 */
depends: boolean,
/**
 * This is the case of the cell under the pointer.
 */
applies: boolean, canSwitch: boolean, arrangements: Array<Arrangement>, };

export type CellState = { "id": "is-alive" } | { "id": "is-dead" };

/**
 * The result of `census()`, before the page has translated the names.
 */
export type CensusResult = { after: number | null,
/**
 * Each kind's code, name and count.
 */
objects: Array<[string, ObjectName | null, number]>, };

export type CensusView = { "state": "unknown", why: Message, } | { "state": "settled", after: number, generation: number, kinds: Array<ObjectView>, unlisted: number,
/**
 * The kind that the board highlights, and the generation that it shows.
 */
shown: [number, number] | null, };

export type Chart = { plot: Rect, across: Array<Tick>, upwards: Array<Tick>, paths: Array<Path>, };

/**
 * One condition, as the end of the phrase "a pattern that ...".
 */
export type Clause = { "id": "that-is", shape: Shape, } | { "id": "that-ends", ending: Ending, } | { "id": "that-has-cells", wanted: Wanted, count: number, } | { "id": "that-has-period", wanted: Wanted, } | { "id": "that-lasts", wanted: Wanted, count: number, } | { "id": "that-leaves", wanted: Wanted, count: number, };

export type Clicker = "forward" | "backward";

/**
 * Colours in place of the theme's, as `#rrggbb`, in the order of `Part`.
 */
export type Colours = [string | null, string | null, string | null];

/**
 * Each feature has its own commands. The JSON leaves the feature out, as in `"play"` or
 * `{"step": 1}`, so no two commands may have the same name.
 */
export type Command = EditorCommand | PlaybackCommand | AttributeCommand | BoardCommand | DisplayCommand | HistoryCommand | JobCommand | AnalysisCommand | AnnotationCommand | ExportCommand | LessonCommand | StorageCommand | TaskCommand;

/**
 * `touch` is a finger or a pen, and `scroller` one with which the browser may scroll the page.
 * `secondary` is the middle or right button.
 */
export type Contact = "mouse" | "touch" | "scroller" | "secondary";

export type Counters = { generation: number,
/**
 * The population is a text, since it may be too large for a JavaScript number.
 */
population: string, sums: StepCounts | null, last: StepCounts | null, };

/**
 * What a pattern does, such as "it dies out in generation 130".
 */
export type Course = { "id": "has-no-cells" } | { "id": "never-changes" } | { "id": "repeats-in-place", period: number, } | { "id": "flies" } | { "id": "falls-apart" } | { "id": "dies-out", generation: number, } | { "id": "becomes-still", generation: number, } | { "id": "repeats-later", generation: number, period: number, } | { "id": "leaves-spaceships", generation: number, count: number, };

/**
 * Replaces the document's title and comments, where those depend on the language.
 */
export type Description = { name?: string, about?: string, };

export type Direction = { "id": "up-left" } | { "id": "up" } | { "id": "up-right" } | { "id": "left" } | { "id": "right" } | { "id": "down-left" } | { "id": "down" } | { "id": "down-right" };

export type DisplayCommand = { "mode": Mode } | { "theme": Theme } | { "colour": [Part, string] } | { "switch": Switch } | { "section": Group } | "dismiss" | { "zoom": Zoom } | "fit" | "follow" | { "turn": Pair };

/**
 * What the next click or drag on the board draws.
 */
export type DraftKind = "new-annotation" | { "arrow": number } | "editable-area";

export type Edges = "wrap" | "dead" | "infinite" | "klein" | "cross" | "sphere";

export type EditorCommand = { "set-cell": [Pair, boolean] } | { "tool": Tool } | "stop-editing" | { "stamp": string } | { "selection": SelectionAction };

/**
 * How much work the grading may do before it leaves a condition undecided.
 */
export type Effort = "glance" | "full";

export type Ending = "empty" | "still" | "oscillator";

/**
 * Its name and its sentence are the messages `entry-ID` and `about-ID`.
 */
export type Entry = {
/**
 * Pages name entries by this, so it never changes.
 */
id: string, shelf: Shelf,
/**
 * "Name, year", or empty.
 */
discoverer: string, };

export type Event = { "type": "play" } | { "type": "pause" } | { "type": "edit" } | { "type": "document" } | { "type": "reopen" } | { "type": "new-annotation" } | { "type": "outlined", area: Rect, } | { "type": "theme-chosen" } | { "type": "theme-from-board" } | { "type": "save", card: BoardMetadata, replaces: string | null, } | { "type": "too-large-to-save" } | { "type": "prediction-changed" } | { "type": "error", error: GameError, } | { "type": "answer", correct: boolean, missed: Array<[number, number]>, extra: Array<[number, number]>, } | { "type": "result", grade: Grade, attempts: number, } | { "type": "done", ticket: number, outcome: Outcome, };

export type ExampleLabel = "a-glider" | "a-spaceship" | "an-oscillator" | "they-collide";

export type ExperimentResults = { runs: number, unsettled: number,
/**
 * How many runs were planned, if the experiment was cancelled.
 */
stoppedShortOf: number | null, surface: SurfaceView, rule: string, seed: string, populations: Chart, times: Chart, means: Array<Mean>, };

/**
 * How the page gets a file of some format.
 */
export type Export = { "kind": "table", rows: Array<[number | null, number | null, number | null, number | null, number | null]>, generations: number, } | { "kind": "text", format: ExportFormat, } | { "kind": "png" } | { "kind": "gif" };

export type ExportCommand = { "framing": Framing } | { "gif": Numeral | null } | { "write": [Writing, Description] } | { "write-link": Description };

export type ExportFormat = "rle" | "cells" | "life106" | "mc" | "csv" | "png" | "gif";

export type Fate = "born" | "survives" | "dies" | "stays-dead";

/**
 * A pattern's final cycle, as a part of a message.
 */
export type Finding = { "id": "died-out" } | { "id": "still-life" } | { "id": "oscillator", period: number, } | { "id": "spaceship", period: number, distance: number, direction: Direction, speed: string, };

/**
 * Why a task cannot work as it is set up.
 */
export type Flaw = { "id": "nothing-to-predict" } | { "id": "comes-to-rest", generation: number, } | { "id": "too-many-to-predict", most: number, } | { "id": "no-edits-allowed" } | { "id": "area-off-the-board" } | { "id": "cells-out-of-reach" };

/**
 * What a picture of the plane shows.
 */
export type Framing = "auto" | "view" | "whole";

export type GameError = { "id": "bad-attribute", attribute: string, cause: GameError, } | { "id": "bad-pattern-attribute", attribute: string, cause: GameError, } | { "id": "bad-own-text", cause: GameError, } | { "id": "bad-mark", cause: GameError, } | { "id": "bad-shift", text: Quote, most: number, } | { "id": "bad-rule", cause: GameError, } | { "id": "bad-word", text: Quote, allowed: string, } | { "id": "bad-controls", text: Quote, allowed: string, } | { "id": "bad-whole-number", text: Quote, least: number, most: number, } | { "id": "bad-seed", text: Quote, } | { "id": "bad-density", text: Quote, } | { "id": "bad-densities", most: number, } | { "id": "bad-size", text: Quote, } | { "id": "bad-speed", text: Quote, } | { "id": "bad-side", text: Quote, } | { "id": "bad-colours", text: Quote, } | { "id": "bad-view", text: Quote, } | { "id": "bad-area", text: Quote, } | { "id": "bad-editable", text: Quote, } | { "id": "bad-target", text: Quote, } | { "id": "bad-span", text: Quote, } | { "id": "too-many-letters", most: number, } | { "id": "too-many-marks", most: number, } | { "id": "too-far-ahead", most: number, } | { "id": "bad-counters", text: Quote, } | { "id": "unclear-densities", text: Quote, } | { "id": "no-side" } | { "id": "bad-coordinates" } | { "id": "unknown-entry", text: Quote, } | { "id": "off-the-board", x: number, y: number, } | { "id": "too-many-for-the-board", count: number, room: number, } | { "id": "too-many-to-list", most: number, } | { "id": "does-not-fit", width: number, height: number, boardWidth: number, boardHeight: number, } | { "id": "last-generation", limit: number, } | { "id": "before-the-timeline", first: number, } | { "id": "selection-too-large", most: number, } | { "id": "gif-too-large", mebibytes: number, } | { "id": "cancelled" } | { "id": "no-goal" } | { "id": "damaged-gzip" } | { "id": "damaged-link" } | { "id": "damaged-board" } | { "id": "newer-link" } | { "id": "not-fetched", url: Quote, } | { "id": "not-a-source" } | { "id": "not-read" } | { "id": "holds-markup" } | ReadError | WriteError | StepError | RuleError | PredictionError | GoalError | LimitError;

/**
 * Describes a goal, for a task that has no text of its own.
 */
export type GoalDescription = {
/**
 * What the pattern is to do.
 */
clauses: Array<Clause>, predictions: number | null, };

export type GoalError = { "id": "unknown-condition", text: Quote, allowed: string, } | { "id": "bad-condition-word", text: Quote, allowed: string, } | { "id": "bad-condition-number", text: Quote, name: string, least: number, most: number, } | { "id": "contradiction", one: Quote, other: Quote, } | { "id": "too-many-conditions", most: number, };

export type Grade = {
/**
 * There is a reason for each condition or limit that fails. Without any, the task is solved.
 */
reasons: Array<Shortfall>,
/**
 * This many generations show what went wrong.
 */
worthWatching: number,
/**
 * Only undecided conditions failed, so more effort might find the task solved.
 */
isOpen: boolean, };

/**
 * A group of controls. Those before `Reset` are `basic`, and those from `Modes` on are
 * sections of the side panel.
 */
export type Group = "play" | "step" | "example" | "random" | "clear" | "speed" | "counters" | "reset" | "timeline" | "zoom" | "fullscreen" | "share" | "modes" | "marks" | "tools" | "library" | "board" | "rule" | "colours" | "chart" | "experiment" | "files" | "help";

/**
 * A submitted prediction: the cells that a pupil expected to change, `after` so many generations.
 */
export type Guess = { after: number, marks: Array<Point>, };

export type HistoryCommand = "undo" | "redo";

/**
 * The result of `identify()`.
 */
export type Identity = { kind: Kind, period: number | null, dx: number, dy: number, after: number | null, };

/**
 * Positions are in the canvas's pixels, and times in milliseconds.
 */
export type Input = { "press": { id: number, at: Pair, contact: Contact, time: number, } } | { "move": { id: number, to: Pair, time: number, } } | { "release": number } | { "cancel": number } | { "leave": number } | { "wheel": { factor: number, at: Pair, } } | { "key": { key: string, code: string, shift: boolean, command: boolean, } } | { "focus": boolean };

export type JobCommand = "cancel" | "finish-edit";

export type Kind = "empty" | "still" | "oscillator" | "spaceship" | "unknown";

/**
 * Where the page puts the texts that lie over the canvas.
 */
export type LabelLayout = { labels: Array<Place>, axes: Axes, };

/**
 * Which of the eight cells are neighbours.
 */
export type Lattice = "moore" | "hexagonal" | "von-neumann" | "row-above";

export type Legend = { sentences: Array<Message>,
/**
 * The arrangements that the sentences name.
 */
arrangements: Array<Arrangement>, };

export type Lesson = { "mode": "explain", sentence: Message | null, cases: RuleTable,
/**
 * How the neighbours of the cell under the pointer lie, if that decides its fate.
 */
arrangement: Arrangement | null, } | { "mode": "predict", state: Message, isChecked: boolean, sentence: Message | null, mistakes: Array<Message>, score: Score, };

export type LessonCommand = { "predict": PredictAction } | { "resume-guess": Array<Point> };

/**
 * Why an edit is refused.
 */
export type LimitError = { "id": "no-edits-left", most: number, } | { "id": "not-editable" } | { "id": "too-large-for-a-task", most: number, };

export type Load = { purpose: LoadPurpose,
/**
 * The text is that of a link, with a board for each edit.
 */
isLink: boolean, failure?: SourceFailure,
/**
 * With this, the text is a whole document from My boards.
 */
card?: BoardMetadata, };

/**
 * Why a pattern is being read: for the attribute `pattern` or `src`, as the element's own text,
 * for `load()` or a file, from the clipboard, or only for its picture in My boards.
 */
export type LoadPurpose = "pattern" | "src" | "text" | "load" | "paste" | "thumbnail";

export type Mean = { density: number, population: number | null, time: number | null, };

export type Message = { "id": "would-cut-off", count: number, } | { "id": "has-cut-off", count: number, } | { "id": "would-cut-off-the-start", count: number, } | { "id": "dropped-edits", generation: number, } | { "id": "replaced-edits", generation: number, } | { "id": "later-edits", generation: number, } | { "id": "shared-opens-in", generation: number, } | { "id": "shared-with-edits" } | { "id": "shared-without-edits" } | { "id": "now-wraps" } | { "id": "now-square", side: number, } | { "id": "started-again" } | { "id": "marks-stay" } | { "id": "removed-mark" } | { "id": "beyond-golly" } | { "id": "golly-needs-rle" } | { "id": "gif-rounded", frames: number, period: number, } | { "id": "gif-slowed" } | { "id": "other-rule", rule: string, } | { "id": "other-turn" } | { "id": "dropped-arrangements" } | { "id": "dropped-counts" } | { "id": "torn-at-the-edge" } | { "id": "odd-corners" } | { "id": "rule-in-words", neighbours: number, birth: string, survival: string, } | { "id": "substitute", rule: string, } | { "id": "zoom-in-to-draw" } | { "id": "zoom-in-for-overlays" } | { "id": "hint-running" } | { "id": "hint-paused" } | { "id": "hint-invert" } | { "id": "hint-draw" } | { "id": "hint-erase" } | { "id": "hint-select" } | { "id": "hint-pan" } | { "id": "hint-floating" } | { "id": "hint-sideways" } | { "id": "hint-explain" } | { "id": "hint-predict" } | { "id": "hint-run-off" } | { "id": "hint-outline" } | { "id": "hint-arrow" } | { "id": "hint-stopped", generation: number, } | { "id": "summary", generation: number, population: number, } | { "id": "summary-with-changes", generation: number, population: number, born: number, died: number, } | { "id": "cell", x: number, y: number, state: CellState, } | { "id": "cell-marked", x: number, y: number, state: CellState, } | { "id": "cell-explained", x: number, y: number, state: CellState, reason: Reason, } | { "id": "marked", count: number, } | { "id": "all-correct", found: number, } | { "id": "not-yet-correct", found: number, missed: number, extra: number, } | { "id": "missed-at", x: number, y: number, reason: Reason, } | { "id": "wrongly-marked-at", x: number, y: number, reason: Reason, } | { "id": "settled", finding: Finding, generation: number, } | { "id": "travelling", finding: Finding, generation: number, } | { "id": "no-repetition", generations: number, } | { "id": "too-large-to-follow", generations: number, } | { "id": "verdict-now", finding: Finding, } | { "id": "verdict-later", finding: Finding, after: number, generation: number, } | { "id": "did-not-settle", generations: number, } | { "id": "seemed-not-to-settle", generations: number, } | { "id": "census-unclear" } | { "id": "edited-since-the-census", generation: number, } | { "id": "readout", generation: number, population: number, born: number, died: number, } | { "id": "readout-after-jump", generation: number, population: number, } | Reason | GameError;

/**
 * The end of a sentence such as "It has 6 cells, not 7", after the number that was found.
 */
export type Miss = { "id": "not-that", count: number, } | { "id": "but-the-goal", wanted: Wanted, };

export type Mode = "watch" | "edit" | "explain" | "predict";

/**
 * A cell and the eight around it, one bit each. Read row by row, the first is the highest.
 */
export type Neighbourhood = number;

/**
 * A change of the document's notes, as it was typed. An empty text removes that note.
 */
export type Note = { "caption": string } | { "stop-at": string } | { "opens-in": string } | "keep-view" | "forget-view" | { "edit": [number, AnnotationText] } | { "remove": number };

/**
 * A program's number stays a number. Only what a person typed is text.
 */
export type Numeral = number | number | string;

/**
 * What an object is, whether or not it has a name.
 */
export type ObjectClass = { "id": "other-still-life", cells: number, } | { "id": "other-oscillator", period: number, } | { "id": "other-spaceship", period: number, };

/**
 * The objects that have a name. Equally common ones are listed in this order.
 */
export type ObjectName = "aircraft-carrier" | "barge" | "beacon" | "beehive" | "blinker" | "block" | "boat" | "eater" | "glider" | "half-bakery" | "hwss" | "lwss" | "loaf" | "long-barge" | "long-boat" | "mango" | "mwss" | "pentadecathlon" | "pond" | "pulsar" | "ship" | "ship-tie" | "toad" | "tub";

/**
 * A kind of object, and how often it was found.
 */
export type ObjectView = { code: string, name: ObjectName | null, sort: ObjectClass,
/**
 * This is empty if the object has too many cells for a picture.
 */
cells: Array<[number, number]>, isHexagonal: boolean, count: number, };

/**
 * Who gives a command.
 */
export type Origin = "user" | "script" | { "promise": number };

export type Outcome = { "type": "nothing" } | { "type": "identified", identity: Identity, } | { "type": "counted", census: CensusResult, } | { "type": "graded", grade: Grade, attempts: number, } | { "type": "file" } | { "type": "failed", error: GameError, };

/**
 * The words of the `show` attribute.
 */
export type Overlay = "counts" | "changes" | "trail" | "axes" | "copies" | "doughnut";

/**
 * An x and a y from JavaScript. JSON has `null` for a number that is not finite.
 */
export type Pair = [number | null, number | null];

/**
 * What can be given a colour of its own.
 */
export type Part = "alive" | "dead" | "grid";

export type Path = { class: string, data: string, };

/**
 * What the teaching pages need to know of a task's pattern before they put it on a board.
 */
export type PatternHeader = { isLife: boolean, size: Size | null, };

/**
 * Where a label goes, in canvas pixels.
 */
export type Place = { "beside": Rect } | "below" | "out-of-view";

export type PlaybackCommand = "play" | "pause" | "play-or-pause" | { "step": Numeral } | { "back": Numeral } | { "go-to": Numeral } | { "clicker": Clicker } | { "speed": string } | { "speed-stop": number };

export type Point = { y: number, x: number, };

export type PredictAction = "check" | "retry" | "next";

export type PredictionError = { "id": "too-many-to-predict", most: number, };

export type Query = { "state": null } | { "is-alive": Pair } | { "cell-rect": Pair } | { "explain": Pair } | { "library": null } | { "readout": number } | { "export": string } | { "copy": Description } | { "share": null } | { "annotations": null } | { "layout": Array<Pair> } | { "trials": null } | { "soup-objects": null } | { "goal": string } | { "work": null } | { "flaw": null } | { "drawing": null } | { "legend": null } | { "pattern-header": string };

/**
 * Shortened if it is long.
 */
export type Quote = string;

/**
 * An amount that is left out stays as it was last time. A seed that is left out is fresh.
 */
export type RandomOptions = { density?: Numeral, count?: Numeral, seed?: Numeral, };

export type ReadError = { "id": "file-too-large", mebibytes: number, } | { "id": "too-many-cells" } | { "id": "too-intricate" } | { "id": "too-far" } | { "id": "empty-file" } | { "id": "no-pattern" } | { "id": "only-comments" } | { "id": "is-image" } | { "id": "is-web-page" } | { "id": "is-document" } | { "id": "is-binary" } | { "id": "is-script" } | { "id": "is-mcell" } | { "id": "is-rule-table" } | { "id": "at-line", line: number, cause: ReadError, } | { "id": "unexpected", text: Quote, format: string, } | { "id": "bad-header", text: Quote, } | { "id": "cut-short" } | { "id": "many-states", text: Quote, } | { "id": "boundary-cell" } | { "id": "not-a-cell", text: Quote, } | { "id": "mixed-marks", one: string, other: string, } | { "id": "unclear-spaces" } | { "id": "uneven-row", cells: number, first: number, } | { "id": "wrapped-rows" } | { "id": "wrong-size", one: number, other: number, width: number, height: number, } | { "id": "unclear-ellipsis" } | { "id": "repeat-counts" } | { "id": "flat-list" } | { "id": "number-pairs" } | { "id": "several-arrays" } | { "id": "bad-reference", node: number, } | { "id": "apgcode-without-cells", text: Quote, } | { "id": "apgcode-population", named: number, found: number, } | { "id": "unsupported-board", text: Quote, cause: BoardFault, } | { "id": "outside-board", width: number, height: number, } | RuleError;

/**
 * The counters under the pointer.
 */
export type Readout = { counts: Message,
/**
 * Where their generation lies in the chart's view box.
 */
x: number, };

export type Reason = { "id": "is-born", neighbours: number, } | { "id": "survives", neighbours: number, } | { "id": "stays-dead", neighbours: number, } | { "id": "dies-of-loneliness", neighbours: number, } | { "id": "dies-of-overcrowding", neighbours: number, } | { "id": "dies-by-the-rule", neighbours: number, } | { "id": "by-arrangement", neighbours: number, arrangement: string, fate: Fate, };

export type Rect = { x: number, y: number, width: number, height: number, };

export type Reply = { "state": State } | { "is-alive": boolean } | { "cell-rect": Rect } | { "explain": { alive: boolean, neighbours: number, fate: Fate, reason: Reason, caveats: Array<Message>, } } | { "library": Array<Entry> } | { "readout": Readout | null } | { "export": Export } | { "copy": string | null } | { "share": ShareData } | { "annotations": Array<AnnotationView> } | { "layout": LabelLayout } | { "trials": Array<[number | null, number | null, number | null, number | null, number | null]> } | { "soup-objects": Array<SoupObject> } | { "goal": [string, GoalDescription] } | { "work": Work | null } | { "flaw": Flaw | null } | { "drawing": string } | { "legend": Legend } | { "pattern-header": PatternHeader };

/**
 * What the page asks for after each change.
 */
export type Report = { events: Array<Event>, hasNewStats: boolean, isPlaying: boolean, isBusy: boolean,
/**
 * A load or a pending edit is about to change the cells.
 */
isLoading: boolean,
/**
 * A method without a promise began that edit, so it must be finished before a script reads the board.
 */
hasPendingScriptEdit: boolean, };

export type RuleError = { "id": "unsupported-rule", text: Quote, cause: Unsupported, } | { "id": "misspelt-rule", text: Quote, cause: Slip, };

export type RuleTable = { dead: Array<Case>, alive: Array<Case>, };

export type Score = { won: number, rounds: number, };

/**
 * A pair of opposite edges.
 */
export type Seam = "top-and-bottom" | "left-and-right";

export type Section = { "group": "modes", verdict: Message | null, census: CensusView | null, } | { "group": "marks", annotations: Array<AnnotationText>, stopAt: number | null, opensIn: number | null, keepsTheView: boolean, } | { "group": "tools", canRedo: boolean, hasSelection: boolean, } | { "group": "library" } | { "group": "board", size: Size, isCounted: boolean, density: number, count: number, } | { "group": "rule", rule: string, names: Array<string>, name: string | null, lattice: Lattice, hasB0: boolean, cases: RuleTable, } | { "group": "colours" } | { "group": "chart", chart: Chart, } | { "group": "experiment", results: ExperimentResults | null, soupResults: SoupResults | null,
/**
 * The board that the next experiment would use.
 */
surface: SurfaceView, } | { "group": "files" } | { "group": "help" };

export type SelectionAction = "all" | "none" | "delete" | "fill" | "move" | "place" | "rotate" | "mirror" | "flip";

/**
 * The page gets these as `view.settings`, but for the fields that serde skips.
 */
export type Settings = { mode: Mode, theme: Theme, colours: Colours, speed: Speed, framing: Framing,
/**
 * The side panel is open.
 */
panel: boolean, };

export type Shape = "still" | "oscillator" | "spaceship";

export type ShareData = {
/**
 * All attributes but the packed board, the language, and those that the dialog asks for.
 */
attributes: Array<[Attribute, string]>,
/**
 * The dialog's Basic `controls`: a way back to the shared board, and nothing that replaces it.
 */
basicControls: string,
/**
 * What the dialog says about the generation and the edits.
 */
hints: Array<Message>, };

export type Shelf = "still-lifes" | "oscillators" | "spaceships" | "guns" | "puffers" | "long-lived" | "collisions" | "other-rules" | "hensel-rules" | "hexagonal-rules" | "von-neumann-rules" | "wolfram-rules" | "map-rules" | "b0-rules" | "surfaces";

/**
 * Why a submission is no solution.
 */
export type Shortfall = { "id": "changes-at-once" } | { "id": "is-not", shape: Shape, course: Course, } | { "id": "does-not-end", ending: Ending, course: Course, } | { "id": "wrong-cells", found: number, miss: Miss, } | { "id": "wrong-period", found: number, miss: Miss, } | { "id": "no-period", course: Course, } | { "id": "wrong-lifespan", found: number, miss: Miss, } | { "id": "settled-from-the-start", clause: Clause, } | { "id": "wrong-spaceships", found: number, miss: Miss, } | { "id": "too-few-predictions", found: number, count: number, } | { "id": "too-many-edits", count: number, most: number, } | { "id": "edited-outside", x: number, y: number, } | { "id": "under-another-rule", rule: string, given: string, } | { "id": "undecided", clause: Clause, } | { "id": "too-large-to-check", most: number, };

/**
 * The size of a bounded board; each side is within [`Size::SIDES`].
 */
export type Size = { width: number, height: number, };

export type Slip = { "id": "stray-character", character: string, after: Quote, } | { "id": "missing-list" } | { "id": "repeated-list", letter: string, } | { "id": "too-many-neighbours", count: number, most: number, } | { "id": "unknown-letter", count: number, letter: string, letters: string, } | { "id": "needless-letter", count: number, letter: string, } | { "id": "repeated-count", count: number, } | { "id": "letters-with-suffix", suffix: string, } | { "id": "map-length", length: number, } | { "id": "wolfram-number" };

export type SoupObject = { object: ObjectView,
/**
 * Its percentage of all objects that the search has found.
 */
share: number,
/**
 * Its percentage in Catagolue's census of Life.
 */
published: number | null,
/**
 * The seed of the first soup that left one.
 */
seed: number, };

export type SoupResults = { soups: number, unsettled: number, objects: number, kinds: number,
/**
 * How many soups were planned, if the search was cancelled.
 */
stoppedShortOf: number | null, isFutile: boolean, rule: string, seed: string, commonest: Array<SoupObject>, rarest: SoupObject | null,
/**
 * The generations that the longest-lived soup took to settle, and its seed.
 */
longest: [number, number] | null,
/**
 * The seed of the soup on the board, and its census.
 */
opened: [number, CensusView] | null, };

/**
 * Why the page could not get a pattern's text.
 */
export type SourceFailure = "too-large" | "gzip" | "link" | "newer-link" | { "fetch": string } | "type" | "unreadable" | "rewritten";

export type Speed = { "paced": number } | "max";

export type SpeedSlider = { stop: number, name: "slow" | "normal" | "fast" | "max" | null, };

/**
 * What the element's members `stats`, `board` and `mode` are made of.
 */
export type State = { generation: number, population: number, sums: StepCounts | null, last: StepCounts | null, rule: string, edges: Edges, size: Size | null, mode: Mode, caption: Caption,
/**
 * The key of the document in My boards.
 */
key: string | null, };

export type Status = { hint: Message | null,
/**
 * There is more to see, and a plain drag does something else than move the view.
 */
tellsHowToPan: boolean,
/**
 * There is an edit mode to leave, or a tool to put down.
 */
isEditing: boolean,
/**
 * The picture leaves generations out, since it would flash.
 */
isFlashFiltered: boolean,
/**
 * The cell under the pointer or the cursor.
 */
cell: Point | null,
/**
 * The keyboard's cursor is in use.
 */
hasCursor: boolean, isPlacing: boolean, canUndo: boolean,
/**
 * Cells have been changed by hand.
 */
isDrawnOn: boolean, draft: DraftKind | null, announcement: Message | null,
/**
 * What a long job is doing, and its percentage.
 */
progress: [Activity, number] | null, notices: Array<Message>, isError: boolean, isQuestion: boolean, offersUndo: boolean, };

/**
 * What one generation did.
 */
export type StepCounts = { born: number, survived: number, died: number, };

/**
 * Why the plane stops. Its cells stay as they were.
 */
export type StepError = { "id": "out-of-memory" } | { "id": "end-of-the-plane", limit: number, };

export type StorageCommand = "enable-autosave" | { "retitle": { key: string, title: string, } };

/**
 * A pupil's answer to a task. Its field names are stored.
 */
export type Submission = {
/**
 * The cells that differ from the teacher's pattern.
 */
changed: Array<Point>, guesses: Array<Guess>,
/**
 * The latest wrong first tries, oldest first. The teacher sees them, but they are not graded.
 */
wrongGuesses: Array<Guess>, };

export type SurfaceView = { size: Size | null, edges: Edges,
/**
 * The case that messages choose by: the name of the edges, or `shifted` for a shifted torus.
 */
word: string,
/**
 * The seam that is shifted or mirrored, and its shift.
 */
twist: [Seam, number] | null, };

/**
 * What a user turns on and off.
 */
export type Switch = "panel" | Overlay;

/**
 * `review` is a check that does not count as an attempt.
 */
export type TaskAction = "check" | "review" | "watch" | "return" | "restart";

export type TaskCommand = { "task": TaskAction } | { "assess": [Submission, Effort] } | { "resume": [Submission, number, Array<number>] } | { "show-editable-area": Rect | null };

export type TaskView = { text: string | null, goal: GoalDescription | null,
/**
 * How many cells the pupil has changed, and how many are allowed.
 */
edits: [number, number] | null,
/**
 * How many predictions in a row were right, and how many are needed.
 */
streak: [number, number] | null, uncounted: Uncounted | null, hasArea: boolean, limitError: Message | null, result: Grade | null, isChecking: boolean, isPastStart: boolean, isActive: boolean, mayRestart: boolean, };

export type Theme = "classic" | "school" | "dark" | "contrast" | "auto";

export type Tick = {
/**
 * The position along the axis, in the view box.
 */
at: number, value: number,
/**
 * Large round numbers are written as a multiple of this power of ten, to fit beside the axis.
 */
power: number | null, };

export type Timeline = { first: number,
/**
 * The generation on screen, or the one that a replay leads to.
 */
now: number, end: number, };

export type Tool = "invert" | "draw" | "erase" | "select" | "pan";

/**
 * Why the prediction on the board does not count for the goal.
 */
export type Uncounted = { "id": "only-first-tries" } | { "id": "count-begins-in", generation: number, } | { "id": "no-change-to-count" };

export type Unsupported = { "id": "unknown-rule" } | { "id": "generations-rule" } | { "id": "rule-table" } | { "id": "larger-than-life" } | { "id": "hexagonal-letters" };

export type View = { settings: Settings,
/**
 * The control groups that users get.
 */
groups: Array<Group>,
/**
 * Those of the groups that are sections of the side panel.
 */
sections: Array<Group>, mayEdit: boolean, isRunning: boolean, follows: boolean, tool: Tool,
/**
 * If this is false, a finger may scroll the page.
 */
capturesTouch: boolean,
/**
 * The board's width, in percent of its height.
 */
aspect: number,
/**
 * The overlays that are switched on.
 */
shown: Array<Overlay>,
/**
 * The overlays that this surface can have.
 */
availableOverlays: Array<Overlay>, annotations: Array<AnnotationView>, facts: BoardFacts, slider: SpeedSlider, counters: Counters, timeline: Timeline, caption: Caption, status: Status, lesson: Lesson | null, task: TaskView | null, section: Section | null, };

/**
 * The number that a condition asks for, such as "at most 7".
 */
export type Wanted = { "id": "exactly", count: number, } | { "id": "at-most", count: number, } | { "id": "at-least", count: number, };

/**
 * What a page stores of a pupil's work on a task.
 */
export type Work = { submission: Submission, attempts: number, missed: Array<number>, isSolved: boolean,
/**
 * The prediction to go on with, if the task is only to predict.
 */
round: Guess | null, };

export type WriteError = { "id": "too-large-to-write" };

/**
 * What to write as a pattern text.
 */
export type Writing = { "file": ExportFormat } | "selection";

export type Zoom = "in" | "out";
