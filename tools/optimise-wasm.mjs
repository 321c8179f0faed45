// Runs Binaryen, from npm. Trunk's own wasm-opt step would download it from elsewhere.

import binaryen from "binaryen";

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
 * @param {Buffer} wasm with its function names
 * @param {boolean} keepNames for a profiler
 */
export function optimise(wasm, keepNames) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES.reduce((all, feature) => all | feature));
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
  if (!module.validate()) throw new Error("the optimised module is invalid");
  return module.emitBinary();
}
