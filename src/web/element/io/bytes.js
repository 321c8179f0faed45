// Helpers for bytes: streams with a size limit, text and base64.

import { MAX_FILE_BYTES } from "../../generated/constants.js";
import { yieldToBrowser } from "../wasm/scheduler.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const BLOB_CHUNK_BYTES = 1 << 22;
/** A function call takes only a limited number of arguments. */
const MAX_ARGUMENTS = 8192;

/** @param {Uint8Array} bytes */
export const isGzip = (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** @param {Uint8Array} bytes */
export const isZip = (bytes) => String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";

/**
 * Reads a whole stream. Returns `undefined` as soon as it has given more than `maxBytes`.
 * @param {ReadableStream<Uint8Array>} stream
 * @returns {Promise<Bytes | undefined>}
 */
export async function readStream(stream, maxBytes = MAX_FILE_BYTES) {
  const reader = stream.getReader();
  const chunks = [];
  let length = 0;
  while (length <= maxBytes) {
    const { done, value } = await reader.read();
    if (done) return concatBytes(chunks);
    length += value.length;
    chunks.push(value);
  }
  reader.cancel().catch(() => {});
}

/** @param {Uint8Array[]} chunks */
export function concatBytes(chunks) {
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/**
 * Pipes bytes or text through `transform`, and awaits `pause` before each chunk. Chunks are small, because
 * decompression can make one a thousand times larger. Returns `undefined` if the result exceeds `MAX_FILE_BYTES`.
 * @template {Bytes | string} Input
 * @param {Input} input
 * @param {ReadableWritablePair<Uint8Array, Input extends string ? string : BufferSource>} transform
 * @param {{ chunkSize?: number, pause?: (fraction: number) => Promise<void> }} [options]
 */
export function transformInChunks(input, transform, { chunkSize = 1 << 14, pause = yieldToBrowser } = {}) {
  let offset = 0;
  const source = new ReadableStream({
    async pull(controller) {
      if (offset >= input.length) return controller.close();
      await pause(offset / input.length);
      const chunk = input.slice(offset, offset + chunkSize);
      offset += chunkSize;
      controller.enqueue(chunk);
    },
  });
  return readStream(source.pipeThrough(transform));
}

/**
 * Builds the Blob in chunks, because its constructor blocks the page while it copies.
 * @param {Bytes} bytes
 */
export async function toBlob(bytes) {
  const parts = [];
  for (let start = 0; start < bytes.length; start += BLOB_CHUNK_BYTES) {
    await yieldToBrowser();
    parts.push(new Blob([bytes.subarray(start, start + BLOB_CHUNK_BYTES)]));
  }
  return new Blob(parts);
}

/**
 * Decodes UTF-8 in chunks, because `Blob.text()` blocks the page while it decodes.
 * @param {Blob} blob
 */
export async function blobToText(blob) {
  const decoder = new TextDecoder();
  let text = "";
  for (let start = 0; start < blob.size; start += BLOB_CHUNK_BYTES) {
    text += decoder.decode(await blob.slice(start, start + BLOB_CHUNK_BYTES).arrayBuffer(), { stream: true });
  }
  return text;
}

/**
 * Decodes UTF-8, or UTF-16 if a byte order mark says so. `TextDecoder` and `Blob.text()` do not look for that mark.
 * @param {Bytes | Blob} bytes
 * @returns {Promise<string>}
 */
export function toText(bytes) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(/** @type {string} */ (reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(new Blob([bytes]));
  });
}

/**
 * Decodes standard base64, with `+` and `/`.
 * @param {string} text
 */
export function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * Unpacks what the build has put into a script as gzip and base64. It is never too large.
 * @param {string} archive
 * @param {{ pause?: () => Promise<void> }} [options]
 */
export const unpackEmbedded = (archive, options) =>
  /** @type {Promise<Bytes>} */ (transformInChunks(fromBase64(archive), new DecompressionStream("gzip"), options));

/**
 * Encodes as base64url, with `-` and `_`, and without padding.
 * @param {Uint8Array} bytes
 */
export function toBase64Url(bytes) {
  let binary = "";
  for (let start = 0; start < bytes.length; start += MAX_ARGUMENTS) {
    binary += String.fromCharCode(...bytes.subarray(start, start + MAX_ARGUMENTS));
  }
  return btoa(binary).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
