// Runs the pupil's code in QuickJS, a JavaScript engine inside WebAssembly. The code gets the language and nothing
// else: no page, no storage, no network, and no way to the worker around it. The folder guest/ runs beside it.

/** @import { QuickJSContext, QuickJSWASMModule } from "quickjs-emscripten-core" */
/** @import { Callback, Language, TimeLimit } from "../../language.js" */
/** @import { Host } from "./guest/linker.js" */

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, Scope } from "quickjs-emscripten-core";
import { FUNCTION_NAMES, LIMITS } from "../../../functions.js";
import { MAX_LOG_LINES, Run, locationIn } from "../../run.js";
import { topLevelNames } from "../syntax/identifiers.js";
import { tryParse } from "../syntax/parse.js";
import { explainSyntaxError } from "../syntax/syntax-errors.js";
import { defineGlobals } from "./guest/globals.js";
import { createHarness } from "./guest/harness.js";
import { linkTasks } from "./guest/linker.js";
import { createValueUtils } from "./guest/values.js";
import { fromGuestOutput, toGuestInput } from "../../guest-format.js";
import { instrument } from "./instrument.js";
import { explainException } from "./runtime-errors.js";

/** This is small enough that QuickJS notices a runaway recursion before the browser does. */
const STACK_BYTES = 64 * 1024;
const PAGES_PER_MEBIBYTE = 16;
const OUT_OF_MEMORY = { name: "", message: "out of memory", stack: "", subject: null };

/** After a syntax error the names are guessed, so that using one reports that error. @param {string} source */
function declaredNames(source) {
  const { tree } = tryParse(source);
  return tree ? topLevelNames(tree) : (source.match(/(?<=^(function|const|let|var) +)[\w$]+/gm) ?? []);
}

/** One program in a fresh QuickJS runtime. */
class QuickJsRun extends Run {
  #context;
  #scope;
  #sources;

  /**
   * @param {QuickJSWASMModule} engine
   * @param {Scope} scope
   * @param {string[]} sources
   * @param {TimeLimit} limit
   */
  constructor(engine, scope, sources, limit) {
    super("javascript", limit);
    const interruptHandler = () => Boolean(this.fatalError) || this.checkClock();
    const runtime = scope.manage(engine.newRuntime({ maxStackSizeBytes: STACK_BYTES, interruptHandler }));
    this.#context = scope.manage(runtime.newContext());
    this.#scope = scope;
    this.#sources = sources;
  }

  /** Returns the value, or aborts with the error. @param {ReturnType<QuickJSContext["evalCode"]>} result */
  #unwrap(result) {
    if (!result.error) return result.value;
    const thrown = this.#context.dump(this.#scope.manage(result.error));
    // Where memory has run out, there may be none left for an error object.
    const error = explainException(thrown?.message ? thrown : OUT_OF_MEMORY);
    return this.isTimedOut ? this.abortForTime(error) : this.abort({ ...this.longLoop, ...error });
  }

  /** @param {number} task */
  #compile(task) {
    const source = this.#sources[task];
    const { tree, error } = tryParse(source);
    if (error) return this.abort({ ...explainSyntaxError(source, error), task });
    const getters = [FUNCTION_NAMES[task], ...topLevelNames(tree)].map(
      (name) => `get ${name}(){if(typeof ${name}!=="undefined")return ${name}}`,
    );
    const code = `(function(){${instrument(source, tree, task)}\n;return{${getters}}})`;
    return this.#unwrap(this.#context.evalCode(code, `task${task}`, { type: "global" }));
  }

  /** Returns the object through which the guest code calls the worker. @param {boolean} keepsLog */
  #createHost(keepsLog) {
    /** @type {{ [Name in keyof Host]: (...args: Parameters<Host[Name]>) => any } & { print(line: string): void }} */
    const functions = {
      compile: (task) => this.#compile(task),
      onCall: (task) => this.onCall(task),
      onMissing: (task) => this.onMissing(task),
      onLongLoop: (...args) => this.onLongLoop(...args),
      onBadCall: (task, values, stack) => this.onBadCall(task, values, locationIn(stack)),
      print: (line) => this.keepLine(line),
    };
    const context = this.#context;
    const host = this.#scope.manage(context.newObject());
    context.setProp(host, "lineCount", this.#scope.manage(context.newNumber(0)));
    context.setProp(host, "maxLines", this.#scope.manage(context.newNumber(keepsLog ? MAX_LOG_LINES : 0)));
    for (const [name, action] of Object.entries(functions)) {
      const handle = context.newFunction(name, (...args) =>
        Reflect.apply(action, null, args.map(context.dump, context)),
      );
      context.setProp(host, name, this.#scope.manage(handle));
    }
    return host;
  }

  /** Loads the guest code. The pupil's code is loaded by the first call. @type {(keepsLog: boolean) => Callback} */
  start(keepsLog) {
    const context = this.#context;
    const host = this.#createHost(keepsLog);
    const names = this.#sources.map((source, task, { length }) =>
      source || task === length - 1 ? FUNCTION_NAMES[task] : "",
    );
    const declared = this.#sources.slice(0, -1).map(declaredNames);
    const code = `(host) => {
      const utils = (${createValueUtils})();
      (${defineGlobals})(host, utils);
      const linked = (${linkTasks})(${JSON.stringify(names)}, ${JSON.stringify(declared)}, host, utils);
      return (${createHarness})("${names.at(-1)}", linked, utils);
    }`;
    const setUp = this.#scope.manage(this.#unwrap(context.evalCode(code, "harness")));
    const harness = this.#scope.manage(this.#unwrap(context.callFunction(setUp, context.undefined, host)));
    return (input, onlyCell) =>
      Scope.withScope((scope) => {
        this.lastInput = input;
        const args = [scope.manage(context.newString(toGuestInput(input)))];
        if (onlyCell !== undefined) args.push(scope.manage(context.newNumber(onlyCell)));
        const result = context.callFunction(harness, context.undefined, ...args);
        this.log.dropped = context.getNumber(scope.manage(context.getProp(host, "lineCount"))) - this.log.lines.length;
        const output = context.getString(scope.manage(this.#unwrap(result)));
        // The pupil's code may have caught the exception that was to stop it.
        return this.fatalError ? this.abort(this.fatalError) : fromGuestOutput(JSON.parse(output));
      });
  }
}

export class Sandbox {
  /** @type {QuickJSWASMModule | undefined} */
  #idleEngine;
  #wasmModule;

  /** @param {WebAssembly.Module} wasmModule QuickJS */
  constructor(wasmModule) {
    this.#wasmModule = wasmModule;
  }

  #createEngine() {
    const maximum = LIMITS.mebibytes * PAGES_PER_MEBIBYTE;
    const wasmMemory = new WebAssembly.Memory({ initial: 16 * PAGES_PER_MEBIBYTE, maximum });
    return newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule: this.#wasmModule, wasmMemory }));
  }

  /** @type {Language["run"]} */
  async run(sources, { limit, keepsLog = false }, use) {
    const engine = this.#idleEngine ?? (await this.#createEngine());
    const scope = new Scope();
    const run = new QuickJsRun(engine, scope, sources, limit);
    // An engine that was stopped half-way may be in any state, so it is reused only after a clean run.
    this.#idleEngine = undefined;
    try {
      const json = use(run.start(keepsLog));
      if (json !== undefined) {
        scope.dispose();
        this.#idleEngine = engine;
        return { ...run, isTimedOut: false, json };
      }
    } catch {
      // The run has recorded the cause, unless the browser's own stack has overflowed.
    }
    return { ...run, fatalError: run.fatalError ?? { message: "runtime-stack-overflow" } };
  }
}
