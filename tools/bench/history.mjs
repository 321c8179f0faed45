// Measures the share of stepping that goes into the history. That cannot be switched off, so a CPU profile tells it.

import { readFileSync } from "node:fs";
import { optimise } from "../optimise-wasm.mjs";
import { writeSoup } from "./golly.mjs";
import { withPage, loadPattern } from "./browser.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

/** This module still has the names of its functions, which the profile needs. */
const UNOPTIMISED_MODULE = "target/wasm-bindgen/release/game-of-life_bg.wasm";
/** Matches the Rust functions that record the history. It must follow their renames. */
const HISTORY_FUNCTIONS = /Run.*(::state\b|snapshot)|Timeline|Series|trim_history/;
/** The module in base64, optimised as in the build but with its names. @type {string | undefined} */
let namedModule;

/** @param {Page} page */
function useNamedModule(page) {
  namedModule ??= Buffer.from(optimise(readFileSync(UNOPTIMISED_MODULE), true)).toString("base64");
  if (!HISTORY_FUNCTIONS.test(atob(namedModule))) throw new Error("No function of the history is known by its name.");
  return page.addInitScript((base64) => {
    const [compile, bytes] = [WebAssembly.compile, Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))];
    WebAssembly.compile = () => compile(bytes);
  }, namedModule);
}

/**
 * @param {string} work
 * @param {string | undefined} path
 * @param {number} generations
 */
function measureShare(work, path, generations) {
  return withPage({ attributes: `seed="1"`, prepare: useNamedModule }, async (page) => {
    if (path) await loadPattern(page, path);
    const session = await page.context().newCDPSession(page);
    await session.send("Profiler.enable");
    await session.send("Profiler.setSamplingInterval", { interval: 200 });
    await session.send("Profiler.start");
    await page.evaluate((generations) => life.step(generations), generations);
    const { nodes } = (await session.send("Profiler.stop")).profile;
    const byId = new Map(nodes.map((node) => [node.id, node]));
    /** @type {(names: RegExp, id?: number, isInside?: boolean) => number} */
    const countSamples = (names, id = nodes[0].id, isInside = false) => {
      const { callFrame, hitCount = 0, children = [] } = byId.get(id) ?? nodes[0];
      isInside ||= names.test(callFrame.functionName);
      return children.reduce((sum, child) => sum + countSamples(names, child, isInside), isInside ? hitCount : 0);
    };
    const [history, all] = [countSamples(HISTORY_FUNCTIONS), countSamples(/core_work/)];
    if (!all) throw new Error("The profile lacks the functions' names.");
    const percent = (100 * history) / all;
    return { work: `History's share, ${work}`, ours: `${percent.toFixed(1)}%`, target: "5%", isMet: percent < 5 };
  });
}

/** @type {import("./browser.mjs").Benchmarks} */
export const history = {
  history: async () => [
    await measureShare("default board, 10^6 generations", undefined, 1e6),
    await measureShare("2048x2048 torus, 16384 generations", writeSoup(2048, "B3/S23", "torus"), 16384),
    await measureShare("plane, 512x512 soup to 2^16 - 1", writeSoup(512, "B3/S23", "plane"), 2 ** 16 - 1),
  ],
};
