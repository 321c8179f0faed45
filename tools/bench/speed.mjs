// Stepping, beside bgolly.

import { collected, fasterEngine, gollyPopulationOnTorus, gollyRun, soup } from "./golly.mjs";
import { inPage, load } from "./browser.mjs";

/** @typedef {import("./browser.mjs").Line} Line */

const LIFE = "B3/S23";
const ROUNDS = 5;

/** @typedef {() => Promise<{ seconds: number }>} Runner */

/**
 * The fastest time of each runner. They take turns, so that a slow phase of the machine hits all.
 * @param {Runner[]} runners
 */
async function inTurns(runners) {
  const fastest = runners.map(() => ({ seconds: Infinity }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, run] of runners.entries()) {
      const result = await run();
      if (result.seconds < fastest[index].seconds) fastest[index] = result;
    }
  }
  return fastest;
}

/**
 * Each run has a page of its own, so none gains from the results that another remembers.
 * @param {string} path
 * @param {number} generations
 * @param {number} expected bgolly's population
 * @returns {Runner}
 */
function ours(path, generations, expected) {
  return () =>
    inPage({}, async (page) => {
      await load(page, path);
      // A new page keeps the browser's other processes busy for a moment, and they share the cores.
      await page.waitForTimeout(1500);
      const { seconds, population } = await page.evaluate(async (generations) => {
        const start = performance.now();
        await life.step(generations);
        return { seconds: (performance.now() - start) / 1000, population: life.stats.population };
      }, generations);
      if (population !== expected) {
        throw new Error(`${path} after ${generations}: ${population} cells, but bgolly has ${expected}.`);
      }
      return { seconds };
    });
}

/**
 * Our time beside that of Golly's faster engine.
 * @param {{ work: string, path: string, generations: number, target: number, ourPath?: string, expected?: number }} row
 */
async function race({ work, path, generations, target, ourPath = path, expected }) {
  const { peer, population } = await fasterEngine(path, generations);
  const [theirs, own] = await inTurns([
    () => gollyRun(peer, path, generations),
    ours(ourPath, generations, expected ?? population),
  ]);
  const ratio = theirs.seconds / own.seconds;
  const [beside, result] = [`${peer} ${theirs.seconds.toFixed(3)} s`, `${ratio.toFixed(2)}x as fast`];
  const time = `${own.seconds.toFixed(3)} s`;
  return { work, ours: time, beside, result, target: `${target}x`, holds: ratio >= target, ratio };
}

/**
 * @param {string} name
 * @param {string} rule
 * @param {number} generations
 * @param {number} target
 */
async function torus(name, rule, generations, target) {
  const [path, ourPath] = [soup(2048, rule, "plane"), soup(2048, rule, "torus")];
  const expected = await gollyPopulationOnTorus(2048, rule, generations);
  const work = `2048x2048 torus, ${name}, ${generations} generations`;
  return [await race({ work, path, ourPath, generations, target, expected })];
}

/**
 * @param {string} kind
 * @param {[string, string, number][]} patterns names, paths and generations
 * @param {{ each: number, mean: number }} targets
 * @returns {Promise<Line[]>}
 */
async function plane(kind, patterns, targets) {
  const lines = [];
  for (const [name, path, generations] of patterns) {
    const distance = generations < 2 ** 20 ? generations : `2^${Math.log2(generations)}`;
    lines.push(await race({ work: `Plane, ${name} to ${distance}`, path, generations, target: targets.each }));
  }
  const mean = lines.reduce((product, { ratio }) => product * ratio, 1) ** (1 / lines.length);
  const [work, result] = [`Plane, ${kind}, geometric mean`, `${mean.toFixed(2)}x as fast`];
  return [...lines, { work, ours: "", result, target: `${targets.mean}x`, holds: mean >= targets.mean }];
}

function chaos() {
  /** @type {[string, string, number][]} */
  const patterns = [
    ["512x512 soup", soup(512, LIFE, "plane"), 1000],
    ["2048x2048 soup", soup(2048, LIFE, "plane"), 1000],
    ["2048x2048 soup", soup(2048, LIFE, "plane"), 16_000],
    ["lidka-predecessor", collected("Life/Methuselahs/lidka-predecessor.rle"), 30_000],
    ["64x64 soup under Seeds", soup(64, "B2/S", "plane"), 1000],
    ["1024x1024 soup under HighLife", soup(1024, "B36/S23", "plane"), 4000],
    ["1024x1024 soup under Day & Night", soup(1024, "B3678/S34678", "plane"), 1000],
    ["256x256 soup under B37/S23, which has no name,", soup(256, "B37/S23", "plane"), 4000],
  ];
  return plane("chaos", patterns, { each: 1, mean: 2 });
}

/** Rules that run as circuits. */
async function letters() {
  const lines = [];
  for (const rule of ["B3/S2-i34q", "B2-a/S12"]) {
    const [work, path] = [`Plane, 2048x2048 soup under ${rule} to 1024`, soup(2048, rule, "plane")];
    lines.push(...(await torus(rule, rule, 1024, 1)), await race({ work, path, generations: 1024, target: 1 }));
  }
  return lines;
}

function order() {
  /** @type {[string, string, number][]} */
  const patterns = [
    ["metapixel-galaxy", collected("HashLife/metapixel-galaxy.mc.gz"), 2 ** 20],
    ["Turing-Machine-3-state", collected("Life/Signal-Circuitry/Turing-Machine-3-state.rle"), 2 ** 24],
    ["hashlife-oddity2", collected("HashLife/hashlife-oddity2.mc"), 2 ** 24],
  ];
  return plane("order", patterns, { each: 0.8, mean: 1.5 });
}

/** The same density for the same generations, so that as many tiles sleep on both boards. */
async function large() {
  /** @param {number} side */
  const runner = async (side) => ours(soup(side, LIFE, "torus"), 1024, await gollyPopulationOnTorus(side, LIFE, 1024));
  const [small, large] = await inTurns([await runner(2048), await runner(8192)]);
  const ratio = large.seconds / 16 / small.seconds;
  return [
    {
      work: "8192x8192 torus, Life, 1024 generations",
      ours: `${large.seconds.toFixed(3)} s`,
      beside: `2048x2048 ${small.seconds.toFixed(3)} s`,
      result: `${ratio.toFixed(2)}x the time a cell`,
      target: "1.5x",
      holds: ratio <= 1.5,
    },
  ];
}

/** @type {import("./browser.mjs").Rows} */
export const speed = {
  life: () => torus("Life", LIFE, 1024, 3),
  settled: () => torus("Life", LIFE, 16384, 1),
  highlife: () => torus("HighLife", "B36/S23", 1024, 2),
  "day-and-night": () => torus("Day & Night", "B3678/S34678", 1024, 2),
  letters,
  chaos,
  plane: order,
  large,
};
