// Says what a task's function must do, on screen and on paper.

/** @import { CodeContext } from "../context.js" */

import { say, translator } from "../../shared/i18n.js";
import { renderRichText } from "../../shared/rich-text.js";
import { functionName, PARAMETERS } from "../functions.js";
import { sayFor } from "../report/text.js";
import { TASKS } from "../sheet.js";

/** @param {CodeContext} context */
export function renderDescription({ index, language, places }) {
  const { text, calls = [] } = TASKS[index];
  const available = calls
    .filter((called) => places[called] !== undefined)
    .map((called) => `\`${functionName(called, language)}(${PARAMETERS[called]})\``);
  const offer = available.length ? say({ id: "may-call", functions: translator.list(available) }) : "";
  return renderRichText(`${sayFor(text, language)}\n${offer}`);
}
