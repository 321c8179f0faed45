// Runs MicroPython's WebAssembly module without the script that comes with it, since that script hands Python the
// worker's global object. With the imports below, Python can write text and read a clock, and has no JavaScript at all.

import { LIMITS } from "../../../functions.js";

/**
 * What the interpreter tells its owner. Python cannot catch what these functions throw.
 * @typedef {object} Listener
 * @property {(text: string) => void} onWrite This gets both stdout and stderr.
 * @property {() => void} onProgress This is called every few milliseconds while Python runs.
 * @property {() => never} onOutOfMemory
 */

const MEBIBYTE = 2 ** 20;
const PAGE_BYTES = 2 ** 16;
/** The heap doubles whenever it is full. The interpreter needs a little memory beside it. */
const INITIAL_HEAP_BYTES = MEBIBYTE / 2;
const MAX_MEMORY_BYTES = (LIMITS.mebibytes + 2) * MEBIBYTE;
const PYTHON_STACK_WORDS = 32 * 1024;
/**
 * MicroPython's own limit on its C stack allows 150 nested calls, fewer than a test board has cells. With much more
 * than twice that, Chromium's stack overflows first, and the error has no line.
 */
const STACK_LIMIT_BYTES = { original: 32 * 1024, raised: 64 * 1024 };
const STACK_MARGIN_BYTES = 32 * 1024;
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
  /** @type {Function[]} */
  #functions = [];
  #getStackPointer = () => 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * Starts a new interpreter, or one that continues from the `snapshot` of another.
   * @param {WebAssembly.Module} module
   * @param {Listener} listener
   * @param {{ memory: Uint8Array, stackPointer: number }} [snapshot]
   */
  static async start(module, listener, snapshot) {
    const python = new MicroPython(listener);
    const imports = python.#createImports(module);
    const instance = await WebAssembly.instantiate(module, { env: imports, wasi_snapshot_preview1: imports });
    const exports = (python.#exports = /** @type {any} */ (instance.exports));
    python.#functions = Array(exports.__indirect_function_table.length).fill(undefined);
    python.#getStackPointer = exports.emscripten_stack_get_current;
    exports.emscripten_stack_init();
    if (snapshot) {
      python.#grow(snapshot.memory.length);
      python.#bytes().set(snapshot.memory);
      exports._emscripten_stack_restore(snapshot.stackPointer);
    } else {
      python.#initialise();
    }
    return python;
  }

  #initialise() {
    const exports = this.#exports;
    exports.__wasm_call_ctors();
    const stackBottom = exports.malloc(STACK_LIMIT_BYTES.raised + STACK_MARGIN_BYTES);
    const stackTop = (stackBottom + STACK_LIMIT_BYTES.raised + STACK_MARGIN_BYTES) & ~15;
    exports._emscripten_stack_restore(stackTop);
    exports.mp_js_init(PYTHON_STACK_WORDS, INITIAL_HEAP_BYTES);
    exports.proxy_c_init();
    // No export sets the limit. Among MicroPython's variables, it follows the address of the stack's top.
    const variables = this.#words(0, stackBottom >> 2);
    const isJustBelow = (/** @type {number} */ value, /** @type {number} */ top) => value <= top && value >= top - 1024;
    const index = variables.findIndex(
      (word, at) => isJustBelow(word, STACK_LIMIT_BYTES.original) && isJustBelow(variables[at - 1], stackTop),
    );
    variables[index] = STACK_LIMIT_BYTES.raised;
  }

  /** Returns a copy of the interpreter's state. */
  snapshot() {
    const end = this.#exports.malloc(PAGE_BYTES);
    this.#exports.free(end);
    return { memory: this.#bytes(0, end + PAGE_BYTES).slice(), stackPointer: this.#getStackPointer() };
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
      this.#listener.onWrite(new TextDecoder().decode(this.#bytes(start, length)));
      total += length;
    }
    this.#words(written, 1)[0] = total;
    return 0;
  }

  /**
   * Returns the import through which C calls every function that may raise an exception. Nearly every step of a
   * program passes through here, so it avoids a list of arguments. WebAssembly ignores those that are too many.
   * @returns {(index: number, a: number, b: number, c: number, d: number, e: number) => number | undefined}
   */
  #createInvoke() {
    let callsUntilProgress = CALLS_PER_PROGRESS;
    return (index, a, b, c, d, e) => {
      if (--callsUntilProgress === 0) {
        callsUntilProgress = CALLS_PER_PROGRESS;
        this.#listener.onProgress();
      }
      const stackPointer = this.#getStackPointer();
      try {
        return (this.#functions[index] ??= this.#exports.__indirect_function_table.get(index))(a, b, c, d, e);
      } catch (error) {
        if (error !== LONG_JUMP) throw error;
        this.#exports._emscripten_stack_restore(stackPointer);
        this.#exports.setThrew(1, 0);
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
