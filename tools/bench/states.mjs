// Measures rules with many states or a wide range beside bgolly, and checks that both reach the same population.

/** @import { StateAlgorithm } from "./golly.mjs" */

import { readFileSync } from "node:fs";
import { fastestTimes, meanRow, speedRow } from "./compare.mjs";
import { RULES_DIR, gollyPattern, gollyPopulationWithStates, timeGollyWithStates, writeSoup } from "./golly.mjs";
import { formatDistance, timeSteps } from "./speed.mjs";

/** @typedef {{ name: string, path: string, generations: number, rule?: string }} Run `rule` is a rule file's text. */

/** A soup that dies down would measure how quickly an engine skips empty space. */
const MIN_POPULATION = 10_000;

/** @type {(algorithm: StateAlgorithm, target: number, runs: Run[]) => Promise<ReturnType<typeof speedRow>[]>} */
async function compareWithGolly(algorithm, target, runs) {
  const rows = [];
  for (const { name, generations, ...source } of runs) {
    const expected = await gollyPopulationWithStates(algorithm, source.path, generations);
    if (expected < MIN_POPULATION) throw new Error(`${name} dies down to ${expected} cells.`);
    const [theirs, own] = await fastestTimes([
      () => timeGollyWithStates(algorithm, source.path, generations),
      () => timeSteps(source, generations, expected),
    ]);
    rows.push(speedRow(`${name} to ${formatDistance(generations)}`, own, [algorithm, theirs], target));
  }
  return rows;
}

/** @type {(name: string, rule: string, side: number, surface: "plane" | "torus", generations: number, percent?: number) => Run} */
const soup = (name, rule, side, surface, generations, percent) => ({
  name: `${name}, ${side}x${side} soup on the ${surface},`,
  path: writeSoup(side, rule, surface, percent),
  generations,
});

/** @type {(path: string, rule: string, generations: number) => Run} */
const withRuleFile = (path, rule, generations) => ({
  name: path.replace(/.*\/|\..*/g, ""),
  path: gollyPattern(path),
  generations,
  rule: readFileSync(`${RULES_DIR}${rule}.rule`, "utf8"),
});

/** @type {import("./browser.mjs").Benchmarks} */
export const states = {
  generations: () =>
    compareWithGolly("Generations", 10, [
      soup("Brian's Brain", "/2/3", 256, "plane", 1024),
      soup("Brian's Brain", "/2/3", 512, "torus", 256),
      soup("Star Wars", "345/2/4", 256, "plane", 1024),
      soup("Star Wars", "345/2/4", 1024, "plane", 1024),
      soup("Star Wars", "345/2/4", 512, "torus", 256),
    ]),
  "larger-than-life": () =>
    compareWithGolly("Larger than Life", 2, [
      soup("Range 3", "R3,C0,M1,S13..23,B14..19,NM", 1024, "torus", 256),
      soup("Range 5, Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM", 1024, "torus", 256, 50),
      soup("Range 5, Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM", 1024, "plane", 256, 50),
      soup("Range 7, Waffle", "R7,C0,M1,S100..200,B75..170,NM", 512, "plane", 256),
      soup("Range 10, Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM", 2048, "plane", 256, 50),
      soup("Range 10, like Waffle", "R10,C0,M1,S196..392,B147..333,NM", 512, "torus", 256),
      soup("Range 4, a diamond", "R4,C0,M1,S11..20,B11..15,NN", 512, "torus", 256),
      soup("Range 6, a circle, 4 states", "R6,C4,M1,S20..50,B20..34,NC", 512, "torus", 256),
    ]),
  async "rule-files"() {
    const rows = await compareWithGolly("RuleLoader", 1, [
      withRuleFile("WireWorld/primes.mc", "WireWorld", 2 ** 16),
      withRuleFile("WireWorld/primes.mc", "WireWorld", 2 ** 22),
      withRuleFile("Loops/Langtons-Loops.rle", "Langtons-Loops", 2 ** 16),
      withRuleFile("Loops/Evoloop.rle", "Evoloop", 2 ** 14),
      withRuleFile("Loops/SDSR-Loop.rle", "SDSR-Loop", 2 ** 13),
      withRuleFile("Loops/Byl-Loop.rle", "Byl-Loop", 2 ** 16),
      withRuleFile("Loops/Tempesti-Loop.rle", "Tempesti", 2 ** 16),
    ]);
    return [...rows, meanRow("Rule files", rows, 1.5)];
  },
};
