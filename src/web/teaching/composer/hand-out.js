// The dialog that hands a sheet out as a link, a page, a package or on paper, and the teacher's preview as a pupil.

/** @import { Label } from "messages" */
/** @import { Sheet } from "../formats/sheet.js" */
/** @import { Review } from "./review.js" */
/** @import { SheetEditor } from "./sheet-editor.js" */

import { html, nothing } from "lit-html";
import { PUPIL_SCRIPT, TEACHING_STYLES } from "pupil-page";
import { LANGUAGES } from "../../locales/languages.js";
import { createOfflinePage, createScormPackage } from "../formats/package.js";
import { packForPupils, unpackSheet } from "../formats/sheet.js";
import { say, translator } from "../shared/i18n.js";
import { button, copyField, dialogHeader, openDialog, downloadFile, warning } from "../shared/components.js";
import { loading } from "../shared/loading.js";
import { BoardEditor } from "../pupil/board-editor.js";
import { PupilPage } from "../pupil/page.js";
import { getDisplayTitle } from "./my-sheets.js";
import { openPrintPreview } from "./print.js";

/** Some mail and chat programs cut longer links. */
const MAX_SAFE_LINK_LENGTH = 8000;
/** Chromium opens no URL over 2 MiB. */
const MAX_LINK_LENGTH = 2_000_000;

/** Pupils get the sheet in the language in which the teacher sees the page. @param {Sheet} sheet */
const packInPageLanguage = (sheet) => packForPupils({ ...sheet, lang: translator.language });

/** @param {SheetEditor} editor */
export async function openPupilPreview(editor) {
  // No pupil gets a sheet with an error, and the hand-out dialog says what to correct.
  if ((await editor.reviewTasks()).some(({ error }) => error)) return openHandOutDialog(editor);
  const sheet = await unpackSheet(packInPageLanguage(editor.sheet));
  const root = document.createElement("div");
  const dialog = openDialog("full-window", () => html`<h2 hidden>${say("preview-as-pupil")}</h2>${root}`);
  await new PupilPage(root, { getSheet: () => sheet, EditorClass: BoardEditor, closePreview: dialog.close }).start();
  root.querySelector("h2")?.focus();
}

/** @param {string} link */
function renderLink(link) {
  if (link.length > MAX_LINK_LENGTH) return warning("sheet-too-long");
  const field = copyField("link", "copy-link", link);
  if (location.protocol === "file:") return [warning("local-link"), field];
  return [link.length > MAX_SAFE_LINK_LENGTH ? warning("long-link") : nothing, field];
}

/** @type {(heading: Label, help: Label, content: unknown) => unknown} */
const renderSection = (heading, help, content) =>
  html`<section><h3>${say(heading)}</h3><p class="muted">${say(help)}</p>${content}</section>`;

/** @param {Sheet} sheet */
function renderFormats(sheet) {
  const title = getDisplayTitle(sheet);
  const page = { title, language: translator.language, sheet: packInPageLanguage(sheet), styles: TEACHING_STYLES };
  const source = loading.loadScriptSource(Object.keys(LANGUAGES).map((tag) => loading.textsPart(tag, "teaching")));
  const withScripts = async () => ({ ...page, scripts: [await source, PUPIL_SCRIPT] });
  const downloadPage = async () => downloadFile(createOfflinePage(await withScripts()), [title], "html");
  const downloadPackage = async () =>
    downloadFile(createScormPackage(sheet.id, await withScripts()), [title, "scorm"], "zip");
  const printButtons = html`<div class="row">
    ${button("print-sheet", () => openPrintPreview(sheet, { isAnswerKey: false }))}
    ${button("print-answer-key", () => openPrintPreview(sheet, { isAnswerKey: true }))}
  </div>`;
  return html`<p>${say("hand-out-help")}</p>
    ${renderSection("link", "link-help", renderLink(`${location.href.split("#")[0]}#${page.sheet}`))}
    ${renderSection("offline-page", "offline-help", button("download-offline-page", downloadPage))}
    ${renderSection("scorm-package", "scorm-help", button("download-package", downloadPackage))}
    ${renderSection("paper", "paper-help", printButtons)}
    <p>${say("grading-link-help")} <a href="marks.html#lang=${translator.language}">${say("grades")}</a></p>`;
}

/** @type {(reviews: Review[], kind: "error" | "caution") => unknown[]} */
function renderFindings(reviews, kind) {
  const className = kind === "error" ? "warning" : "caution";
  return reviews.flatMap(({ [kind]: cause }, index) =>
    cause ? html`<p class=${className}>${say({ id: "in-task", number: index + 1, cause })}</p>` : [],
  );
}

/** @param {SheetEditor} editor */
export async function openHandOutDialog(editor) {
  const reviews = await editor.reviewTasks();
  const errors = renderFindings(reviews, "error");
  const content = errors.length
    ? [html`<p>${say("fix-errors-first")}</p>`, errors]
    : [renderFindings(reviews, "caution"), renderFormats(editor.sheet)];
  openDialog("hand-out", (close) => [dialogHeader("hand-out", close), content]);
}
