// Reads a number as people in any country type it: `0.25`, `0,25`, `1/4`, `1 103` or `١٢`.

import { toAscii } from "../../locales/ascii.js";

const DECIMAL = /^(\d+[.,]?\d*|[.,]\d+)$/;
const FRACTION = /^(\d+) ?\/ ?(\d+)$/;
/** The groups are the whole part, its separator of thousands, the decimal separator and the decimals. */
const GROUPED = /^([1-9]\d{0,2}([ '’.,])\d{3}(?:\2\d{3})*)(?:([.,])(\d+))?$/;

/** @param {string} text a number without its sign */
function readUnsigned(text) {
  const [, numerator, denominator] = FRACTION.exec(text) ?? [];
  if (denominator) return [Number(numerator) / Number(denominator)];
  const [, whole, separator, point, decimals = ""] = GROUPED.exec(text) ?? [];
  return [
    ...(DECIMAL.test(text) ? [Number(text.replace(",", "."))] : []),
    ...(whole && separator !== point ? [Number(`${whole.replace(/\D/g, "")}.${decimals}`)] : []),
  ];
}

/** Returns each number that a text may mean. `1,103` has two readings, and a text that is no number has none. @param {string} text */
export function readNumbers(text) {
  const [, sign, unsigned] = /^([-–+]?) ?(.*)$/.exec(toAscii(text).replace(/\s+/g, " ").trim()) ?? [];
  return readUnsigned(unsigned)
    .filter(Number.isFinite)
    .map((number) => (/[-–]/.test(sign) ? 0 - number : number));
}
