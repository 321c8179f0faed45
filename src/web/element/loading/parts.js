// Finds the script's parts, and fetches those that are not in the page yet. game-of-life.js brings them all along.
//
// A part that fails to arrive is reported to the listeners, and its promise stays open until a retry succeeds. So no
// caller has an error to handle, and whatever waited for the part goes on afterwards.

import { partAddresses, refreshCachedScript, scriptTag } from "./addresses.js";
import { formatPart, getRegistry } from "./part-file.js";

/**
 * @typedef {object} PartValues Any other part holds messages of one language.
 * @property {typeof import("../widget-part.js")} widget
 * @property {typeof import("../extras-part.js")} extras
 * @property {string} module The smallest WebAssembly module, gzipped and in base64.
 * @property {import("../wasm/patch.js").PackedPatch} common The functions that most visits need next.
 * @property {import("../wasm/patch.js").PackedPatch} rest All other functions.
 */
/** @template {string} Name @typedef {Name extends keyof PartValues ? PartValues[Name] : string} PartValue */

/**
 * @typedef {object} Download
 * @property {Promise<void>} arrived
 * @property {() => void} resolve
 * @property {number} attempts
 * @property {boolean} isRunning
 * @property {boolean} isNeeded Something waits for the part, so a failure must be shown.
 */

/** The first picture needs these and a language. */
export const FIRST_PARTS = ["widget", "module"];
export const LATER_PARTS = ["common", "rest", "extras"];

/** The line counts as idle once the page and all parts have been loaded for this long. */
const IDLE_MS = 1000;

/** These are called when a part has arrived or failed, and when a retry begins. @type {Set<() => void>} */
export const partListeners = new Set();
/** The file of each part, by the part's name. */
const files = { ...partFiles };
/** @type {Map<string, unknown>} */
const values = new Map();
/** @type {Map<string, Download>} */
const downloads = new Map();
let lastArrival = 0;

const notify = () => [...partListeners].forEach((listener) => listener());

/** Our own pages have parts of their own. @param {Record<string, string>} moreFiles */
export const addParts = (moreFiles) => void Object.assign(files, moreFiles);

/** @param {string[]} names */
export const hasParts = (names) => names.every((name) => getRegistry()[files[name]]);

/** Returns the name of the part with a language's messages. @type {(language: string, set?: string) => string} */
export const textsPart = (language, set = "texts") => `${set}-${language}`;

/** @param {string} language */
export const allTextsParts = (language) => [textsPart(language), textsPart(language, "late")];

/** Returns the parts with the late messages of each language that has arrived. They go with the part `common`. */
export const listLateTexts = () =>
  Object.keys(files).flatMap((name) => (/^texts-/.test(name) && hasParts([name]) ? name.replace("texts", "late") : []));

/** @param {string[]} [names] all parts, if it is left out */
export const hasFailedPart = (names) =>
  [...downloads].some(([name, { isNeeded, isRunning }]) => isNeeded && !isRunning && (names?.includes(name) ?? true));

/**
 * Returns a part that has arrived.
 * @template {string} Name
 * @param {Name} name
 */
export function getPart(name) {
  if (!values.has(name)) values.set(name, /** @type {PartFunction} */ (getRegistry()[files[name]])(link));
  return /** @type {PartValue<Name>} */ (values.get(name));
}

/**
 * Trusted Types forbid a script tag, and `import()` cannot reach `file://` or a server without CORS.
 * @param {URL} url
 */
async function runScript(url) {
  if (/^https?:/.test(url.origin) && url.origin === window.origin) return import(/* @vite-ignore */ url.href);
  const tag = Object.assign(document.createElement("script"), { src: url, nonce: scriptTag?.nonce ?? "" });
  await new Promise((onload, onerror) => document.head.append(Object.assign(tag, { onload, onerror })));
}

/** @type {(name: string, download: Download) => Promise<void>} */
async function fetchPart(name, download) {
  download.isRunning = true;
  // The browser remembers that an address has failed, or has given a filter's page in place of the script.
  const query = download.attempts++ ? `?attempt=${Date.now()}` : "";
  for (const address of partAddresses(files[name])) {
    if (!hasParts([name])) await runScript(new URL(query, address)).catch(() => {});
  }
  download.isRunning = false;
  lastArrival = performance.now();
  if (hasParts([name])) {
    downloads.delete(name);
    download.resolve();
  } else {
    refreshCachedScript();
  }
  notify();
}

/** @type {(name: string, isNeeded: boolean) => Promise<void> | undefined} */
function request(name, isNeeded) {
  if (hasParts([name])) return;
  let download = downloads.get(name);
  if (!download) {
    let resolve = () => {};
    /** @type {Promise<void>} */
    const arrived = new Promise((done) => (resolve = done));
    downloads.set(name, (download = { arrived, resolve, attempts: 0, isRunning: false, isNeeded: false }));
  }
  // Once a failure is shown, only a retry asks again.
  const shouldFetch = !download.isRunning && (isNeeded ? !download.isNeeded : !download.attempts);
  download.isNeeded ||= isNeeded;
  if (shouldFetch) void fetchPart(name, download);
  return download.arrived;
}

/** @param {string[]} names */
export const loadParts = (names) => Promise.all(names.map((name) => request(name, true)));

/** Loads parts once the line is idle. Nobody is told of a failure. @param {string[]} names */
export async function prefetchParts(names) {
  const isBusy = () =>
    document.readyState !== "complete" ||
    performance.now() < lastArrival + IDLE_MS ||
    [...downloads].some(([name, { isRunning }]) => isRunning && !names.includes(name));
  do await new Promise((resolve) => setTimeout(resolve, IDLE_MS / 4));
  while (isBusy() && !hasParts(names));
  await Promise.all(names.map((name) => request(name, false)));
}

export function retryParts() {
  for (const [name, download] of downloads) if (!download.isRunning) void fetchPart(name, download);
  notify();
}

/**
 * Returns a script that works without other files, as game-of-life.js does.
 * @param {string[]} [moreNames] the parts that it should hold beside the element's own
 */
export async function loadScriptSource(moreNames = []) {
  const names = [...Object.keys(partFiles), ...moreNames];
  await loadParts(names);
  const parts = names.map((name) => formatPart(files[name], String(getRegistry()[files[name]])));
  return `${parts.join("")}(${gameOfLife})(${JSON.stringify(partFiles)})`;
}

addEventListener("online", retryParts);
