// Recognises mistyped words and characters, in any programming language.

/** Characters from other keyboards and word processors that Unicode does not normalise to ASCII. */
const LOOKALIKES = {
  '"': "“”„",
  "'": "‘’",
  "-": "−–—",
  "*": "×",
  "/": "÷",
  "<=": "≤",
  ">=": "≥",
  "!=": "≠",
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
 * `newX` and `newY`, or `row1` and `row2`, are more often two variables than one.
 * @type {(a: string, b: string) => boolean}
 */
export const areSiblings = (a, b) =>
  a.toLowerCase() !== b.toLowerCase() && a.replace(/[xy\d]/gi, "") === b.replace(/[xy\d]/gi, "");

/**
 * Call this only for a word that is suspected of an error, since many of these words are good names too.
 * @param {string} word
 * @param {{ known: string[], foreign: Record<string, string> }} words A language's own words, and those of other
 *   languages with their replacements.
 */
export function findCorrection(word, { known, foreign }) {
  const translation = new Map(Object.entries(foreign)).get(word.toLowerCase());
  const meant = translation ?? (known.includes(word) ? undefined : known.find((each) => isTypoOf(word, each)));
  if (!meant) return undefined;
  return { message: { id: /** @type {const} */ ("did-you-mean"), word, meant }, isTypo: !translation };
}
