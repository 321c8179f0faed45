// Unpacks files for the core: a gzip file, a zip archive, or several files that a user has chosen at once.

/** @import { Bytes } from "./bytes.js" */
/** @import { Source } from "./sources.js" */

import { MAX_ARCHIVED_FILES, MAX_FILE_BYTES } from "../../generated/constants.js";
import { concatBytes, isGzip } from "./bytes.js";
import { gunzip } from "./gzip.js";
import { readSource } from "./sources.js";
import { unzip } from "./zip.js";

/** @typedef {{ path: string, read: () => Source | Promise<Source> }} NamedSource */

/** @type {(bytes: Bytes) => Promise<Source>} */
function fromGzip(bytes) {
  return gunzip(bytes).then(
    (bytes) => (bytes ? { bytes } : { failure: "too-large" }),
    () => ({ failure: "gzip" }),
  );
}

/** @type {(archive: Bytes) => Promise<Source>} */
async function fromZip(archive) {
  const unpacked = await unzip(archive).catch(() => {});
  if (!unpacked) return { failure: "zip" };
  const { files, bytes } = unpacked;
  if (!bytes) return { failure: "too-large" };
  let end = 0;
  return join(
    files.map(({ path, length }) => {
      const content = bytes.subarray(end, (end += length));
      return { path, read: () => (isGzip(content) ? fromGzip(content) : { bytes: content }) };
    }),
  );
}

/** Takes a gzip file or a zip archive. @param {Bytes} bytes */
export const unpackFile = (bytes) => (isGzip(bytes) ? fromGzip(bytes) : fromZip(bytes));

/** @param {File[]} files */
export const readFiles = (files) => join(files.map((file) => ({ path: file.name, read: () => readSource(file) })));

/**
 * Reads one source after the other, so that it can stop at the limit.
 * @type {(sources: NamedSource[]) => Promise<Source>}
 */
async function join(sources) {
  if (sources.length > MAX_ARCHIVED_FILES) return { failure: "too-many-files" };
  /** @type {[string, number][]} */
  const files = [];
  const contents = [];
  let length = 0;
  for (const { path, read } of sources) {
    const source = await read();
    if (!source.bytes) return source;
    length += source.bytes.length;
    if (length > MAX_FILE_BYTES) return { failure: "too-large" };
    files.push(...(source.files ?? [[path, source.bytes.length]]));
    contents.push(source.bytes);
  }
  return { files, bytes: concatBytes(contents) };
}
