// Creates the widgets of the teaching pages. The pages know no Life themselves: they ask a widget's core.

/** @import { GameOfLifeElement } from "../../element/element.js" */

import { TEACHING_SERVICE } from "../../element/markup/host-page.js";
import { renderPage } from "../shared/loading.js";

/** A `<game-of-life>` element, and the service that it offers to these pages. @typedef {ReturnType<typeof createBoard>} Board */

/** A widget that is never shown. It answers the questions that concern no particular board. @type {Board} */
export let hiddenBoard;

/** @param {Record<string, string | undefined>} attributes empty ones are left out */
export function createBoard(attributes) {
  const element = /** @type {GameOfLifeElement} */ (/** @type {unknown} */ (document.createElement("game-of-life")));
  for (const [name, value] of Object.entries({ theme: "auto", ...attributes })) {
    if (value) element.setAttribute(name, value);
  }
  return { element, service: element[TEACHING_SERVICE]() };
}

/** Call this after `initI18n`. Returns false if the core has failed to start; the page then shows why. */
export async function startHiddenBoard() {
  hiddenBoard = createBoard({ pattern: "empty", lang: document.documentElement.lang });
  const canRun = await hiddenBoard.service.start();
  if (!canRun) renderPage(hiddenBoard.element);
  return canRun;
}
