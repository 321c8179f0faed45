// Runs esbuild, and lets scripts import modules that the build generates. src/web/build.d.ts declares those.

import esbuild from "esbuild";
import { basename } from "node:path";

/** These are older than the browsers that we support, so that they can still show the message that says so. */
const BROWSERS = ["safari15", "chrome84", "firefox90"];

/** The source of each generated module, by its name. @type {Map<string, string>} */
const generatedModules = new Map();

/**
 * Makes a module available to every script that is bundled from now on.
 * @param {string} name
 * @param {Record<string, unknown>} constants are exported by name
 * @param {string} [code] comes before the constants
 */
export function defineModule(name, constants, code = "") {
  const exports = Object.entries(constants).map(([key, value]) => `export const ${key} = ${JSON.stringify(value)};`);
  generatedModules.set(name, [code, ...exports].join("\n"));
}

/** @type {esbuild.Plugin} */
const generatedModulesPlugin = {
  name: "generated-modules",
  setup(build) {
    const filter = RegExp(`^(${[...generatedModules.keys()].join("|")})$`);
    build.onResolve({ filter }, ({ path }) => ({ path, namespace: "generated" }));
    build.onLoad({ filter, namespace: "generated" }, ({ path }) => ({ contents: generatedModules.get(path) }));
  },
};

/** @type {(entry: string, options?: esbuild.BuildOptions) => Promise<string>} */
async function bundle(entry, options) {
  const result = await esbuild.build({ entryPoints: [entry], bundle: true, minify: true, write: false, ...options });
  return result.outputFiles?.[0].text.trim() ?? "";
}

/** @param {string} entry */
export const bundleStyles = (entry) => bundle(entry);

/** @type {(entry: string, options?: esbuild.BuildOptions) => Promise<string>} */
export const bundleScript = (entry, options) =>
  bundle(entry, { target: BROWSERS, plugins: [generatedModulesPlugin], legalComments: "none", ...options });

/**
 * Bundles several entry points so that no code is there twice.
 * @param {string[]} entries
 * @returns {Promise<{ name: string, entry?: string, imports: string[], code: string }[]>} CommonJS modules
 */
export async function bundleChunks(entries) {
  const { outputFiles, metafile } = await esbuild.build({
    ...{ entryPoints: entries, bundle: true, splitting: true, format: "esm", minify: true, target: BROWSERS },
    ...{ plugins: [generatedModulesPlugin], legalComments: "none", write: false, metafile: true },
    ...{ outdir: ".", entryNames: "[name]", chunkNames: "[hash]" },
  });
  return Object.entries(metafile.outputs).map(([file, { entryPoint, imports }]) => {
    const text = outputFiles.find(({ path }) => basename(path) === file)?.text ?? "";
    const { code } = esbuild.transformSync(text, { format: "cjs", minify: true, target: BROWSERS });
    const staticImports = imports.filter(({ external }) => !external);
    return {
      name: `./${file}`,
      entry: entryPoint,
      imports: staticImports.map(({ path }) => `./${path}`),
      code: code.trim(),
    };
  });
}
