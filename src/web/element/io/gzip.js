// Unpacks gzip files, which may have several members. `DecompressionStream` refuses those.

import { Inflate } from "pako";
import { transformInChunks } from "./bytes.js";

/** In bytes. Less than the usual portion, since pako is slower than the browser. */
const PORTION = 1 << 10;
const GZIP_ONLY = { windowBits: 16 + 15 };

/**
 * Rejects if the file is damaged, and gives nothing if it grows too large.
 * @param {import("./bytes.js").Bytes} bytes
 */
export function gunzip(bytes) {
  let inflate = new Inflate(GZIP_ONLY);
  const stream = new TransformStream({
    transform(portion, controller) {
      // pako goes on to the next member by itself, but not from one portion to the next.
      if (inflate.ended) inflate = new Inflate(GZIP_ONLY);
      inflate.onData = (chunk) => controller.enqueue(chunk);
      if (!inflate.push(portion)) throw new Error(inflate.msg);
    },
    flush() {
      if (!inflate.ended) throw new Error("cut short");
    },
  });
  return transformInChunks(bytes, stream, { chunkSize: PORTION });
}
