// A board as WordPress stores it, in a shortcode or in a block. wordpress/settings.php reads both.

/** @import { AnnotationText } from "../../generated/bridge.js" */

import { toParameter } from "../markup/annotation-text.js";

/**
 * WordPress and its editors rewrite brackets, quotes, tags, Markdown and odd spaces, but no percent code.
 * @param {string} value
 */
const shielded = (value) =>
  value.replace(/[\p{Cc}"%&'*<>[\\\]_`~\u00a0\u200b]| (?= )/gu, (letter) =>
    letter > "~" ? encodeURIComponent(letter) : `%${letter.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );

/**
 * @param {Record<string, string>} attributes
 * @param {AnnotationText[]} marks
 * @returns {Record<string, string>}
 */
export function toSettings(attributes, marks) {
  const numbered = marks.map((mark, index) => [`mark${index + 1}`, toParameter(mark)]);
  return Object.fromEntries(
    [...Object.entries(attributes), ...numbered].map(([name, value]) => [name, shielded(value)]),
  );
}

/** @type {(attributes: Record<string, string>, marks: AnnotationText[]) => string} */
export function shortcode(attributes, marks) {
  const list = Object.entries(toSettings(attributes, marks)).map(([name, value]) => ` ${name}="${value}"`);
  return `[game-of-life${list.join("")}]`;
}
