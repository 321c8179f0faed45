// Keeps the page's widget as its address says.

import { PREPARE_FOR_LINK } from "../element/share/link.js";
import { fromParameter, createAnnotationElement } from "../element/markup/annotation-text.js";
import { NAMES, readFragment } from "./link-attributes.js";
import { SWITCHED_OFF } from "./switches.js";

/** The user may have changed these since the last link, and setting them again harms no cell. */
const LOOKS = ["theme", "colours", "speed", "mode", "show", "view", "autoplay"];

/**
 * @param {import("../element/element.js").GameOfLifeElement} life
 * @param {(given: Map<string, string>, hasMarks: boolean) => Record<string, string>} own attributes for what a link leaves open
 * @param {(given: Map<string, string>) => void} applied
 * @returns {() => void} takes back all that the link has set but the language
 */
export function followFragment(life, own, applied) {
  const defaults = new Map(NAMES.map((name) => [name, life.getAttribute(name)]));
  let [shown, shownMarks] = [defaults, ""];
  const apply = () => {
    const { attributes: given, marks } = readFragment(location.hash);
    const wanted = new Map([...defaults, ...Object.entries(own(given, marks.length > 0)), ...given]);
    // Whoever links to a board wants it seen as it is.
    if (given.has("pattern") && !given.has("autoplay")) wanted.set("autoplay", null);
    const isAnotherBoard = wanted.get("pattern") !== shown.get("pattern");
    // The methods are missing until the element is defined.
    if (isAnotherBoard) life.pause?.();
    if (marks.join("\n") !== shownMarks) life.replaceChildren(...marks.map(fromParameter).map(createAnnotationElement));
    if (isAnotherBoard) life[PREPARE_FOR_LINK]?.();
    for (const [name, value] of wanted) {
      if (value === shown.get(name) && !(isAnotherBoard && LOOKS.includes(name))) continue;
      const isOff = value === null || SWITCHED_OFF.test(`${name}=${value}`);
      // An empty value brings back the default, which removing an absent attribute would not.
      if (!isOff || (LOOKS.includes(name) && name !== "autoplay")) life.setAttribute(name, value ?? "");
      if (isOff) life.removeAttribute(name);
    }
    [shown, shownMarks] = [wanted, marks.join("\n")];
    applied(given);
  };
  apply();
  addEventListener("hashchange", apply);
  return () => {
    const given = readFragment(location.hash).attributes;
    const lang = given.get("lang");
    if (given.size <= Number(given.has("lang")) && !shownMarks) return;
    history.pushState(null, "", lang ? `#lang=${encodeURIComponent(lang)}` : "#");
    apply();
  };
}
