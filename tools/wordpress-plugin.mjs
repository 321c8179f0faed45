// Packs the WordPress plugin.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { zipTexts } from "../src/web/teaching/formats/package.js";
import { NAMES } from "../src/web/pages/link-attributes.js";
import { REWRITES, SYNTAX } from "../src/web/wordpress/syntax.js";
import { plainTexts } from "./embed-messages.mjs";

const SOURCE = "src/web/wordpress";
/** The script, and the pages to which its Share leads. */
const APP = ["game-of-life.js", "game-of-life.html", "embed.html", "page.js", "style.css", "icon.svg"];

/**
 * Writes a value as a literal of PHP, and a regular expression as the text that PHP's functions take.
 * @param {string | RegExp | (string | RegExp)[] | [RegExp, string][]} value
 * @returns {string}
 */
function inPhp(value) {
  if (Array.isArray(value)) return `[${value.map(inPhp).join(", ")}]`;
  const text = typeof value === "string" ? value : `/${value.source}/${value.flags.replace("g", "")}u`;
  return `'${text.replace(/[\\']/g, "\\$&")}'`;
}

/**
 * @param {string} dist
 * @param {string} block the editor's script
 * @param {Record<string, string>} messages by language
 */
export function wordpressPlugin(dist, block, messages) {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  /** @type {Record<string, string>} */
  const files = { "block.js": block, LICENSE: readFileSync("LICENSE", "utf8") };
  for (const name of readdirSync(SOURCE).filter((name) => name.endsWith(".php"))) {
    files[name] = readFileSync(join(SOURCE, name), "utf8").replace("* Version: 0", `* Version: ${version}`);
  }
  const code = Object.values(files).join();
  files["texts.json"] = JSON.stringify(
    plainTexts(messages, (id) => id.startsWith("entry-") || RegExp(`["']${id}["']`).test(code)),
  );
  for (const name of APP) files[`app/${name}`] = readFileSync(join(dist, name), "utf8");
  const build = createHash("sha256").update(Object.values(files).join()).digest("hex").slice(0, 12);
  // Posts load the script under this name. The other name stays for the snippets that Share has given out.
  const script = (files["app/game-of-life.min.js"] = files["app/game-of-life.js"]);
  // A third copy, inside the app's page, would take the zip towards PHP's default limit of 2 MB for uploads.
  const scriptTag = `<script src="game-of-life.min.js?ver=${build}">`;
  files["app/game-of-life.html"] = files["app/game-of-life.html"].replace(`<script>${script}`, scriptTag);
  files["app/embed.html"] = files["app/embed.html"].replace('<script src="game-of-life.js">', scriptTag);
  const constants = Object.entries({ ATTRIBUTES: NAMES, ...SYNTAX, ...REWRITES });
  files["built.php"] = `<?php
namespace GameOfLife;

// Browsers fetch the scripts anew when this changes.
const BUILD = '${build}';
${constants.map(([name, value]) => `const ${name} = ${inPhp(value)};`).join("\n")}
`;
  const entries = Object.entries(files).map(([name, text]) => [`game-of-life/${name}`, text]);
  return zipTexts(Object.fromEntries(entries));
}
