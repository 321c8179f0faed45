// Suggests corrections for words that beginners mistype, or bring along from JavaScript, Java and Pascal.

import { findCorrection } from "../../spelling.js";

/** For each kind of word, Python's own, and those of other languages with their replacements. */
const WORDS = {
  keyword: {
    known: "def return if elif else for while in and or not import from continue break".split(" "),
    foreign: { function: "def", elseif: "elif", elsif: "elif", foreach: "for", mod: "%", of: "in" },
  },
  name: {
    known: "True False None range len print sum min max abs enumerate return continue break pass".split(" "),
    foreign: { null: "None", undefined: "None", console: "print(…)", length: "len", size: "len", brake: "break" },
  },
  attribute: {
    known: ["append", "extend", "insert", "copy", "deepcopy", "count", "index", "product", "randint"],
    foreign: {
      length: "len(…)",
      lenght: "len(…)",
      len: "len(…)",
      size: "len(…)",
      shape: "len(…)",
      push: ".append",
      add: ".append",
      includes: "in",
      contains: "in",
      slice: "[:]",
      clone: ".copy",
      deepcopy: "copy.deepcopy(…)",
      sum: "sum(…)",
    },
  },
};

/** @type {(word: string, kind: keyof typeof WORDS) => ReturnType<typeof findCorrection>} */
export const suggestCorrection = (word, kind) => findCorrection(word, WORDS[kind]);
