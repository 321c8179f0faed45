// Trunk's post-build hook: turns its wasm and bindings into the files of dist/.

import { gzipAsync } from "@gfx/zopfli";
import esbuild from "esbuild";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createScormPackage } from "../src/web/teaching/formats/package.js";
import { inEnglish, inEveryLanguage, isNamedIn, pack, plainTexts } from "./embed-messages.mjs";
import { manifest } from "./manifest.mjs";
import { faultsOf, readCode, readLocales, writeTypes } from "./messages.mjs";
import { optimise } from "./optimise-wasm.mjs";
import { wordpressPlugin } from "./wordpress-plugin.mjs";

const stage = process.env.TRUNK_STAGING_DIR ?? "dist";
/** Old enough to reach the message that asks for a newer browser. */
const BROWSERS = ["safari15", "chrome84", "firefox90"];

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 */
const write = (name, content) => writeFileSync(join(stage, name), content);

/**
 * Takes what Trunk made of one of the binaries out of the staging folder.
 * @param {string} name
 */
function takeTrunkOutput(name) {
  const [wasm, bindings, types] = ["_bg.wasm", ".js", ".d.ts"].map((ending) =>
    readFileSync(join(stage, name + ending)),
  );
  for (const file of readdirSync(stage).filter((file) => file.startsWith(name))) rmSync(join(stage, file));
  return { wasm, bindings, types };
}

/**
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 */
async function bundle(entry, options) {
  const result = await esbuild.build({ entryPoints: [entry], bundle: true, minify: true, write: false, ...options });
  return result.outputFiles?.[0].text.trim() ?? "";
}

const [{ wasm, bindings, types }, coach] = ["game-of-life", "coach"].map(takeTrunkOutput);
mkdirSync("target", { recursive: true });
writeFileSync("target/bindings.d.ts", types);
writeFileSync("target/coach-bindings.d.ts", `${coach.types}\nexport { wasm_bindgen };\n`);

const [locales, teachingLocales, codeLocales, pageLocales] = /** @type {const} */ ([
  ".",
  "teaching",
  "code",
  "pages",
]).map(readLocales);
const allMessages = Object.fromEntries(
  Object.keys(locales).map((tag) => [tag, locales[tag] + teachingLocales[tag] + codeLocales[tag] + pageLocales[tag]]),
);
const faults = faultsOf(allMessages, readCode());
if (faults.length) {
  console.error(faults.join("\n"));
  process.exit(1);
}
writeTypes(allMessages.en);

// Packed before base64, which would otherwise hide its repetitions from the server's gzip.
// Zopfli writes ordinary gzip, 5% smaller than zlib's.
const archive = await gzipAsync(optimise(wasm, Boolean(process.env.LIFE_KEEP_NAMES)), { numiterations: 5 });
const quickJs = readFileSync(new URL(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm")));

const indexPage = read("index.html");

/** @type {(name: string, value: unknown) => string} */
const constant = (name, value) => `export const ${name} = ${JSON.stringify(value)};`;

/** The modules that src/web/build.d.ts declares. @type {Record<string, string>} */
const SUPPLIED = {
  // Widgets free their cores themselves. A finalizer would call into an instance that has crashed.
  core: `export function createBindings() { const FinalizationRegistry = undefined; ${bindings}; return wasm_bindgen; }`,
  styles: constant("STYLES", await bundle("src/web/ui/index.css")),
  locales: constant("TEXTS", await pack(locales)),
  "teaching-locales": constant("TEACHING_TEXTS", await pack(teachingLocales)),
  "code-locales": constant("CODE_TEXTS", await pack(codeLocales)),
  "menu-texts": constant(
    "MENU_TEXTS",
    plainTexts(allMessages, (id) => /^(language|language-note|close)$/.test(id)),
  ),
  "header-texts": constant(
    "HEADER_TEXTS",
    plainTexts(pageLocales, (id) => isNamedIn(indexPage, id)),
  ),
  coach: `${coach.bindings}; export { wasm_bindgen as coach };
    export const COACH_ARCHIVE = "${gzipSync(optimise(coach.wasm, false)).toString("base64")}";
    export const QUICKJS_ARCHIVE = "${gzipSync(quickJs).toString("base64")}";`,
  "pupil-page": "",
};

/** @type {esbuild.Plugin} */
const supply = {
  name: "supply",
  setup(build) {
    const filter = RegExp(`^(${Object.keys(SUPPLIED).join("|")})$`);
    build.onResolve({ filter }, ({ path }) => ({ path, namespace: "supplied" }));
    build.onLoad({ filter, namespace: "supplied" }, ({ path }) => ({ contents: SUPPLIED[path] }));
  },
};

/** @type {esbuild.BuildOptions} */
const options = { target: BROWSERS, plugins: [supply], legalComments: "none" };
const element = await bundle("src/web/element/index.js", options);
// A page may include the script twice, and a server-side render may import it without a DOM.
const script = `/*! Game of Life, MIT licence. With lit-html (Copyright 2017 Google LLC, BSD-3-Clause), @fluent/bundle (Mozilla, Apache-2.0) and pako (Copyright 2014-2017 Vitaly Puzrin and Andrei Tuputcyn, 1995-2013 Jean-loup Gailly and Mark Adler, MIT and Zlib). */
(function gameOfLife(archive){if(!globalThis.customElements||customElements.get("game-of-life"))return;${element}})("${Buffer.from(archive).toString("base64")}");
`;
const page = await bundle("src/web/pages/page.js", options);
const declarations = read("src/web/game-of-life.d.ts");

write("game-of-life.js", script);
write("page.js", page);
write("game-of-life.d.ts", declarations);
write("custom-elements.json", JSON.stringify(manifest(declarations), null, 2));
const pageStyles = await bundle("style.css");
write("style.css", pageStyles);
write("index.html", inEnglish(read(join(stage, "index.html")), pageLocales));
write("lesson.html", inEveryLanguage(read("src/web/pages/lesson.html"), pageLocales));
for (const name of ["embed.html", "icon.svg"]) copyFileSync(join("src/web/pages", name), join(stage, name));

const TEACHING = "src/web/teaching";
const NOTICE =
  "/*! Game of Life, MIT licence. With lit-html (Copyright 2017 Google LLC, BSD-3-Clause), and fflate (Arjun Barrett), Valibot (Fabian Hiller) and Papa Parse (Matthew Holt), all MIT. */\n";
const [pupil, styles] = [
  NOTICE + (await bundle(`${TEACHING}/pupil.js`, options)),
  await bundle(`${TEACHING}/styles/index.css`),
];
SUPPLIED["pupil-page"] = constant("PUPIL_SCRIPT", pupil) + constant("TEACHING_STYLES", styles);
write("pupil.js", pupil);
write("teacher.js", NOTICE + (await bundle(`${TEACHING}/teacher.js`, options)));
write("teaching.css", styles);
for (const name of ["tasks.html", "course.html", "marks.html", "code.html"])
  copyFileSync(join(TEACHING, name), join(stage, name));
write(
  "course-scorm.zip",
  createScormPackage("course", {
    title: "Game of Life",
    language: "en",
    sheet: "course",
    styles,
    scripts: [script, pupil],
  }),
);

write(
  "code.js",
  `${NOTICE}/*! With CodeMirror and Lezer (Marijn Haverbeke and others, MIT). */\n${await bundle(`${TEACHING}/code/page.js`, options)}`,
);
// A page at file:// cannot fetch a worker, but it can run a script and read the text of its function.
write(
  "code-worker.js",
  `/*! Game of Life, MIT licence. With QuickJS (Fabrice Bellard and Charlie Gordon), quickjs-emscripten (Jake Teton-Landis) and Acorn (Marijn Haverbeke and others), all MIT. */
globalThis.gameOfLifeWorker=function(){${await bundle(`${TEACHING}/code/worker/index.js`, { ...options, define: { "import.meta.url": '"file:///"' } })}};\n`,
);

// From the source, since Trunk's copy may hold the live reload of `trunk serve`.
write(
  "game-of-life.html",
  inEnglish(indexPage, pageLocales)
    .replace(/\s*<link\s+data-trunk[^>]*>/g, "")
    .replace(/\s*<a data-page.*?<\/a\s*>/gs, "")
    .replace('"icon.svg"', `"data:image/svg+xml,${encodeURIComponent(read("src/web/pages/icon.svg"))}"`)
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${pageStyles}</style>`)
    .replace('<script src="page.js">', () => `<script>${page}`)
    .replace('<script src="game-of-life.js">', () => `<script>${script}`),
);

write(
  "game-of-life-wordpress.zip",
  wordpressPlugin(stage, await bundle("src/web/wordpress/block.js", options), allMessages),
);
