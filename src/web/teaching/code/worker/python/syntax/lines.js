// Splits the pupil's code into logical lines, which span several lines of text while a bracket is open.

import { parser } from "@lezer/python";

/**
 * @typedef {object} Line
 * @property {number} number That of its first line of text.
 * @property {string} indent
 * @property {string} code It has no comments, and its strings are blank inside.
 */

/** @type {Record<string, string>} */
export const CLOSERS = { "(": ")", "[": "]", "{": "}" };

export const ENDS_WITH_OPERATOR = /([-+*/%=<>]|\b(and|or|not|in))$/;

/** `blankTexts` puts this where a string begins that never ends. */
export const UNENDED_TEXT = "\0";

/** Blanks the comments, and the insides of strings. @param {string} source */
export function blankTexts(source) {
  let code = source;
  parser.parse(source).iterate({
    enter({ name, from, to }) {
      if (!/^(Comment|String|FormatString)$/.test(name)) return true;
      const text = source.slice(from, to);
      let blank = text.replace(/[^\n]/g, " ");
      if (name !== "Comment") {
        const isClosed = /^[a-z]*("""|'''|"(?!"")|'(?!''))[^]*\1$/i.test(text);
        // As in brackets, the line breaks inside a string do not end the statement.
        blank = isClosed ? `(${blank.slice(1, -1)})` : UNENDED_TEXT + blank.slice(1);
      }
      code = code.slice(0, from) + blank + code.slice(to);
      return false;
    },
  });
  return code;
}

/** @type {(code: string) => Line[]} */
export function splitIntoLines(code) {
  /** @type {Line[]} */
  const lines = [];
  let depth = 0;
  for (const [index, text] of code.split("\n").entries()) {
    const last = lines[lines.length - 1];
    if (depth > 0 || last?.code.endsWith("\\")) last.code += `\n${text.trimEnd()}`;
    else if (text.trim()) lines.push({ number: index + 1, indent: text.replace(/[^ \t].*/, ""), code: text.trim() });
    depth += text.replace(/[^([{]/g, "").length - text.replace(/[^)\]}]/g, "").length;
  }
  return lines;
}
