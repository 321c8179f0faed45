// The syntax of a shortcode as editors really save it. The build gives these expressions to PHP too,
// so they may use only what both languages read alike.

import { SWITCHED_OFF } from "../pages/switches.js";

const DOUBLE_QUOTE =
  '(?:["“”„«»″＂「」]|&(?:quot|[lrb]dquo|[lr]aquo|Prime|#0?34|#x22|#171|#187|#822[012]|#8243|#x201[cde]);)';
const SINGLE_QUOTE = "(?:['‘’‚′]|&(?:apos|[lr]squo|sbquo|#0?39|#x27|#821[678]|#8242|#x201[89a]);)";
const NAME = "[a-z0-9_-]+";
const BEFORE_SPACE = String.raw`(?=\s|$)`;
const BEFORE_ATTRIBUTE = String.raw`(?=\s*$|\s+(?:${NAME}\s*=|https?:|(?:autoplay|readonly)${BEFORE_SPACE}))`;

/** The first that fits counts. Prose has typographic quotes too, so a value ends at one before the next attribute. */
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
  /** Tells a link from a switch among the values without a name. */
  UNNAMED_LINK: /:\/\/|#.*=/,
  FRAGMENT: /#[^\s"<>]*/,
  MARK_NAME: /^mark\d*$/,
  SWITCHED_OFF,
  /** The tags from which the element tells rows, and stars that Markdown took for emphasis. */
  ROW_TAG: /(<\/?(?:br|p|pre|em|strong)>)/g,
  EMPHASIS_TAG: /<\/?(?:em|strong)>/g,
};

/** Pairs of an expression and its replacement, which undo an editor's work. @type {Record<string, [RegExp, string][]>} */
export const REWRITES = {
  IN_ATTRIBUTES: [
    [/<a\s[^<>]*?href="([^"]*)"[^<>]*>.*?<\/a>/gis, "$1"],
    [/(?:<br ?\/?>|<\/p>\s*<p>)\s*/gi, "\n"],
    [RegExp("[\u00a0\u200b]+|&(?:nbsp|#0?32|#x20|#160|#xa0);", "gi"), " "],
  ],
  IN_CONTENT: [
    [/<!--.*?-->/gs, ""],
    [/<(\/?)(?:div|li)\b[^<>]*>/gi, "<$1p>"],
    [/<(\/?(?:br|p|pre|em|strong))\b[^<>]*>/g, "<$1>"],
    [/<\/?(?!(?:br|p|pre|em|strong)>)[A-Za-z][^<>]*>/g, ""],
  ],
};
