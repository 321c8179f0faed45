// Measures the speed of stepping beside bgolly, and checks that both reach the same population.

import { gollyPattern, findFasterEngine, gollyPopulationOnTorus, timeGolly, writeSoup } from "./golly.mjs";
import { withPage, loadPattern, waitUntilQuiet } from "./browser.mjs";
import { compareWithRelease, fastestTimes, meanRow, speedRow } from "./compare.mjs";

/** @typedef {import("./browser.mjs").Row} Row */

const LIFE = "B3/S23";

/** @param {number} generations */
export const formatDistance = (generations) => (generations < 2 ** 20 ? generations : `2^${Math.log2(generations)}`);

/**
 * Returns seconds. Each run has a page of its own, so none gains from the results that another remembers.
 * @param {{ url?: string, attributes?: string, path?: string, rule?: string }} source `path` names a pattern file, and `rule` is the text of its rule file
 * @param {number} generations
 * @param {number} [expected] bgolly's population
 */
export function timeSteps({ path, rule, ...options }, generations, expected) {
  return withPage(options, async (page) => {
    if (rule) await page.evaluate((rule) => life.addRule(rule), rule);
    if (path) await loadPattern(page, path);
    await waitUntilQuiet(page);
    const { seconds, population } = await page.evaluate(async (generations) => {
      const start = performance.now();
      await life.step(generations);
      return { seconds: (performance.now() - start) / 1000, population: life.stats.population };
    }, generations);
    if (expected !== undefined && population !== expected) {
      throw new Error(`${path} after ${generations}: ${population} cells, but bgolly has ${expected}.`);
    }
    return seconds;
  });
}

/**
 * Returns a row with our time beside that of Golly's faster engine.
 * @param {{ work: string, path: string, generations: number, target: number, ourPath?: string, expected?: number }} row
 */
async function compareWithGolly({ work, path, generations, target, ourPath = path, expected }) {
  const { engine, population } = await findFasterEngine(path, generations);
  const [theirs, own] = await fastestTimes([
    async () => (await timeGolly(engine, path, generations)).seconds,
    () => timeSteps({ path: ourPath }, generations, expected ?? population),
  ]);
  return speedRow(work, own, [engine, theirs], target);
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
    const work = `Plane, ${name} to ${formatDistance(generations)}`;
    rows.push(await compareWithGolly({ work, path, generations, target: targets.each }));
  }
  return [...rows, meanRow(`Plane, ${kind}`, rows, targets.mean)];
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
    ["256x256 soup under B37/S23", writeSoup(256, "B37/S23", "plane"), 4000],
    ["2048x2048 soup under B3/S2-i34q", writeSoup(2048, "B3/S2-i34q", "plane"), 1024],
    ["2048x2048 soup under B2-a/S12", writeSoup(2048, "B2-a/S12", "plane"), 1024],
    ["200x200 soup", writeSoup(200, LIFE, "plane"), 6000],
    ["3000x3000 soup", writeSoup(3000, LIFE, "plane"), 300],
    ["blom", gollyPattern("Life/Methuselahs/blom.rle"), 23_000],
    ["700x700 soup under 2x2", writeSoup(700, "B36/S125", "plane"), 2500],
    ["900x900 soup under Morley", writeSoup(900, "B368/S245", "plane"), 1500],
    ["100x100 soup under 34 Life", writeSoup(100, "B34/S34", "plane"), 2000],
    ["1500x1500 soup under the hexagonal B2/S34H", writeSoup(1500, "B2/S34H", "plane"), 700],
    ["600x600 soup under B3-cnqy/S23-k4r", writeSoup(600, "B3-cnqy/S23-k4r", "plane"), 3000],
  ];
  return measurePlane("chaos", patterns, { each: 1.5, mean: 2.5 });
}

/** @returns {[string, string, number][]} */
const regularPatterns = () => [
  ["metapixel-galaxy", gollyPattern("HashLife/metapixel-galaxy.mc.gz"), 2 ** 20],
  ["Turing-Machine-3-state", gollyPattern("Life/Signal-Circuitry/Turing-Machine-3-state.rle"), 2 ** 24],
  ["hashlife-oddity2", gollyPattern("HashLife/hashlife-oddity2.mc"), 2 ** 24],
];

/** The shorter runs begin on blocks, and show whether HashLife takes over in time. */
async function compareRegularWithRelease() {
  /** @type {(readonly [string, { attributes?: string, path?: string }, number])[]} */
  const runs = [
    ["The default board", { attributes: `seed="1"` }, 1_000_000],
    [
      "The default board under 34 Life, which never rests,",
      { attributes: `seed="1" density="35" rule="B34/S34"` },
      100_000,
    ],
    ["Gosper's gun", { attributes: `pattern="gosper-gun"` }, 100_000],
    ["The acorn", { attributes: `pattern="acorn" edges="infinite"` }, 400_000],
    ["The breeder", { path: gollyPattern("Life/Breeders/breeder.lif") }, 20_000],
    ...regularPatterns().map(([name, path, generations]) => /** @type {const} */ ([name, { path }, generations])),
  ];
  const rows = [];
  for (const [name, source, generations] of runs) {
    const time = (/** @type {string} */ url) => timeSteps({ ...source, url }, generations);
    rows.push(await compareWithRelease(`${name} to ${formatDistance(generations)}`, 1, time));
  }
  return rows;
}

/** Both boards have the same density and run equally long, so that the same share of their blocks is at rest. */
async function measureLargeTorus() {
  /** @param {number} side */
  const runner = async (side) => {
    const [path, expected] = [writeSoup(side, LIFE, "torus"), await gollyPopulationOnTorus(side, LIFE, 1024)];
    return () => timeSteps({ path }, 1024, expected);
  };
  const [small, large] = await fastestTimes([await runner(2048), await runner(8192)]);
  const ratio = large / 16 / small;
  return [
    {
      work: "8192x8192 torus, Life, 1024 generations",
      ours: `${large.toFixed(3)} s`,
      baseline: `2048x2048 ${small.toFixed(3)} s`,
      result: `${ratio.toFixed(2)}x the time a cell`,
      target: "1.5x",
      isMet: ratio <= 1.5,
    },
  ];
}

/** @type {import("./browser.mjs").Benchmarks} */
export const speed = {
  life: () => measureTorus("Life", LIFE, 1024, 3),
  settled: () => measureTorus("Life", LIFE, 16384, 2.5),
  highlife: () => measureTorus("HighLife", "B36/S23", 1024, 2),
  "day-and-night": () => measureTorus("Day & Night", "B3678/S34678", 1024, 2),
  letters: async () => [
    ...(await measureTorus("B3/S2-i34q", "B3/S2-i34q", 1024, 2)),
    ...(await measureTorus("B2-a/S12", "B2-a/S12", 1024, 2)),
  ],
  chaos: measureChaoticPatterns,
  plane: () => measurePlane("order", regularPatterns(), { each: 0.8, mean: 1.5 }),
  regular: compareRegularWithRelease,
  large: measureLargeTorus,
};
