// The private interface through which our own pages load parts: the element's, and their own messages.

import { createRetryNotice } from "../loading/notice.js";
import { LATER_PARTS, addParts, getPart, hasFailedPart } from "../loading/parts.js";
import { loadParts, loadScriptSource, partListeners, textsPart } from "../loading/parts.js";

export const loadingService = {
  ...{ LATER_PARTS, addParts, getPart, hasFailedPart },
  ...{ loadParts, loadScriptSource, partListeners, textsPart, createRetryNotice },
};
