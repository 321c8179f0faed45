// Suggests corrections for words that beginners mistype, or bring along from Python, Java and Pascal.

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

/** Characters from other keyboards and word processors that Unicode does not normalise to ASCII. */
const LOOKALIKES = {
  '"': "“”„",
  "'": "‘’",
  "-": "−–—",
  "*": "×",
  "/": "÷",
  "<=": "≤",
  ">=": "≥",
  "!==": "≠",
  ";": "؛",
  ",": "،、",
  "%": "٪",
  ".": "。",
  "[": "【",
  "]": "】",
};

/** Returns the ASCII text that another character looks like, if there is one. @param {string} character */
export function asciiLookalike(character) {
  const listed = Object.entries(LOOKALIKES).find(([, others]) => [...others].includes(character));
  const ascii = listed?.[0] ?? character.normalize("NFKC");
  return ascii !== character && /^[!-~]+$/.test(ascii) ? ascii : undefined;
}

/**
 * Whether two words differ only in case, in two swapped letters, or in one letter. Short words are all one letter
 * apart, so that counts only from four letters on.
 * @type {(word: string, meant: string) => boolean}
 */
export function isTypoOf(word, meant) {
  const [a, b] = [word, meant].map((each) => [...each.normalize("NFKC").toLowerCase()]);
  const length = Math.max(a.length, b.length);
  // Removing the common start and end leaves the letters that differ.
  while (a.length && a[0] === b[0]) for (const letters of [a, b]) letters.shift();
  while (a.length && a.at(-1) === b.at(-1)) for (const letters of [a, b]) letters.pop();
  const differing = Math.max(a.length, b.length);
  const isSwap = differing === 2 && a[0] === b[1] && a[1] === b[0];
  return word !== meant && (differing === 0 || (differing === 1 && length >= 4) || (isSwap && length >= 3));
}

/**
 * Call this only for a word that is suspected of an error, since many of these words are good names too.
 * @param {string} word
 * @param {keyof typeof WORDS} kind
 */
export function suggestCorrection(word, kind) {
  const { known, foreign } = WORDS[kind];
  const translation = new Map(Object.entries(foreign)).get(word.toLowerCase());
  const meant = translation ?? (known.includes(word) ? undefined : known.find((each) => isTypoOf(word, each)));
  if (!meant) return undefined;
  return { message: { id: /** @type {const} */ ("did-you-mean"), word, meant }, isTypo: !translation };
}
