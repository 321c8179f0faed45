// What tools/bundle.mjs supplies.

declare module "core" {
  export const markup: string;
  export const styles: string;
  /** Fresh bindings, so that a crashed instance can be replaced. */
  export function createBindings(): typeof wasm_bindgen;
}

/** The function that wraps the whole script. Its source goes into downloaded pages. */
declare function gameOfLife(archive: string): void;

/** Its argument: the WebAssembly module, gzipped, in base64. */
declare const archive: string;
