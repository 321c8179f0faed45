// Unpacks users' gzip files. Such a file may be several gzip streams ("members") in a row, which the browser's
// `DecompressionStream` rejects. fflate reads them, but leaves it to us to compare each member's checksum.

import { Gunzip, ZipPassThrough } from "fflate";
import { convert } from "./bytes.js";

/** Chunks are smaller than usual, because fflate is slower than the browser. */
const CHUNK_BYTES = 1 << 10;
/** An empty member ends with this many zero bytes, and no member ends with more. */
const MAX_OWN_ZEROS = 9;
/** After a member, fflate takes any more bytes than these for the header of another. */
const MAX_IGNORED_BYTES = 3;

/** @param {Uint8Array} bytes */
export const isGzip = (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** fflate offers its CRC-32 only through this class, which sets `crc` at the final `push`. */
const createChecksum = () => Object.assign(new ZipPassThrough(""), { ondata() {} });

/**
 * Rejects if the file is damaged. Returns `undefined` as soon as the content exceeds `MAX_FILE_BYTES`.
 * @param {import("./bytes.js").Bytes} file
 */
export function gunzip(file) {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  let checksum = createChecksum();
  /** A member ends with the CRC-32 and the size of its content. @type {(minEnd: number, maxEnd: number) => void} */
  const verifyMember = (minEnd, maxEnd) => {
    checksum.push(new Uint8Array(), true);
    for (let end = minEnd; end <= maxEnd; end++) {
      if (view.getInt32(end - 8, true) === checksum.crc && view.getUint32(end - 4, true) === checksum.size) return;
    }
    throw new Error("The gzip file is damaged.");
  };

  // Some tools pad a file with zeros, so the last member may end anywhere among the first few trailing zeros.
  let firstZero = file.length;
  while (file[firstZero - 1] === 0) firstZero--;

  const inflater = new Gunzip();
  inflater.onmember = (start) => {
    verifyMember(start, start);
    checksum = createChecksum();
  };
  const stream = new TransformStream({
    start(controller) {
      inflater.ondata = (content) => {
        checksum.push(content);
        controller.enqueue(content);
      };
    },
    transform: (chunk) => inflater.push(chunk),
    flush() {
      inflater.push(new Uint8Array(), true);
      verifyMember(firstZero, Math.min(firstZero + MAX_OWN_ZEROS, file.length));
    },
  });
  return convert(file.subarray(0, firstZero + MAX_IGNORED_BYTES), stream, { chunkSize: CHUNK_BYTES });
}
