// Finds out whether this browser, on this page, can run our WebAssembly.

import { fromBase64 } from "../io/bytes.js";

/** This tiny module uses a SIMD instruction, so it is valid only in browsers that have those. */
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

/** Returns the id of the message that says why it cannot, or `undefined` if it can. */
export function findUnsupported() {
  try {
    const probe = fromBase64(SIMD_PROBE);
    if (!WebAssembly.validate(probe) || !globalThis.DecompressionStream) return "outdated";
    new WebAssembly.Module(probe);
  } catch {
    return "blocked";
  }
}
