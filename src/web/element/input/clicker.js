// A presenter's clicker steps the board in fullscreen, whichever control has the focus.

/** @import { Clicker } from "../../generated/bridge.js" */
/** @import { Session } from "../wasm/session.js" */
/** @import { Shadow } from "../shadow.js" */

import { isFramed, isThePage } from "../markup/host-page.js";

/** Most clickers send the page keys, and some the arrows. @type {Record<string, Clicker | undefined>} */
const WAYS = {
  PageDown: "forward",
  PageUp: "backward",
  ArrowRight: "forward",
  ArrowLeft: "backward",
  ArrowDown: "forward",
  ArrowUp: "backward",
};

/**
 * @param {Shadow} shadow
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function listenToClicker(shadow, session, signal) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const [{ view, local, tree }, clicker] = [shadow, WAYS[event.key]];
    if (!view || !clicker || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const [target, isArrow] = [/** @type {Element} */ (event.composedPath()[0]), event.key.startsWith("Arrow")];
    // Our own page may fill the screen by the browser's command.
    const fillsTheWindow = isThePage(tree.host) && !isFramed();
    const hasOwnUse = isArrow && (view.status.hasCursor || target.matches("input, .doughnut *"));
    if (!(local.fullscreen || (fillsTheWindow && !isArrow)) || hasOwnUse) return;
    if (target.closest("dialog, .section, .mistakes")) return;
    event.preventDefault();
    event.stopPropagation();
    session.attempt(() => session.dispatch({ clicker }, "user"));
  };
  shadow.window.addEventListener("keydown", press, { signal, capture: true });
}
