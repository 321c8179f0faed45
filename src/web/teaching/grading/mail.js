// Decodes a saved mail, whose text and attachments may hold hand-ins in quoted-printable or base64.

/** @import { DroppedFile } from "../formats/dropped-files.js" */

import PostalMime from "postal-mime";
import { extractTexts } from "../formats/dropped-files.js";

/**
 * Returns a mail as one text that includes its attachments. Any other file is returned as it is.
 * @type {(file: DroppedFile) => Promise<DroppedFile>}
 */
export async function decodeMail(file) {
  if (!("text" in file) || !/\.eml$/i.test(file.name)) return file;
  try {
    const { text, html, attachments } = await PostalMime.parse(file.text);
    const files = attachments.map(
      ({ content, filename }) => new File([/** @type {BlobPart} */ (content)], filename ?? ""),
    );
    const attached = (await Promise.all(files.map(extractTexts))).flat();
    return { ...file, text: [text, html, ...attached.map((part) => ("text" in part ? part.text : ""))].join("\n") };
  } catch {
    return { name: file.name, isZipped: file.isZipped, error: "not-read" };
  }
}
