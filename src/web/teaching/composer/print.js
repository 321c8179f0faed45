// A sheet for the printer, with empty grids; or its key, with the answers in them.

/** @import { GameOfLifeElement } from "../../element/element.js" */
/** @import { Cell } from "../../game-of-life.js" */
/** @import { Sheet, Task } from "../formats/sheet.js" */
/** @import { Grid } from "../board/figure.js" */

import { html, nothing } from "lit-html";
import { neighbourhood } from "../../ui/shapes.js";
import { openMarker } from "../board/task-board.js";
import { isUnderLife, tasksOf } from "../formats/sheet.js";
import { difference, figure, fitsAGrid, LONGEST_SIDE, windowOn } from "../board/figure.js";
import { button, openDialog } from "../pieces.js";
import { readGoal, say, words } from "../i18n.js";
import { areaOf } from "./sheet-editor.js";

/** The side of a cell, in millimetres. */
const [CELL, CELL_OF_THE_KEY] = [5, 3];
const MOST_GENERATIONS = 11;

/**
 * The start and each generation that is to be predicted, with the cells that change in it.
 * @param {GameOfLifeElement} element
 * @param {number} predictions
 * @returns {Promise<Grid[]>}
 */
async function generationGrids(element, predictions) {
  const generations = [element.cells()];
  while (generations.length <= Math.min(predictions, MOST_GENERATIONS)) {
    await element.step();
    generations.push(element.cells());
  }
  return generations.map((cells, generation) => ({
    caption: say(generation ? { id: "generation-number", generation } : "start-pattern"),
    cells,
    changing: difference(cells, generations[generation + 1] ?? cells),
  }));
}

/**
 * @param {Task} task
 * @param {number} number
 * @param {boolean} isKey
 */
async function taskOnPaper(task, number, isKey) {
  const { sentence, predictions, isOnlyPredicting } = readGoal(task.goal);
  const { element, service, mark } = await openMarker(task);
  const [given, size, { inWords, legend, arrangements, isHexagonal }] = [
    element.cells(),
    element.board,
    service.facts(words),
  ];
  const editable = isOnlyPredicting ? null : areaOf(task.editable);
  /** @type {Cell[]} */
  const corners = editable
    ? [
        [editable.x, editable.y],
        [editable.x + editable.width - 1, editable.y + editable.height - 1],
      ]
    : [];
  const model = !isOnlyPredicting && task.model && !(await mark(task.model)).reasons.length ? task.model : undefined;
  const start = given.length ? [{ caption: say("start-pattern"), cells: given }] : [];
  const keyGrids = isOnlyPredicting
    ? await generationGrids(element, predictions ?? 0)
    : [...start, ...(model ? [{ caption: say("model-answer"), cells: difference(given, model.changed) }] : [])];
  const blankGrids = isOnlyPredicting
    ? keyGrids.map(({ caption }, generation) => ({ caption, cells: generation ? [] : given }))
    : [
        ...start,
        { caption: say("your-answer"), cells: [], faint: given },
        ...(given.length ? [] : [{ caption: say("for-trying"), cells: [] }]),
      ];
  // The sheet shows the same part of the board as the key, so that the answers fit and can be compared.
  const window = windowOn([...corners, ...keyGrids.flatMap(({ cells }) => cells)], size);
  const layout = { window, editable, millimetres: isKey ? CELL_OF_THE_KEY : CELL, isHexagonal };
  const facts = [
    ...inWords,
    task.maxEdits.trim() && !isOnlyPredicting && say({ id: "edits-on-paper", most: task.maxEdits.trim() }),
    editable && say("area-on-paper"),
    isOnlyPredicting && say("predict-on-paper"),
  ];
  // A pencil's dot would not show on a black cell.
  return html`<section class=${isOnlyPredicting ? "for-dots" : nothing}>
    <p class="prose" dir="auto"><b>${say({ id: "task-number", number })}.</b> ${task.task || sentence}</p>
    <p class="facts">${facts.filter(Boolean).join(" · ")}</p>
    ${legend && html`<p class="facts">${legend}</p>`}
    ${arrangements.length ? html`<p class="arrangements">${arrangements.map((each) => html`<span>${neighbourhood(each)}${each.name}</span>`)}</p>` : nothing}
    <div class="grids">${fitsAGrid(window) ? (isKey ? keyGrids : blankGrids).map((grid) => figure(grid, layout)) : say({ id: "too-large-for-paper", most: LONGEST_SIDE })}</div>
    ${isKey && !isOnlyPredicting && !model ? html`<p>${say("no-model")}</p>` : nothing}
  </section>`;
}

/**
 * @param {Sheet} sheet
 * @param {boolean} isKey
 */
export async function showPaper(sheet, isKey) {
  const [tasks, title] = [tasksOf(sheet), sheet.title || say("untitled-sheet")];
  const parts = await Promise.all(
    sheet.items.map((item) => {
      if (item.type === "task") return taskOnPaper(item, tasks.indexOf(item) + 1, isKey);
      return isKey ? nothing : html`<p class="prose" dir="auto">${item.text}</p>`;
    }),
  );
  document.body.classList.add("shows-paper");
  await openDialog(
    "whole paper",
    (
      close,
    ) => html`<div class="row tools">${button("print", () => print(), { class: "primary" })}${button("close", close)}</div>
      <article>
        <h2 dir="auto">${isKey ? say({ id: "key-to", title }) : title}</h2>
        ${isKey ? nothing : html`<p class="name-line">${say("pupils-name")}</p>`}
        ${!isKey && tasks.every(isUnderLife) ? html`<p class="facts">${say("life-in-short")}</p>` : nothing} ${parts}
      </article>`,
  ).closed;
  document.body.classList.remove("shows-paper");
}
