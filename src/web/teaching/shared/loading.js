// Loads the parts that a teaching page needs, and offers a retry if one does not arrive.

/** @import { loadingService } from "../../element/services/loading.js" */

import { render } from "lit-html";
import { TEACHING_PARTS } from "teaching-parts";
import { LOADING_SERVICE, chooseLanguage } from "../../element/markup/host-page.js";

/** @type {typeof loadingService} */
export const loading = Reflect.get(Object(customElements.get("game-of-life")), LOADING_SERVICE);

/** @type {HTMLElement | undefined} */
let notice;

/** @param {() => void} [retry] */
export function showRetryNotice(retry) {
  // A modal dialog would cover the message, and keep it from being used.
  const container = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  container.append((notice = loading.createRetryNotice(chooseLanguage(document.documentElement.lang), retry)));
}

loading.addParts(TEACHING_PARTS);
loading.partListeners.add(() => {
  notice?.remove();
  const isShownByBoard = document.querySelector("game-of-life:not([inert])") && !document.querySelector("dialog[open]");
  if (loading.hasFailedPart() && !isShownByBoard) showRetryNotice();
});

/** Renders a page in place of the header and the sign of loading that its HTML has. @param {unknown} content */
export function renderPage(content, root = document.body) {
  document.getElementById("loading")?.remove();
  render(content, root);
}
