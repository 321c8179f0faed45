// The entry point of the part that the first picture does not need: the panel, files, Share and the workers.

export { EXTRA_STYLES } from "extra-styles";
export { renderStates } from "../ui/board/states.js";
export { renderFallbackDialog } from "../ui/dialogs/fallback.js";
export { renderShareDialog } from "../ui/dialogs/share.js";
export { renderChooseFile } from "../ui/panel/files.js";
export { renderPanel } from "../ui/panel/panel.js";
export { createFileActions } from "./file-actions.js";
export { exportFile, toTextUnlessPicture } from "./io/export.js";
export { readFiles, unpackFile } from "./io/files.js";
export { addRule } from "./io/rule-files.js";
export { createShareUrl } from "./share/share.js";
export { runBatch } from "./workers/batches.js";
