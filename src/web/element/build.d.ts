// What tools/bundle.mjs supplies.

declare module "core" {
  /** The WebAssembly module, packed with LZMA, in base64. */
  export const packedModule: string;
  /** Fresh bindings, so that a crashed instance can be replaced. */
  export function createBindings(): typeof wasm_bindgen;
}

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** The function that wraps the whole script. Its source goes into downloaded pages. */
declare function gameOfLife(): void;
