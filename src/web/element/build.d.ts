// What tools/bundle.mjs supplies.

declare module "core" {
  /** Offsets in the unpacked archive. */
  export const markupEnd: number;
  export const stylesEnd: number;
  /** Fresh bindings, so that a crashed instance can be replaced. */
  export function createBindings(): typeof wasm_bindgen;
}

/** The function that wraps the whole script. Its source goes into downloaded pages. */
declare function gameOfLife(archive: string): void;

/** Its argument: the template, its styles and the module in a row, packed with LZMA, in base64. */
declare const archive: string;
