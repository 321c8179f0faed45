// The navigation bar of the teacher's pages.

import { html, nothing } from "lit-html";
import { buildFragment, getPageUrl, say } from "./i18n.js";
import { languageMenu } from "./components.js";

/** @type {(currentPage: "tasks" | "marks", onLanguageChange: () => void) => unknown} */
export function renderTeacherHeader(currentPage, onLanguageChange) {
  /** @type {(name: string, label: import("messages").Label) => unknown} */
  const link = (name, label) => {
    // The link to the current page always has a `#`, so that it does not reload the page.
    const url = name === currentPage ? `${name}.html#${buildFragment()}` : getPageUrl(name);
    return html`<a href=${url} aria-current=${name === currentPage ? "page" : nothing}>${say(label)}</a>`;
  };
  return html`<header>
    <a class="home" href=${getPageUrl("index")}>Game of Life</a>
    <nav>${link("tasks", "tasks")}${link("marks", "grades")}${link("course", "course")}</nav>
    ${languageMenu(onLanguageChange)}
  </header>`;
}
