// Implements the controls for files, the clipboard and Share.

/** @import { Actions } from "../ui/context.js" */
/** @import { BoardClipboard } from "./io/clipboard.js" */
/** @import { Parts } from "./widget.js" */

import { regionalSeparator } from "./io/csv.js";
import { experimentCsv, soupSearchCsv } from "./io/export-csv.js";
import { exportFile, toTextUnlessPicture } from "./io/export.js";
import { openChosenFile, openPattern } from "./io/open.js";
import { saveFile } from "./io/save.js";
import { ShareDialog } from "./share/share.js";
import { isExpectedError } from "./wasm/session.js";

/**
 * Wraps an action so that an expected error just ends it. The widget already shows that error's message.
 * @template {unknown[]} Args
 * @param {(...args: Args) => unknown} action
 * @returns {(...args: Args) => Promise<void>}
 */
function catchExpected(action) {
  return async (...args) => {
    try {
      await action(...args);
    } catch (error) {
      if (!isExpectedError(error)) throw error;
    }
  };
}

/** The formats whose files do not end in their name. @type {Record<string, string>} */
const EXTENSIONS = { life106: "lif", grid: "txt" };

/**
 * @param {Parts} parts
 * @param {BoardClipboard} clipboard
 * @returns {Omit<Actions, "focusBoard" | "toggleFullscreen">}
 */
export function createFileActions(parts, clipboard) {
  const { shadow, session } = parts;
  const shareDialog = new ShareDialog(parts);
  return {
    openFile: (input) => openChosenFile(parts, input),
    openText: (text, purpose) => openPattern(parts, text, purpose),
    download: catchExpected(async (format, generations) => {
      const options = { generations: generations?.trim() || null, separator: regionalSeparator() };
      await saveFile(shadow, await exportFile(parts, format, options), `life.${EXTENSIONS[format] ?? format}`);
    }),
    downloadExperimentCsv: catchExpected(() => saveFile(shadow, experimentCsv(session), "experiment.csv")),
    downloadSoupSearchCsv: catchExpected(() => saveFile(shadow, soupSearchCsv(session), "soups.csv")),
    copyBoard: catchExpected(async (format) => {
      const text = await toTextUnlessPicture(await exportFile(parts, format));
      await clipboard.copyText(String(text));
    }),
    copySelection: catchExpected(async (isCut) => clipboard.copyText(await clipboard.takeSelection(isCut))),
    copyField: (name, text) => clipboard.copyField(shadow.find(`[name=${name}]`), text),
    paste: () => clipboard.paste(),
    share: catchExpected(() => shareDialog.open()),
    setShareOptions: (options) => shareDialog.setOptions(options),
    downloadPage: async () => saveFile(shadow, await shareDialog.toPage(), "life.html"),
  };
}
