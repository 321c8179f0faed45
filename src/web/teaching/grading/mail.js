// Hand-ins in a saved mail, whose text and attachments are encoded.

/** @import { Found } from "../formats/dropped-files.js" */

import PostalMime from "postal-mime";
import { textsIn } from "../formats/dropped-files.js";

/**
 * Gives a mail as one text, with those of its attachments, and any other file as it is.
 * @param {Found} found
 * @returns {Promise<Found>}
 */
export async function decodeMail(found) {
  if (!("text" in found) || !/\.eml$/i.test(found.name)) return found;
  try {
    const { text, html, attachments } = await PostalMime.parse(found.text);
    const files = attachments.map(
      ({ content, filename }) => new File([/** @type {BlobPart} */ (content)], filename ?? ""),
    );
    const attached = (await Promise.all(files.map(textsIn))).flat().map((file) => ("text" in file ? file.text : ""));
    return { ...found, text: [text, html, ...attached].join("\n") };
  } catch {
    return { name: found.name, isZipped: found.isZipped, trouble: "not-read" };
  }
}
