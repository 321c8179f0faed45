// The template, its styles and the WebAssembly module, which the script holds as one archive.

import { markupEnd, stylesEnd } from "core";
import { fromBase64 } from "./bytes.js";
import { unpackLzma } from "./lzma.js";

/** @type {{ markup: string, styles: string, wasm: import("./bytes.js").Bytes } | undefined} */
let unpacked;

export function assets() {
  if (!unpacked) {
    const bytes = unpackLzma(fromBase64(archive));
    const text = new TextDecoder();
    unpacked = {
      markup: text.decode(bytes.subarray(0, markupEnd)),
      styles: text.decode(bytes.subarray(markupEnd, stylesEnd)),
      wasm: bytes.subarray(stylesEnd),
    };
  }
  return unpacked;
}
