// Translator that beginners mistype, or bring along from Python, Java and Pascal.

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
    // `rest` or `fort` is more likely a variable that is missing than a keyword.
    known: ["return", "continue", "break", "true", "false", "Math", "Array", "console"],
    foreign: { print: "console.log", len: ".length", elif: "else if", not: "!", brake: "break" },
  },
  property: {
    known: ["length", "push", "fill", "slice", "forEach", "includes"],
    foreign: { size: "length", len: "length", append: "push", add: "push" },
  },
};

/** Signs of other keyboards and of word processors that Unicode does not map to their plain twins. */
const LOOKALIKES = new Map(
  [
    '“"',
    '”"',
    '„"',
    "‘'",
    "’'",
    "−-",
    "–-",
    "—-",
    "×*",
    "÷/",
    "≤<=",
    "≥>=",
    "≠!==",
    "؛;",
    "،,",
    "٪%",
    "、,",
    "。.",
    "【[",
    "】]",
  ].map((pair) => [pair[0], pair.slice(1)]),
);

/**
 * The sign of JavaScript that this one looks like.
 * @param {string} sign
 */
export function plainTwinOf(sign) {
  const plain = LOOKALIKES.get(sign) ?? sign.normalize("NFKC");
  return plain !== sign && /^[!-~]+$/.test(plain) ? plain : undefined;
}

/**
 * Whether they differ only in capitals, in two letters that have changed places, or in one letter.
 * Short words are all one letter apart, so that counts only from four letters on.
 * @param {string} word
 * @param {string} meant
 */
export function isTypoOf(word, meant) {
  const [one, other] = [word, meant].map((each) => [...each.normalize("NFKC").toLowerCase()]);
  const longest = Math.max(one.length, other.length);
  while (one.length && one[0] === other[0]) [one, other].forEach((letters) => letters.shift());
  while (one.length && one.at(-1) === other.at(-1)) [one, other].forEach((letters) => letters.pop());
  const differing = Math.max(one.length, other.length);
  const isSwap = differing === 2 && `${one}` === `${other.reverse()}`;
  return word !== meant && (differing === 0 || (differing === 1 && longest >= 4) || (isSwap && longest >= 3));
}

/**
 * Only for a word that has been found at fault, since many are good names too.
 * @param {string} word
 * @param {keyof typeof WORDS} kind
 */
export function correctionOf(word, kind) {
  const { known, foreign } = WORDS[kind];
  const translation = new Map(Object.entries(foreign)).get(word.toLowerCase());
  const meant = translation ?? (known.includes(word) ? undefined : known.find((each) => isTypoOf(word, each)));
  return meant ? { said: { id: /** @type {const} */ ("did-you-mean"), word, meant }, isTypo: !translation } : undefined;
}
