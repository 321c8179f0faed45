// Renders the banner that says whose code is on screen, with links to the other code on this device.

/** @import { PupilPage } from "../../pupil/page.js" */
/** @import { SavedCode } from "./saved-code.js" */

import { html, nothing } from "lit-html";
import { describeWork } from "../../pupil/view.js";
import { formatTime, getPageUrl, say } from "../../shared/i18n.js";
import { toProgramLink } from "./formats.js";
import { copyAddress } from "./saved-code.js";
import { CODE_SHEET_ID } from "../sheet.js";

const MAX_VISIBLE_COPIES = 3;

/** @type {(saved: SavedCode, pupil: PupilPage) => unknown} */
export function renderCopies(saved, pupil) {
  const { origin, isOwn, isStored } = saved;
  const copies = saved.copies.map(
    ({ key, time, work, isOfSameLink }) =>
      html`<p class="offer"><a href=${copyAddress(key, work.origin ?? (isOfSameLink ? origin : undefined))}>${say(isOfSameLink ? "open-changed-copy" : "open-other-code")}</a>
        <span class="muted">${describeWork(pupil.progress.sheet, work)} · ${formatTime(time)}</span></p>`,
  );
  if (isOwn && !copies.length) return nothing;
  const further = copies.slice(MAX_VISIBLE_COPIES);
  // The first change must not move the editor, so both sentences are laid out and one is hidden.
  const sourceNote = html`<p class="either">
      <span ?inert=${isStored}>${say("code-from-link")}</span>
      <span ?inert=${!isStored}>${say("changed-copy")}
        ${origin && html`<a href=${getPageUrl("code", toProgramLink(origin))}>${say("show-original")}</a>`}</span>
    </p>`;
  return html`<div class="caution copies">
    ${isOwn ? nothing : sourceNote}${copies.slice(0, MAX_VISIBLE_COPIES)}
    ${further.length ? html`<details><summary>${say({ id: "more-copies", count: further.length })}</summary>${further}</details>` : nothing}
    ${isOwn ? nothing : html`<p class="muted"><a href=${copyAddress(CODE_SHEET_ID)}>${say("open-own-code")}</a></p>`}
  </div>`;
}
