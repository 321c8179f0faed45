// Reads the pupil's text, and says in plain words why it cannot be read.

/** @import { Label } from "messages" */
/** @import { Fault } from "../protocol.js" */

import { getLineInfo, parse, tokenizer } from "acorn";
import { correctionOf, plainTwinOf } from "./spelling.js";

/** @type {import("acorn").Options} */
const OPTIONS = { ecmaVersion: 2025, locations: true, allowHashBang: false, allowImportExportEverywhere: true };
/** @type {Record<string, string>} */
const CLOSERS = { "(": ")", "[": "]", "{": "}", "${": "}" };
/** By the parser's own words. @type {[RegExp, Label][]} */
const CAUSES = [
  [/^Assigning to rvalue/, "syntax-invalid-assignment"],
  [/^Unterminated/, "syntax-unterminated-text"],
  [/^'return' outside/, "syntax-return-outside-function"],
];

/** @typedef {{ text: string, type: string, start: number, line: number }} Token */

/**
 * As far as they can be read.
 * @param {string} source
 */
function tokensOf(source) {
  /** @type {Token[]} */
  const tokens = [];
  try {
    for (const { start, end, type, loc } of tokenizer(source, OPTIONS)) {
      tokens.push({ text: source.slice(start, end), type: type.label, start, line: Number(loc?.start.line) });
    }
    return { tokens, isWhole: true };
  } catch {
    return { tokens, isWhole: false };
  }
}

/**
 * @param {string} source
 * @param {Token[]} tokens
 * @returns {Fault | undefined}
 */
function loneBracket(source, tokens) {
  const lines = source.split("\n");
  const indent = (/** @type {Token} */ { line }) => lines[line - 1]?.search(/\S/);
  const unclosed = (/** @type {Token} */ { text, line }) => ({
    said: /** @type {const} */ ({ id: "syntax-unclosed-bracket", bracket: text, closer: CLOSERS[text] }),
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
      return { said: { id: "syntax-unopened-bracket", bracket: token.text }, line: token.line };
    if (CLOSERS[opener.type] !== token.type) return unclosed(opener);
    if (token.type === "}" && indent(token) < indent(opener)) misaligned ??= opener;
  }
  return open.length ? unclosed(misaligned ?? open[open.length - 1]) : undefined;
}

/**
 * How many of its tokens can be parsed.
 * @param {string} source
 */
function readableTokens(source) {
  const { tokens } = tokensOf(source);
  try {
    parse(source, OPTIONS);
    return Infinity;
  } catch (error) {
    return tokens.filter(({ start }) => start < Object(error).pos).length;
  }
}

/**
 * @param {string} source
 * @param {number} line
 * @param {string[]} head its tokens before the error
 * @param {string | undefined} token at the error
 */
function misspelling(source, line, head, token) {
  const [sign] = /#|=<|=>(?= *[\d-])/.exec((source.split("\n")[line - 1] ?? "").replace(/\/\/.*/, "")) ?? [];
  // `elif (…) {` reads as a call, so the error shows only later.
  const opening = head[head.lastIndexOf("}") + 1];
  const corrections = [sign, token, head.at(-1), opening].flatMap(
    (word) => (word && correctionOf(word, "keyword")) || [],
  );
  // Many a good name is one letter from a keyword, so the keyword must make more of the code readable.
  return corrections.find(({ said: { word, meant }, isTypo }) => {
    const places = tokensOf(source).tokens.filter(({ text }) => text === word);
    const mended = edited(
      source,
      places.map(({ start }) => [start, meant, word.length]),
    );
    return !isTypo || readableTokens(mended) > readableTokens(source);
  })?.said;
}

/**
 * @param {string} source
 * @param {{ message: string, pos: number }} error
 * @returns {Fault}
 */
function explain(source, { message, pos }) {
  const { line } = getLineInfo(source, pos);
  const { tokens, isWhole } = tokensOf(source);
  const bracket = isWhole && loneBracket(source, tokens);
  if (bracket) return bracket;
  const [sign = ""] = source.slice(pos);
  const meant = plainTwinOf(sign);
  if (meant) return { said: { id: "syntax-lookalike-character", word: sign, meant }, line };
  if (/\p{Cf}/u.test(sign)) return { said: "syntax-invisible-character", line };
  const before = tokens.filter(({ start }) => start < pos);
  const [previous, token] = [before.at(-1), tokens[before.length]];
  const head = before.filter((each) => each.line === line).map(({ text }) => text);
  const correction = misspelling(source, line, head, token?.text);
  if (correction) return { said: correction, line };
  const cause = CAUSES.find(([words]) => words.test(message));
  if (cause) return { said: cause[1], line };
  if (previous?.type === "for") return { said: "syntax-malformed-for", line };
  if (previous && /^(if|while)$/.test(previous.type))
    return { said: { id: "syntax-missing-brackets", word: previous.text }, line };
  if (head.includes("for") && head.includes(",") && !head.includes(";")) return { said: "syntax-malformed-for", line };
  if (head.join(" ").includes("else (")) return { said: "syntax-else-with-condition", line };
  const [, name] = /^Identifier '(.*)' has already/.exec(message) ?? [];
  if (name) return { said: { id: "syntax-declared-twice", name }, line };
  if (pos >= source.length) return { said: "syntax-unexpected-end", line: previous?.line };
  return { said: { id: "syntax-unexpected-token", word: (token?.text ?? sign).slice(0, 30) }, line };
}

/**
 * @param {string} source
 * @returns {{ tree: import("acorn").Program, fault?: undefined } | { tree?: undefined, fault: Fault }}
 */
export function read(source) {
  try {
    return { tree: parse(source, OPTIONS) };
  } catch (error) {
    if (!(error instanceof SyntaxError && "pos" in error)) throw error;
    return { fault: explain(source, { message: error.message, pos: Number(error.pos) }) };
  }
}

/** @typedef {[at: number, text: string, replaced?: number]} Edit */

/**
 * @param {string} source
 * @param {Edit[]} edits at one place, they stand in this order
 */
export function edited(source, edits) {
  const lastFirst = [...edits].sort(([one], [other]) => one - other).reverse();
  return lastFirst.reduce((text, [at, added, gone = 0]) => text.slice(0, at) + added + text.slice(at + gone), source);
}
