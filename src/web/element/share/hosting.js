// Where the app's files lie on the web, as far as a widget can know or its user has said.

import { ownPage } from "../markup/host-page.js";

/** How long Share waits for the server to say whether it has the app. */
const PATIENCE_MS = 2000;

/** Only known while the script first runs, and not at all in a bundler's module. */
const scriptAddress = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

/** The whole script, for a page that must work alone. */
export const ownSource = () => `(${gameOfLife})("${archive}")`;

/** A caching plugin may serve a copy of the script from a folder of its own, often under another name. */
let isAppBesideScript = /\/game-of-life(\.min)?\.js([?#]|$)/.test(scriptAddress ?? "");

/** The app's address, if the page declares it. The WordPress plugin does. */
function declaredApp() {
  const link = /** @type {HTMLLinkElement | null} */ (document.querySelector('link[rel="game-of-life-app"]'));
  return link?.href.split("#")[0];
}

/** The page that a link opens: this one if it is ours, else the declared one, else the one beside the script. */
export function appAddress() {
  const page = location.href.split("#")[0];
  if (ownPage() === "embed") return new URL("index.html", page).href;
  if (ownPage() === "app") return page;
  const base = scriptAddress || (/^(https?|file):/.test(document.baseURI) ? document.baseURI : "file:///");
  return declaredApp() || new URL("game-of-life.html", base).href;
}

/** Asks the page's own server whether the app lies beside the script. Other servers' answers cannot be read. */
export async function lookForApp() {
  if (ownPage() || declaredApp() || !/^https?:/.test(scriptAddress ?? "")) return;
  if (new URL(appAddress()).origin !== window.origin) return;
  try {
    isAppBesideScript = (await fetch(appAddress(), { method: "HEAD", signal: AbortSignal.timeout(PATIENCE_MS) })).ok;
  } catch {
    // Without an answer, the script's name remains the only evidence.
  }
}

/** A file on a disk, a downloaded page, a bundler's module and a moved script have no app beside them on the web. */
export function needsAddress() {
  const isKnown = ownPage() === "app" || ownPage() === "embed" || declaredApp() || isAppBesideScript;
  return !isKnown || !/^https?:/.test(appAddress());
}

/**
 * Whoever has uploaded only the single file has no other page to frame, and no script.
 * @param {string} typed the user's answer, if an address is needed
 * @returns {{ app?: string, embed?: string, script?: string }}
 */
export function hostedFiles(typed) {
  if (!needsAddress()) {
    const app = appAddress();
    const script = declaredApp() ? new URL("game-of-life.js", app).href : scriptAddress;
    return script ? { app, embed: new URL("embed.html", app).href, script } : { app, embed: app };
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
