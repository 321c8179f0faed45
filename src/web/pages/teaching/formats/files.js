// The texts in files that a teacher drops, also inside the zip in which a platform collects hand-ins.

/** @import { Label, Message } from "messages" */

import { unzipSync } from "fflate";
import { toText } from "../../../element/bytes.js";
import { MOST_MEBIBYTES } from "./packing.js";

/** @typedef {{ name: string, text: string } | { name: string, trouble: Label | Message }} Found */

/** @type {Message} */
const TOO_LARGE = { id: "file-too-large", mebibytes: MOST_MEBIBYTES };
/** Folders, and what macOS and a package add. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.DS_Store$|imsmanifest\.xml$)/;

/**
 * @param {File} file
 * @returns {Promise<Found[]>}
 */
export async function textsIn(file) {
  const { name } = file;
  if (file.size > MOST_MEBIBYTES << 20) return [{ name, trouble: TOO_LARGE }];
  try {
    if (!/\.zip$/i.test(name)) return [{ name, text: await toText(file) }];
    let size = 0;
    const entries = unzipSync(new Uint8Array(await file.arrayBuffer()), {
      filter: (entry) => !CLUTTER.test(entry.name) && (size += entry.originalSize) <= MOST_MEBIBYTES << 20,
    });
    if (size > MOST_MEBIBYTES << 20) return [{ name, trouble: TOO_LARGE }];
    const texts = Object.entries(entries).map(async ([name, bytes]) => ({ name, text: await toText(bytes.slice()) }));
    return texts.length ? await Promise.all(texts) : [{ name, text: "" }];
  } catch {
    return [{ name, trouble: "not-read" }];
  }
}
