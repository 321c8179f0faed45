// Puts missing functions back into a partial module. tools/split-wasm.mjs makes the patches.

import { concatBytes } from "../io/bytes.js";

/**
 * Each step says how many bytes to keep, how many to drop after those, and how many of `bytes` to put in their place.
 * @typedef {{ steps: number[][], bytes: Uint8Array }} Patch
 */
/** The bytes are gzipped and in base64. @typedef {{ steps: number[][], archive: string }} PackedPatch */

/** @type {(original: Uint8Array, patch: Patch) => import("../io/bytes.js").Bytes} */
export function applyPatch(original, { steps, bytes }) {
  const pieces = [];
  let [originalAt, patchAt] = [0, 0];
  for (const [kept, dropped, inserted] of steps) {
    pieces.push(original.subarray(originalAt, originalAt + kept), bytes.subarray(patchAt, patchAt + inserted));
    originalAt += kept + dropped;
    patchAt += inserted;
  }
  return concatBytes([...pieces, original.subarray(originalAt)]);
}
