// The script of index.html and embed.html.

import { isFramed, spokenLanguage } from "../element/page.js";
import { keepDrawings } from "./drawings.js";
import { followFragment } from "./fragment.js";

const root = document.documentElement;
const life = /** @type {import("../element/element.js").GameOfLifeElement} */ (document.querySelector("game-of-life"));

/** @param {string} tag */
function speak(tag) {
  root.lang = spokenLanguage(tag);
  document.querySelector("#lesson")?.setAttribute("href", `lesson.html#${root.lang}`);
}

followFragment(life, (given) => {
  speak(life.lang);
  // A snippet that frames the single-file app asks for the widget alone.
  document.querySelector("header")?.toggleAttribute("hidden", isFramed() && given.has("controls"));
});

document.querySelector("#language")?.addEventListener("click", () => {
  const other = root.lang === "de" ? "en" : "de";
  // In the address, so that a reload or a bookmark keeps it.
  const rest = location.hash
    .slice(1)
    .split("&")
    .filter((part) => part && !/^lang(=|$)/i.test(part));
  location.replace(`#${[...rest, `lang=${other}`].join("&")}`);
  life.lang = other;
  speak(other);
});

// A framed copy of the app is an embedded widget, and those store nothing.
if (root.dataset.gameOfLife === "app" && !isFramed()) {
  customElements.whenDefined("game-of-life").then(() => keepDrawings(life));
}
