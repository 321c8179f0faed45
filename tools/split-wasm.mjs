// Splits the module for game-of-life.lazy.js. A partial module is the whole one, except that most functions only trap
// and some constants are zero. A patch puts them back. src/web/element/wasm/runtime.js uses both.

/** @import { Patch } from "../src/web/element/wasm/patch.js" */

import binaryen from "binaryen";
import { markLateData } from "./late-data.mjs";
import { FEATURES } from "./optimise-wasm.mjs";

/** @typedef {{ start: number, end: number }} Range */

const CODE_SECTION = 10;
const DATA_SECTION = 11;
const HEADER_BYTES = 8;
/** A function body with its size: no locals, `unreachable`, `end`. */
const TRAP = Uint8Array.of(3, 0, 0x00, 0x0b);

/** @type {(bytes: Uint8Array, start: number) => { value: number, end: number }} */
function readLeb128(bytes, start) {
  let [value, end] = [0, start];
  do value += (bytes[end] & 0x7f) * 128 ** (end - start);
  while (bytes[end++] & 0x80);
  return { value, end };
}

/** Always takes five bytes, which the format allows. @param {number} value */
const toLeb128 = (value) =>
  Uint8Array.from([0, 7, 14, 21, 28], (shift) => ((value >> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));

/** Returns the end of something that begins with its size. @type {(wasm: Uint8Array, start: number) => number} */
function skipSized(wasm, start) {
  const { value, end } = readLeb128(wasm, start);
  return end + value;
}

/**
 * Returns where a section's size stands, and where its items do.
 * @type {(wasm: Uint8Array, id: number) => { size: Range & { value: number }, items: Range }}
 */
function locateSection(wasm, id) {
  let section = HEADER_BYTES;
  while (wasm[section] !== id) section = skipSized(wasm, section + 1);
  const size = { start: section + 1, ...readLeb128(wasm, section + 1) };
  return { size, items: { start: readLeb128(wasm, size.end).end, end: size.end + size.value } };
}

/**
 * Returns where the code section's size stands, and where each function's body does.
 * @param {Uint8Array} wasm
 */
function locateCode(wasm) {
  const { size, items } = locateSection(wasm, CODE_SECTION);
  const bodies = [];
  for (let start = items.start; start < items.end; start = skipSized(wasm, start)) {
    bodies.push({ start, end: skipSized(wasm, start) });
  }
  return { size, bodies };
}

/**
 * Returns where the constants stand that only the whole module reads.
 * @param {Uint8Array} wasm
 */
export function locateLateData(wasm) {
  const { items } = locateSection(wasm, DATA_SECTION);
  const segments = [];
  for (let next = items.start; next < items.end;) {
    // A segment has a flag, `i32.const`, its address, `end`, and its bytes.
    const address = readLeb128(wasm, next + 2);
    const { value: length, end: start } = readLeb128(wasm, address.end + 1);
    segments.push({ address: address.value, start, end: (next = start + length) });
  }
  const memory = Buffer.alloc(Math.max(...segments.map(({ address, start, end }) => address + end - start)));
  for (const { address, start, end } of segments) memory.set(wasm.subarray(start, end), address);
  const isLate = markLateData(memory, segments[0].address);
  /** @type {Range[]} */
  const ranges = [];
  for (const { address, start, end } of segments) {
    for (let at = start; at < end; at++) {
      if (!isLate[address + at - start]) continue;
      const last = ranges.at(-1);
      if (last?.end === at) last.end++;
      else ranges.push({ start: at, end: at + 1 });
    }
  }
  return ranges;
}

/**
 * Returns the numbers of the function bodies that each use runs.
 * @param {Uint8Array} wasm
 * @param {((wasm: Uint8Array) => Record<string, WebAssembly.Global>)[]} uses run the module, and return its exports
 */
export function traceFunctions(wasm, uses) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES);
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) => module.getFunctionByIndex(index));
  const defined = functions.filter((func) => !binaryen.getFunctionInfo(func).module);
  defined.forEach((func, index) => {
    const name = `ran${index}`;
    module.addGlobal(name, binaryen.i32, true, module.i32.const(0));
    module.addGlobalExport(name, name);
    const { body, results } = binaryen.getFunctionInfo(func);
    /** @type {any} */ (binaryen).Function.setBody(
      func,
      module.block(null, [module.global.set(name, module.i32.const(1)), body], results),
    );
  });
  const traced = module.emitBinary();
  return uses.map((use) => {
    const exports = use(traced);
    return [...defined.keys()].filter((index) => exports[`ran${index}`].value);
  });
}

/**
 * @param {Uint8Array} wasm
 * @param {number[]} kept the numbers of the function bodies that stay in the partial module
 * @param {Range[]} [lateData] becomes zero in it
 * @returns {{ partial: Uint8Array, patch: Patch }}
 */
export function splitModule(wasm, kept, lateData = []) {
  const { size, bodies } = locateCode(wasm);
  const removed = bodies.filter(({ start, end }, index) => end - start > TRAP.length && !kept.includes(index));
  const saved = removed.reduce((sum, { start, end }) => sum + end - start - TRAP.length, 0);
  const changes = [
    { ...size, bytes: toLeb128(size.value - saved) },
    ...removed.map((body) => ({ ...body, bytes: TRAP })),
    ...lateData.map((range) => ({ ...range, bytes: new Uint8Array(range.end - range.start) })),
  ];
  const unchanged = changes.map(({ start }, index) => wasm.subarray(changes[index - 1]?.end ?? 0, start));
  const pieces = changes.flatMap(({ bytes }, index) => [unchanged[index], bytes]);
  return {
    partial: Buffer.concat([...pieces, wasm.subarray(changes.at(-1)?.end)]),
    patch: {
      steps: changes.map(({ start, end, bytes }, index) => [unchanged[index].length, bytes.length, end - start]),
      bytes: Buffer.concat(changes.map(({ start, end }) => wasm.subarray(start, end))),
    },
  };
}
