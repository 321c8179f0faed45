// SCORM 1.2's run-time API, as platforms really offer it: a call may throw, or answer with something other than text.

/** @typedef {"LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish"} Call */
/** @typedef {Record<Call, (...values: string[]) => unknown>} RawApi */
/** @typedef {NonNullable<ReturnType<typeof findApi>>} Api */

/**
 * In this frame, those around it, or those around the window that opened it.
 * @param {Window | null} frame
 * @returns {RawApi | undefined}
 */
function findRawApi(frame, mayAskTheOpener = true) {
  if (!frame) return undefined;
  try {
    const api = /** @type {{ API?: RawApi }} */ (frame).API;
    if (api?.LMSInitialize) return api;
  } catch {
    // A frame of another site cannot be read.
  }
  if (frame.parent !== frame) return findRawApi(frame.parent, mayAskTheOpener);
  return mayAskTheOpener ? findRawApi(frame.opener, false) : undefined;
}

/** Nothing without a platform. */
export function findApi() {
  const api = findRawApi(window);
  if (!api) return undefined;
  /** Nothing if it throws. @type {(name: Call, ...values: string[]) => string | undefined} */
  const call = (name, ...values) => {
    try {
      return String(api[name](...values) ?? "");
    } catch {
      return undefined;
    }
  };
  return {
    initialize: () => call("LMSInitialize", "") === "true",
    /** Empty if the platform lacks the value, and nothing if it refuses. @param {string} name */
    get: (name) => call("LMSGetValue", name),
    /** @type {(name: string, value: string) => boolean} */
    set: (name, value) => call("LMSSetValue", name, value) === "true",
    commit: () => call("LMSCommit", "") === "true",
    finish: () => call("LMSFinish", "") === "true",
  };
}
