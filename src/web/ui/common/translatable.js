// Lets a browser's translator work on the author's text. The rest of the widget forbids that.

/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

/**
 * Each new text gets a new element, so it does not matter what a translator has made of the old one.
 * @type {(ui: Ui, text: string) => unknown}
 */
export const translatable = ({ translate }, text) =>
  text ? keyed(text, html`<span translate=${translate} .textContent=${text}></span>`) : nothing;
