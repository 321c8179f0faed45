// Turns whatever holds a pattern into text for the core, or into the reason why not.

/** @import { BoardMetadata, SourceFailure } from "../../generated/bridge.js" */

import { MAX_FILE_BYTES } from "../../generated/constants.js";
import { collect, convert, toText } from "./bytes.js";
import { gunzip } from "./gzip.js";
import { findPackedBoard, unpackBoard } from "../share/link.js";

/** The text is in UTF-8. @typedef {{ text?: Uint8Array, isLink?: boolean, failure?: SourceFailure, card?: BoardMetadata }} Source */

/** In letters. Longer text takes more than a moment to encode. */
const LONG_TEXT = 1 << 20;

/**
 * @param {string} text
 * @returns {Source | Promise<Source>}
 */
function encode(text) {
  if (text.length > MAX_FILE_BYTES) return { failure: "too-large" };
  if (text.length <= LONG_TEXT) return { text: new TextEncoder().encode(text) };
  return convert(text, new TextEncoderStream()).then((text) => (text ? { text } : { failure: "too-large" }));
}

/**
 * Short text is ready at once, so that calls after `load()` find it in the queue before them.
 * @param {unknown} source
 * @returns {Source | Promise<Source>}
 */
export function readSource(source) {
  if (typeof source === "string") {
    const word = findPackedBoard(source);
    return word === undefined ? encode(source) : unpackBoard(word);
  }
  // By tag, since `instanceof` fails for objects of another frame.
  const kind = Object.prototype.toString.call(source).slice(8, -1);
  if (kind === "Uint8Array" || kind === "ArrayBuffer") {
    return decode(new Uint8Array(/** @type {ArrayBuffer} */ (source)));
  }
  if (kind !== "Blob" && kind !== "File") return { failure: "type" };
  const blob = /** @type {Blob} */ (source);
  if (blob.size > MAX_FILE_BYTES) return { failure: "too-large" };
  return blob.arrayBuffer().then(readSource, () => ({ failure: "unreadable" }));
}

/**
 * @param {import("./bytes.js").Bytes | undefined} bytes
 * @returns {Promise<Source>}
 */
async function decode(bytes) {
  try {
    if (bytes?.[0] === 0x1f && bytes[1] === 0x8b) bytes = await gunzip(bytes);
  } catch {
    return { failure: "gzip" };
  }
  if (!bytes || bytes.length > MAX_FILE_BYTES) return { failure: "too-large" };
  return toText(bytes).then(encode, () => ({ failure: "unreadable" }));
}

/**
 * @param {string} url
 * @returns {Promise<Source>}
 */
export async function fetchSource(url) {
  let detail = url;
  try {
    const response = await fetch(url);
    if (response.ok && response.body) return await decode(await collect(response.body));
    detail += ` (HTTP ${response.status})`;
  } catch {
    // The browser does not tell scripts why.
  }
  return { failure: { fetch: detail } };
}
