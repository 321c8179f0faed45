// Implements the controls that need the browser instead of the core. Most of them come with the extras.

/** @import { Actions } from "../ui/context.js" */
/** @import { BoardClipboard } from "./io/clipboard.js" */
/** @import { Shadow } from "./shadow.js" */
/** @import { Parts } from "./widget.js" */

import { getPart } from "./loading/parts.js";
import { runtime } from "./wasm/runtime.js";

/**
 * If the browser denies fullscreen, as in a sandbox or on an iPhone, the widget fills the window instead.
 * @param {Shadow} shadow
 */
async function toggleFullscreen(shadow) {
  if (shadow.tree.fullscreenElement) return shadow.tree.ownerDocument.exitFullscreen();
  if (shadow.local.fullscreen) return shadow.update({ fullscreen: undefined, note: undefined });
  try {
    await shadow.root.requestFullscreen();
  } catch {
    shadow.update({ fullscreen: "filling", note: "fullscreen-denied" });
  }
}

/**
 * Until the extras have arrived, the result has only the actions of the toolbar. No other control is shown before then.
 * @param {Parts} parts
 * @param {BoardClipboard} clipboard
 */
export function createActions(parts, clipboard) {
  const { shadow, board } = parts;
  const actions = /** @type {Actions} */ ({
    focusBoard: () => board.focus(),
    toggleFullscreen: () => void toggleFullscreen(shadow),
    share: () => void shadow.loadExtras().then(() => actions.share()),
  });
  void runtime.completed.then(() => Object.assign(actions, getPart("extras").createFileActions(parts, clipboard)));
  return actions;
}
