// What a pupil has predicted, drawn on the generations in question.

/** @import { Answer } from "../formats/answer.js" */
/** @import { Task } from "../formats/sheet.js" */

import { html, nothing } from "lit-html";
import { openMarker, showAnswer } from "../board/task-board.js";
import { difference, figure, fitsAGrid, windowOn, without } from "../board/figure.js";
import { say, words } from "../i18n.js";

/** The core accepts no prediction of a later generation. */
const LATEST_GENERATION = 10_000;
const MILLIMETRES = 5;

/**
 * @param {Answer} answer
 * @param {Task} task
 */
export async function predictionsView(answer, task) {
  const guesses = [...(answer.wrongGuesses ?? []), ...answer.guesses]
    .filter(({ after }) => after <= LATEST_GENERATION)
    .sort((one, other) => one.after - other.after);
  if (!guesses.length) return nothing;
  const board = await openMarker(task);
  const { element, service } = board;
  await showAnswer(board, { changed: answer.changed, guesses: [] }, {});
  const { isHexagonal } = service.facts(words);

  const figures = [];
  let [generation, cells] = [0, element.cells()];
  for (const { after, marks } of guesses) {
    if (generation <= after) {
      await element.step(after - generation);
      cells = element.cells();
      await element.step();
      generation = after + 1;
    }
    const changes = difference(cells, element.cells());
    const [missed, wrong] = [without(changes, marks), without(marks, changes)];
    const changing = without(marks, wrong);
    const counts = { found: changing.length, missed: missed.length, extra: wrong.length };
    const result = missed.length || wrong.length ? `✗ ${say({ id: "prediction-tally", ...counts })}` : "✓";
    const caption = `${say({ id: "generation-number", generation: after })} ${result}`;
    const window = windowOn([...cells, ...changes, ...marks], element.board);
    const layout = { window, millimetres: MILLIMETRES, isHexagonal };
    figures.push(
      fitsAGrid(window) ? figure({ caption, cells, changing, missed, wrong }, layout) : html`<p>${caption}</p>`,
    );
  }
  return html`<p class="quiet">${say("prediction-legend")}</p><div class="grids">${figures}</div>`;
}
