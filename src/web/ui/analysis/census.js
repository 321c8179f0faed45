// What the census has found. Choosing a kind points out its copies on the board.

/** @import { CensusView, ObjectView } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { called, picture } from "../specimen.js";

const MOST_KINDS_IN_A_SENTENCE = 8;

/** @type {(ui: Ui, kind: ObjectView) => string} */
const counted = (ui, kind) => ui.say({ id: "so-many", count: kind.count, objects: called(ui, kind, kind.count) });

/**
 * @param {Ui} ui
 * @param {CensusView} census
 */
export function censusSentence(ui, census) {
  if (census.state === "unknown") return ui.say(census.why);
  const { after, generation, kinds, unlisted } = census;
  const parts = kinds.slice(0, MOST_KINDS_IN_A_SENTENCE).map((kind) => counted(ui, kind));
  const more = kinds.length + unlisted - parts.length;
  if (more) parts.push(ui.say({ id: "more-kinds", count: more }));
  const finding = parts.join(ui.say("list-separator")) || ui.say("died-out");
  if (!after) return ui.say({ id: "verdict-now", finding });
  return ui.say(
    after < generation ? { id: "verdict-later", after, generation, finding } : { id: "left-after", after, finding },
  );
}

/**
 * @param {Ui} ui
 * @param {CensusView | null} census
 */
export function censusKinds(ui, census) {
  if (census?.state !== "settled" || !census.kinds.length) return nothing;
  const { kinds, unlisted, shown } = census;
  /** @type {(kind: ObjectView, index: number) => unknown} */
  const button = (kind, index) => html`<button class="kind" data-do="highlight" value=${kind.code}
    aria-pressed=${shown?.[0] === index} title=${kind.code} @click=${() => ui.dispatch({ highlight: index })}>
    ${picture(kind)}<span>${counted(ui, kind)} ${kind.name ? nothing : html`<code>${kind.code}</code>`}</span>
  </button>`;
  return html`
    <p class="quiet">${ui.say(shown ? { id: "highlighted-in", generation: shown[1] } : "choose-a-kind")}</p>
    <div class="kinds">${kinds.map(button)}</div>
    ${unlisted ? html`<p class="quiet">${ui.say({ id: "more-kinds", count: unlisted })}</p>` : nothing}`;
}
