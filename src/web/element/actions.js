// What controls ask of the page: files, the clipboard, Share and fullscreen.

/** @import { Actions } from "../ui/context.js" */
/** @import { Board } from "./board.js" */
/** @import { Shadow } from "./shadow.js" */
/** @import { Session } from "./session.js" */
/** @import { Transfers } from "./transfer.js" */

import { exportFile, trialsCsv } from "./export.js";
import { isRefusal } from "./session.js";
import { Sharing } from "./share.js";

/** @type {Record<string, string>} */
const ENDINGS = { life106: "lif" };

/**
 * Where fullscreen is refused, as in a sandbox or on an iPhone, the widget fills the window.
 * @param {Shadow} shadow
 */
async function toggleFullscreen(shadow) {
  if (shadow.tree.fullscreenElement) return document.exitFullscreen();
  if (shadow.local.fullscreen) return shadow.update({ fullscreen: undefined });
  try {
    await shadow.root.requestFullscreen();
  } catch {
    shadow.update({ fullscreen: "filling" });
  }
}

/**
 * The widget already shows a refusal, so the action just ends.
 * @template {unknown[]} Given
 * @param {(...given: Given) => unknown} action
 * @returns {(...given: Given) => Promise<void>}
 */
function refusable(action) {
  return async (...given) => {
    try {
      await action(...given);
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  };
}

/**
 * @param {{ shadow: Shadow, session: Session, board: Board, transfers: Transfers }} parts
 * @returns {Actions}
 */
export function createActions({ shadow, session, board, transfers }) {
  const sharing = new Sharing(shadow, session);
  return {
    focusBoard: () => board.focus(),
    toggleFullscreen: () => toggleFullscreen(shadow),
    pickColour: (name, colour) => board.pick(name, colour),
    clearColours: () => board.clearColours(),
    openFile: (input) => transfers.openFile(input),
    openText: (text, purpose) => transfers.open(text, purpose),
    download: refusable(async (format, generations) => {
      const content = await exportFile(session, board, format, generations?.trim() || null);
      transfers.save(content, `life.${ENDINGS[format] ?? format}`);
    }),
    downloadTrials: refusable(() => transfers.save(trialsCsv(session), "experiment.csv")),
    copyBoard: refusable(async (format) => transfers.copyText(String(await exportFile(session, board, format, null)))),
    copySelection: refusable((cuts) => transfers.copyText(transfers.takeSelection(cuts))),
    copyField: (name) => transfers.copyField(shadow.find(`[name=${name}]`)),
    paste: () => transfers.pasteFromClipboard(),
    share: refusable(() => sharing.open()),
    chooseShared: (options) => sharing.choose(options),
    downloadPage: () => transfers.save(sharing.page(), "life.html"),
  };
}
