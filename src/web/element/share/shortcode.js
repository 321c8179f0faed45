// Writes a board as WordPress stores it, in a shortcode or in a block. wordpress/settings.php reads both.

/** @import { AnnotationText } from "../../generated/bridge.js" */

import { toParameter } from "../markup/annotation-text.js";

/**
 * WordPress and its editors rewrite brackets, quotes, tags, Markdown and unusual spaces, but leave percent codes alone.
 * @param {string} value
 */
const percentEncode = (value) =>
  value.replace(/[\p{Cc}"%&'*<>[\\\]_`~\u00a0\u200b]| (?= )/gu, (letter) =>
    letter > "~" ? encodeURIComponent(letter) : `%${letter.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );

/** @type {(attributes: Record<string, string>, annotations: AnnotationText[]) => Record<string, string>} */
export function toSettings(attributes, annotations) {
  const numbered = annotations.map((text, index) => [`mark${index + 1}`, toParameter(text)]);
  const settings = [...Object.entries(attributes), ...numbered];
  return Object.fromEntries(settings.map(([name, value]) => [name, percentEncode(value)]));
}

/** @param {import("./snippets.js").SharedBoard} board */
export function toShortcode({ attributes, annotations }) {
  const list = Object.entries(toSettings(attributes, annotations)).map(([name, value]) => ` ${name}="${value}"`);
  return `[game-of-life${list.join("")}]`;
}
