// Builds the element as a small script and its parts. game-of-life.js is those parts, followed by that script.

import esbuild from "esbuild";
import { createHash } from "node:crypto";
import { createLinker } from "../src/web/element/loading/link.js";
import { formatPart } from "../src/web/element/loading/part-file.js";
import { bundleChunks } from "./bundler.mjs";

/** @typedef {{ name: string, file: string, source: string }} Part */

/** A chunk goes to the first of these that needs it, since each one is loaded only after those before it. */
const ENTRIES = ["index.js", "widget-part.js", "extras-part.js"].map((file) => `src/web/element/${file}`);

/** @param {string} text */
export const shortHash = (text) => createHash("sha256").update(text).digest("hex").slice(0, 12);

/** @type {(name: string, create: string) => Part} */
export function createPart(name, create) {
  const file = `${name}.${shortHash(create)}.js`;
  return { name, file, source: formatPart(file, create) };
}

/** @param {Record<string, unknown>} values by the names of their parts */
export const createDataParts = (values) =>
  Object.entries(values).map(([name, value]) => createPart(name, `function(){return ${JSON.stringify(value)}}`));

/** Returns the file of each part, by the part's name. @param {Part[]} parts */
export const listFiles = (parts) => Object.fromEntries(parts.map(({ name, file }) => [name, file]));

/** @param {Part[]} parts */
export const joinParts = (parts) => parts.map(({ source }) => source).join("");

/** Returns, for each of `ENTRIES`, an expression that runs it and gives its exports. */
async function bundleEntries() {
  const chunks = await bundleChunks(ENTRIES);
  const unplaced = new Map(chunks.map((chunk) => [chunk.name, chunk]));
  /** @type {(name: string) => string[]} */
  function take(name) {
    const chunk = unplaced.get(name);
    if (!chunk || !unplaced.delete(name)) return [];
    return [`"${name}"(module,require){${chunk.code}}`, ...chunk.imports.flatMap(take)];
  }
  return ENTRIES.map((entry) => {
    const name = chunks.find((chunk) => chunk.entry === entry)?.name ?? entry;
    return `link({${take(name)}},"${name}")`;
  });
}

/**
 * @param {Part[]} dataParts the WebAssembly and the languages
 * @param {Record<"script" | "widget" | "extras", string>} licences are comments
 */
export async function createElementScripts(dataParts, licences) {
  const [index, widget, extras] = await bundleEntries();
  const parts = [
    createPart("widget", `function(link){${licences.widget}"use strict";return ${widget}}`),
    createPart("extras", `function(link){${licences.extras}"use strict";return ${extras}}`),
    ...dataParts,
  ];
  // A page may include the script twice, and a server-side render may import it without a DOM.
  const guard = 'if(!globalThis.customElements||customElements.get("game-of-life"))return;';
  const linker = esbuild.transformSync(`const link=(${createLinker})()`, { minify: true }).code.trim();
  const body = `${licences.script}"use strict";${guard}${linker}${index}`;
  const call = `(function gameOfLife(partFiles,bundledAddresses){${body}})(${JSON.stringify(listFiles(parts))}`;
  // A bundler copies each file that is named in this way.
  const addresses = parts.map(({ file }) => `"${file}":new URL("./parts/${file}",import.meta.url)`);
  return {
    parts,
    whole: `${joinParts(parts)}${call});\n`,
    lazy: `${call});\n`,
    lazyModule: `${call},{${addresses}});\n`,
  };
}
