// Loads what a sheet's tasks need before the pupil's page can show them.

/** @import { Sheet } from "../formats/sheet.js" */

import { hiddenBoard } from "../board/widget.js";
import { loadWorkerScript } from "../code/worker-client.js";
import { getTasksWithPattern, getCodeLanguages } from "../formats/sheet.js";
import { loading } from "../shared/loading.js";

/** @param {Sheet} sheet */
export async function prepareSheet(sheet) {
  const languages = getCodeLanguages(sheet);
  await Promise.all([
    hiddenBoard.service.prepare(getTasksWithPattern(sheet)),
    loading.loadParts(languages.length ? ["editor"] : []),
  ]);
  // The pupil reads and types meanwhile, and can then check even if the connection has gone.
  for (const language of languages) void loadWorkerScript(language);
}
