// Packs data into a string for links and hand-in codes: JSON, then zlib, then base64. zlib's checksum reveals damage.

/** @import { Message } from "messages" */

import { strFromU8, strToU8, zlibSync } from "fflate";
import { transformInChunks, fromBase64, toBase64Url } from "../../element/io/bytes.js";

/** The limit for a sheet or a hand-in, packed or not. */
export const MAX_BYTES = 32 << 20;
/** @type {Message} */
export const TOO_LARGE_MESSAGE = { id: "file-too-large", mebibytes: MAX_BYTES >> 20 };

/** `unpack` returns this in place of data over `MAX_BYTES`. */
export const TOO_LARGE = Symbol("too large");

/** @param {string} base64Url */
export const toStandardBase64 = (base64Url) => base64Url.replace(/-/g, "+").replace(/_/g, "/");

/** Uses the base64 alphabet for URLs. @param {unknown} data */
export const pack = (data) => toBase64Url(zlibSync(strToU8(JSON.stringify(data))));

/**
 * Accepts either base64 alphabet. Returns the data, `TOO_LARGE`, or `undefined` if the string is damaged.
 * @type {(packed: string) => Promise<unknown>}
 */
export async function unpack(packed) {
  try {
    const compressed = fromBase64(toStandardBase64(packed));
    const bytes = await transformInChunks(compressed, new DecompressionStream("deflate"));
    return bytes && bytes.length <= MAX_BYTES ? JSON.parse(strFromU8(bytes)) : TOO_LARGE;
  } catch {
    return undefined;
  }
}
