// The author's words, which a browser's translator may work on, unlike the rest of the widget.

/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

/**
 * Each new text gets a new element, so it does not matter what a translator has made of the old one.
 * @param {Ui} ui
 * @param {string} text
 */
export const translatable = ({ translate }, text) =>
  text ? keyed(text, html`<span translate=${translate} .textContent=${text}></span>`) : nothing;
