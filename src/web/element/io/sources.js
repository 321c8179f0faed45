// Turns whatever holds a pattern (text, a link, bytes, a file or a URL) into bytes for the core.

/** @import { BoardMetadata, Load, LoadPurpose, SourceFailure } from "../../generated/bridge.js" */
/** @import { LoadCommand } from "../wasm/session.js" */

import { MAX_FILE_BYTES } from "../../generated/constants.js";
import { getPart, loadParts } from "../loading/parts.js";
import { findPackedBoard, unpackBoard } from "../share/link.js";
import { isGzip, isZip, readStream, transformInChunks } from "./bytes.js";

/**
 * A source has either `bytes` or a `failure`, which the core turns into an error. `Load` describes the other fields.
 * @typedef {{ bytes?: Uint8Array, failure?: SourceFailure, isLink?: boolean, files?: Load["files"], metadata?: BoardMetadata }} Source
 */

/** Encoding a longer text in one go would block the page. */
const MAX_SYNC_TEXT_LENGTH = 1 << 20;

/** @type {(source: Source, purpose: LoadPurpose) => LoadCommand} */
export function toLoadCommand({ bytes = new Uint8Array(), failure, isLink = false, files, metadata }, purpose) {
  return { load: { purpose, isLink, files, failure, metadata }, bytes };
}

/**
 * Returns no promise for a short text, so that a small pattern is on the board when `load()` returns.
 * @param {unknown} source
 * @returns {Source | Promise<Source>}
 */
export function readSource(source) {
  if (typeof source === "string") {
    const packed = findPackedBoard(source);
    return packed === undefined ? fromText(source) : unpackBoard(packed);
  }
  // `instanceof` would fail for objects from another frame.
  const type = Object.prototype.toString.call(source).slice("[object ".length, -1);
  if (type === "Uint8Array" || type === "ArrayBuffer") {
    return fromFileBytes(new Uint8Array(/** @type {ArrayBuffer} */ (source)));
  }
  if (type !== "Blob" && type !== "File") return { failure: "type" };
  const blob = /** @type {Blob} */ (source);
  if (blob.size > MAX_FILE_BYTES) return { failure: "too-large" };
  return blob.arrayBuffer().then(readSource, () => ({ failure: "unreadable" }));
}

/** @type {(url: string) => Promise<Source>} */
export async function fetchSource(url) {
  try {
    const response = await fetch(url);
    if (!response.ok || !response.body) return { failure: { fetch: `${url} (HTTP ${response.status})` } };
    return await fromFileBytes(await readStream(response.body));
  } catch {
    // The browser does not tell scripts why a request failed.
    return { failure: { fetch: url } };
  }
}

/** @type {(text: string) => Source | Promise<Source>} */
function fromText(text) {
  if (text.length > MAX_FILE_BYTES) return { failure: "too-large" };
  if (text.length <= MAX_SYNC_TEXT_LENGTH) return { bytes: new TextEncoder().encode(text) };
  return transformInChunks(text, new TextEncoderStream()).then((bytes) =>
    bytes ? { bytes } : { failure: "too-large" },
  );
}

/**
 * @param {import("./bytes.js").Bytes | undefined} bytes This is `undefined` if the file was too large to read.
 * @returns {Promise<Source>}
 */
async function fromFileBytes(bytes) {
  if (!bytes || bytes.length > MAX_FILE_BYTES) return { failure: "too-large" };
  if (!isGzip(bytes) && !isZip(bytes)) return { bytes };
  await loadParts(["extras"]);
  return getPart("extras").unpackFile(bytes);
}
