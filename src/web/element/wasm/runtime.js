// Starts the one WebAssembly instance that all widgets share. It replaces that instance when more of the module has
// arrived, and after a crash.

/** @import { Exports } from "./partial-instance.js" */

import { createBindings } from "core";
import { unpackEmbedded } from "../io/bytes.js";
import {
  LATER_PARTS,
  allTextsParts,
  getPart,
  hasParts,
  listLateTexts,
  loadParts,
  textsPart,
} from "../loading/parts.js";
import { PartialInstance } from "./partial-instance.js";
import { applyPatch } from "./patch.js";
import { findUnsupported } from "./support.js";

/** Returns the patches that can be applied by now. The last one waits for the extras, so that both count as one. */
function listPatches() {
  if (hasParts(LATER_PARTS)) return [getPart("common"), getPart("rest")];
  return hasParts(["common"]) ? [getPart("common")] : [];
}

/** @param {import("./patch.js").PackedPatch[]} patches */
async function compile(patches) {
  const archives = [getPart("module"), ...patches.map(({ archive }) => archive)];
  const [module, ...unpacked] = await Promise.all(archives.map((archive) => unpackEmbedded(archive)));
  return WebAssembly.compile(
    patches.reduce((wasm, { steps }, index) => applyPatch(wasm, { steps, bytes: unpacked[index] }), module),
  );
}

class Runtime {
  /** The Rust class of which each widget creates one object. @type {typeof wasm_bindgen.Core | undefined} */
  Core;
  /** The id of the message that says why `Core` is missing. @type {"blocked" | "outdated" | "crashed" | undefined} */
  failure;
  /** The later parts have arrived, and the whole module has taken over. */
  isComplete = false;
  /** These are called when the instance is lost or replaced. @type {Set<() => void>} */
  listeners = new Set();
  /** The whole module, of which workers start their own instances. @type {WebAssembly.Module | undefined} */
  module;
  #onComplete = () => {};
  /** Resolves when `isComplete` is true, but loads nothing. @type {Promise<void>} */
  completed = new Promise((resolve) => (this.#onComplete = resolve));
  /** @type {PartialInstance | undefined} */
  #partialInstance;
  /** The number of patches in the running module. @type {number | undefined} */
  #patchCount;
  #lastUpdate = Promise.resolve();

  /** Returns the parts with a language's messages that the running module may ask for. @param {string} language */
  textsParts(language) {
    return this.#patchCount ? allTextsParts(language) : [textsPart(language)];
  }

  /** Starts the largest module that has arrived. The promise never rejects. Afterwards `Core` or `failure` is set. */
  start() {
    return (this.#lastUpdate = this.#lastUpdate.then(() => this.#update()));
  }

  async #update() {
    const patches = listPatches();
    if (patches.length === this.#patchCount) return;
    const isWhole = hasParts(LATER_PARTS);
    if (patches.length) await loadParts(listLateTexts());
    const [hadStarted, oldFailure] = [this.#patchCount !== undefined, this.failure];
    this.failure = findUnsupported();
    try {
      if (!this.failure) await this.#replaceInstance(this.module ?? (await compile(patches)), isWhole);
    } catch {
      [this.Core, this.#partialInstance, this.failure] = [undefined, undefined, "crashed"];
    }
    this.#patchCount = patches.length;
    this.isComplete = isWhole;
    if (isWhole) this.#onComplete();
    if (hadStarted && this.failure !== oldFailure) this.#notify();
  }

  /** @type {(module: WebAssembly.Module, isWhole: boolean) => Promise<void>} */
  async #replaceInstance(module, isWhole) {
    const bindings = createBindings();
    const exports = /** @type {Exports} */ (await bindings({ module_or_path: module }));
    this.#partialInstance?.moveTo(exports);
    this.#partialInstance = isWhole ? undefined : new PartialInstance(exports);
    this.module = isWhole ? module : undefined;
    this.Core = bindings.Core;
  }

  /** Loads the next larger module. The promise never rejects, and stays open while a part is missing. */
  async extend() {
    await loadParts([...(this.#patchCount ? LATER_PARTS : ["common"]), ...listLateTexts()]);
    await this.start();
  }

  /** Loads the whole module and the extras, in the same way. */
  async complete() {
    if (this.isComplete) return;
    await loadParts([...LATER_PARTS, ...listLateTexts()]);
    await this.start();
  }

  /**
   * Makes a call into the instance. It throws an `IncompleteModuleError` if the call must wait for `extend`.
   * @type {<T>(call: () => T) => T}
   */
  call(call) {
    return this.#partialInstance ? this.#partialInstance.callOrUndo(call) : call();
  }

  /** Drops the instance, because nothing in it can be trusted after a trap. */
  onCrash() {
    this.Core = undefined;
    this.failure = "crashed";
    this.#notify();
  }

  async restart() {
    if (this.failure === "crashed") this.#patchCount = undefined;
    await this.start();
    this.#notify();
  }

  #notify() {
    for (const listener of [...this.listeners]) listener();
  }
}

export const runtime = new Runtime();
