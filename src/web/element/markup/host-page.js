// What a widget needs to know of the page around it.

import { LANGUAGES } from "../../locales/languages.js";

/** These name the element's private methods, which serve our own pages. */
export const MAIN_PAGE = Symbol.for("game-of-life.mainPage");
export const TASK_PAGES = Symbol.for("game-of-life.taskPages");

/** Set on our own pages, which are nothing but one widget: `app`, `embed`, or `page` if downloaded. */
export function ownPage() {
  return document.documentElement.dataset.gameOfLife;
}

/**
 * Whether it is the one widget of such a page, and not a preview.
 * @param {Element} host
 */
export function isThePage(host) {
  return Boolean(ownPage()) && host.getRootNode() === document;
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
  return Object.keys(LANGUAGES).find((language) => language === primary);
}

/** @param {string} tag */
const isTraditionalChinese = (tag) => /^zh[-_](hant|tw|hk|mo)(?![a-z])/i.test(tag.trim());

/**
 * That of the tag if we speak it, else the browser's, else English. Our Chinese is simplified, so for
 * a reader of traditional Chinese it comes after the other languages that they list.
 * @param {string} tag
 */
export function spokenLanguage(tag) {
  const { languages } = navigator;
  const readsTraditional = isTraditionalChinese(languages.find((each) => knownLanguage(each) === "zh") ?? "");
  // Browsers add a bare `zh` after `zh-TW` by themselves.
  const preferred = languages.filter((each) => !readsTraditional || !(each === "zh" || isTraditionalChinese(each)));
  const asked = readsTraditional && isTraditionalChinese(tag) ? "" : tag;
  return [asked, ...preferred, ...languages].map(knownLanguage).find(Boolean) ?? "en";
}

/**
 * By the nearest `lang` at or above an element.
 * @param {Element} element
 * @returns {string}
 */
export function inheritedLanguage(element) {
  const nearest = element.closest("[lang]");
  const root = element.getRootNode();
  // By type, since `instanceof` fails for nodes of another frame.
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && /** @type {ShadowRoot} */ (root).host;
  return !nearest && host ? inheritedLanguage(host) : spokenLanguage(nearest?.getAttribute("lang") ?? "");
}

/** These are called when any `lang` in a watched document changes. @type {Set<() => void>} */
export const languageWatchers = new Set();

/** @type {MutationObserver | undefined} */
let languageObserver;

/** @param {Document} document */
export function watchLanguagesIn(document) {
  languageObserver ??= new MutationObserver(() => [...languageWatchers].forEach((watcher) => watcher()));
  languageObserver.observe(document, { subtree: true, attributeFilter: ["lang"] });
}
