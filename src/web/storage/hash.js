/**
 * The 32-bit FNV-1a hash, in base 36.
 * @param {string} text
 */
export function hash(text) {
  const value = [...text].reduce((value, letter) => Math.imul(value ^ letter.charCodeAt(0), 16777619), 2166136261);
  return (value >>> 0).toString(36);
}
