// Saves a file for the user. Where downloads may be blocked, it also shows the content to save by hand.

import { isFramed } from "../markup/host-page.js";
import { download } from "./download.js";
import { isPicture, toTextUnlessPicture } from "./export.js";

/** A sandbox drops downloads silently, and a frame cannot tell whether it is in one. */
const mayBeSandboxed = () => isFramed() || (origin === "null" && location.protocol !== "file:");

/** @type {(shadow: import("../shadow.js").Shadow, content: string | Blob, fileName: string) => Promise<void>} */
export async function saveFile(shadow, content, fileName) {
  const file = isPicture(content) ? content : new Blob([content], { type: "application/octet-stream" });
  const url = download(/** @type {Blob} */ (file), fileName);
  if (!mayBeSandboxed()) return;
  if (isPicture(content)) shadow.openFallbackDialog({ why: "save-picture", picture: url, fileName });
  else shadow.openFallbackDialog({ why: "save-by-hand", text: String(await toTextUnlessPicture(content)), fileName });
}
