// Renders the text that both a check's report and the two boards show: messages, diagnostics and console output.

/** @import { Label, Message } from "messages" */
/** @import { Finding, Mistake } from "../../../generated/coach.js" */
/** @import { CodeContext } from "../context.js" */
/** @import { Wording } from "../functions.js" */
/** @import { Diagnostic, Log } from "../worker/protocol.js" */

import { html, nothing } from "lit-html";
import { say, translator } from "../../shared/i18n.js";
import { renderCode } from "../../shared/rich-text.js";
import { inCodeLanguage } from "../functions.js";

/** @type {(message: Label | Message, codeLanguage: Wording) => string} */
export const sayFor = (message, codeLanguage) => say(inCodeLanguage(message, codeLanguage));

/** Shows what stands between backticks as code. @type {(message: Label | Message, codeLanguage: Wording) => unknown[]} */
export function renderMessage(message, codeLanguage) {
  const parts = sayFor(message, codeLanguage).split(/`(.+?)`/);
  return parts.map((part, index) => (index % 2 ? renderCode(part) : part));
}

/** @type {(mistake: Mistake | Finding) => Label | Message} */
export const describeMistake = (mistake) =>
  "sides" in mistake ? { ...mistake, sides: translator.list(mistake.sides.map(say)) } : mistake;

/**
 * Returns a diagnostic's message with its line, and with its task if that is not the one on screen.
 * @type {(diagnostic: Diagnostic, context: CodeContext) => Label | Message}
 */
export function withLocation({ message, task, line }, context) {
  const { index, language, places } = context;
  const place = task === index ? undefined : places[task ?? -1];
  if (place !== undefined)
    return { id: "in-task", number: place + 1, cause: sayFor(withLocation({ message, line }, context), language) };
  if (line) return { id: "at-line", line, cause: sayFor(message, language) };
  return message;
}

/** @type {(log: Log | undefined, heading: Label, codeLanguage: Wording) => unknown} */
export function renderLog(log, heading, codeLanguage) {
  if (!log?.lines.length) return nothing;
  return html`<h4>${renderMessage(heading, codeLanguage)}</h4>
    <pre class="console-log" tabindex="0" dir="ltr">${log.lines.join("\n")}</pre>
    ${log.dropped ? html`<p class="muted">${say({ id: "log-lines-dropped", count: log.dropped })}</p>` : nothing}`;
}
