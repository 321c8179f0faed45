// What a widget needs to know about the page around it: whether the page is one of ours, and its language.

import { LANGUAGES } from "../../locales/languages.js";

/** These are the keys of the element's private methods, which give our own pages the objects in services/. */
export const MAIN_PAGE_SERVICE = Symbol.for("game-of-life.mainPage");
export const TEACHING_SERVICE = Symbol.for("game-of-life.teachingService");
/** The element's class has the object of services/loading.js under this key. */
export const LOADING_SERVICE = Symbol.for("game-of-life.loadingService");
/** This is the key of the element's private method that our own pages call before they open another link. */
export const PREPARE_FOR_LINK = Symbol.for("game-of-life.prepareForLink");

/** Returns "app", "embed" or (if downloaded) "page" on our pages that are one widget, and `undefined` elsewhere. */
export function ownPageKind() {
  return document.documentElement.dataset.gameOfLife;
}

/**
 * Returns whether the element is the one widget of such a page, and not the preview in its Share dialog.
 * @param {Element} host
 */
export function isMainWidget(host) {
  return Boolean(ownPageKind()) && host.getRootNode() === document;
}

export function isFramed() {
  return window.top !== window;
}

/**
 * Returns the language of a tag such as `de-AT`, or `undefined` if we have no translation for it.
 * @param {string} tag
 */
export function supportedLanguage(tag) {
  const [primary] = tag.trim().toLowerCase().split(/[-_]/);
  return Object.keys(LANGUAGES).find((language) => language === primary);
}

/** @param {string} tag */
const isTraditionalChinese = (tag) => /^zh[-_](hant|tw|hk|mo)(?![a-z])/i.test(tag.trim());

/**
 * Returns the first supported language among the tag, the browser's languages and English. Our Chinese is simplified,
 * so for a reader of traditional Chinese it comes after the other languages that they list.
 * @param {string} tag
 */
export function chooseLanguage(tag) {
  const { languages } = navigator;
  const readsTraditional = isTraditionalChinese(languages.find((each) => supportedLanguage(each) === "zh") ?? "");
  // Browsers add a bare `zh` after `zh-TW` by themselves.
  const preferred = languages.filter((each) => !readsTraditional || !(each === "zh" || isTraditionalChinese(each)));
  const requested = readsTraditional && isTraditionalChinese(tag) ? "" : tag;
  return [requested, ...preferred, ...languages].map(supportedLanguage).find(Boolean) ?? "en";
}

/**
 * Chooses the language by the nearest `lang` attribute on or above the element, also outside its shadow tree.
 * @type {(element: Element) => string}
 */
export function inheritedLanguage(element) {
  const nearest = element.closest("[lang]");
  const root = element.getRootNode();
  // `instanceof` would fail for nodes from another frame.
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && /** @type {ShadowRoot} */ (root).host;
  return !nearest && host ? inheritedLanguage(host) : chooseLanguage(nearest?.getAttribute("lang") ?? "");
}

/**
 * Calls the listener whenever a `lang` attribute in the document changes.
 * @type {(document: Document, listener: () => void, signal: AbortSignal) => void}
 */
export function watchLanguage(document, listener, signal) {
  const observer = new MutationObserver(listener);
  observer.observe(document, { subtree: true, attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => observer.disconnect());
}
