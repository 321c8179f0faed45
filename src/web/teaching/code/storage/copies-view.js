// Says whose code is on screen, and leads to the rest that this device holds.

/** @import { Pupil } from "../../pupil/index.js" */
/** @import { SavedCode } from "./saved-code.js" */

import { html, nothing } from "lit-html";
import { summaryOf } from "../../pupil/view.js";
import { moment, pageAddress, say } from "../../i18n.js";
import { writeLink } from "../formats.js";
import { addressOf } from "./saved-code.js";
import { CODE_ID } from "../sheet.js";

const SHOWN_COPIES = 3;

/**
 * @param {SavedCode} saved
 * @param {Pupil} pupil
 */
export function copiesView(saved, pupil) {
  const { origin, isOwn, isChanged } = saved;
  const copies = saved.copies.map(
    ({ key, time, work, isOfThisLink }) =>
      html`<p class="offer"><a href=${addressOf(key, work.origin ?? (isOfThisLink ? origin : undefined))}>${say(isOfThisLink ? "to-my-changed-copy" : "to-other-code")}</a>
        <span class="quiet">${summaryOf(pupil.progress.sheet, work)} · ${moment(time)}</span></p>`,
  );
  if (isOwn && !copies.length) return nothing;
  const rest = copies.slice(SHOWN_COPIES);
  // The first change must not move the editor, so both sentences take the same room.
  const source = html`<p class="either">
      <span ?inert=${isChanged}>${say("code-from-link")}</span>
      <span ?inert=${!isChanged}>${say("changed-copy")}
        ${origin && html`<a href=${pageAddress("code", writeLink(origin))}>${say("to-the-original")}</a>`}</span>
    </p>`;
  return html`<div class="doubt copies">
    ${isOwn ? nothing : source}${copies.slice(0, SHOWN_COPIES)}
    ${rest.length ? html`<details><summary>${say({ id: "more-copies", count: rest.length })}</summary>${rest}</details>` : nothing}
    ${isOwn ? nothing : html`<p class="quiet"><a href=${addressOf(CODE_ID)}>${say("open-own-code")}</a></p>`}
  </div>`;
}
