// Runs Binaryen, from npm. Trunk's own wasm-opt step would download it from elsewhere.

import binaryen from "binaryen";

const { SIMD128, BulkMemory, BulkMemoryOpt, NontrappingFPToInt } = binaryen.Features;
const { ReferenceTypes, Multivalue, SignExt, MutableGlobals, CallIndirectOverlong } = binaryen.Features;
export const FEATURES = [
  SIMD128,
  BulkMemory,
  BulkMemoryOpt,
  NontrappingFPToInt,
  ReferenceTypes,
  Multivalue,
  SignExt,
  MutableGlobals,
  CallIndirectOverlong,
].reduce((all, feature) => all | feature);

/** Safari 16.4 to 17.1 on ARM overwrites its operand (WebKit bug 258302), and so computes wrong generations. */
const BROKEN = "v128.any_true";
const STAND_IN = `(func $any_true (param v128) (result i32)
  (i64.ne (i64.or (i64x2.extract_lane 0 (local.get 0)) (i64x2.extract_lane 1 (local.get 0))) (i64.const 0)))`;

/**
 * The compiler uses the broken instruction by itself, wherever 16 bytes are compared.
 * @param {Buffer} wasm
 */
function readMended(wasm) {
  const text = binaryen.readBinary(wasm).emitText();
  return binaryen.parseText(text.replaceAll(`(${BROKEN}`, "(call $any_true").replace(/\)\s*$/, () => `${STAND_IN})`));
}

/**
 * @param {Buffer} wasm with its function names
 * @param {boolean} keepNames for a profiler
 */
export function optimise(wasm, keepNames) {
  const module = readMended(wasm);
  module.setFeatures(FEATURES);
  // A call that traps leaves this lowered, so element/wasm/partial-instance.js sets it back.
  module.addGlobalExport("__stack_pointer", "stack_pointer");
  // The stack and the constants lie below this address.
  const { offset } = /** @type {any} */ (module).getDataSegmentInfo(module.getDataSegment(".data"));
  module.addGlobal("variables_start", binaryen.i32, false, module.i32.const(offset));
  module.addGlobalExport("variables_start", "variables_start");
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
  if (module.emitText().includes(BROKEN)) throw new Error(`the module still uses ${BROKEN}`);
  return module.emitBinary();
}
