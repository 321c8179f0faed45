import { html, nothing } from "lit-html";
import { languageButtons } from "./pieces.js";
import { askedLanguage, say, words } from "./speech.js";

/**
 * @param {"tasks" | "marks"} page the one that is open
 * @param {() => void} languageChanged
 */
export function teacherHeader(page, languageChanged) {
  const fragment = askedLanguage() ? `#lang=${words.language}` : "";
  /** @type {(name: string, label: import("messages").Label) => unknown} */
  const link = (name, label) =>
    html`<a href="${name}.html${fragment || (name === page ? "#" : "")}" aria-current=${name === page ? "page" : nothing}>${say(label)}</a>`;
  return html`<header>
    <a class="home" href="index.html${fragment}">Game of Life</a>
    <nav>${link("tasks", "tasks")}${link("marks", "class-marks")}${link("course", "course")}</nav>
    ${languageButtons(languageChanged)}
  </header>`;
}
