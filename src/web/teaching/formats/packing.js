// Data as one word: JSON, zlib, base64. zlib's checksum tells a damaged word from a whole one.

import { strFromU8, strToU8, zlibSync } from "fflate";
import { collect, fromBase64, toBase64 } from "../../element/io/bytes.js";

/** Of a sheet or a hand-in, packed or not. */
export const MOST_MEBIBYTES = 32;

/** What `unpack` gives in place of data that is past that limit. */
export const TOO_LARGE = Symbol("too large");

/**
 * In the alphabet for URLs.
 * @param {unknown} data
 */
export const pack = (data) => toBase64(zlibSync(strToU8(JSON.stringify(data))));

/**
 * @param {string} word in either alphabet
 * @returns {Promise<unknown>} nothing if it is damaged, or `TOO_LARGE`
 */
export async function unpack(word) {
  try {
    const packed = new Blob([fromBase64(word.replace(/-/g, "+").replace(/_/g, "/"))]);
    const bytes = await collect(packed.stream().pipeThrough(new DecompressionStream("deflate")), MOST_MEBIBYTES << 20);
    return bytes ? JSON.parse(strFromU8(bytes)) : TOO_LARGE;
  } catch {
    return undefined;
  }
}
