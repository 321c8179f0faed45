// Finds the constants that a partial module never reads, so that they can come with the last part.

/** @import { Range } from "./split-wasm.mjs" */

/** A panic's `Location` has four numbers: the address and length of a path, a line and a column. */
const LOCATION_BYTES = 16;
/** crates/engine/build.rs puts this and a length before the stencils' code. */
const STENCILS_MARKER = "stencil code";

/**
 * Only a panic reads its place in the source, and in a partial module it traps before that.
 * @type {(memory: Buffer, start: number) => Generator<Range>}
 */
function* findPanicLocations(memory, start) {
  for (let address = start - (start % 4); address + LOCATION_BYTES <= memory.length; address += 4) {
    const path = memory.readUInt32LE(address);
    const end = path + memory.readUInt32LE(address + 4);
    if (path < start || !/^[ -~]+\.rs\0$/.test(memory.toString("latin1", path, Math.min(end + 1, path + 300))))
      continue;
    yield { start: address, end: address + LOCATION_BYTES };
    yield { start: path, end };
  }
}

/**
 * Only the generating of loops reads these, which simulated-widget.mjs keeps out of partial modules.
 * @type {(memory: Buffer) => Range}
 */
function findStencils(memory) {
  const marker = memory.indexOf(STENCILS_MARKER);
  if (marker < 0) throw new Error("the module has no stencils");
  const start = marker + STENCILS_MARKER.length + 4;
  return { start, end: start + memory.readUInt32LE(start - 4) };
}

/**
 * Returns a byte for each address, which is 1 if a partial module can do without it.
 * @type {(memory: Buffer, start: number) => Uint8Array}
 */
export function markLateData(memory, start) {
  const isLate = new Uint8Array(memory.length);
  for (const range of [...findPanicLocations(memory, start), findStencils(memory)])
    isLate.fill(1, range.start, range.end);
  return isLate;
}
