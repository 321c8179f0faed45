import { html, nothing } from "lit-html";
import { languageMenu } from "../pieces.js";
import { askedLanguage, pageAddress, say } from "../i18n.js";

/**
 * @param {"tasks" | "marks"} page the one that is open
 * @param {() => void} languageChanged
 */
export function teacherHeader(page, languageChanged) {
  /** @type {(name: string, label: import("messages").Label) => unknown} */
  const link = (name, label) =>
    html`<a href=${name === page && !askedLanguage() ? `${name}.html#` : pageAddress(name)} aria-current=${name === page ? "page" : nothing}>${say(label)}</a>`;
  return html`<header>
    <a class="home" href=${pageAddress("index")}>Game of Life</a>
    <nav>${link("tasks", "tasks")}${link("marks", "class-marks")}${link("course", "course")}</nav>
    ${languageMenu(languageChanged)}
  </header>`;
}
