// Runs a partial module, in which most functions only trap. A call that reaches one of those is undone, so that it can
// be made again once more of the module has arrived. All these modules lay out their memory alike.

/** @typedef {InitOutput & { stack_pointer: WebAssembly.Global, variables_start: WebAssembly.Global }} Exports */

const PAGE_BYTES = 1 << 16;
/** Each call copies the memory first. A board that needs more than this waits for the whole module. */
const MAX_MEMORY_BYTES = 24 << 20;

/** The call has changed nothing, and needs more of the module. Only a script that has not waited ever sees this. */
export class IncompleteModuleError extends Error {
  message = "<game-of-life>: await element.ready first.";
}

export class PartialInstance {
  #backup = new Uint8Array();
  #exports;

  /** @param {Exports} exports */
  constructor(exports) {
    this.#exports = exports;
  }

  /** @type {<T>(call: () => T) => T} */
  callOrUndo(call) {
    const { memory, stack_pointer, variables_start } = this.#exports;
    if (memory.buffer.byteLength > MAX_MEMORY_BYTES) throw new IncompleteModuleError();
    const stackTop = stack_pointer.value;
    // Below the variables lie the constants, and the stack, which is empty between calls.
    const data = new Uint8Array(memory.buffer, variables_start.value);
    if (this.#backup.length !== data.length) this.#backup = new Uint8Array(data.length);
    this.#backup.set(data);
    try {
      return call();
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      new Uint8Array(memory.buffer).set(this.#backup, variables_start.value);
      stack_pointer.value = stackTop;
      throw new IncompleteModuleError();
    }
  }

  /** Hands every game over to a new instance of a larger module. @param {Exports} exports */
  moveTo({ memory, variables_start: { value: start }, __wbindgen_externrefs: references }) {
    const own = this.#exports;
    memory.grow((own.memory.buffer.byteLength - memory.buffer.byteLength) / PAGE_BYTES);
    // The new instance keeps its own constants, since a partial module lacks some.
    new Uint8Array(memory.buffer).set(new Uint8Array(own.memory.buffer, start), start);
    // Rust keeps no JavaScript object between calls, but it remembers how many it has room for.
    references.grow(own.__wbindgen_externrefs.length - references.length);
  }
}
