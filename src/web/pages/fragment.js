// Attributes from the address: `embed.html#pattern=collision&autoplay&lang=de`.

import { ATTRIBUTES } from "../generated/constants.js";

/** Never `src`: a link must not make the page fetch something. @type {string[]} */
const NAMES = ATTRIBUTES.filter((name) => name !== "src");

/** @returns {Map<string, string>} */
function readFragment() {
  const given = new Map(
    [...new URLSearchParams(location.hash.slice(1))].map(([name, value]) => [name.trim().toLowerCase(), value]),
  );
  return new Map([...given].filter(([name]) => NAMES.includes(name)));
}

/**
 * @param {import("../game-of-life.js").GameOfLifeElement} life
 * @param {(given: Map<string, string>) => void} applied
 */
export function followFragment(life, applied) {
  const defaults = new Map(NAMES.map((name) => [name, life.getAttribute(name)]));
  let shown = defaults;
  const apply = () => {
    const given = readFragment();
    const wanted = new Map([...defaults, ...given]);
    // Whoever links to a board wants it seen as it is.
    if (given.has("pattern") && !given.has("autoplay")) wanted.set("autoplay", null);
    const isAnotherBoard = wanted.get("pattern") !== shown.get("pattern");
    // The method is missing until the element is defined.
    if (isAnotherBoard) life.pause?.();
    for (const [name, value] of wanted) {
      if (value === shown.get(name) && !(isAnotherBoard && name === "autoplay")) continue;
      const isOff = value === null || (/^(autoplay|readonly)$/.test(name) && /^(false|0|no)$/i.test(value));
      if (isOff) life.removeAttribute(name);
      else life.setAttribute(name, value);
    }
    shown = wanted;
    applied(given);
  };
  apply();
  addEventListener("hashchange", apply);
}
