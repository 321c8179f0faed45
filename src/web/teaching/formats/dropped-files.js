// The texts in files that are dropped: plain files, word processors' files, and the zip in which a platform
// collects hand-ins.

/** @import { Label, Message } from "messages" */
/** @import { Bytes } from "../../element/io/bytes.js" */

import { unzipSync } from "fflate";
import { toText } from "../../element/io/bytes.js";
import { MOST_MEBIBYTES } from "./packing.js";
import { isSheetFile } from "./sheet.js";
import { UserError } from "./user-error.js";

/**
 * `name` is the path, if the file comes from a zip.
 * @typedef {{ name: string, isZipped?: boolean } & ({ text: string } | { trouble: Label | Message })} Found
 */

/** @type {Message} */
const TOO_LARGE = { id: "file-too-large", mebibytes: MOST_MEBIBYTES };
/** Folders, and what macOS and Windows add. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/;
/** A zip with one of these entries is a single document: .docx, .odt or a SCORM package. Its text is in the other. */
const DOCUMENTS = {
  "word/document.xml": "word/document.xml",
  mimetype: "content.xml",
  "imsmanifest.xml": "index.html",
};
/** A pupil may hand in a zip, which the platform puts into its own. */
const MOST_NESTED_ZIPS = 3;

/** @param {Bytes} bytes */
const isZip = (bytes) => String(bytes.subarray(0, 4)) === "80,75,3,4";

/** @param {Bytes} bytes */
function isUtf8(bytes) {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Reads one dropped file, with one limit for all that is packed into it. */
class Unpacker {
  #bytesLeft = MOST_MEBIBYTES << 20;

  /**
   * @param {Bytes} bytes
   * @param {(path: string) => boolean} isWanted
   */
  #unzip(bytes, isWanted) {
    const entries = unzipSync(bytes, {
      filter: ({ name, originalSize }) => isWanted(name) && (this.#bytesLeft -= originalSize) >= 0,
    });
    if (this.#bytesLeft < 0) throw new UserError(TOO_LARGE);
    return Object.entries(/** @type {Record<string, Bytes>} */ (entries));
  }

  /**
   * @param {string} name
   * @param {Bytes} bytes
   * @param {number} depth in zips
   * @returns {Promise<Found[]>}
   */
  async read(name, bytes, depth) {
    const isZipped = depth > 0;
    try {
      if (isZip(bytes) && depth < MOST_NESTED_ZIPS) return await this.#readZip(name, bytes, depth);
      const text = await toText(bytes);
      // A hand-in's code is ASCII, and so survives any encoding. A sheet's words do not.
      if (isSheetFile(text) && text.includes("\ufffd") && !isUtf8(bytes)) throw new UserError("sheet-not-utf8");
      return [{ name, isZipped, text }];
    } catch (error) {
      if (error instanceof UserError) return [{ name, isZipped, trouble: error.said }];
      return [{ name, isZipped, trouble: "not-read" }];
    }
  }

  /** @type {(name: string, bytes: Bytes, depth: number) => Promise<Found[]>} */
  async #readZip(name, bytes, depth) {
    /** @type {string[]} */
    const paths = [];
    this.#unzip(bytes, (path) => (paths.push(path), false));
    const [, textPath] = Object.entries(DOCUMENTS).find(([sign]) => paths.includes(sign)) ?? [];
    const entries = this.#unzip(bytes, (path) => (textPath ? path === textPath : !CLUTTER.test(path)));
    if (textPath || !entries.length) {
      return [{ name, isZipped: depth > 0, text: await toText(entries[0]?.[1] ?? new Blob()) }];
    }
    const found = [];
    for (const [path, content] of entries) {
      found.push(...(await this.read(depth ? `${name}/${path}` : path.replaceAll("\\", "/"), content, depth + 1)));
    }
    return found;
  }
}

/**
 * @param {File} file
 * @returns {Promise<Found[]>} at least one
 */
export async function textsIn(file) {
  const { name } = file;
  if (file.size > MOST_MEBIBYTES << 20) return [{ name, trouble: TOO_LARGE }];
  const buffer = await file.arrayBuffer().catch(() => undefined);
  return buffer ? new Unpacker().read(name, new Uint8Array(buffer), 0) : [{ name, trouble: "not-read" }];
}
