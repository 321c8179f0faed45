// What the board is called, under it.

/** @import { Caption } from "../generated/bridge.js" */
/** @import { Translator } from "../locales/translator.js" */
/** @import { Ui } from "./context.js" */

import { html } from "lit-html";
import { translatable } from "./common/translatable.js";

/**
 * Only what is still true of the board.
 * @param {Caption} caption
 * @param {Pick<Translator, "say" | "entry">} words
 */
export function description({ entry: id, seed, title, comments, isChanged }, { say, entry }) {
  if (id) {
    const { name, about } = entry(id);
    return isChanged ? { name: title || say({ id: "changed", name }), about: "" } : { name: title || name, about };
  }
  if (!seed) return { name: title, about: comments };
  const start = say({ id: "random-start-seed", seed });
  return { name: title, about: isChanged ? say({ id: "changed", name: start }) : start };
}

/** @param {Ui} ui */
export function caption(ui) {
  const { caption } = ui.view;
  if (caption.own !== null) return html`<p class="caption own" dir="auto">${translatable(ui, caption.own)}</p>`;
  const { name, about } = description(caption, ui);
  return html`<p class="caption"><b dir="auto">${name}</b> <span dir="auto">${translatable(ui, about)}</span></p>`;
}
