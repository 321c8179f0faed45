// Splits the module for game-of-life.lazy.js. A partial module is the whole one, except that most functions only trap.
// A patch puts their bodies back. src/web/element/wasm/runtime.js uses both.

/** @import { Patch } from "../src/web/element/wasm/patch.js" */

import binaryen from "binaryen";
import { FEATURES } from "./optimise-wasm.mjs";

const CODE_SECTION = 10;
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

/**
 * Returns where the code section's size stands, and where each function's body does.
 * @param {Uint8Array} wasm
 */
function locateCode(wasm) {
  /** @param {number} start */
  const skipSized = (start) => {
    const { value, end } = readLeb128(wasm, start);
    return end + value;
  };
  let section = HEADER_BYTES;
  while (wasm[section] !== CODE_SECTION) section = skipSized(section + 1);
  const size = { start: section + 1, ...readLeb128(wasm, section + 1) };
  const bodies = [];
  for (let start = readLeb128(wasm, size.end).end; start < size.end + size.value; start = skipSized(start)) {
    bodies.push({ start, end: skipSized(start) });
  }
  return { size, bodies };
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
 * @returns {{ partial: Uint8Array, patch: Patch }}
 */
export function splitModule(wasm, kept) {
  const { size, bodies } = locateCode(wasm);
  const removed = bodies.filter(({ start, end }, index) => end - start > TRAP.length && !kept.includes(index));
  const saved = removed.reduce((sum, { start, end }) => sum + end - start - TRAP.length, 0);
  const changes = [
    { ...size, bytes: toLeb128(size.value - saved) },
    ...removed.map((body) => ({ ...body, bytes: TRAP })),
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
