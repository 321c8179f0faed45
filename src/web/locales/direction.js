// Handles the writing direction of a language.

import { LANGUAGES } from "./languages.js";

/** @param {string} language */
export const directionOf = (language) => LANGUAGES[language].direction ?? "ltr";

/**
 * Removes the invisible marks that right-to-left messages have around their variables. They would harm files and code.
 * @param {string} text
 */
export const removeDirectionMarks = (text) => text.replace(/\p{Bidi_Control}/gu, "");

/** @param {string} language */
export function setPageLanguage(language) {
  Object.assign(document.documentElement, { lang: language, dir: directionOf(language) });
}
