// Runs the pupil's code in QuickJS, a JavaScript engine inside WebAssembly. It has the language and
// nothing else: no page, no storage, no network, and no way to the worker around it.

/** @import { QuickJSHandle, QuickJSWASMModule } from "quickjs-emscripten-core" */
/** @import { Fault, Printed } from "../protocol.js" */

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, Scope } from "quickjs-emscripten-core";
import { FUNCTIONS, LIMITS, PARAMETERS } from "../../functions.js";
import { faultOf, placeIn } from "./runtime-errors.js";
import { defineGlobals } from "./globals.js";
import { harness } from "./harness.js";
import { instrument } from "./instrument.js";
import { topLevelNames } from "../syntax/identifiers.js";
import { read } from "../syntax/syntax-errors.js";

/** Small enough that QuickJS notices a runaway recursion before the browser does. */
const STACK_BYTES = 1 << 16;
const PAGES_OF_A_MEBIBYTE = 16;

/** @typedef {(question: string, only?: number) => string} Ask gives a `Reply` for a `Question`, or throws */

/** @typedef {{ seconds: number, deadline: number }} TimeLimit */

/**
 * In code that cannot be read they are guessed, so that using one shows why it cannot be read.
 * @param {string} source
 */
function helpersIn(source) {
  const { tree } = read(source);
  return tree ? topLevelNames(tree) : (source.match(/(?<=^(function|const|let|var) +)[\w$]+/gm) ?? []);
}

/** One program in a world of its own. */
class Run {
  /** Why it cannot go on. @type {Fault | undefined} */
  halt;
  isOverdue = false;
  /** The first with values of the wrong kind. @type {Fault | undefined} */
  oddCall;
  /** The tasks whose functions it has called. @type {Set<number>} */
  used = new Set();
  /** @type {Printed} */
  printed = { lines: [], dropped: 0 };
  /** The last that it was asked. @type {string | undefined} */
  question;
  /** The last loop that went on for suspiciously long. @type {Omit<Fault, "said"> | undefined} */
  longLoop;
  #context;
  #scope;
  #sources;
  #seconds;

  /**
   * @param {QuickJSWASMModule} engine
   * @param {Scope} scope
   * @param {string[]} sources
   * @param {TimeLimit} limit
   */
  constructor(engine, scope, sources, { seconds, deadline }) {
    const interruptHandler = () => Boolean(this.halt) || (this.isOverdue = performance.now() > deadline);
    const runtime = scope.manage(engine.newRuntime({ maxStackSizeBytes: STACK_BYTES, interruptHandler }));
    this.#context = scope.manage(runtime.newContext());
    this.#scope = scope;
    this.#sources = sources;
    this.#seconds = seconds;
  }

  /**
   * @param {Fault} fault
   * @returns {never}
   */
  #stop(fault) {
    this.halt ??= fault;
    throw new Error("halted");
  }

  /** @param {ReturnType<import("quickjs-emscripten-core").QuickJSContext["evalCode"]>} result */
  #unwrap(result) {
    if (!result.error) return result.value;
    const error = this.#context.dump(this.#scope.manage(result.error));
    // Where memory has run out, there may be none for an error.
    const fault = faultOf(error?.message ? error : { name: "", message: "out of memory", stack: "", subject: null });
    if (this.isOverdue)
      this.#stop({ ...fault, ...this.longLoop, said: { id: "runtime-timeout", seconds: this.#seconds } });
    return this.#stop({ ...this.longLoop, ...fault });
  }

  /** @param {number} task */
  #compile(task) {
    const [source, name] = [this.#sources[task], FUNCTIONS[task]];
    const { tree, fault } = read(source);
    if (fault) return this.#stop({ ...fault, task });
    const getters = [name, ...topLevelNames(tree)].map(
      (each) => `get ${each}(){if(typeof ${each}!=="undefined")return ${each}}`,
    );
    const code = `(function(){${instrument(source, tree, task)}\n;return{${getters}}})`;
    return this.#unwrap(this.#context.evalCode(code, `task${task}`, { type: "global" }));
  }

  /** @type {(task: number, line: number, rounds: number, hasAnEnd: boolean) => void} */
  #loop(task, line, rounds, hasAnEnd) {
    this.longLoop = { task, line };
    const id = hasAnEnd ? "runtime-too-many-iterations" : "runtime-endless-loop";
    if (rounds >= LIMITS.rounds) this.#stop({ task, line, said: { id, rounds: LIMITS.rounds } });
  }

  /** @param {string} line */
  #print(line) {
    this.printed.lines.push(line.length > LIMITS.letters ? `${line.slice(0, LIMITS.letters)}…` : line);
  }

  /**
   * @param {boolean} prints
   * @returns {Ask}
   */
  start(prints) {
    const [context, keep] = [this.#context, this.#scope.manage.bind(this.#scope)];
    const host = keep(context.newObject());
    context.setProp(host, "count", keep(context.newNumber(0)));
    context.setProp(host, "most", keep(context.newNumber(prints ? LIMITS.lines : 0)));
    /** @type {(name: string, action: (...values: any[]) => QuickJSHandle | void) => void} */
    const offer = (name, action) =>
      context.setProp(
        host,
        name,
        keep(context.newFunction(name, (...handles) => action(...handles.map(context.dump, context)))),
      );
    offer("compile", (task) => this.#compile(task));
    offer("calls", (task) => void this.used.add(task));
    offer("lacks", (task) => this.#stop({ said: { id: "runtime-missing-function", name: FUNCTIONS[task] }, task }));
    offer("loop", (task, line, rounds, hasAnEnd) => this.#loop(Number(task), Number(line), rounds, hasAnEnd));
    offer("oddCall", (task, values, stack) => {
      const said = {
        id: /** @type {const} */ ("lint-wrong-arguments"),
        name: FUNCTIONS[task],
        values,
        parameters: PARAMETERS[task],
      };
      this.oddCall ??= { said, ...placeIn(stack) };
    });
    offer("print", (line) => this.#print(line));
    const names = JSON.stringify(FUNCTIONS.slice(0, this.#sources.length));
    const helpers = JSON.stringify(this.#sources.slice(0, -1).map(helpersIn));
    const code = `host => (${harness})(${names}, ${helpers}, host, (${defineGlobals})(host))`;
    const begin = keep(this.#unwrap(context.evalCode(code, "harness")));
    const reply = keep(this.#unwrap(context.callFunction(begin, context.undefined, host)));
    return (question, only) =>
      Scope.withScope((scope) => {
        this.question = question;
        const values = [context.newString(question), ...(only === undefined ? [] : [context.newNumber(only)])];
        const result = context.callFunction(reply, context.undefined, ...values.map((value) => scope.manage(value)));
        this.printed.dropped =
          context.getNumber(scope.manage(context.getProp(host, "count"))) - this.printed.lines.length;
        const text = context.getString(scope.manage(this.#unwrap(result)));
        // The pupil's code may have caught what was to stop it.
        return this.halt ? this.#stop(this.halt) : text;
      });
  }
}

export class Machine {
  /** @type {QuickJSWASMModule | undefined} */
  #engine;
  #wasmModule;

  /** @param {WebAssembly.Module} wasmModule QuickJS */
  constructor(wasmModule) {
    this.#wasmModule = wasmModule;
  }

  #newEngine() {
    const maximum = LIMITS.mebibytes * PAGES_OF_A_MEBIBYTE;
    const wasmMemory = new WebAssembly.Memory({ initial: 16 * PAGES_OF_A_MEBIBYTE, maximum });
    return newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule: this.#wasmModule, wasmMemory }));
  }

  /**
   * There is either a result or a halt.
   * @template Result
   * @param {string[]} sources
   * @param {{ limit: TimeLimit, prints?: boolean }} options
   * @param {(ask: Ask) => Result | undefined} use
   * @returns {Promise<Pick<Run, "halt" | "oddCall" | "isOverdue" | "longLoop" | "used" | "printed" | "question"> & { result?: Result }>}
   */
  async run(sources, { limit, prints = false }, use) {
    const [engine, scope] = [this.#engine ?? (await this.#newEngine()), new Scope()];
    const run = new Run(engine, scope, sources, limit);
    // One that was stopped half-way may be in any state, so it is not used again.
    this.#engine = undefined;
    try {
      const result = use(run.start(prints));
      if (result !== undefined) {
        scope.dispose();
        this.#engine = engine;
        return { ...run, isOverdue: false, result };
      }
    } catch {
      // The run knows why, unless the browser's own stack has run out.
    }
    return { ...run, halt: run.halt ?? { said: "runtime-stack-overflow" } };
  }
}
