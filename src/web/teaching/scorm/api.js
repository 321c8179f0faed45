// Finds and wraps SCORM 1.2's run-time API. On real platforms a call may throw, or return something other than text.

/** @typedef {"LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish"} Method */
/** @typedef {Record<Method, (...args: string[]) => unknown>} RawApi */
/** @typedef {NonNullable<ReturnType<typeof findScormApi>>} ScormApi */

/**
 * Searches a frame and its ancestors, and then the window that opened them and its ancestors.
 * @type {(frame: Window | null, searchesOpener: boolean) => RawApi | undefined}
 */
function findRawApi(frame, searchesOpener) {
  if (!frame) return undefined;
  try {
    const api = /** @type {{ API?: RawApi }} */ (frame).API;
    if (api?.LMSInitialize) return api;
  } catch {
    // A frame of another site cannot be read.
  }
  if (frame.parent !== frame) return findRawApi(frame.parent, searchesOpener);
  return searchesOpener ? findRawApi(frame.opener, false) : undefined;
}

/** Returns `undefined` if the page does not run on a learning platform. */
export function findScormApi() {
  const api = findRawApi(window, true);
  if (!api) return undefined;
  /** Returns `undefined` if the call throws. @type {(method: Method, ...args: string[]) => string | undefined} */
  const call = (method, ...args) => {
    try {
      return String(api[method](...args) ?? "");
    } catch {
      return undefined;
    }
  };
  return {
    initialize: () => call("LMSInitialize", "") === "true",
    /** Returns "" if the platform lacks the value, and `undefined` if the call fails. @param {string} name */
    get: (name) => call("LMSGetValue", name),
    /** @type {(name: string, value: string) => boolean} */
    set: (name, value) => call("LMSSetValue", name, value) === "true",
    commit: () => call("LMSCommit", "") === "true",
    finish: () => call("LMSFinish", "") === "true",
  };
}
