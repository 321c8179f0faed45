// Where the script came from, and so where its parts are.

/** The browser tells this only while the script first runs, and never in a bundler's module. */
export const scriptTag = /** @type {HTMLScriptElement | null} */ (
  document.currentScript ?? document.querySelector('script[src*="game-of-life.lazy."]')
);

/** A caching plugin may serve a copy of the script from a folder of its own, often under another name. */
export const hasOriginalName = /\/game-of-life(\.lazy)?(\.min)?\.js([?#]|$)/.test(scriptTag?.src ?? "");

/** A page can declare the app's address in a `<link>`, as the WordPress plugin does. */
export function declaredAppAddress() {
  const link = /** @type {HTMLLinkElement | null} */ (document.querySelector('link[rel="game-of-life-app"]'));
  return link?.href.split("#")[0];
}

/** Returns the places where a part may be, the likeliest first. @param {string} file */
export function partAddresses(file) {
  if (bundledAddresses) return [bundledAddresses[file].href];
  const [own, declared] = [scriptTag?.src || document.baseURI, declaredAppAddress()];
  const bases = hasOriginalName ? [own, declared] : [declared, own];
  return [...new Set(bases.flatMap((base) => (base ? new URL(`parts/${file}`, base).href : [])))];
}

/** After an upgrade, the browser's copy of the script names parts that are gone. A reload alone would keep that copy. */
export function refreshCachedScript() {
  if (!scriptTag?.src.startsWith("http")) return;
  fetch(scriptTag.src, { cache: "reload", mode: "no-cors", credentials: "include" }).catch(() => {});
}
