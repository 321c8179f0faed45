// Packs a board into the `board.VERSION.DATA` value of links and snippets, and back. docs/formats.md defines it.

/** @import { Bytes } from "../io/bytes.js" */
/** @import { Source } from "../io/sources.js" */

import { concatBytes, transformInChunks, fromBase64, toBase64Url } from "../io/bytes.js";
import { yieldToBrowser } from "../wasm/scheduler.js";

const VERSION = "2";
/** Version 1 holds a single board. This header turns it into version 2, opening at that board. */
const VERSION_1_HEADER = "0\f";

/** Base64 writes 3 bytes as 4 letters, so chunks of these sizes can be converted separately. */
const CHUNK_BYTES = 3 << 16;
const CHUNK_LETTERS = 4 << 16;

/**
 * @param {Bytes} bytes The result of the core's `write-link` command.
 * @param {(fraction: number) => Promise<void>} pause
 */
export async function packBoard(bytes, pause) {
  const deflated = (await transformInChunks(bytes, new CompressionStream("deflate"), { pause })) ?? new Uint8Array();
  let packed = `board.${VERSION}.`;
  for (let start = 0; start < deflated.length; start += CHUNK_BYTES) {
    packed += toBase64Url(deflated.subarray(start, start + CHUNK_BYTES));
    await pause(1);
  }
  return packed;
}

/**
 * Returns the `VERSION.DATA` in an attribute's value or in a whole link, or `undefined` if there is none.
 * @param {string} text
 */
export function findPackedBoard(text) {
  return /^\s*(?:[a-z]+:\S{1,2000}?[#&]pattern=)?board\.([^&]*)/i.exec(text)?.[1];
}

/**
 * Unpacks a result of `findPackedBoard`. A damaged link fails zlib's checksum.
 * @type {(packed: string) => Promise<Source>}
 */
export async function unpackBoard(packed) {
  const [, version, data] = /^(\d+)\.(.*)$/s.exec(packed) ?? [];
  if (version !== VERSION && version !== "1") return { failure: version ? "newer-link" : "link" };
  try {
    const letters = data.replace(/\s/g, "");
    const chunks = [];
    for (let start = 0; start < letters.length; start += CHUNK_LETTERS) {
      const chunk = letters.slice(start, start + CHUNK_LETTERS);
      chunks.push(fromBase64(chunk.replace(/-/g, "+").replace(/_/g, "/")));
      await yieldToBrowser();
    }
    let bytes = await transformInChunks(concatBytes(chunks), new DecompressionStream("deflate"));
    if (!bytes) return { failure: "too-large" };
    if (version === "1") bytes = concatBytes([new TextEncoder().encode(VERSION_1_HEADER), bytes]);
    return { bytes, isLink: true };
  } catch {
    return { failure: "link" };
  }
}
