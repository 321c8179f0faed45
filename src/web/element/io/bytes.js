// Compression, base64 and text, all the browser's own.

import { MAX_FILE_BYTES } from "../../generated/constants.js";
import { yieldToBrowser } from "../wasm/scheduler.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * Reads a stream, but gives up as soon as it passes the limit.
 * @param {ReadableStream<Uint8Array>} stream
 * @param {number} [most] bytes
 * @returns {Promise<Bytes | undefined>} nothing if it is too large
 */
export async function collect(stream, most = MAX_FILE_BYTES) {
  const reader = stream.getReader();
  const chunks = [];
  let length = 0;
  for (let next; !(next = await reader.read()).done;) {
    length += next.value.length;
    if (length > most) return void reader.cancel().catch(() => {});
    chunks.push(next.value);
  }
  return joined(chunks);
}

/** @param {Uint8Array[]} chunks */
export function joined(chunks) {
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

/**
 * Takes bytes or text through a stream, and lets the page yieldToBrowser on the way.
 * @template {Bytes | string} Input
 * @param {Input} input
 * @param {ReadableWritablePair<Uint8Array, Input extends string ? string : BufferSource>} transform
 * @param {{ portion?: number, pause?: (share: number) => Promise<void> }} [options]
 *   A portion is small, since it is unpacked whole and may grow a thousandfold.
 */
export function convert(input, transform, { portion = 1 << 14, pause = yieldToBrowser } = {}) {
  let offset = 0;
  const source = new ReadableStream({
    async pull(controller) {
      if (offset >= input.length) return controller.close();
      await pause(offset / input.length);
      controller.enqueue(input.slice(offset, (offset += portion)));
    },
  });
  return collect(source.pipeThrough(transform));
}

/**
 * In portions, since a Blob copies its bytes at once.
 * @param {Bytes} bytes
 */
export async function toBlob(bytes) {
  const PORTION = 1 << 22;
  const parts = [];
  for (let start = 0; start < bytes.length; start += PORTION) {
    await yieldToBrowser();
    parts.push(new Blob([bytes.subarray(start, start + PORTION)]));
  }
  return new Blob(parts);
}

/**
 * UTF-8, or UTF-16 if a byte order mark says so.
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

/** @param {string} text in the usual alphabet */
export function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * In the alphabet for URLs, without padding.
 * @param {Uint8Array} bytes
 */
export function toBase64(bytes) {
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(binary).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
