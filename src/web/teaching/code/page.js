// The entry of code.html: it opens the code that the address names, in the pupil's page with an editor for a board.

/** @import { Label, Message } from "messages" */

import { CODE_IDS } from "code-ids";
import { html } from "lit-html";
import { Store } from "../../storage/store.js";
import { getUserMessage } from "../formats/user-error.js";
import { warning } from "../shared/components.js";
import { PupilPage } from "../pupil/page.js";
import { initI18n, say, translator } from "../shared/i18n.js";
import { CodeEditor } from "./editor/code-editor.js";
import { parseProgramLink } from "./storage/formats.js";
import { createCodeSheet } from "./sheet.js";
import { renderCopies } from "./storage/copies-view.js";
import { SavedCode } from "./storage/saved-code.js";
import { loadWorkerScript } from "./worker-client.js";

/** Matching only `cod` lets a link that was cut short there be reported as damaged. @param {string} address */
function parseAddress(address) {
  const { hash } = new URL(address);
  return { link: /^#(cod[^&]*)/i.exec(hash)?.[1], copyKey: /[#&]copy=([\w-]+)/.exec(hash)?.[1] };
}

async function main() {
  const [canRun, store] = await Promise.all([initI18n({ moreSets: { code: CODE_IDS } }), Store.open("work")]);
  if (!canRun) return;
  const { link, copyKey } = parseAddress(location.href);
  /** @type {Label | Message | undefined} */
  let linkError;
  const linked = link
    ? await parseProgramLink(link).catch((error) => void (linkError = getUserMessage(error)))
    : undefined;
  const saved = new SavedCode(store, linked, copyKey);
  document.title = `${say("code-page-title")} · Game of Life`;
  await new PupilPage(document.body, {
    getSheet: () => createCodeSheet(translator),
    saved,
    EditorClass: CodeEditor,
    hasHomeLink: true,
    renderBanner: (pupil) => html`${warning(linkError)}${renderCopies(saved, pupil)}`,
  }).start();
  // The pupil reads and types meanwhile, and can then check even if the connection has gone.
  void loadWorkerScript();
}

addEventListener("hashchange", ({ oldURL, newURL }) => {
  if (JSON.stringify(parseAddress(oldURL)) !== JSON.stringify(parseAddress(newURL))) location.reload();
});
main();
