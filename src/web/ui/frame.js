// The whole widget. Without a game it is only a skeleton, which keeps the canvas in its place.

/** @import { Failure, Ui } from "./context.js" */

import { html, nothing } from "lit-html";
import { directionOf } from "../locales/direction.js";
import { deck } from "./toolbar/control-bar.js";
import { dialogs } from "./dialogs/share.js";
import { lesson } from "./lesson/lesson.js";
import { failureNotice } from "./board/notices.js";
import { hasPanel, panel } from "./panel/panel.js";
import { stage } from "./board/stage.js";
import { status } from "./status.js";
import { taskBar, taskText } from "./task.js";

/** @param {{ ui?: Ui, failure?: Failure, language?: string, theme?: string }} shown */
export function frame({ ui, failure, language, theme }) {
  const [view, isShort] = [ui?.view, ui?.local.room?.isShort];
  /** @param {KeyboardEvent} event */
  const leaveOnEscape = (event) => {
    const isInDialog = /** @type {Element} */ (event.target).closest("dialog");
    if (event.key !== "Escape" || ui?.local.fullscreen !== "filling" || isInDialog) return;
    event.preventDefault();
    ui.actions.toggleFullscreen();
  };
  // A browser's translator replaces text nodes, and lit-html would go on updating the old ones.
  return html`<div class="sizer"><div
    class="root"
    translate="no"
    lang=${language ?? nothing}
    dir=${language ? directionOf(language) : nothing}
    data-theme=${theme === "auto" && ui?.local.room?.isDark ? "dark" : (theme ?? nothing)}
    data-mode=${view?.settings.mode ?? nothing}
    data-tool=${view?.tool ?? nothing}
    ?data-holds-swipes=${view?.capturesTouch || ui?.fillsThePage}
    ?data-bare=${view?.groups.length === 0 && !view.task}
    ?data-panel=${view && hasPanel(view)}
    ?data-aiming=${view?.status.draft}
    ?data-short=${isShort}
    ?data-task=${view?.task}
    ?data-projected=${ui?.local.fullscreen}
    ?data-filling=${ui?.local.fullscreen === "filling"}
    @keydown=${leaveOnEscape}
  >
    <div class="probes"><i></i><i></i><i></i><i></i></div>
    ${failure && failureNotice(failure)}
    <div class="body">
      <div class="main">
        ${ui && !isShort ? taskText(ui) : nothing}
        ${stage(ui)}
        ${ui && html`<div class="aside">${isShort ? taskText(ui) : nothing}${status(ui)}${lesson(ui)}${taskBar(ui)}</div>`}
      </div>
      ${ui && [deck(ui), panel(ui)]}
    </div>
    <p class="unseen" role="status">${view?.status.announcement && ui?.say(view.status.announcement)}</p>
    ${ui && dialogs(ui)}
  </div></div>`;
}
