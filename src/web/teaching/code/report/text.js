// Renders the text that both a check's report and the two boards show: messages, diagnostics and console output.

/** @import { Label, Message } from "messages" */
/** @import { Diagnostic, Log } from "../worker/protocol.js" */

import { html, nothing } from "lit-html";
import { removeDirectionMarks } from "../../../locales/direction.js";
import { say } from "../../shared/i18n.js";

/** Shorter code is never broken across lines. */
const MIN_WRAPPED_CODE_LENGTH = 25;

/** @param {string} code */
const renderCode = (code) =>
  html`<code class=${code.length < MIN_WRAPPED_CODE_LENGTH ? "short" : nothing}>${removeDirectionMarks(code)}</code>`;

/** @typedef {import("../functions.js").CodeLanguage | "other"} Wording */

/** Formats a message in the words that fit a programming language. @type {(message: Label | Message, codeLanguage: Wording) => string} */
export const sayFor = (message, codeLanguage) =>
  say({ ...Object(typeof message === "string" ? { id: message } : message), codeLanguage });

/** Shows what stands between backticks as code. @type {(message: Label | Message, codeLanguage?: Wording) => unknown[]} */
export function renderMessage(message, codeLanguage = "javascript") {
  const parts = sayFor(message, codeLanguage).split(/`(.+?)`/);
  return parts.map((part, index) => (index % 2 ? renderCode(part) : part));
}

/**
 * Returns a diagnostic's message with its line, and with its task if that is not the one on screen.
 * @type {(diagnostic: Diagnostic, shownTask: number) => Label | Message}
 */
export function withLocation({ message, task, line }, shownTask) {
  if (task !== undefined && task !== shownTask)
    return { id: "in-task", number: task + 1, cause: say(withLocation({ message, line }, shownTask)) };
  if (line) return { id: "at-line", line, cause: say(message) };
  return message;
}

/** @type {(log: Log | undefined, heading: Label) => unknown} */
export function renderLog(log, heading) {
  if (!log?.lines.length) return nothing;
  return html`<h4>${renderMessage(heading)}</h4>
    <pre class="console-log" tabindex="0" dir="ltr">${log.lines.join("\n")}</pre>
    ${log.dropped ? html`<p class="muted">${say({ id: "log-lines-dropped", count: log.dropped })}</p>` : nothing}`;
}
