// Measures the speed of stepping beside bgolly, and checks that both reach the same population.

import { gollyPattern, findFasterEngine, gollyPopulationOnTorus, timeGolly, writeSoup } from "./golly.mjs";
import { withPage, loadPattern } from "./browser.mjs";

/** @typedef {import("./browser.mjs").Row} Row */

const LIFE = "B3/S23";
const ROUNDS = 5;

/** @typedef {() => Promise<{ seconds: number }>} Runner */

/**
 * Returns the fastest time of each runner. They take turns, so that a slow phase of the machine hits all.
 * @param {Runner[]} runners
 */
async function fastestTimes(runners) {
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
function createRunner(path, generations, expected) {
  return () =>
    withPage({}, async (page) => {
      await loadPattern(page, path);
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
 * Returns a row with our time beside that of Golly's faster engine.
 * @param {{ work: string, path: string, generations: number, target: number, ourPath?: string, expected?: number }} row
 */
async function compareWithGolly({ work, path, generations, target, ourPath = path, expected }) {
  const { engine, population } = await findFasterEngine(path, generations);
  const [theirs, own] = await fastestTimes([
    () => timeGolly(engine, path, generations),
    createRunner(ourPath, generations, expected ?? population),
  ]);
  const ratio = theirs.seconds / own.seconds;
  const [baseline, result] = [`${engine} ${theirs.seconds.toFixed(3)} s`, `${ratio.toFixed(2)}x as fast`];
  const time = `${own.seconds.toFixed(3)} s`;
  return { work, ours: time, baseline, result, target: `${target}x`, isMet: ratio >= target, ratio };
}

/**
 * @param {string} name
 * @param {string} rule
 * @param {number} generations
 * @param {number} target
 */
async function measureTorus(name, rule, generations, target) {
  const [path, ourPath] = [writeSoup(2048, rule, "plane"), writeSoup(2048, rule, "torus")];
  const expected = await gollyPopulationOnTorus(2048, rule, generations);
  const work = `2048x2048 torus, ${name}, ${generations} generations`;
  return [await compareWithGolly({ work, path, ourPath, generations, target, expected })];
}

/**
 * @param {string} kind
 * @param {[string, string, number][]} patterns names, paths and generations
 * @param {{ each: number, mean: number }} targets
 * @returns {Promise<Row[]>}
 */
async function measurePlane(kind, patterns, targets) {
  const rows = [];
  for (const [name, path, generations] of patterns) {
    const distance = generations < 2 ** 20 ? generations : `2^${Math.log2(generations)}`;
    rows.push(
      await compareWithGolly({ work: `Plane, ${name} to ${distance}`, path, generations, target: targets.each }),
    );
  }
  const mean = rows.reduce((product, { ratio }) => product * ratio, 1) ** (1 / rows.length);
  const [work, result] = [`Plane, ${kind}, geometric mean`, `${mean.toFixed(2)}x as fast`];
  return [...rows, { work, ours: "", result, target: `${targets.mean}x`, isMet: mean >= targets.mean }];
}

function measureChaoticPatterns() {
  /** @type {[string, string, number][]} */
  const patterns = [
    ["512x512 soup", writeSoup(512, LIFE, "plane"), 1000],
    ["2048x2048 soup", writeSoup(2048, LIFE, "plane"), 1000],
    ["2048x2048 soup", writeSoup(2048, LIFE, "plane"), 16_000],
    ["lidka-predecessor", gollyPattern("Life/Methuselahs/lidka-predecessor.rle"), 30_000],
    ["64x64 soup under Seeds", writeSoup(64, "B2/S", "plane"), 1000],
    ["1024x1024 soup under HighLife", writeSoup(1024, "B36/S23", "plane"), 4000],
    ["1024x1024 soup under Day & Night", writeSoup(1024, "B3678/S34678", "plane"), 1000],
    ["256x256 soup under B37/S23, which has no name,", writeSoup(256, "B37/S23", "plane"), 4000],
  ];
  return measurePlane("chaos", patterns, { each: 1, mean: 2 });
}

/** These rules depend on where the neighbours are, so the engine compiles them into circuits. */
async function measureNonTotalisticRules() {
  const rows = [];
  for (const rule of ["B3/S2-i34q", "B2-a/S12"]) {
    const [work, path] = [`Plane, 2048x2048 soup under ${rule} to 1024`, writeSoup(2048, rule, "plane")];
    rows.push(
      ...(await measureTorus(rule, rule, 1024, 1)),
      await compareWithGolly({ work, path, generations: 1024, target: 1 }),
    );
  }
  return rows;
}

function measureRegularPatterns() {
  /** @type {[string, string, number][]} */
  const patterns = [
    ["metapixel-galaxy", gollyPattern("HashLife/metapixel-galaxy.mc.gz"), 2 ** 20],
    ["Turing-Machine-3-state", gollyPattern("Life/Signal-Circuitry/Turing-Machine-3-state.rle"), 2 ** 24],
    ["hashlife-oddity2", gollyPattern("HashLife/hashlife-oddity2.mc"), 2 ** 24],
  ];
  return measurePlane("order", patterns, { each: 0.8, mean: 1.5 });
}

/** Both boards have the same density and run equally long, so that the same share of their blocks is at rest. */
async function measureLargeTorus() {
  /** @param {number} side */
  const runner = async (side) =>
    createRunner(writeSoup(side, LIFE, "torus"), 1024, await gollyPopulationOnTorus(side, LIFE, 1024));
  const [small, large] = await fastestTimes([await runner(2048), await runner(8192)]);
  const ratio = large.seconds / 16 / small.seconds;
  return [
    {
      work: "8192x8192 torus, Life, 1024 generations",
      ours: `${large.seconds.toFixed(3)} s`,
      baseline: `2048x2048 ${small.seconds.toFixed(3)} s`,
      result: `${ratio.toFixed(2)}x the time a cell`,
      target: "1.5x",
      isMet: ratio <= 1.5,
    },
  ];
}

/** @type {import("./browser.mjs").Benchmarks} */
export const speed = {
  life: () => measureTorus("Life", LIFE, 1024, 3),
  settled: () => measureTorus("Life", LIFE, 16384, 1),
  highlife: () => measureTorus("HighLife", "B36/S23", 1024, 2),
  "day-and-night": () => measureTorus("Day & Night", "B3678/S34678", 1024, 2),
  letters: measureNonTotalisticRules,
  chaos: measureChaoticPatterns,
  plane: measureRegularPatterns,
  large: measureLargeTorus,
};
