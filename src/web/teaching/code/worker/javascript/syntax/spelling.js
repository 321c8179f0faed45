// Suggests corrections for words that beginners mistype, or bring along from Python, Java and Pascal.

import { findCorrection } from "../../spelling.js";

/** For each kind of word, JavaScript's own, and those of other languages with their replacements. */
const WORDS = {
  keyword: {
    known: "function return const let var if else for while continue break".split(" "),
    foreign: {
      and: "&&",
      or: "||",
      not: "!",
      elif: "else if",
      elseif: "else if",
      then: "{",
      def: "function",
      int: "let",
      bool: "let",
      boolean: "let",
      "#": "//",
      "=<": "<=",
      "=>": ">=",
    },
  },
  name: {
    // `rest` or `fort` is more likely a variable that is missing than a keyword.
    known: ["return", "continue", "break", "true", "false", "Math", "Array", "console"],
    foreign: { print: "console.log", len: ".length", elif: "else if", not: "!", brake: "break" },
  },
  property: {
    known: ["length", "push", "fill", "slice", "forEach", "includes"],
    foreign: { size: "length", len: "length", append: "push", add: "push" },
  },
};

/** @type {(word: string, kind: keyof typeof WORDS) => ReturnType<typeof findCorrection>} */
export const suggestCorrection = (word, kind) => findCorrection(word, WORDS[kind]);
