// Shows the objects that a census has found. Pressing one kind highlights its copies on the board.

/** @import { CensusView, ObjectView } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { describeObject, renderObjectPicture } from "./census-object.js";

const MAX_KINDS_IN_SENTENCE = 8;

/** @type {(ui: Ui, kind: ObjectView) => string} */
function describeKind(ui, kind) {
  return ui.say({ id: "census-item", count: kind.count, objects: describeObject(ui, kind, kind.count) });
}

/** @type {(ui: Ui, census: CensusView) => string} */
export function describeCensus(ui, census) {
  if (census.state === "unknown") return ui.say(census.reason);
  const { after, generation, kinds, unlisted } = census;
  const items = kinds.slice(0, MAX_KINDS_IN_SENTENCE).map((kind) => describeKind(ui, kind));
  const omitted = kinds.length + unlisted - items.length;
  if (omitted) items.push(ui.say({ id: "more-kinds", count: omitted }));
  const finding = items.join(ui.say("list-separator")) || ui.say("died-out");
  if (!after) return ui.say({ id: "result-now", finding });
  if (after < generation) return ui.say({ id: "result-later", after, generation, finding });
  return ui.say({ id: "census-result-after", after, finding });
}

/** @type {(ui: Ui, census: CensusView | null) => unknown} */
export function renderCensusKinds(ui, census) {
  if (census?.state !== "settled" || !census.kinds.length) return nothing;
  const { kinds, unlisted, highlighted: shown } = census;
  /** @type {(kind: ObjectView, index: number) => unknown} */
  const kindButton = (kind, index) => html`<button class="kind" data-command="highlight" value=${kind.code}
    aria-pressed=${shown?.[0] === index} title=${kind.code} @click=${() => ui.dispatch({ highlight: index })}>
    ${renderObjectPicture(kind)}<span>${describeKind(ui, kind)} ${kind.name ? nothing : html`<code>${kind.code}</code>`}</span>
  </button>`;
  return html`
    <p class="muted">${ui.say(shown ? { id: "highlighted-in", generation: shown[1] } : "choose-kind")}</p>
    <div class="kinds">${kinds.map(kindButton)}</div>
    ${unlisted ? html`<p class="muted">${ui.say({ id: "more-kinds", count: unlisted })}</p>` : nothing}`;
}
