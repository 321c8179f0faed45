// Stepping, beside bgolly.

import { collected, gollyPopulationOnTorus, gollyRun, soup } from "./golly.mjs";
import { inPage, load } from "./pages.mjs";

/** @typedef {import("./pages.mjs").Line} Line */

const LIFE = "B3/S23";
const RUNS = 3;

/**
 * @template {{ seconds: number }} T
 * @param {() => Promise<T>} run
 */
async function best(run) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await run());
  return runs.sort((a, b) => a.seconds - b.seconds)[0];
}

/**
 * Each run has a page of its own, so none gains from the results that another remembers.
 * @param {string} path
 * @param {number} generations
 * @param {number} expected bgolly's population
 */
function ourBest(path, generations, expected) {
  return best(() =>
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
    }),
  );
}

/**
 * @param {number} side
 * @param {string} rule
 * @param {number} generations
 */
async function ourTorus(side, rule, generations) {
  const path = soup(side, rule, "torus");
  return ourBest(path, generations, await gollyPopulationOnTorus(side, rule, generations));
}

/**
 * @param {string} work
 * @param {number} ours
 * @param {string} algorithm
 * @param {number} theirs
 * @param {number} target
 */
function race(work, ours, algorithm, theirs, target) {
  const ratio = theirs / ours;
  const [beside, result] = [`${algorithm} ${theirs.toFixed(3)} s`, `${ratio.toFixed(2)}x as fast`];
  return { work, ours: `${ours.toFixed(3)} s`, beside, result, target: `${target}x`, holds: ratio >= target, ratio };
}

/**
 * @param {string} name
 * @param {string} rule
 * @param {number} generations
 * @param {number} target
 */
async function torus(name, rule, generations, target) {
  const path = soup(2048, rule, "plane");
  const theirs = await best(() => gollyRun("QuickLife", path, generations));
  const ours = await ourTorus(2048, rule, generations);
  return [
    race(`2048x2048 torus, ${name}, ${generations} generations`, ours.seconds, "QuickLife", theirs.seconds, target),
  ];
}

/** @returns {Promise<Line[]>} */
async function plane() {
  /** @type {[string, string, number][]} */
  const patterns = [
    ["512x512 soup", soup(512, LIFE, "plane"), 14],
    ["metapixel-galaxy", collected("HashLife/metapixel-galaxy.mc.gz"), 20],
    ["Turing-Machine-3-state", collected("Life/Signal-Circuitry/Turing-Machine-3-state.rle"), 24],
    ["hashlife-oddity2", collected("HashLife/hashlife-oddity2.mc"), 24],
  ];
  const lines = [];
  for (const [name, path, exponent] of patterns) {
    const theirs = await best(() => gollyRun("HashLife", path, 2 ** exponent));
    const ours = await ourBest(path, 2 ** exponent, theirs.population);
    lines.push(race(`Plane, ${name} to 2^${exponent}`, ours.seconds, "HashLife", theirs.seconds, 0.8));
  }
  const mean = lines.reduce((product, { ratio }) => product * ratio, 1) ** (1 / lines.length);
  const result = `${mean.toFixed(2)}x as fast`;
  return [...lines, { work: "Plane, geometric mean", ours: "", result, target: "1.5x", holds: mean >= 1.5 }];
}

/** The same density for the same generations, so that as many tiles sleep on both boards. */
async function large() {
  const [small, large] = [await ourTorus(2048, LIFE, 1024), await ourTorus(8192, LIFE, 1024)];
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

/** @type {import("./pages.mjs").Rows} */
export const speed = {
  life: () => torus("Life", LIFE, 1024, 3),
  settled: () => torus("Life", LIFE, 16384, 1),
  highlife: () => torus("HighLife", "B36/S23", 1024, 2),
  "day-and-night": () => torus("Day & Night", "B3678/S34678", 1024, 2),
  plane,
  large,
};
