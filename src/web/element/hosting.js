// Where the app's files lie on the web, as far as a widget can know or its user has said.

import { ownPage } from "./page.js";

/** Only known while the script first runs, and not at all in a bundler's module. */
const scriptAddress = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

/** The whole script, for a page that must work alone. */
export const ownSource = () => `(${gameOfLife})("${archive}")`;

/** The page that a link opens: this one if it is ours, else the single-file app beside the script. */
export function appAddress() {
  const page = location.href.split("#")[0];
  if (ownPage() === "embed") return new URL("index.html", page).href;
  if (ownPage() === "app") return page;
  return new URL(
    "game-of-life.html",
    scriptAddress || (/^(https?|file):/.test(document.baseURI) ? document.baseURI : "file:///"),
  ).href;
}

/** A file on a disk, a downloaded page and a bundler's module have no app beside them on the web. */
export function needsAddress() {
  return !/^https?:/.test(appAddress()) || !(scriptAddress || ownPage() === "app");
}

/**
 * Whoever has uploaded only the single file has no other page to frame, and no script.
 * @param {string} typed the user's answer, if an address is needed
 * @returns {{ app?: string, embed?: string, script?: string }}
 */
export function hostedFiles(typed) {
  if (!needsAddress()) {
    const app = appAddress();
    return scriptAddress ? { app, embed: new URL("embed.html", app).href, script: scriptAddress } : { app, embed: app };
  }
  let url;
  try {
    url = new URL(typed.trim().split("#")[0]);
  } catch {
    // Not typed yet.
  }
  if (!url || !/^https?:$/.test(url.protocol)) return { script: "game-of-life.js" };
  if (/\.html?$/i.test(url.pathname) && !/\/(index|embed|lesson|tasks|marks|course)\.html$/.test(url.pathname)) {
    return { app: url.href, embed: url.href };
  }
  const folder = new URL(/(\.html|\.js|\/)$/i.test(url.pathname) ? "." : `${url.pathname}/`, url).href;
  return { app: `${folder}index.html`, embed: `${folder}embed.html`, script: `${folder}game-of-life.js` };
}
