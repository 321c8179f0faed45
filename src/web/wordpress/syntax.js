// Defines the syntax of a shortcode as editors really save it, for settings.js. The build also writes these regular
// expressions into built.php for settings.php, so they may use only what both languages read alike.

import { BOOLEAN_ATTRIBUTES } from "../generated/constants.js";
import { SWITCHED_OFF } from "../pages/link-attributes.js";

const DOUBLE_QUOTE =
  '(?:["“”„«»″＂「」]|&(?:quot|[lrb]dquo|[lr]aquo|Prime|#0?34|#x22|#171|#187|#822[012]|#8243|#x201[cde]);)';
const SINGLE_QUOTE = "(?:['‘’‚′]|&(?:apos|[lr]squo|sbquo|#0?39|#x27|#821[678]|#8242|#x201[89a]);)";
const NAME = "[a-z0-9_-]+";
const BEFORE_SPACE = String.raw`(?=\s|$)`;
const BEFORE_ATTRIBUTE = String.raw`(?=\s*$|\s+(?:${NAME}\s*=|https?:|(?:${BOOLEAN_ATTRIBUTES.join("|")})${BEFORE_SPACE}))`;

/**
 * These forms of a value are tried in order. A value's own text may hold typographic quotes, so the closing quote is
 * by preference one that is followed by the next attribute.
 */
const VALUES = [
  `"([^"]*)"${BEFORE_SPACE}`,
  `'([^']*)'${BEFORE_SPACE}`,
  ...[BEFORE_ATTRIBUTE, BEFORE_SPACE].flatMap((end) =>
    [DOUBLE_QUOTE, SINGLE_QUOTE].map((quote) => `${quote}(.*?)${quote}${end}`),
  ),
  String.raw`(\S+)`,
];

export const SYNTAX = {
  /** The first group is the name, if there is one. One of the other groups is the value. */
  ATTRIBUTE: RegExp(String.raw`(?:(${NAME})\s*=\s*)?(?:${VALUES.join("|")})`, "gis"),
  OPENING_TAG: /\[game-of-life(?![a-z0-9_-])([^\]]*)\]/,
  /** Tells a link from pattern text between the tags. */
  LINK: /^\s*[a-z]+:\S*#/i,
  /** Tells a link from a boolean attribute among the values without a name. */
  UNNAMED_LINK: /:\/\/|#.*=/,
  FRAGMENT: /#[^\s"<>]*/,
  ANNOTATION_NAME: /^mark\d*$/,
  SWITCHED_OFF,
  /** Matches the tags that the element reads: those that end a row, and emphasis that Markdown made of stars. */
  ROW_TAG: /(<\/?(?:br|p|pre|em|strong)>)/g,
  EMPHASIS_TAG: /<\/?(?:em|strong)>/g,
};

/**
 * Each pair is a regular expression and its replacement. They undo the markup that an editor has added.
 * @type {Record<string, [RegExp, string][]>}
 */
export const REWRITES = {
  ATTRIBUTE_REWRITES: [
    [/<a\s[^<>]*?href="([^"]*)"[^<>]*>.*?<\/a>/gis, "$1"],
    [/(?:<br ?\/?>|<\/p>\s*<p>)\s*/gi, "\n"],
    [RegExp("[\u00a0\u200b]+|&(?:nbsp|#0?32|#x20|#160|#xa0);", "gi"), " "],
  ],
  CONTENT_REWRITES: [
    [/<!--.*?-->/gs, ""],
    [/<(\/?)(?:div|li)\b[^<>]*>/gi, "<$1p>"],
    [/<(\/?(?:br|p|pre|em|strong))\b[^<>]*>/g, "<$1>"],
    [/<\/?(?!(?:br|p|pre|em|strong)>)[A-Za-z][^<>]*>/g, ""],
  ],
};
