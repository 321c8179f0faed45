// The soup search: which objects random starts leave, and how often.

/** @import { SoupObject, SoupResults } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing, svg } from "lit-html";
import { actionButton, commandButton, form, textField } from "../common/controls.js";
import { called, picture } from "../specimen.js";
import { censusKinds, censusSentence } from "./census.js";

/** @type {(ui: Ui, share: number | null) => string} */
const percent = (ui, share) => (share === null ? "–" : ui.say({ id: "percentage", share }));

/**
 * A table whose rows are the bars of a chart.
 * @param {Ui} ui
 * @param {SoupObject[]} catches
 */
function bars(ui, catches) {
  const isCompared = catches.some(({ published }) => published !== null);
  const longest = Math.max(...catches.flatMap(({ share, published }) => [share, published ?? 0]));
  /** @param {SoupObject} found */
  const row = ({ object, share, published }) => html`<tr>
    <td>${picture(object)}</td>
    <th scope="row">
      ${called(ui, object, 1)}
      <svg class="bars" viewBox="0 0 ${longest} 10" preserveAspectRatio="none" aria-hidden="true">
        <rect class="ours" width=${share} height="6" />
        ${published === null ? nothing : svg`<rect class="theirs" y="7" width=${published} height="3" />`}
      </svg>
    </th>
    <td class="ours">${percent(ui, share)}</td>
    ${isCompared ? html`<td class="theirs">${percent(ui, published)}</td>` : nothing}
  </tr>`;
  return html`<table class="shares">
      <thead><tr>
        <th colspan="2">${ui.say("share-of-objects")}</th>
        <th class="ours">${ui.say("share-here")}</th>
        ${isCompared ? html`<th class="theirs">Catagolue</th>` : nothing}
      </tr></thead>
      <tbody>${catches.map(row)}</tbody>
    </table>
    ${isCompared ? html`<p class="quiet">${ui.say("catagolue-credit")}</p>` : nothing}`;
}

/**
 * Once its soup is on the board, what that leaves is listed under it.
 * @param {Ui} ui
 * @param {SoupResults} soupResults
 * @param {{ seed: number, text: string, drawing?: unknown }} soup
 */
function find(ui, { opened }, { seed, text, drawing }) {
  const census = opened?.[0] === seed ? opened[1] : null;
  return html`<button class="kind" data-do="open-soup" value=${seed} ?disabled=${!ui.view.mayEdit}
      @click=${(/** @type {Event} */ event) => (ui.dispatch({ "open-soup": seed }), scrollToTop(event.currentTarget))}>
      ${drawing}<span>${text} <small class="quiet">${ui.say("open-soup")}</small></span>
    </button>
    ${census && html`<p>${censusSentence(ui, census)}</p>`}${censusKinds(ui, census)}`;
}

/**
 * Scrolls the panel, and not the page, so that what appears under a button is in view.
 * @param {EventTarget | null} target
 */
function scrollToTop(target) {
  const button = /** @type {HTMLElement} */ (target);
  const panel = button.closest(".panel");
  if (panel) panel.scrollTop += button.getBoundingClientRect().top - panel.getBoundingClientRect().top - 8;
}

/**
 * @param {Ui} ui
 * @param {SoupResults} soupResults
 */
function report(ui, soupResults) {
  const { say } = ui;
  const { soups, unsettled, objects, kinds, stoppedShortOf, rule, seed, commonest, rarest, longest } = soupResults;
  if (soupResults.isFutile)
    return html`<p class="result" role="status">${say({ id: "search-futile", soups, rule })}</p>`;
  const rare = rarest && say({ id: "rarest-find", object: called(ui, rarest.object, 1), count: rarest.object.count });
  return html`
    ${stoppedShortOf && html`<p><b>${say({ id: "search-stopped", soups, planned: stoppedShortOf })}</b></p>`}
    <p class="search-summary">${say({ id: "search-summary", soups, objects, kinds, rule, seed, unsettled })}</p>
    ${commonest.length ? bars(ui, commonest) : nothing}
    ${rarest && rare && find(ui, soupResults, { seed: rarest.seed, text: rare, drawing: picture(rarest.object) })}
    ${longest && find(ui, soupResults, { seed: longest[1], text: say({ id: "longest-find", generations: longest[0] }) })}
    ${actionButton(ui, "download-search", "search-csv", ui.actions.downloadCatches)}`;
}

/**
 * @param {Ui} ui
 * @param {SoupResults | null} soupResults
 */
export function soupSearch(ui, soupResults) {
  const run = () => ({ "soup-search": { soups: ui.field("soups"), seed: ui.field("search-seed").trim() || null } });
  const fields = [
    textField(ui, "soups", "soups", { value: 1000, inputmode: "numeric" }),
    textField(ui, "search-seed", "search-seed", { inputmode: "numeric" }),
    commandButton(ui, run, "run-search", {
      class: "primary wide",
      then: ({ currentTarget }) => scrollToTop(currentTarget),
    }),
  ];
  return html`<b class="subheading">${ui.say("soup-search")}</b>
    <p>${ui.say("search-help")}</p>${form(fields, "wrapping")}
    ${soupResults && html`<div class="haul">${report(ui, soupResults)}</div>`}`;
}
