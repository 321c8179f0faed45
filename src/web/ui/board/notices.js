// Refusals, questions and progress.

/** @import { Activity } from "../../generated/bridge.js" */
/** @import { Failure, Local, Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { actionButton, commandButton } from "../common/controls.js";
import { ICONS } from "../common/icons.js";

/** @param {Ui} ui */
function notice(ui) {
  const { notices, isError, isQuestion, offersUndo } = ui.view.status;
  return html`<div class="notice" ?data-error=${isError}>
    <p role="alert">${notices.map(ui.say).join("\n")}</p>
    ${offersUndo ? commandButton(ui, "undo", "bring-it-back") : nothing}
    ${
      isQuestion
        ? [commandButton(ui, "confirm", "cut-off"), commandButton(ui, "dismiss", "cancel")]
        : commandButton(ui, "dismiss", "close", { class: "icon", icon: ICONS.close })
    }
  </div>`;
}

/** @type {(ui: Ui, activity: Activity, percent: number) => unknown} */
const bar = ({ say }, activity, percent) =>
  html`<p>${say(activity)}</p><progress max="100" aria-label=${say(activity)} value=${percent}></progress>`;

/**
 * @param {Ui} ui
 * @param {[Activity, number]} state
 */
function progress(ui, [activity, percent]) {
  return html`<div class="notice">${bar(ui, activity, percent)}${commandButton(ui, "cancel", "cancel")}</div>`;
}

/**
 * @param {Ui} ui
 * @param {NonNullable<Local["progress"]>} progress
 */
function ownProgress(ui, { activity, percent, cancel }) {
  return html`<div class="notice late">${bar(ui, activity, percent)}${actionButton(ui, "cancel", "cancel", cancel)}</div>`;
}

/**
 * @param {Ui} ui
 * @param {NonNullable<Local["note"]>} text
 */
function note(ui, text) {
  return html`<div class="notice">
    <p role="alert">${ui.say(text)}</p>
    ${actionButton(ui, "close", "close", () => ui.update({ note: undefined }), { class: "icon", icon: ICONS.close })}
  </div>`;
}

/** @param {Ui} ui */
function fetching({ say }) {
  return html`<div class="notice late"><p>${say("loading")}</p><progress aria-label=${say("loading")}></progress></div>`;
}

/** @param {Ui} ui */
export function notices(ui) {
  const { status } = ui.view;
  return [
    status.notices.length ? notice(ui) : nothing,
    status.progress && progress(ui, status.progress),
    ui.local.progress && ownProgress(ui, ui.local.progress),
    ui.local.note && note(ui, ui.local.note),
    ui.local.isFetching ? fetching(ui) : nothing,
  ];
}

/** @param {Failure} failure */
export function failureNotice({ text, restart }) {
  return html`<div class="failure" role="alert">
    <p>${text}</p>
    ${restart && html`<button class="primary" data-act="restart" data-focus @click=${restart.run}>${restart.label}</button>`}
  </div>`;
}
