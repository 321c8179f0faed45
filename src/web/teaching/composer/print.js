// The print preview of a sheet: either the pupils' copy with empty grids, or the answer key.

/** @import { Cell, CellWithState } from "../../game-of-life.js" */
/** @import { Rect } from "../../generated/bridge.js" */
/** @import { Figure } from "../board/figure.js" */
/** @import { Sheet, Task } from "../formats/sheet.js" */

import { html, nothing } from "lit-html";
import { renderNeighbourhood } from "../../ui/common/shapes.js";
import { symmetricDifference } from "../board/cells.js";
import { chooseViewport, fitsInFigure, MAX_VIEWPORT_SIDE, renderFigure } from "../board/figure.js";
import { describeGoal } from "../board/goal.js";
import { createGrader, getEditableArea, showAnswer, usesConwayRule } from "../board/task-board.js";
import { getTasks } from "../formats/sheet.js";
import { say, translator } from "../shared/i18n.js";
import { button, openDialog } from "../shared/components.js";
import { getDisplayTitle } from "./my-sheets.js";

/** @typedef {Awaited<ReturnType<typeof createGrader>>} Grader */
/** The grids of one task, for the pupils and for the key. @typedef {{ blank: Figure[], key: Figure[], lacksModel?: boolean }} Grids */

const PUPIL_CELL_MM = 5;
const KEY_CELL_MM = 3;
const MAX_PRINTED_GENERATIONS = 11;

/**
 * Under a rule with more than two states, every cell is drawn as a number.
 * @type {(grader: Grader, hasNumbers: boolean) => { cells: Cell[], numbered: CellWithState[] }}
 */
const readCells = ({ element }, hasNumbers) =>
  hasNumbers ? { cells: [], numbered: element.cells({ states: true }) } : { cells: element.cells(), numbered: [] };

/**
 * Returns a grid for the start, and one for each generation to predict.
 * @type {(grader: Grader, hasNumbers: boolean, count: number) => Promise<Grids>}
 */
async function createPredictionGrids(grader, hasNumbers, count) {
  const generations = [readCells(grader, hasNumbers)];
  while (generations.length <= Math.min(count, MAX_PRINTED_GENERATIONS)) {
    await grader.element.step();
    generations.push(readCells(grader, hasNumbers));
  }
  const key = generations.map(({ cells, numbered }, generation) => ({
    caption: say(generation ? { id: "generation-number", generation } : "start-pattern"),
    cells,
    numbered,
    changing: symmetricDifference(cells, generations[generation + 1]?.cells ?? cells),
  }));
  const blank = key.map(({ caption }, generation) => ({ caption, ...(generation ? { cells: [] } : generations[0]) }));
  return { key, blank };
}

/** Returns the grids of a task that is solved by drawing. @type {(grader: Grader, hasNumbers: boolean, task: Task) => Promise<Grids>} */
async function createDrawingGrids(grader, hasNumbers, { model }) {
  const { cells, numbered } = readCells(grader, hasNumbers);
  const isEmpty = !cells.length && !numbered.length;
  const start = { caption: say("start-pattern"), cells, numbered };
  const answer = { caption: say("your-answer"), cells: [], faint: cells, numbered };
  const blank = isEmpty ? [answer, { caption: say("scratch-grid"), cells: [] }] : [start, answer];
  const key = isEmpty ? [] : [start];
  if (!model || (await grader.grade(model)).reasons.length) return { blank, key, lacksModel: true };
  await showAnswer(grader, { ...model, guesses: [] });
  return { blank, key: [...key, { caption: say("model-answer"), ...readCells(grader, hasNumbers) }] };
}

/** @type {(figure: Figure) => Cell[]} */
const listShownCells = ({ cells, numbered = [] }) => [
  ...cells,
  ...numbered.map(([x, y]) => /** @type {Cell} */ ([x, y])),
];

/** @type {(area: Rect) => Cell[]} */
const getCorners = ({ x, y, width, height }) => [
  [x, y],
  [x + width - 1, y + height - 1],
];

/** @type {(task: Task, number: number, isAnswerKey: boolean) => Promise<unknown>} */
async function renderTask(task, number, isAnswerKey) {
  const { sentence, predictions, isPredictionOnly } = describeGoal(task);
  const grader = await createGrader(task);
  const {
    description,
    legend,
    arrangements,
    stateNames = [],
    isHexagonal,
    hasBirths,
  } = grader.service.facts(translator);
  // Under History, a prediction is only about which cells live.
  const hasNumbers = isPredictionOnly ? !hasBirths : stateNames.length > 0;
  const editable = getEditableArea(task);
  const grids = await (isPredictionOnly
    ? createPredictionGrids(grader, hasNumbers, predictions ?? 0)
    : createDrawingGrids(grader, hasNumbers, task));
  // The pupils' copy shows the same part of the board as the key, so that the answers fit and can be compared.
  const visibleCells = [...(editable ? getCorners(editable) : []), ...grids.key.flatMap(listShownCells)];
  const viewport = chooseViewport(visibleCells, grader.element.board);
  const layout = { viewport, editable, cellMm: isAnswerKey ? KEY_CELL_MM : PUPIL_CELL_MM, isHexagonal };
  const figures = fitsInFigure(viewport)
    ? (isAnswerKey ? grids.key : grids.blank).map((grid) => renderFigure(grid, layout))
    : say({ id: "too-large-for-paper", max: MAX_VIEWPORT_SIDE });
  const facts = [
    ...description,
    task.maxEdits.trim() && !isPredictionOnly && say({ id: "edits-on-paper", max: task.maxEdits.trim() }),
    editable && say("area-on-paper"),
    isPredictionOnly && say("predict-on-paper"),
    ...stateNames.map((name, state) => hasNumbers && state > 0 && `${state} = ${name}`),
  ];
  return html`<section class=${isPredictionOnly ? "prediction-task" : nothing}>
    <p class="prose" dir="auto"><b>${say({ id: "task-number", number })}.</b> ${task.task || sentence}</p>
    <p class="facts">${facts.filter(Boolean).join(" · ")}</p>
    ${legend && html`<p class="facts">${legend}</p>`}
    ${arrangements.length ? html`<p class="arrangements">${arrangements.map((each) => html`<span>${renderNeighbourhood(each)}${each.name}</span>`)}</p>` : nothing}
    <div class="grids">${figures}</div>
    ${isAnswerKey && grids.lacksModel ? html`<p>${say("no-model")}</p>` : nothing}
  </section>`;
}

/** @type {(sheet: Sheet, options: { isAnswerKey: boolean }) => Promise<void>} */
export async function openPrintPreview(sheet, { isAnswerKey }) {
  const tasks = getTasks(sheet);
  const title = getDisplayTitle(sheet);
  const items = await Promise.all(
    sheet.items.map((item) => {
      if (item.type === "task") return renderTask(item, tasks.indexOf(item) + 1, isAnswerKey);
      return isAnswerKey ? nothing : html`<p class="prose" dir="auto">${item.text}</p>`;
    }),
  );
  /** @param {() => void} close */
  const renderContent = (close) =>
    html`<div class="row print-toolbar">${button("print", () => print(), { class: "primary" })}${button("close", close)}</div>
      <article>
        <h2 dir="auto">${isAnswerKey ? say({ id: "answer-key-title", title }) : title}</h2>
        ${isAnswerKey ? nothing : html`<p class="name-line">${say("pupil-name")}</p>`}
        ${!isAnswerKey && tasks.every(usesConwayRule) ? html`<p class="facts">${say("life-rule-summary")}</p>` : nothing} ${items}
      </article>`;
  document.body.classList.add("has-print-preview");
  await openDialog("full-window paper", renderContent).closed;
  document.body.classList.remove("has-print-preview");
}
