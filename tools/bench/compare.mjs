// Times two things in turns, and builds earlier releases from this repository's history to compare with.

import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { serve } from "../static-server.mjs";
import { site } from "./browser.mjs";

export const LATEST_RELEASE = "c384f62";
const ROUNDS = 5;

/** Builds a release once, and returns its dist/. @param {string} commit */
export function buildRelease(commit) {
  const folder = `target/bench/${commit}`;
  if (!existsSync(`${folder}/dist/game-of-life.js`)) {
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", ["-xC", folder], { input: execFileSync("git", ["archive", commit], { maxBuffer: 1 << 28 }) });
    // Without this, Cargo takes the release for an unlisted member of the workspace around it, and refuses to build.
    appendFileSync(`${folder}/Cargo.toml`, "\n[workspace]\n");
    execFileSync("./dev", ["build"], { cwd: folder, stdio: ["ignore", 2, 2] });
  }
  return `${folder}/dist`;
}

/** Serves a release with the same extra pages and headers as the current build. @param {string} commit */
export const serveRelease = (commit) => serve(buildRelease(commit), site);

/**
 * Returns the fastest time of each runner. They take turns, so that a slow phase of the machine hits all.
 * @param {(() => Promise<number>)[]} runners
 */
export async function fastestTimes(runners) {
  const fastest = runners.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, run] of runners.entries()) fastest[index] = Math.min(fastest[index], await run());
  }
  return fastest;
}

/**
 * Returns a row with the current build's time beside that of the latest release.
 * @param {string} work
 * @param {number} target how many times as fast the current build should be
 * @param {(url: string) => Promise<number>} time returns the seconds that the site at this address takes
 */
export async function compareWithRelease(work, target, time) {
  const release = await serveRelease(LATEST_RELEASE);
  const [own, theirs] = await fastestTimes([site, release].map((each) => () => time(each.url))).finally(release.close);
  return speedRow(work, own, [LATEST_RELEASE, theirs], target);
}

/** @type {(work: string, seconds: number, baseline: [string, number], target: number) => import("./browser.mjs").Row & { ratio: number }} */
export function speedRow(work, seconds, [name, theirs], target) {
  const ratio = theirs / seconds;
  const [ours, baseline] = [`${seconds.toFixed(3)} s`, `${name} ${theirs.toFixed(3)} s`];
  return {
    work,
    ours,
    baseline,
    result: `${ratio.toFixed(2)}x as fast`,
    target: `${target}x`,
    isMet: ratio >= target,
    ratio,
  };
}

/** @type {(work: string, rows: { ratio: number }[], target: number) => import("./browser.mjs").Row} */
export function meanRow(work, rows, target) {
  const mean = rows.reduce((product, { ratio }) => product * ratio, 1) ** (1 / rows.length);
  const result = `${mean.toFixed(2)}x as fast`;
  return { work: `${work}, geometric mean`, ours: "", result, target: `${target}x`, isMet: mean >= target };
}

/** @param {number[]} times */
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

/**
 * Returns a row with the current build's median time as a share of a release's. They take turns.
 * @param {{ work: string, release: string, runs: number, target: number }} measure
 * @param {string[]} sites the addresses of the current build and of the release
 * @param {(site: string) => Promise<number>} time returns milliseconds
 */
export async function compareMedians({ work, release, runs, target }, sites, time) {
  /** @type {number[][]} */
  const times = [[], []];
  for (let run = 0; run < 2 * runs; run++) times[run % 2].push(await time(sites[run % 2]));
  const [ours, theirs] = times.map(median);
  return {
    work,
    ours: `${ours.toFixed(0)} ms`,
    baseline: `${release} ${theirs.toFixed(0)} ms`,
    result: `${(ours / theirs).toFixed(2)}x the time`,
    target: `${target}x`,
    isMet: ours / theirs <= target,
  };
}
