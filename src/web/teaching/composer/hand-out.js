// The ways in which a sheet goes to pupils, and the teacher's own trial of it.

/** @import { Label } from "messages" */
/** @import { Sheet } from "../formats/sheet.js" */
/** @import { Editor } from "./sheet-editor.js" */
/** @import { Review } from "./review.js" */

import { html, nothing } from "lit-html";
import { PUPIL_SCRIPT, TEACHING_STYLES } from "pupil-page";
import { offlinePage, scormPackage } from "../formats/package.js";
import { packForPupils, unpackSheet } from "../formats/sheet.js";
import { button, copyField, openDialog, save, warning } from "../pieces.js";
import { BoardDesk } from "../pupil/board-editor.js";
import { Pupil } from "../pupil/index.js";
import { say, widgetSource, words } from "../i18n.js";
import { showPaper } from "./print.js";

/** Some mail and chat programs cut longer links, and Chromium opens no address over 2 MiB. */
const [LONG_LINK, LONGEST_LINK] = [8000, 2_000_000];

/**
 * Pupils get it in the language in which the teacher sees it.
 * @param {Sheet} sheet
 */
const packed = (sheet) => packForPupils({ ...sheet, lang: words.language });

/** @param {Editor} editor */
export async function tryAsAPupil(editor) {
  // No pupil gets a sheet with a fault, and the dialog for handing out says what to mend.
  if ((await editor.review()).some(({ fault }) => fault)) return handOut(editor);
  const [sheet, root] = [await unpackSheet(packed(editor.sheet)), document.createElement("div")];
  let leave = () => {};
  openDialog("whole", (close) => ((leave = close), html`<h2 hidden>${say("try-as-a-pupil")}</h2>${root}`));
  await new Pupil(root, { sheet: () => sheet, Desk: BoardDesk, leave }).start();
  root.querySelector("h2")?.focus();
}

/** @param {Sheet} sheet */
function ways(sheet) {
  const title = sheet.title || say("untitled-sheet");
  const scripts = [widgetSource(), PUPIL_SCRIPT];
  const page = { title, language: words.language, sheet: packed(sheet), styles: TEACHING_STYLES, scripts };
  const link = `${location.href.split("#")[0]}#${page.sheet}`;
  /** @type {(heading: Label, help: Label, content: unknown) => unknown} */
  const way = (heading, help, content) =>
    html`<section><h3>${say(heading)}</h3><p class="quiet">${say(help)}</p>${content}</section>`;
  const linkWarning =
    link.length > LONGEST_LINK
      ? "sheet-too-long"
      : location.protocol === "file:"
        ? "local-link"
        : link.length > LONG_LINK
          ? "long-link"
          : undefined;
  return html`<p>${say("no-answers-go-out")}</p>
    ${way("link", "link-help", [warning(linkWarning), link.length > LONGEST_LINK ? nothing : copyField("link", "copy-link", link)])}
    ${way(
      "offline-page",
      "offline-help",
      button("download-the-page", () => save(offlinePage(page), [title], "html")),
    )}
    ${way(
      "scorm-package",
      "scorm-help",
      button("download-the-package", () => save(scormPackage(sheet.id, page), [title, "scorm"], "zip")),
    )}
    ${way("paper", "paper-help", html`<div class="row">${button("print-the-sheet", () => showPaper(sheet, false))}${button("print-the-key", () => showPaper(sheet, true))}</div>`)}
    <p>${say("then-the-marks")} <a href="marks.html#lang=${words.language}">${say("class-marks")}</a></p>`;
}

/**
 * @param {Review[]} reviews
 * @param {"fault" | "doubt"} kind
 */
const listed = (reviews, kind) =>
  reviews.flatMap(({ [kind]: cause }, index) =>
    cause
      ? html`<p class=${kind === "fault" ? "warning" : "doubt"}>${say({ id: "in-task", number: index + 1, cause })}</p>`
      : [],
  );

/** @param {Editor} editor */
export async function handOut(editor) {
  const reviews = await editor.review();
  const faults = listed(reviews, "fault");
  openDialog(
    "handing-out",
    (close) => html`<div class="row spread"><h2>${say("hand-out")}</h2>${button("close", close)}</div>
      ${faults.length ? [html`<p>${say("mend-first")}</p>`, faults] : [listed(reviews, "doubt"), ways(editor.sheet)]}`,
  );
}
