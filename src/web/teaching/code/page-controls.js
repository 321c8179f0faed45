// The controls that only code.html has, and no sheet's code task: the choice of language, and code as a link or a file.

/** @import { Work } from "../formats/work.js" */
/** @import { PupilPage } from "../pupil/page.js" */
/** @import { CodeEditor } from "./editor/code-editor.js" */
/** @import { CodeLanguage } from "./functions.js" */
/** @import { Program } from "./storage/formats.js" */

import { html, nothing } from "lit-html";
import { findHandInCodes } from "../formats/hand-in.js";
import { UserError } from "../formats/user-error.js";
import { isBlank } from "../formats/work.js";
import { button, copyField, dialogHeader, downloadFile, openDialog } from "../shared/components.js";
import { getPageUrl, say } from "../shared/i18n.js";
import { CODE_LANGUAGES, LANGUAGE_NAMES } from "./functions.js";
import { parseProgramFile, toProgramFile, toProgramLink } from "./storage/formats.js";

const FILE_EXTENSIONS = { javascript: "js", python: "py" };

/** Returns the language of the code that the pupil has changed last. @type {(work: Work) => CodeLanguage | undefined} */
export function findLatestLanguage({ entries, origin }) {
  const answer = entries.at(-1)?.draft ?? entries.at(-1)?.solution;
  return answer ? (answer.language ?? "javascript") : origin?.language;
}

/** The task on screen is included even if it is untouched. @type {(editor: CodeEditor) => Program} */
function toProgram({ sources, task, context }) {
  const texts = sources.tasks.map((each) => (each === task ? sources.current(each) : (sources.saved(each) ?? null)));
  return { place: context.index, texts, language: task.language };
}

/** @param {CodeEditor} editor */
function openShareDialog(editor) {
  const link = `${location.href.split("#")[0]}#${toProgramLink(toProgram(editor))}`;
  openDialog(
    "share",
    (close) => html`${dialogHeader("share", close)}
      <p>${say("program-link-help")}</p>
      ${location.protocol === "file:" ? html`<p class="caution">${say("program-link-is-local")}</p>` : nothing}
      ${copyField("link", "copy-link", link)}`,
  );
}

export class CodePageControls {
  #page;

  /**
   * @param {object} page
   * @param {() => CodeLanguage} page.getLanguage
   * @param {(language: CodeLanguage) => void} page.setLanguage
   * @param {boolean} page.hasAddress It is false in a SCORM package, which no link can reach and which has no other pages.
   */
  constructor(page) {
    this.#page = page;
  }

  renderLanguageChoice() {
    const { getLanguage, setLanguage, hasAddress } = this.#page;
    const buttons = CODE_LANGUAGES.map(
      (language) =>
        html`<button aria-pressed=${language === getLanguage()} @click=${() => setLanguage(language)}>${LANGUAGE_NAMES[language]}</button>`,
    );
    return html`<div class="row" role="group" aria-label=${say("programming-language")}>
      ${buttons}${hasAddress ? html`<a class="other-language" href=${getPageUrl("grids")}>${say("other-programming-language")}</a>` : nothing}
    </div>`;
  }

  /** The code goes along as one edit, which Undo takes back. @param {CodeEditor} editor */
  renderOtherLanguageOffer(editor) {
    const language = editor.task.language === "python" ? "javascript" : "python";
    const switchLanguage = () => {
      const text = editor.sources.current(editor.task);
      this.#page.setLanguage(language);
      editor.textEditor.replaceText(text);
      return editor.check();
    };
    return html`<div>${button({ id: "switch-code-language", name: LANGUAGE_NAMES[language] }, switchLanguage, { class: "primary" })}</div>`;
  }

  /** @param {CodeEditor} editor */
  renderButtons(editor) {
    const download = () =>
      downloadFile(toProgramFile(toProgram(editor)), ["life"], FILE_EXTENSIONS[editor.task.language]);
    return [
      button("download", download),
      this.#page.hasAddress ? button("share", () => openShareDialog(editor)) : nothing,
    ];
  }

  /** Opens a file of code as its link would. Returns false for a hand-in. @type {(pupil: PupilPage, text: string) => boolean} */
  openFile(pupil, text) {
    const program = parseProgramFile(text);
    if (!program && !findHandInCodes(text).length) throw new UserError("neither-program-nor-hand-in");
    if (!program) return false;
    const { hash } = new URL(getPageUrl("code", toProgramLink(program)), location.href);
    if (hash === location.hash) pupil.goTo(program.place);
    // A new address reloads the page, which would lose work that is not stored.
    else if (pupil.saved?.store.hasFailedWrites && !isBlank(pupil.progress.work))
      throw new UserError("work-not-stored");
    else location.hash = hash;
    return true;
  }
}
