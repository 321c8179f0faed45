// Runs MicroPython's WebAssembly module without the script that comes with it, since that script hands Python the
// worker's global object. With the imports below, Python can write text and read a clock, and has no JavaScript at all.

import { LIMITS } from "../../../functions.js";

/**
 * What the interpreter tells its owner. Python cannot catch what these functions throw.
 * @typedef {object} Listener
 * @property {(stream: number, text: string) => void} onWrite The stream is 1 for stdout, and 2 for stderr.
 * @property {() => void} onProgress This is called every few milliseconds while Python runs.
 * @property {() => never} onOutOfMemory
 */

const MEBIBYTE = 2 ** 20;
const PAGE_BYTES = 2 ** 16;
/** The heap doubles whenever it is full. The interpreter needs a little memory beside it. */
const INITIAL_HEAP_BYTES = MEBIBYTE / 2;
const MAX_MEMORY_BYTES = (LIMITS.mebibytes + 2) * MEBIBYTE;
const PYTHON_STACK_WORDS = 16 * 1024;
const CALLS_PER_PROGRESS = 20_000;

/** A value crosses as three words, of which the first is its kind. */
const VALUE_BYTES = 12;
const STRING_KIND = 5;
const NO_SUCH_FILE = 44;
const BAD_FILE = 8;
/** C's `longjmp`, with which MicroPython raises its exceptions, unwinds the stack by throwing this. */
const LONG_JUMP = Symbol("longjmp");

export class MicroPython {
  /** @type {any} */
  #exports;
  #listener;
  #callsUntilProgress = CALLS_PER_PROGRESS;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * Starts a new interpreter, or one that continues from the `snapshot` of another.
   * @param {WebAssembly.Module} module
   * @param {Listener} listener
   * @param {Uint8Array} [snapshot]
   */
  static async start(module, listener, snapshot) {
    const python = new MicroPython(listener);
    const imports = python.#createImports(module);
    const instance = await WebAssembly.instantiate(module, { env: imports, wasi_snapshot_preview1: imports });
    const exports = (python.#exports = /** @type {any} */ (instance.exports));
    exports.emscripten_stack_init();
    if (snapshot) {
      python.#grow(snapshot.length);
      python.#bytes().set(snapshot);
    } else {
      exports.__wasm_call_ctors();
      exports.mp_js_init(PYTHON_STACK_WORDS, INITIAL_HEAP_BYTES);
      exports.proxy_c_init();
    }
    return python;
  }

  /** Returns a copy of the memory in use. */
  snapshot() {
    const end = this.#exports.malloc(PAGE_BYTES);
    this.#exports.free(end);
    return this.#bytes(0, end + PAGE_BYTES).slice();
  }

  /** @type {(start?: number, length?: number) => Uint8Array} */
  #bytes = (start, length) => new Uint8Array(this.#exports.memory.buffer, start, length);
  /** @type {(start: number, length: number) => Uint32Array} */
  #words = (start, length) => new Uint32Array(this.#exports.memory.buffer, start, length);

  /** @param {number} size */
  #grow(size) {
    if (size > MAX_MEMORY_BYTES) this.#listener.onOutOfMemory();
    const { memory } = this.#exports;
    memory.grow(Math.max(0, Math.ceil((size - memory.buffer.byteLength) / PAGE_BYTES)));
    return 1;
  }

  /** @type {(stream: number, buffers: number, count: number, written: number) => number} */
  #write(stream, buffers, count, written) {
    if (stream !== 1 && stream !== 2) return BAD_FILE;
    let total = 0;
    for (let index = 0; index < count; index++) {
      const [start, length] = this.#words(buffers + 8 * index, 2);
      this.#listener.onWrite(stream, new TextDecoder().decode(this.#bytes(start, length)));
      total += length;
    }
    this.#words(written, 1)[0] = total;
    return 0;
  }

  /** Returns the import through which C calls every function that may raise an exception. */
  #createInvoke() {
    /** @type {Function[]} */
    const functions = [];
    return (/** @type {number} */ index, /** @type {number[]} */ ...args) => {
      if (--this.#callsUntilProgress === 0) {
        this.#callsUntilProgress = CALLS_PER_PROGRESS;
        this.#listener.onProgress();
      }
      const exports = this.#exports;
      const stackPointer = exports.emscripten_stack_get_current();
      try {
        return (functions[index] ??= exports.__indirect_function_table.get(index))(...args);
      } catch (error) {
        if (error !== LONG_JUMP) throw error;
        exports._emscripten_stack_restore(stackPointer);
        exports.setThrew(1, 0);
      }
    };
  }

  /** @param {WebAssembly.Module} module */
  #createImports(module) {
    const invoke = this.#createInvoke();
    /** @type {Record<string, Function>} */
    const provided = {
      fd_write: this.#write.bind(this),
      emscripten_resize_heap: (/** @type {number} */ size) => this.#grow(size >>> 0),
      mp_js_random_u32: () => Math.random() * 2 ** 32,
      mp_js_ticks_ms: () => performance.now(),
      mp_js_time_ms: () => Date.now(),
      // The modules `js` and `jsffi` look up their attributes with this, and so have none.
      lookup_attr: () => 0,
      proxy_js_free_obj: () => {},
      _emscripten_throw_longjmp() {
        throw LONG_JUMP;
      },
    };
    /** @param {string} name */
    function standIn(name) {
      if (name.startsWith("invoke_")) return invoke;
      if (name.startsWith("__syscall_")) return () => -NO_SUCH_FILE;
      if (name.startsWith("fd_")) return () => BAD_FILE;
      return () => {
        throw new Error(`${name} is not available`);
      };
    }
    const names = WebAssembly.Module.imports(module).map(({ name }) => name);
    return Object.fromEntries(names.map((name) => [name, provided[name] ?? standIn(name)]));
  }

  /** Returns the address and the length of a new C string. @param {string} text */
  #allocate(text) {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = this.#exports.malloc(bytes.length);
    this.#bytes().set(bytes, address);
    return [address, bytes.length - 1];
  }

  /** Returns the words of the value that `action` writes. @param {(address: number) => void} action */
  #receive(action) {
    const address = this.#exports.malloc(VALUE_BYTES);
    action(address);
    const value = [...this.#words(address, 3)];
    this.#exports.free(address);
    return value;
  }

  /**
   * Runs a script, and returns a handle of one function that it defines. A snapshot keeps the handle valid.
   * @param {string} script
   * @param {string} name
   */
  define(script, name) {
    const exports = this.#exports;
    this.#receive((result) => exports.mp_js_do_exec(...this.#allocate(script), result));
    const [, main] = this.#receive((result) => exports.mp_js_do_import(this.#allocate("__main__")[0], result));
    return this.#receive((result) => exports.proxy_c_to_js_lookup_attr(main, this.#allocate(name)[0], result))[1];
  }

  /**
   * Calls a function that maps a text to a text, and returns `undefined` if it raises an exception. MicroPython
   * collects its garbage only between two such calls.
   * @param {number} handle
   * @param {string} text
   */
  call(handle, text) {
    const [kind, length, start] = this.#receive((value) => {
      // MicroPython frees the string.
      const [address, size] = this.#allocate(text);
      this.#words(value, 3).set([STRING_KIND, size, address]);
      this.#exports.proxy_c_to_js_call(handle, 1, value, value);
    });
    return kind === STRING_KIND ? new TextDecoder().decode(this.#bytes(start, length)) : undefined;
  }
}
