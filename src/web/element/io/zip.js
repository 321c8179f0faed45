// Unpacks a zip archive, such as one with a pattern and its rules.

/** @import { Bytes } from "./bytes.js" */

import { Unzip, UnzipInflate } from "fflate";
import { MAX_ARCHIVED_FILES } from "../../generated/constants.js";
import { transformInChunks } from "./bytes.js";

/** @typedef {{ path: string, length: number }} ArchivedFile */

/**
 * Returns the files' bytes in a row, or none if they grow too large. Rejects if the archive is damaged.
 * The sizes that an archive states may be wrong, so the limits are applied to what really comes out.
 * @type {(archive: Bytes) => Promise<{ files: ArchivedFile[], bytes?: Bytes }>}
 */
export async function unzip(archive) {
  /** @type {ArchivedFile[]} */
  const files = [];
  const reader = new Unzip();
  reader.register(UnzipInflate);
  const stream = new TransformStream({
    start(controller) {
      reader.onfile = (entry) => {
        const file = { path: entry.name, length: 0 };
        if (files.push(file) > MAX_ARCHIVED_FILES) return controller.terminate();
        entry.ondata = (error, chunk) => {
          if (error) throw error;
          file.length += chunk.length;
          controller.enqueue(chunk);
        };
        entry.start();
      };
    },
    transform: (portion) => reader.push(portion),
    flush: () => reader.push(new Uint8Array(), true),
  });
  return { files, bytes: await transformInChunks(archive, stream, { chunkSize: 1 << 12 }) };
}
