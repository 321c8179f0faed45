// The script of code.html.

/** @import { Label, Message } from "messages" */

import { CODE_TEXTS } from "code-locales";
import { html } from "lit-html";
import { Store } from "../../storage/store.js";
import { messageOf } from "../formats/user-error.js";
import { warning } from "../pieces.js";
import { Pupil } from "../pupil/index.js";
import { beginSpeech, say, words } from "../i18n.js";
import { copiesView } from "./storage/copies-view.js";
import { CodeDesk } from "./editor/code-editor.js";
import { readLink } from "./formats.js";
import { SavedCode } from "./storage/saved-code.js";
import { codeSheet } from "./sheet.js";

/**
 * The packed code, also of a link that was cut short within its first word, and the key of a copy.
 * @param {string} address
 */
function askedIn(address) {
  const { hash } = new URL(address);
  return [/^#(cod[^&]*)/i.exec(hash)?.[1], /[#&]copy=([\w-]+)/.exec(hash)?.[1]];
}

async function open() {
  const [canRun, store] = await Promise.all([beginSpeech(CODE_TEXTS), Store.open("work")]);
  if (!canRun) return;
  const [packed, key] = askedIn(location.href);
  /** @type {Label | Message | undefined} */
  let refusal;
  const linked = packed ? await readLink(packed).catch((error) => void (refusal = messageOf(error))) : undefined;
  const saved = new SavedCode(store, linked, key);
  document.title = `${say("program-the-rule")} · Game of Life`;
  await new Pupil(document.body, {
    sheet: () => codeSheet(words),
    saved,
    Desk: CodeDesk,
    leadsHome: true,
    banner: (pupil) => html`${warning(refusal)}${copiesView(saved, pupil)}`,
  }).start();
}

addEventListener("hashchange", ({ oldURL, newURL }) => {
  if (String(askedIn(oldURL)) !== String(askedIn(newURL))) location.reload();
});
open();
