// What controls ask of the page: files, the clipboard, Share and fullscreen.

/** @import { Actions } from "../ui/context.js" */
/** @import { Board } from "./canvas/board.js" */
/** @import { Shadow } from "./shadow.js" */
/** @import { Session } from "./wasm/session.js" */
/** @import { Transfers } from "./io/clipboard.js" */

import { regionalSeparator } from "./io/csv.js";
import { asText, catchesCsv, exportFile, trialsCsv } from "./io/export.js";
import { isRefusal } from "./wasm/session.js";
import { Sharing } from "./share/share.js";

/** @type {Record<string, string>} */
const ENDINGS = { life106: "lif" };

/**
 * Where fullscreen is refused, as in a sandbox or on an iPhone, the widget fills the window.
 * @param {Shadow} shadow
 */
async function toggleFullscreen(shadow) {
  if (shadow.tree.fullscreenElement) return shadow.tree.ownerDocument.exitFullscreen();
  if (shadow.local.fullscreen) return shadow.update({ fullscreen: undefined, note: undefined });
  try {
    await shadow.root.requestFullscreen();
  } catch {
    shadow.update({ fullscreen: "filling", note: "fullscreen-refused" });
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
export function createActions(parts) {
  const { shadow, session, board, transfers } = parts;
  const sharing = new Sharing(parts);
  return {
    focusBoard: () => board.focus(),
    toggleFullscreen: () => toggleFullscreen(shadow),
    openFile: (input) => transfers.openFile(input),
    openText: (text, purpose) => transfers.open(text, purpose),
    download: refusable(async (format, generations) => {
      const options = { generations: generations?.trim() || null, separator: regionalSeparator() };
      await transfers.save(await exportFile(parts, format, options), `life.${ENDINGS[format] ?? format}`);
    }),
    downloadTrials: refusable(() => transfers.save(trialsCsv(session), "experiment.csv")),
    downloadCatches: refusable(() => transfers.save(catchesCsv(session), "soups.csv")),
    copyBoard: refusable(async (format) => transfers.copyText(String(await asText(await exportFile(parts, format))))),
    copySelection: refusable(async (cuts) => transfers.copyText(await transfers.takeSelection(cuts))),
    copyField: (name, text) => transfers.copyField(shadow.find(`[name=${name}]`), text),
    paste: () => transfers.pasteFromClipboard(),
    share: refusable(() => sharing.open()),
    chooseShared: (options) => sharing.choose(options),
    downloadPage: () => transfers.save(sharing.page(), "life.html"),
  };
}
