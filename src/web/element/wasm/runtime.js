// Unpacks and starts the one WebAssembly instance that all widgets share, and replaces it after a crash.

import { createBindings } from "core";
import { transformInChunks, fromBase64 } from "../io/bytes.js";

/** This tiny module uses a SIMD instruction, so it is valid only in browsers that have those. */
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

async function compileModule() {
  const bytes = await transformInChunks(fromBase64(archive), new DecompressionStream("gzip"));
  return WebAssembly.compile(/** @type {BufferSource} */ (bytes));
}

class Runtime {
  /** The Rust class of which each widget creates one object. @type {typeof wasm_bindgen.Core | undefined} */
  Core;
  /** The id of the message that says why `Core` is missing. @type {"blocked" | "outdated" | "crashed" | undefined} */
  failure;
  /** These are called when the instance is lost or replaced. @type {Set<() => void>} */
  listeners = new Set();
  /** Workers start their own instances of it. @type {WebAssembly.Module | undefined} */
  module;
  /** @type {Promise<void> | undefined} */
  #starting;

  /** The promise never rejects. Afterwards either `Core` or `failure` is set. */
  start() {
    return (this.#starting ??= this.#instantiate());
  }

  async #instantiate() {
    try {
      if (!WebAssembly.validate(fromBase64(SIMD_PROBE)) || !globalThis.DecompressionStream) {
        this.failure = "outdated";
        return;
      }
      this.module ??= await compileModule();
      const bindings = createBindings();
      await bindings({ module_or_path: this.module });
      this.Core = bindings.Core;
      this.failure = undefined;
    } catch {
      this.failure = this.module ? "crashed" : "blocked";
    }
  }

  /** Drops the instance, because nothing in it can be trusted after a trap. */
  onCrash() {
    this.Core = undefined;
    this.failure = "crashed";
    this.#notify();
  }

  async restart() {
    if (this.failure === "crashed") {
      this.#starting = this.#instantiate();
      await this.#starting;
    }
    this.#notify();
  }

  #notify() {
    for (const listener of [...this.listeners]) listener();
  }
}

export const runtime = new Runtime();
