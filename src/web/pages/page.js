// The script of index.html and embed.html.

import { HEADER_TEXTS } from "header-texts";
import { MAIN_PAGE_SERVICE, isFramed, chooseLanguage } from "../element/markup/host-page.js";
import { setPageLanguage } from "../locales/direction.js";
import { Store } from "../storage/store.js";
import { MyBoards } from "./boards/my-boards.js";
import { followFragment } from "./fragment.js";
import { offerIntroduction } from "./introduction.js";
import { languageButton } from "./language-menu.js";
import { rememberLooks, rememberedLooks } from "./saved-theme.js";

const root = document.documentElement;
const life = /** @type {import("../element/element.js").GameOfLifeElement} */ (document.querySelector("game-of-life"));

/** @param {string} tag */
function speak(tag) {
  setPageLanguage(chooseLanguage(tag));
  for (const place of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-text]"))) {
    place.textContent = HEADER_TEXTS[root.lang][String(place.dataset.text)];
  }
  for (const link of document.querySelectorAll("a[data-page]")) {
    link.setAttribute("href", `${link.getAttribute("href")?.split("#")[0]}#${root.lang}`);
  }
  const menu = languageButton(choose);
  if (!menu.isConnected) document.querySelector("nav")?.append(menu);
}

/** @param {string} language */
function choose(language) {
  life.lang = language;
  speak(language);
}

const isApp = root.dataset.gameOfLife === "app";
// A framed copy of the app is an embedded widget, and those store nothing.
const stores = isApp && !isFramed();

/** Windows that the default board fills. Asked once, so that turning a tablet changes no board. */
const hasRoomForTheDefault = matchMedia(
  "(min-width: 1100px) and (min-height: 640px) and (min-aspect-ratio: 7/5) and (max-aspect-ratio: 19/10)",
).matches;
/** A link with any of these means the same cells in every window. */
const ABOUT_CELLS = ["pattern", "size", "seed", "count", "view"];

/** Those on screen, once they have changed in this visit. @type {Record<string, string> | undefined} */
let looks;

/** @type {Parameters<typeof followFragment>[1]} */
function ownAttributes(given, hasMarks) {
  const fits = isApp && !hasRoomForTheDefault && !hasMarks && !ABOUT_CELLS.some((name) => given.has(name));
  return { ...(stores && !given.has("theme") && (looks ?? rememberedLooks())), ...(fits && { size: "fit" }) };
}

if (isApp) offerIntroduction(stores);

const leaveLink = followFragment(life, ownAttributes, (given) => {
  root.dataset.theme = life.getAttribute("theme") ?? "";
  speak(life.lang);
  // A snippet that frames the single-file app asks for the widget alone.
  document.querySelector("header")?.toggleAttribute("hidden", isFramed() && given.has("controls"));
});

if (stores) {
  // Not sooner, since opening the database would delay the first picture.
  const ready = customElements.whenDefined("game-of-life").then(() => life.ready);
  ready.then(() => {
    /** @type {Promise<MyBoards>} */
    const opening = Store.open("board").then((store) => new MyBoards(store, widget, leaveLink));
    const widget = life[MAIN_PAGE_SERVICE]({
      save: (card, texts, replaces) => opening.then((boards) => boards.keep(card, texts, replaces)),
      tooLargeToSave: () => opening.then((boards) => boards.tooLargeToSave()),
      themeChanged({ theme, colours }, isChosen) {
        root.dataset.theme = theme;
        looks = { theme, ...(colours && { colours }) };
        if (isChosen) rememberLooks(looks);
      },
    });
  });
}
