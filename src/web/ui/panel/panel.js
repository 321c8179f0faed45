// The side panel: a heading for each section on offer, and the one that is open.

/** @import { Section } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { overflow } from "../toolbar/control-bar.js";
import { board } from "./board.js";
import { colours } from "./colours.js";
import { experiment } from "../analysis/experiment.js";
import { files } from "./files.js";
import { help } from "./help.js";
import { library } from "./library.js";
import { marks } from "./annotations.js";
import { modes } from "../analysis/learn.js";
import { population } from "../analysis/population.js";
import { rule } from "./rule.js";
import { tools } from "./tools.js";

/** @type {{ [Group in Section["group"]]: (ui: Ui, section: Extract<Section, { group: Group }>) => unknown }} */
const SECTIONS = { modes, marks, tools, library, board, rule, colours, chart: population, experiment, files, help };

/**
 * Scrolls the panel, and not the page, to as much of a section as fits.
 * @param {HTMLElement} heading
 */
function reveal(heading) {
  const [panel, section] = [heading.parentElement, heading.nextElementSibling];
  if (!panel || !section) return;
  const [room, top] = [panel.getBoundingClientRect(), heading.getBoundingClientRect().top];
  panel.scrollTop += Math.min(top - room.top, Math.max(0, section.getBoundingClientRect().bottom - room.bottom));
}

/**
 * @param {Ui} ui
 * @param {Section["group"]} group
 */
function section(ui, group) {
  const open = ui.view.section?.group === group && ui.view.section;
  /** @param {Event} event */
  const toggle = ({ currentTarget }) => {
    ui.dispatch({ section: group });
    reveal(/** @type {HTMLElement} */ (currentTarget));
  };
  return html`
    <button class="heading" data-do="section" value=${group} aria-expanded=${Boolean(open)} @click=${toggle}>
      <span>${ui.say(`section-${group}`)}</span><svg viewBox="0 0 24 24"><path d="M7 10l5 5 5-5" /></svg>
    </button>
    ${open ? html`<div class="section">${SECTIONS[group](ui, /** @type {never} */ (open))}</div>` : nothing}`;
}

/** New controls may leave an open panel without sections, and without the button that closes it. @param {Ui["view"]} view */
export const hasPanel = ({ settings, sections }) => settings.panel && sections.length > 0;

/** @param {Ui} ui */
export function panel(ui) {
  if (!hasPanel(ui.view)) return nothing;
  const groups = /** @type {Section["group"][]} */ (ui.view.sections);
  return html`<div class="panel">${overflow(ui)}${groups.map((group) => section(ui, group))}</div>`;
}
