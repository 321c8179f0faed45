// Sets the attributes and annotations of the page's widget from the URL's fragment, whenever that changes.

import { createAnnotationElement, fromParameter } from "../element/markup/annotation-text.js";
import { PREPARE_FOR_LINK } from "../element/markup/host-page.js";
import { LINK_ATTRIBUTES, SWITCHED_OFF, parseFragment } from "./link-attributes.js";

/** These are set again for each new pattern, since the user may have changed them. Setting them changes no cell. */
const DISPLAY_ATTRIBUTES = ["theme", "colours", "speed", "mode", "show", "view", "autoplay"];

/** @typedef {ReturnType<typeof parseFragment>} Fragment */

/**
 * @param {import("../element/element.js").GameOfLifeElement} life
 * @param {(fragment: Fragment) => Record<string, string>} getDefaults returns attributes that the fragment may override
 * @param {(fragment: Fragment) => void} onApplied
 * @returns {() => void} a function that clears the fragment, and so undoes all that it has set but the language
 */
export function followFragment(life, getDefaults, onApplied) {
  const htmlAttributes = new Map(LINK_ATTRIBUTES.map((name) => [name, life.getAttribute(name)]));
  let appliedAttributes = htmlAttributes;
  let appliedAnnotations = "";

  function apply() {
    const fragment = parseFragment(location.hash);
    const attributes = new Map([...htmlAttributes, ...Object.entries(getDefaults(fragment)), ...fragment.attributes]);
    // Whoever links to a pattern wants it seen as it is, before it runs.
    if (fragment.attributes.has("pattern") && !fragment.attributes.has("autoplay")) attributes.set("autoplay", null);
    const isNewPattern = attributes.get("pattern") !== appliedAttributes.get("pattern");
    const annotations = fragment.annotations.join("\n");
    // The element's methods are missing until its script has run.
    if (isNewPattern) life.pause?.();
    if (annotations !== appliedAnnotations) {
      life.replaceChildren(...fragment.annotations.map(fromParameter).map(createAnnotationElement));
    }
    if (isNewPattern) life[PREPARE_FOR_LINK]?.();
    for (const [name, value] of attributes) {
      const isDisplay = DISPLAY_ATTRIBUTES.includes(name);
      if (value === appliedAttributes.get(name) && !(isNewPattern && isDisplay)) continue;
      const isOff = value === null || SWITCHED_OFF.test(`${name}=${value}`);
      // An empty value brings back the default, which removing an absent attribute would not.
      if (!isOff || (isDisplay && name !== "autoplay")) life.setAttribute(name, value ?? "");
      if (isOff) life.removeAttribute(name);
    }
    appliedAttributes = attributes;
    appliedAnnotations = annotations;
    onApplied(fragment);
  }

  apply();
  addEventListener("hashchange", apply);
  return function clearFragment() {
    const { attributes } = parseFragment(location.hash);
    if (!appliedAnnotations && [...attributes.keys()].every((name) => name === "lang")) return;
    const lang = attributes.get("lang");
    history.pushState(null, "", lang ? `#lang=${encodeURIComponent(lang)}` : "#");
    apply();
  };
}
