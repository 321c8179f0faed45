// The yardstick: bgolly's times and populations, and the patterns that both sides run.

import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";

const SCRATCH = "target/bench";
const COLLECTION = process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";

/** @param {(string | number)[]} options */
async function bgolly(...options) {
  return (await promisify(execFile)("bgolly", options.map(String))).stdout;
}

/** @param {string} path within Golly's collection */
export function collected(path) {
  if (!existsSync(`${COLLECTION}/${path}`)) throw new Error(`No ${path} in ${COLLECTION}. Set GOLLY_PATTERNS.`);
  return `${COLLECTION}/${path}`;
}

/**
 * Writes a square of 35% random cells as RLE. They are the same cells under every rule.
 * @param {number} side
 * @param {string} rule
 * @param {"torus" | "plane"} surface
 * @returns {string} the file's path
 */
export function soup(side, rule, surface) {
  let state = 2463534242;
  const isAlive = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 0 < 0.35 * 2 ** 32;
  };
  const rows = Array.from({ length: side }, () => {
    const runs = [];
    for (let x = 0, start = 0, alive = isAlive(); x < side; x++) {
      if (x + 1 < side && isAlive() === alive) continue;
      runs.push(`${x > start ? x + 1 - start : ""}${alive ? "o" : "b"}${runs.length % 40 === 39 ? "\n" : ""}`);
      [start, alive] = [x + 1, !alive];
    }
    return runs.join("");
  });
  const board = surface === "torus" ? `:T${side},${side}` : "";
  const path = `${SCRATCH}/soup-${side}-${rule.replace("/", "")}-${surface}.rle`;
  mkdirSync(SCRATCH, { recursive: true });
  writeFileSync(path, `x = ${side}, y = ${side}, rule = ${rule}${board}\n${rows.join("$\n")}!\n`);
  return path;
}

/**
 * One step of the whole distance on the plane, without loading and without counting the cells.
 * @param {"QuickLife" | "HashLife"} algorithm
 * @param {string} path
 * @param {number} generations
 */
export async function gollyRun(algorithm, path, generations) {
  const output = await bgolly("-a", algorithm, "-M", 1000, "-b", "-m", generations, "-i", generations, path);
  // Before and after the step come two lines: "SECONDS GENERATION" and "SECONDS pop POPULATION".
  const [, loaded, arrived, counted] = output.trim().split("\n").slice(-4);
  const population = Number(counted.split("pop")[1].replaceAll(",", ""));
  return { seconds: parseFloat(arrived) - parseFloat(loaded), population };
}

/**
 * On a torus bgolly would count after every generation, so the cells of its result are counted here.
 * @param {string} path
 * @param {number} generations
 */
export async function gollyPopulationOnTorus(path, generations) {
  const result = `${SCRATCH}/result.rle`;
  await bgolly("-a", "QuickLife", "-q", "-q", "-m", generations, "-o", result, path);
  let population = 0;
  const body = readFileSync(result, "latin1").replace(/^[#x].*/gm, "");
  for (const [, run] of body.matchAll(/(\d*)o/g)) population += Number(run || 1);
  return population;
}
