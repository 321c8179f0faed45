// Turns a syntax error into a message for beginners, with the line that most likely caused it.

/** @import { Label } from "messages" */
/** @import { Diagnostic } from "../../protocol.js" */
/** @import { ParseError, Token } from "./parse.js" */

import { getLineInfo } from "acorn";
import { applyEdits, replace } from "../../edits.js";
import { asciiLookalike } from "../../spelling.js";
import { tokenize, tryParse } from "./parse.js";
import { suggestCorrection } from "./spelling.js";

/** @type {Record<string, string>} */
const CLOSERS = { "(": ")", "[": "]", "{": "}", "${": "}" };

/** The errors that Acorn's own message identifies. @type {[RegExp, Label][]} */
const KNOWN_ERRORS = [
  [/^Assigning to rvalue/, "syntax-invalid-assignment"],
  [/^Unterminated/, "syntax-unterminated-text"],
  [/^'return' outside/, "syntax-return-outside-function"],
];

/** @type {(source: string, tokens: Token[]) => Diagnostic | undefined} */
function findUnmatchedBracket(source, tokens) {
  const lines = source.split("\n");
  const indentOf = (/** @type {Token} */ { line }) => lines[line - 1]?.search(/\S/);
  /** @type {(opener: Token) => Diagnostic} */
  const unclosed = ({ text, line }) => ({
    message: { id: "syntax-unclosed-bracket", bracket: text, closer: CLOSERS[text] },
    line,
  });
  /** @type {Token[]} */
  const open = [];
  // A missing } shows only at the very end, but the indentation tells where it belongs.
  let misaligned;
  for (const token of tokens) {
    if (token.type in CLOSERS) open.push(token);
    if (!Object.values(CLOSERS).includes(token.type)) continue;
    const opener = open.pop();
    if (!opener || (opener.type === "{" && token.type !== "}"))
      return { message: { id: "syntax-unopened-bracket", bracket: token.text }, line: token.line };
    if (CLOSERS[opener.type] !== token.type) return unclosed(opener);
    if (token.type === "}" && indentOf(token) < indentOf(opener)) misaligned ??= opener;
  }
  return open.length ? unclosed(misaligned ?? open[open.length - 1]) : undefined;
}

/** @param {string} source */
function countParsedTokens(source) {
  const { error } = tryParse(source);
  return error ? tokenize(source).tokens.filter(({ start }) => start < error.pos).length : Infinity;
}

/** Whether a replacement helps the parser. @type {(source: string, word: string, meant: string) => boolean} */
function parsesFurther(source, word, meant) {
  const edits = tokenize(source).tokens.flatMap((token) => (token.text === word ? replace(token, meant) : []));
  return countParsedTokens(applyEdits(source, edits)) > countParsedTokens(source);
}

/**
 * @param {string} source
 * @param {number} line
 * @param {string[]} head The tokens of that line before the error.
 * @param {string | undefined} token The token at the error.
 */
function findMisspeltKeyword(source, line, head, token) {
  const lineText = (source.split("\n")[line - 1] ?? "").replace(/\/\/.*/, "");
  const foreignOperator = /#|=<|=>(?= *[\d-])/.exec(lineText)?.[0];
  // `elif (…) {` parses as a call, so the error shows only later in the line.
  const statementStart = head[head.lastIndexOf("}") + 1];
  for (const word of [foreignOperator, token, head.at(-1), statementStart]) {
    const correction = word && suggestCorrection(word, "keyword");
    if (!correction) continue;
    // Many a good name is one letter from a keyword, so a typo needs more evidence.
    if (!correction.isTypo || parsesFurther(source, word, correction.message.meant)) return correction.message;
  }
  return undefined;
}

/** @type {(source: string, error: ParseError) => Diagnostic} */
export function explainSyntaxError(source, error) {
  const { line } = getLineInfo(source, error.pos);
  const { tokens, isComplete } = tokenize(source);
  const bracket = isComplete && findUnmatchedBracket(source, tokens);
  if (bracket) return bracket;

  const [character = ""] = source.slice(error.pos);
  const meant = asciiLookalike(character);
  if (meant) return { message: { id: "syntax-lookalike-character", word: character, meant }, line };
  if (/\p{Cf}/u.test(character)) return { message: "syntax-invisible-character", line };

  const before = tokens.filter(({ start }) => start < error.pos);
  const previous = before.at(-1);
  const token = tokens[before.length]?.text;
  const head = before.filter((each) => each.line === line).map(({ text }) => text);
  const message =
    findMisspeltKeyword(source, line, head, token) ??
    KNOWN_ERRORS.find(([pattern]) => pattern.test(error.message))?.[1];
  if (message) return { message, line };
  if (previous?.type === "if" || previous?.type === "while")
    return { message: { id: "syntax-missing-brackets", word: previous.text }, line };
  const hasCommasInFor = head.includes("for") && head.includes(",") && !head.includes(";");
  if (previous?.type === "for" || hasCommasInFor) return { message: "syntax-malformed-for", line };
  if (head.join(" ").includes("else (")) return { message: "syntax-else-with-condition", line };
  const name = /^Identifier '(.*)' has already/.exec(error.message)?.[1];
  if (name) return { message: { id: "syntax-declared-twice", name }, line };
  if (error.pos >= source.length) return { message: "syntax-unexpected-end", line: previous?.line };
  return { message: { id: "syntax-unexpected-token", word: (token ?? character).slice(0, 30) }, line };
}
