// Words that beginners mistype, or bring along from Python, Java and Pascal.

const KEYWORDS = "function return const let var if else for while continue break".split(" ");

/** By where a word stands: ours, and others with what takes their place. */
const WORDS = {
  keyword: {
    known: KEYWORDS,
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
    known: [...KEYWORDS, "true", "false", "Math", "console"],
    foreign: { print: "console.log", len: ".length", elif: "else if", not: "!" },
  },
  property: { known: ["length", "push"], foreign: { size: "length", len: "length", append: "push", add: "push" } },
};

/** Whatever their order and capitals. @param {string} word */
const lettersOf = (word) => [...word.toLowerCase()].sort().join("");

/**
 * Only for a word that has been found at fault, since many are good names too.
 * @param {string} word
 * @param {keyof typeof WORDS} kind
 */
export function correctionOf(word, kind) {
  const { known, foreign } = WORDS[kind];
  const meant =
    new Map(Object.entries(foreign)).get(word.toLowerCase()) ??
    known.find((each) => lettersOf(each) === lettersOf(word));
  return meant && meant !== word ? { id: /** @type {const} */ ("did-you-mean"), word, meant } : undefined;
}
