// The one WebAssembly instance that all widgets share, and what to say when there is none. These
// sentences live here because the core, which holds all others, cannot say them.

import { createBindings } from "core";
import { fromBase64 } from "./bytes.js";

export const FAILURES = {
  blocked: {
    en: "The Game of Life needs WebAssembly, which is blocked here. Allow it in the browser (on an iPad, turn off Lockdown Mode for this site), or ask the site’s administrator to add 'wasm-unsafe-eval' to script-src.",
    de: "Das Game of Life braucht WebAssembly, das hier blockiert ist. Erlaube es im Browser (schalte am iPad den Blockierungsmodus für diese Seite aus), oder bitte die Administration der Seite, 'wasm-unsafe-eval' zu script-src hinzuzufügen.",
  },
  outdated: {
    en: "The Game of Life needs a browser with WebAssembly SIMD. Update to Safari or iPadOS 16.4, Chrome 111, Firefox 114, or newer.",
    de: "Das Game of Life braucht einen Browser mit WebAssembly-SIMD. Aktualisiere auf Safari oder iPadOS 16.4, Chrome 111, Firefox 114 oder neuer.",
  },
  crashed: {
    en: "The game has stopped: it ran out of memory or hit an internal error. A restart brings back the start pattern.",
    de: "Das Spiel wurde beendet: Der Speicher war voll, oder ein interner Fehler ist aufgetreten. Ein Neustart holt das Startmuster zurück.",
  },
};
export const RESTART = { en: "Restart", de: "Neu starten" };

/** A module whose one function returns a SIMD constant. */
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

function unpackModule() {
  const packed = /** @type {ReadableStream<BufferSource>} */ (new Response(fromBase64(archive)).body);
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

class Runtime {
  /** @type {keyof typeof FAILURES | undefined} */
  failure;
  /** @type {typeof wasm_bindgen.Core | undefined} */
  Core;
  /** Called when the instance is lost or replaced. @type {Set<() => void>} */
  listeners = new Set();
  /** @type {WebAssembly.Module | undefined} */
  #module;
  /** @type {Promise<void> | undefined} */
  #starting;

  /** Never rejects: afterwards either `Core` or `failure` is set. */
  start() {
    return (this.#starting ??= this.#instantiate());
  }

  async #instantiate() {
    try {
      if (!WebAssembly.validate(fromBase64(SIMD_PROBE)) || !globalThis.DecompressionStream) {
        this.failure = "outdated";
        return;
      }
      this.#module ??= await WebAssembly.compile(await unpackModule());
      const bindings = createBindings();
      await bindings({ module_or_path: this.#module });
      this.Core = bindings.Core;
      this.failure = undefined;
    } catch {
      this.failure = this.#module ? "crashed" : "blocked";
    }
  }

  /** After a trap nothing in the instance can be trusted. */
  crash() {
    this.Core = undefined;
    this.failure = "crashed";
    [...this.listeners].forEach((listener) => listener());
  }

  async restart() {
    if (this.failure === "crashed") await (this.#starting = this.#instantiate());
    [...this.listeners].forEach((listener) => listener());
  }
}

export const runtime = new Runtime();
