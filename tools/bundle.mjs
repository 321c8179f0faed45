// Trunk's post-build hook: turns its wasm and bindings into the files of dist/.

import esbuild from "esbuild";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { manifest } from "./manifest.mjs";
import { optimise } from "./optimise-wasm.mjs";

const stage = process.env.TRUNK_STAGING_DIR ?? "dist";
/** Old enough to reach the message that asks for a newer browser. */
const BROWSERS = ["safari15", "chrome84", "firefox90"];

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/**
 * @param {string} name
 * @param {string} content
 */
const write = (name, content) => writeFileSync(join(stage, name), content);

/** Takes what Trunk made out of the staging folder. */
function takeTrunkOutput() {
  const names = readdirSync(stage).filter((name) => name !== "index.html");
  const [wasm, bindings, types] = [/\.wasm$/, /\.js$/, /(?<!\.wasm)\.d\.ts$/].map((ending) =>
    readFileSync(join(stage, names.find((name) => ending.test(name)) ?? "")),
  );
  names.forEach((name) => rmSync(join(stage, name), { recursive: true }));
  return { wasm, bindings, types };
}

/**
 * @param {string} path
 * @returns {string} with its includes, and without comments and indentation
 */
function template(path) {
  return read(path)
    .replace(/<!-- include (\S+) -->/g, (_, name) => template(join(dirname(path), name)))
    .replace(/<!--.*?-->/gs, "")
    .replace(/>\s*\n\s*</g, "><")
    .replace(/\s+/g, " ");
}

/**
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 */
async function bundle(entry, options) {
  const result = await esbuild.build({ entryPoints: [entry], bundle: true, minify: true, write: false, ...options });
  return result.outputFiles?.[0].text.trim() ?? "";
}

const { wasm, bindings, types } = takeTrunkOutput();
mkdirSync("target", { recursive: true });
writeFileSync("target/bindings.d.ts", types);

const markup = template("src/web/element/widget.html");
const styles = await bundle("src/web/element/widget.css");
// Packed before base64, which would otherwise hide its repetitions from the server's gzip.
const archive = gzipSync(optimise(wasm, Boolean(process.env.LIFE_KEEP_NAMES)), { level: 9 });
// Widgets free their cores themselves. A finalizer would call into an instance that has crashed.
const core = `export const markup = ${JSON.stringify(markup)}, styles = ${JSON.stringify(styles)};
  export function createBindings() { const FinalizationRegistry = undefined; ${bindings}; return wasm_bindgen; }`;

/** @type {esbuild.Plugin} */
const supplyCore = {
  name: "core",
  setup(build) {
    build.onResolve({ filter: /^core$/ }, ({ path }) => ({ path, namespace: "core" }));
    build.onLoad({ filter: /./, namespace: "core" }, () => ({ contents: core }));
  },
};

const element = await bundle("src/web/element/index.js", { target: BROWSERS, plugins: [supplyCore] });
const script = `/*! Game of Life, MIT licence */
(function gameOfLife(archive){${element}})("${archive.toString("base64")}");
`;
const page = await bundle("src/web/pages/page.js", { target: BROWSERS });
const declarations = read("src/web/game-of-life.d.ts");

write("game-of-life.js", script);
write("page.js", page);
write("game-of-life.d.ts", declarations);
write("custom-elements.json", JSON.stringify(manifest(declarations), null, 2));
copyFileSync("style.css", join(stage, "style.css"));
for (const name of ["embed.html", "lesson.html", "icon.svg"]) {
  copyFileSync(join("src/web/pages", name), join(stage, name));
}

// From the source, since Trunk's copy may hold the live reload of `trunk serve`.
write(
  "game-of-life.html",
  read("index.html")
    .replace(/\s*<link\s+data-trunk[^>]*>/, "")
    .replace(/\s*<a id="lesson".*?<\/a\s*>/s, "")
    .replace('"icon.svg"', `"data:image/svg+xml,${encodeURIComponent(read("src/web/pages/icon.svg"))}"`)
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${read("style.css")}</style>`)
    .replace('<script src="page.js">', () => `<script>${page}`)
    .replace('<script src="game-of-life.js">', () => `<script>${script}`),
);
