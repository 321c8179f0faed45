// What tools/bundle.mjs supplies.

declare module "core" {
  /** Fresh bindings, so that a crashed instance can be replaced. */
  export function createBindings(): typeof wasm_bindgen;
}

declare module "styles" {
  /** ui/index.css, with all that it imports. */
  export const STYLES: string;
}

declare module "locales" {
  /** The names of the files in locales/, English first. */
  export const LANGUAGES: string[];
  /** Their texts. */
  export const SOURCES: Record<string, string>;
}

declare module "teaching-locales" {
  /** The texts of the files in locales/teaching/, by language. */
  export const TEACHING_SOURCES: Record<string, string>;
}

declare module "code-locales" {
  /** The texts of the files in locales/code/, by language. */
  export const CODE_SOURCES: Record<string, string>;
}

declare module "coach" {
  /** The bindings of src/coach/. */
  export const coach: typeof import("../../target/coach-bindings.js").wasm_bindgen;
  /** Its module and that of QuickJS, gzipped, in base64. */
  export const COACH_ARCHIVE: string;
  export const QUICKJS_ARCHIVE: string;
}

declare module "pupil-page" {
  /** pupil.js and teaching.css, for a page that must work alone. */
  export const PUPIL_SCRIPT: string;
  export const TEACHING_STYLES: string;
}

/** The function that wraps the whole script. Its source goes into downloaded pages. */
declare function gameOfLife(archive: string): void;

/** Its argument: the WebAssembly module, gzipped, in base64. */
declare const archive: string;

/** What code-worker.js defines: the function whose text is the worker. */
declare var gameOfLifeWorker: (() => void) | undefined;
