// Converts numbers and rules that were typed on an Arabic, Chinese or Japanese keyboard to ASCII.

/** @type {Record<string, string>} */
const PUNCTUATION = {
  "٫": ".",
  "٬": ",",
  "،": ",",
  "٪": "%",
  "、": ",",
  "。": ".",
  "・": "/",
  ー: "-",
  "−": "-",
  "\u3000": " ",
};
const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * `normalize("NFKC")` would not do: it leaves Arabic digits alone, and turns 2² into 22.
 * @param {string} text
 */
export const toAscii = (text) =>
  text
    .replace(/[！-～]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => PUNCTUATION[letter] ?? letter);
