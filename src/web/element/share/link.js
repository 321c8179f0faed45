// A board as one word, for links and snippets. docs/formats.md defines the format.

/** @import { SourceFailure } from "../../generated/bridge.js" */

import { convert, fromBase64, joined, toBase64 } from "../io/bytes.js";
import { yieldToBrowser } from "../wasm/scheduler.js";

/** Names the element's private method with which our own pages announce another link. */
export const PREPARE_FOR_LINK = Symbol.for("game-of-life.makeWay");

const PREFIX = "board.";
const VERSION = "2";
/** Version 1 packs one board alone. With this before it, it is version 2 and opens at that board. */
const FIRST_BOARD = "0\f";

/** In bytes, and a multiple of 3, so that the portions' base64 can be joined. */
const PORTION = 3 << 16;

/**
 * @param {import("../io/bytes.js").Bytes} text as the core writes it
 * @param {(share: number) => Promise<void>} pause
 */
export async function packBoard(text, pause) {
  const packed = (await convert(text, new CompressionStream("deflate"), { pause })) ?? new Uint8Array();
  let word = `${PREFIX}${VERSION}.`;
  for (let start = 0; start < packed.length; start += PORTION) {
    word += toBase64(packed.subarray(start, start + PORTION));
    await pause(1);
  }
  return word;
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
  if (version !== VERSION && version !== "1") return { failure: version ? "newer-link" : "link" };
  try {
    const letters = data.replace(/\s/g, "");
    const portions = [];
    for (let start = 0; start < letters.length; start += (PORTION / 3) * 4) {
      portions.push(
        fromBase64(
          letters
            .substr(start, (PORTION / 3) * 4)
            .replace(/-/g, "+")
            .replace(/_/g, "/"),
        ),
      );
      await yieldToBrowser();
    }
    const bytes = await convert(joined(portions), new DecompressionStream("deflate"));
    if (!bytes) return { failure: "too-large" };
    return { text: version === "1" ? joined([new TextEncoder().encode(FIRST_BOARD), bytes]) : bytes, isLink: true };
  } catch {
    return { failure: "link" };
  }
}
