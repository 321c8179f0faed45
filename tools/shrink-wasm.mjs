// Makes the WebAssembly module small. Trunk's own wasm-opt step cannot remove the panic messages.

import binaryen from "binaryen";

// Binaryen's type declarations lag behind its interface, hence the casts to any.

/** A panic ends in a trap either way, and nothing prints its message on this target. Only panics use Debug. */
const PANICS =
  /panicking::panic|::panic_|_fail(ed)?(_rt)?$|handle_alloc_error|capacity_overflow|raw_vec::handle_error|fmt::Debug>::fmt/;

const { SIMD128, BulkMemory, BulkMemoryOpt, NontrappingFPToInt } = binaryen.Features;
const { ReferenceTypes, Multivalue, SignExt, MutableGlobals, CallIndirectOverlong } = binaryen.Features;
const FEATURES = [
  SIMD128,
  BulkMemory,
  BulkMemoryOpt,
  NontrappingFPToInt,
  ReferenceTypes,
  Multivalue,
  SignExt,
  MutableGlobals,
  CallIndirectOverlong,
];

/**
 * Zeroes what only the panics read: the source paths, which would also name the builder's folders,
 * and the records (path, its length, line, column) that point to them.
 * @param {Buffer} wasm
 * @param {binaryen.Module} module the same, parsed
 */
function eraseSourceLocations(wasm, module) {
  const { offset, data } = /** @type {any} */ (module).getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const start = wasm.indexOf(Buffer.from(data));
  if (start < 0) throw new Error("the module's constants were not found");
  const constants = wasm.subarray(start, start + data.byteLength);
  const erased = [];
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const [path, length] = [constants.readUint32LE(at) - (offset ?? 0), constants.readUint32LE(at + 4)];
    if (path >= 0 && length < 300 && /^[ -~]+\.rs\0$/.test(constants.toString("latin1", path, path + length + 1))) {
      erased.push([at, at + 16], [path, path + length]);
    }
  }
  for (const [from, to] of erased) constants.fill(0, from, to);
}

/**
 * @param {Buffer} wasm with its function names
 * @param {boolean} keepNames for a profiler
 */
export function shrink(wasm, keepNames) {
  eraseSourceLocations(wasm, binaryen.readBinary(wasm));
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES.reduce((all, feature) => all | feature));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    if (PANICS.test(binaryen.getFunctionInfo(func).name))
      /** @type {any} */ (binaryen).Function.setBody(func, module.unreachable());
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // Small functions compress better, and a browser optimises them sooner.
  binaryen.setOneCallerInlineMaxSize(0);
  binaryen.setLowMemoryUnused(true);
  binaryen.setZeroFilledMemory(true);
  binaryen.setDebugInfo(keepNames);
  module.runPasses(["inlining-optimizing"]);
  module.optimize();
  // Sorted by name, similar functions lie together.
  module.runPasses(["reorder-functions-by-name", "strip-producers", "strip-target-features"]);
  if (!module.validate()) throw new Error("the shrunk module is invalid");
  return module.emitBinary();
}
