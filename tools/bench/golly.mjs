// Runs bgolly, Golly's command-line program, for the times and populations that ours are compared with.
// It also provides the patterns that both programs run.

import { execFile } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { promisify } from "node:util";
import { readSquare, soupCells, writeSquare } from "./squares.mjs";

const TEMP_DIR = "target/bench";
const PATTERNS_DIR = process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";
export const RULES_DIR = `${PATTERNS_DIR}/../Rules/`;

/**
 * @param {(string | number)[]} options
 * @param {AbortSignal} [signal]
 */
async function bgolly(options, signal) {
  return (await promisify(execFile)("bgolly", options.map(String), { signal })).stdout;
}

/** @typedef {"Generations" | "Larger than Life" | "RuleLoader"} StateAlgorithm */

/** @param {string} path within Golly's collection */
export function gollyPattern(path) {
  if (!existsSync(`${PATTERNS_DIR}/${path}`)) throw new Error(`No ${path} in ${PATTERNS_DIR}. Set GOLLY_PATTERNS.`);
  return `${PATTERNS_DIR}/${path}`;
}

/**
 * Writes a square of random cells as RLE. They are the same cells under every rule.
 * @param {number} side
 * @param {string} rule
 * @param {"torus" | "plane"} surface
 * @param {number} [percent]
 * @returns {string} the file's path
 */
export function writeSoup(side, rule, surface, percent = 35) {
  const path = `${TEMP_DIR}/soup-${side}-${percent}-${rule.replaceAll("/", "")}-${surface}.rle`;
  mkdirSync(TEMP_DIR, { recursive: true });
  writeSquare(path, soupCells(side, percent), side, surface === "torus" ? `${rule}:T${side},${side}` : rule);
  return path;
}

/**
 * Times one step of the whole distance on the plane, without loading and without counting the cells.
 * @param {"QuickLife" | "HashLife"} algorithm
 * @param {string} path
 * @param {number} generations
 * @param {AbortSignal} [signal]
 */
export async function timeGolly(algorithm, path, generations, signal) {
  const output = await bgolly(["-a", algorithm, "-M", 1000, "-b", "-m", generations, "-i", generations, path], signal);
  // Before and after the step come two lines: "SECONDS GENERATION" and "SECONDS pop POPULATION".
  const [, loaded, arrived, counted] = output.trim().split("\n").slice(-4);
  const population = Number(counted.split("pop")[1].replaceAll(",", ""));
  return { seconds: parseFloat(arrived) - parseFloat(loaded), population };
}

/** @type {(algorithm: StateAlgorithm, path: string, generations: number, ...more: string[]) => Promise<string[]>} */
async function runWithStates(algorithm, path, generations, ...more) {
  const options = ["-a", algorithm, "-s", RULES_DIR, "-M", 1000, "-b", "-m", generations, "-i", generations];
  return (await bgolly([...options, ...more, path])).split("\n").filter((line) => /^\d/.test(line));
}

/**
 * On a bounded grid bgolly reports every generation, so the cells are not counted in this run.
 * @type {(algorithm: StateAlgorithm, path: string, generations: number) => Promise<number>}
 */
export async function timeGollyWithStates(algorithm, path, generations) {
  const times = (await runWithStates(algorithm, path, generations, "-q")).map(parseFloat);
  return times[times.length - 1] - times[0];
}

/** @type {(algorithm: StateAlgorithm, path: string, generations: number) => Promise<number>} */
export async function gollyPopulationWithStates(algorithm, path, generations) {
  const last = (await runWithStates(algorithm, path, generations)).at(-1) ?? "";
  return Number(last.split("pop")[1].replaceAll(",", ""));
}

/**
 * Starts both of Golly's engines at once. When one has finished, the other gets as long again.
 * @param {string} path
 * @param {number} generations
 */
export async function findFasterEngine(path, generations) {
  const [engines, stop, start] = [/** @type {const} */ (["QuickLife", "HashLife"]), new AbortController(), Date.now()];
  const runs = engines.map((engine) => timeGolly(engine, path, generations, stop.signal));
  const { population } = await Promise.any(runs);
  const timer = setTimeout(() => stop.abort(), Date.now() - start);
  const [quick, hash] = (await Promise.allSettled(runs)).map((run) => ("value" in run ? run.value.seconds : Infinity));
  clearTimeout(timer);
  return { engine: engines[quick <= hash ? 0 : 1], population };
}

/**
 * Returns a pattern's cells after some generations.
 * @param {string} path
 * @param {number} generations
 * @param {number} side of a square that holds the result
 */
async function gollyCells(path, generations, side) {
  const result = `${TEMP_DIR}/result.rle`;
  await bgolly(["-a", "QuickLife", "-q", "-q", "-m", generations, "-o", result, path]);
  return readSquare(result, side);
}

/**
 * Runs a torus on the plane. Copies of it lie all around, as deep as there are generations, so
 * nothing from their outer edge reaches the middle.
 * @param {Uint8Array} cells
 * @param {number} side
 * @param {string} rule one under which a block is still
 * @param {number} generations
 */
async function runUnrolled(cells, side, rule, generations) {
  // bgolly crops its result to the live cells. A block in the corner, out of the pattern's reach, fixes the origin.
  const gap = generations + 8;
  const [middle, whole] = [gap + generations, 2 * (gap + generations) + side];
  const plane = new Uint8Array(whole * whole);
  for (const corner of [0, 1, whole, whole + 1]) plane[corner] = 1;
  /** @param {number} position */
  const wrap = (position) => (position - middle + side) % side;
  for (let y = gap; y < whole - gap; y++) {
    for (let x = gap; x < whole - gap; x++) plane[y * whole + x] = cells[wrap(y) * side + wrap(x)];
  }
  const path = `${TEMP_DIR}/unrolled.rle`;
  writeSquare(path, plane, whole, rule);
  const later = await gollyCells(path, generations, whole);
  return cells.map((_, index) => later[(middle + Math.floor(index / side)) * whole + middle + (index % side)]);
}

/**
 * Returns the population of a soup on a torus. bgolly's own torus is used where it takes under a minute;
 * the longer runs would take a quarter of an hour each there.
 * @param {number} side
 * @param {string} rule
 * @param {number} generations
 */
export async function gollyPopulationOnTorus(side, rule, generations) {
  const GENERATIONS_PER_RUN = 512;
  let cells = soupCells(side);
  if (side * side * generations <= 2 ** 32) {
    cells = await gollyCells(writeSoup(side, rule, "torus"), generations, side);
  } else {
    for (let left = generations; left > 0; left -= GENERATIONS_PER_RUN) {
      cells = await runUnrolled(cells, side, rule, Math.min(left, GENERATIONS_PER_RUN));
    }
  }
  return cells.reduce((population, cell) => population + cell, 0);
}
