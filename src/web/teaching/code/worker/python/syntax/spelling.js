// Suggests corrections for words and phrases that beginners mistype, or bring along from JavaScript, Java and Pascal.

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

/** Finds `n == 2, 3` in a condition, and suggests `n in (2, 3)`. @param {string} condition */
export function suggestMembership(condition) {
  const [word, subject, operator, values] =
    /(?<![\w[\]]|, *)(\w[\w[\]]*) *(==|!=|\bnot in\b|\bin\b) *(-?\d+(?: *, *-?\d+)+)(?! *[\d=!<>])/.exec(condition) ??
    [];
  if (!word) return undefined;
  const meant = `${subject} ${/!|not/.test(operator) ? "not in" : "in"} (${values.split(/ *, */).join(", ")})`;
  return { message: { id: /** @type {const} */ ("syntax-comma-between-values"), meant }, word };
}
