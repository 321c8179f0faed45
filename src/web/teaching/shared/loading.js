// Loads the parts that a teaching page needs, and offers a retry if one does not arrive.

/** @import { loadingService } from "../../element/services/loading.js" */

import { render } from "lit-html";
import { TEACHING_PARTS } from "teaching-parts";
import { LOADING_SERVICE, chooseLanguage } from "../../element/markup/host-page.js";

/** @type {typeof loadingService} */
export const loading = Reflect.get(Object(customElements.get("game-of-life")), LOADING_SERVICE);

/** @type {HTMLElement | undefined} */
let notice;

function updateNotice() {
  notice?.remove();
  // A modal dialog would cover the message, and keep it from being used.
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const isShownByBoard =
    document.querySelector("game-of-life:not([inert])") && loading.hasFailedPart(loading.LATER_PARTS);
  if (!loading.hasFailedPart() || (isShownByBoard && !dialog)) return;
  notice = loading.createRetryNotice(chooseLanguage(document.documentElement.lang));
  (dialog ?? document.body).append(notice);
}

loading.addParts(TEACHING_PARTS);
loading.partListeners.add(updateNotice);

/** Renders a page in place of the header and the sign of loading that its HTML has. @param {unknown} content */
export function renderPage(content, root = document.body) {
  document.getElementById("loading")?.remove();
  render(content, root);
}
