// Declares the modules and globals that have no source file, because tools/bundle.mjs supplies them.

declare module "core" {
  /** Returns new wasm-bindgen bindings on each call, so that a crashed instance can be replaced. */
  export function createBindings(): typeof wasm_bindgen;
}

declare module "styles" {
  /** The text of ui/index.css and of everything that it imports. */
  export const STYLES: string;
}

declare module "locales" {
  /**
   * `ids` lists the message ids, separated by spaces. `packed` has each language's Fluent sources in that order,
   * separated by NUL, deflated, and in base64.
   */
  export type Texts = { ids: string; packed: Record<string, string> };
  /** The widget's own messages, from locales/*.ftl. */
  export const TEXTS: Texts;
}

declare module "teaching-locales" {
  export const TEACHING_TEXTS: import("locales").Texts;
}

declare module "code-locales" {
  export const CODE_TEXTS: import("locales").Texts;
}

declare module "menu-texts" {
  /** The language menu's messages, by language and id. */
  export const MENU_TEXTS: Record<string, Record<"language" | "language-note" | "close", string>>;
}

declare module "header-texts" {
  /** The messages that index.html uses, by language and id. */
  export const HEADER_TEXTS: Record<string, Record<string, string>>;
}

declare module "coach" {
  /** The wasm-bindgen bindings of the coach, which checks pupils' code. */
  export const coach: typeof import("../../target/coach-bindings.js").wasm_bindgen;
  /** The WebAssembly modules of the coach and of QuickJS, gzipped and in base64. */
  export const COACH_ARCHIVE: string;
  export const QUICKJS_ARCHIVE: string;
}

declare module "pupil-page" {
  /** The text of pupil.js and teaching.css, for a page that must work without other files. */
  export const PUPIL_SCRIPT: string;
  export const TEACHING_STYLES: string;
}

/** The function that wraps the whole script. Its source goes into downloaded pages. */
declare function gameOfLife(archive: string): void;

/** The argument of `gameOfLife`: the WebAssembly module, gzipped and in base64. */
declare const archive: string;

/** code-worker.js defines this function, whose source is the worker's script. */
declare var gameOfLifeWorker: (() => void) | undefined;
