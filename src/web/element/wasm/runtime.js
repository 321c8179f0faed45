// The one WebAssembly instance that all widgets share.

import { createBindings } from "core";
import { convert, fromBase64 } from "../io/bytes.js";

/** A module whose one function returns a SIMD constant. */
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

async function unpackModule() {
  return /** @type {BufferSource} */ (await convert(fromBase64(archive), new DecompressionStream("gzip")));
}

class Runtime {
  /** Why there is none; each is a message. @type {"blocked" | "outdated" | "crashed" | undefined} */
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
