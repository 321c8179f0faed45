// What the timeline costs. It cannot be switched off, so a CPU profile tells its share.

import { readFileSync } from "node:fs";
import { optimise } from "../optimise-wasm.mjs";
import { soup } from "./golly.mjs";
import { inPage, load } from "./browser.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

/** The module before it is optimised, which still has the names of its functions. */
const NAMED_MODULE = "target/wasm-bindgen/release/game-of-life_bg.wasm";
const HISTORY = /Run.*(moment|snapshot)|Timeline|Series|trim_history/;
/** @type {string | undefined} */
let named;

/** @param {Page} page */
function useNamedModule(page) {
  named ??= Buffer.from(optimise(readFileSync(NAMED_MODULE), true)).toString("base64");
  if (!HISTORY.test(atob(named))) throw new Error("No function of the history is known by its name.");
  return page.addInitScript((base64) => {
    const [compile, bytes] = [WebAssembly.compile, Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))];
    WebAssembly.compile = () => compile(bytes);
  }, named);
}

/**
 * @param {string} work
 * @param {string | undefined} path
 * @param {number} generations
 */
function share(work, path, generations) {
  return inPage({ attributes: `seed="1"`, prepare: useNamedModule }, async (page) => {
    if (path) await load(page, path);
    const session = await page.context().newCDPSession(page);
    await session.send("Profiler.enable");
    await session.send("Profiler.setSamplingInterval", { interval: 200 });
    await session.send("Profiler.start");
    await page.evaluate((generations) => life.step(generations), generations);
    const { nodes } = (await session.send("Profiler.stop")).profile;
    const byId = new Map(nodes.map((node) => [node.id, node]));
    /** @type {(names: RegExp, id?: number, isInside?: boolean) => number} */
    const samples = (names, id = nodes[0].id, isInside = false) => {
      const { callFrame, hitCount = 0, children = [] } = byId.get(id) ?? nodes[0];
      isInside ||= names.test(callFrame.functionName);
      return children.reduce((sum, child) => sum + samples(names, child, isInside), isInside ? hitCount : 0);
    };
    const [history, all] = [samples(HISTORY), samples(/core_compute/)];
    if (!all) throw new Error("The profile lacks the functions' names.");
    const percent = (100 * history) / all;
    return { work: `History's share, ${work}`, ours: `${percent.toFixed(1)}%`, target: "5%", holds: percent < 5 };
  });
}

/** @type {import("./browser.mjs").Rows} */
export const history = {
  history: async () => [
    await share("default board, 10^6 generations", undefined, 1e6),
    await share("2048x2048 torus, 16384 generations", soup(2048, "B3/S23", "torus"), 16384),
    await share("plane, 512x512 soup to 2^16 - 1", soup(512, "B3/S23", "plane"), 2 ** 16 - 1),
  ],
};
