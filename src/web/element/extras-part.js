// The entry point of the part that the first picture does not need: the panel, files, Share and the workers.

export { renderFallbackDialog } from "../ui/dialogs/fallback.js";
export { renderShareDialog } from "../ui/dialogs/share.js";
export { renderPanel } from "../ui/panel/panel.js";
export { createFileActions } from "./file-actions.js";
export { exportFile, toTextUnlessPicture } from "./io/export.js";
export { gunzip } from "./io/gzip.js";
export { createShareUrl } from "./share/share.js";
export { runBatch } from "./workers/batches.js";
