// Parses the pupil's code with Acorn.

/** @import { AnyNode, Options, Program } from "acorn" */

import { parse, tokenizer } from "acorn";

/** @typedef {{ message: string, pos: number }} ParseError */
/** @typedef {{ text: string, type: string, start: number, end: number, line: number }} Token */

/** @type {Options} */
const OPTIONS = { ecmaVersion: 2025, locations: true, allowHashBang: false, allowImportExportEverywhere: true };

/** @type {(source: string) => { tree: Program, error?: undefined } | { tree?: undefined, error: ParseError }} */
export function tryParse(source) {
  try {
    return { tree: parse(source, OPTIONS) };
  } catch (error) {
    if (!(error instanceof SyntaxError && "pos" in error)) throw error;
    return { error: { message: error.message, pos: Number(error.pos) } };
  }
}

/** Returns the tokens up to the first that is invalid. @param {string} source */
export function tokenize(source) {
  /** @type {Token[]} */
  const tokens = [];
  try {
    for (const { start, end, type, loc } of tokenizer(source, OPTIONS)) {
      tokens.push({ text: source.slice(start, end), type: type.label, start, end, line: Number(loc?.start.line) });
    }
    return { tokens, isComplete: true };
  } catch {
    return { tokens, isComplete: false };
  }
}

/** @type {(range: { start: number, end: number }, source: string) => string} */
export const textOf = ({ start, end }, source) => source.slice(start, end);
export const isFunction = (/** @type {AnyNode} */ { type }) => type.includes("Function");
export const isLoop = (/** @type {AnyNode} */ { type }) => /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(type);
