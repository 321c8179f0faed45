// A board as one word, for links and snippets. docs/element.md defines the format.

/** @import { SourceFailure } from "../generated/bridge.js" */

import { convert, fromBase64, toBase64 } from "./bytes.js";

const PREFIX = "board.";
const VERSION = "1";

/** @param {string} text RLE or macrocell */
export async function packBoard(text) {
  const packed = await convert(new TextEncoder().encode(text), new CompressionStream("deflate"));
  return `${PREFIX}${VERSION}.${toBase64(packed ?? new Uint8Array())}`;
}

/**
 * The packed board in an attribute's value or in a whole link, if there is one.
 * @param {string} text
 */
export function findPackedBoard(text) {
  return /^\s*(?:[a-z]+:\S{1,2000}?[#&]pattern=)?board\.([^&]*)/i.exec(text)?.[1];
}

/**
 * zlib's checksum tells a damaged link from a whole one.
 * @param {string} word what follows the prefix
 * @returns {Promise<{ text?: Uint8Array, isLink?: boolean, failure?: SourceFailure }>}
 */
export async function unpackBoard(word) {
  const [, version, data] = /^(\d+)\.(.*)$/s.exec(word) ?? [];
  if (version !== VERSION) return { failure: version ? "newer-link" : "link" };
  try {
    const bytes = await convert(
      fromBase64(data.replace(/-/g, "+").replace(/_/g, "/")),
      new DecompressionStream("deflate"),
    );
    return bytes ? { text: bytes, isLink: true } : { failure: "too-large" };
  } catch {
    return { failure: "link" };
  }
}
