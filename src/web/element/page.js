// What a widget needs to know of the page around it.

import { LANGUAGES } from "locales";

/** Names the element's one private method, through which the main page keeps the drawing. */
export const WATCH_DRAWING = Symbol.for("game-of-life.watchDrawing");

/** Set on our own pages, which are nothing but one widget: `app`, `embed`, or `page` if downloaded. */
export function ownPage() {
  return document.documentElement.dataset.gameOfLife;
}

export function isFramed() {
  return window.top !== window;
}

/**
 * The language of a tag such as `de-AT`, if we speak it.
 * @param {string} tag
 */
export function knownLanguage(tag) {
  const [primary] = tag.trim().toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language === primary);
}

/**
 * That of the tag if we speak it, else the browser's, else English.
 * @param {string} tag
 */
export function spokenLanguage(tag) {
  return knownLanguage(tag) ?? navigator.languages.map(knownLanguage).find(Boolean) ?? "en";
}

/**
 * By the nearest `lang` at or above an element.
 * @param {Element} element
 */
export function inheritedLanguage(element) {
  let nearest = element.closest("[lang]");
  for (let root = element.getRootNode(); !nearest && root instanceof ShadowRoot; root = root.host.getRootNode()) {
    nearest = root.host.closest("[lang]");
  }
  return spokenLanguage(nearest?.getAttribute("lang") ?? "");
}

/** @type {Set<() => void> | undefined} */
let watchers;

/** These are called when any `lang` in the document changes. */
export function languageWatchers() {
  if (!watchers) {
    const all = (watchers = new Set());
    const observer = new MutationObserver(() => [...all].forEach((watcher) => watcher()));
    observer.observe(document, { subtree: true, attributeFilter: ["lang"] });
  }
  return watchers;
}
