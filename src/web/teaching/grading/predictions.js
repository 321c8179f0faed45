// Shows the teacher what a pupil predicted, drawn on the generations in question.

/** @import { Answer } from "../formats/answer.js" */
/** @import { BoardTask } from "../formats/items.js" */

import { html, nothing } from "lit-html";
import { subtract, symmetricDifference } from "../board/cells.js";
import { chooseViewport, fitsInFigure, renderFigure } from "../board/figure.js";
import { createGrader, showAnswer } from "../board/task-board.js";
import { say, translator } from "../shared/i18n.js";

/** The core accepts no prediction of a later generation. */
const MAX_GENERATION = 10_000;
const CELL_MM = 5;

/** @type {(answer: Answer, task: BoardTask) => Promise<unknown>} */
export async function renderPredictions(answer, task) {
  const predictions = [...(answer.wrongGuesses ?? []), ...answer.guesses]
    .filter(({ after }) => after <= MAX_GENERATION)
    .sort((a, b) => a.after - b.after);
  if (!predictions.length) return nothing;
  const board = await createGrader(task);
  const { element, service } = board;
  await showAnswer(board, { changed: answer.changed, states: answer.states, guesses: [] });
  const { isHexagonal } = service.facts(translator);

  const figures = [];
  let generation = 0;
  let cells = element.cells();
  for (const { after, marks: predicted } of predictions) {
    // Afterwards `cells` holds generation `after`, and the board the next. Several predictions may share them.
    if (generation <= after) {
      await element.step(after - generation);
      cells = element.cells();
      await element.step();
      generation = after + 1;
    }
    const changes = symmetricDifference(cells, element.cells());
    const missed = subtract(changes, predicted);
    const wrong = subtract(predicted, changes);
    const right = subtract(predicted, wrong);
    const counts = { found: right.length, missed: missed.length, extra: wrong.length };
    const result = missed.length || wrong.length ? `✗ ${say({ id: "prediction-counts", ...counts })}` : "✓";
    const caption = `${say({ id: "generation-number", generation: after })} ${result}`;
    const figure = { caption, cells, changing: right, missed, wrong };
    const viewport = chooseViewport([...cells, ...changes, ...predicted], element.board);
    const layout = { viewport, cellMm: CELL_MM, isHexagonal };
    figures.push(fitsInFigure(viewport) ? renderFigure(figure, layout) : html`<p>${caption}</p>`);
  }
  return html`<p class="muted">${say("prediction-legend")}</p><div class="grids">${figures}</div>`;
}
