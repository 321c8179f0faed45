// The language of the teaching pages: their messages, and links that keep the language. The messages are the
// widget's and those of locales/teaching/.

/** @import { Label, Message } from "messages" */
/** @import { Translator } from "../../locales/translator.js" */

import { TEACHING_TEXTS } from "teaching-locales";
import { chooseLanguage } from "../../element/markup/host-page.js";
import { setPageLanguage } from "../../locales/direction.js";
import { formatDateTime } from "../../storage/format-time.js";
import { createHiddenBoard, hiddenBoard } from "../board/widget.js";

/** The translator for the page's current language. @type {Translator} */
export let translator;
/** The sets of messages that this page adds to the widget's. */
const pageTexts = [TEACHING_TEXTS];
/** The translators that have `pageTexts` already. @type {Set<Translator>} */
const extendedTranslators = new Set();

/**
 * Every page calls this first. Returns false if the browser cannot run the widget; the page then shows why.
 * @param {import("locales").Texts[]} extraTexts
 */
export async function initI18n(...extraTexts) {
  pageTexts.push(...extraTexts);
  // A browser's translator replaces text nodes, which lit-html then cannot update. `translatable` makes exceptions.
  document.body.translate = false;
  createHiddenBoard();
  setLanguage(getUrlLanguage() ?? "");
  try {
    await hiddenBoard.element.step(0);
    return true;
  } catch {
    document.body.replaceChildren(hiddenBoard.element);
    return false;
  }
}

/** Falls back to the browser's language if there is no translation for `tag`. @param {string} tag */
export function setLanguage(tag) {
  translator = hiddenBoard.service.translatorFor(chooseLanguage(tag));
  if (!extendedTranslators.has(translator)) pageTexts.forEach((texts) => translator.addMessages(texts));
  extendedTranslators.add(translator);
  hiddenBoard.element.lang = translator.language;
  setPageLanguage(translator.language);
}

/** @param {Label | Message} message */
export const say = (message) => translator.say(message);

/** Returns the date and the time of day in the page's language. @param {number} time */
export const formatTime = (time) => formatDateTime(time, translator.locale);

/** Returns the language that the URL asks for, as `#lang=de` or `#de`. */
export const getUrlLanguage = () => /[#&](?:lang=)?([a-z]{2}(?:-\w+)?)(?:&|$)/i.exec(location.hash)?.[1];

/** Joins the parts of a URL's fragment, and adds the language if the current URL names one. @param {string[]} parts */
export const buildFragment = (...parts) =>
  [...parts, ...(getUrlLanguage() ? [`lang=${translator.language}`] : [])].join("&");

/**
 * Returns the relative URL of one of the app's pages.
 * @param {string} name the page's file name without `.html`
 * @param {string[]} parts the parts of its fragment
 */
export function getPageUrl(name, ...parts) {
  const fragment = buildFragment(...parts);
  return fragment ? `${name}.html#${fragment}` : `${name}.html`;
}

/** Takes over the fragment of `url`, without an entry in the history or a `hashchange`. @param {string} url */
export const replaceUrl = (url) => history.replaceState(null, "", new URL(url, location.href).hash || "#");
