// Has the core write the board or the selection as text.

/** @import { TextExport } from "../../generated/bridge.js" */
/** @import { Session } from "../wasm/session.js" */

import { removeDirectionMarks } from "../../locales/direction.js";
import { describePattern } from "../../ui/board/caption.js";

/**
 * The core knows no language, so this supplies the caption of a library entry or a random start.
 * @param {Session} session
 */
export function generatedCaption(session, { withDescription = false } = {}) {
  const { caption } = session.query("state", null);
  if (!caption.entry && !caption.seed) return {};
  const { name, about } = describePattern(caption, session.translator);
  return { name: name && removeDirectionMarks(name), about: withDescription ? about : undefined };
}

/**
 * Returns the board or the selection as a pattern file in UTF-8.
 * @param {Session} session
 * @param {TextExport} what
 */
export function writePattern(session, what) {
  return session.requestFile({ write: [what, generatedCaption(session)] });
}
