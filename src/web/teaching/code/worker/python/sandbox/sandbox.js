// Runs the pupil's code in MicroPython. Each run gets a new interpreter, in which the folder guest/ is already loaded.

/** @import { Thrown } from "../../../../../generated/coach.js" */
/** @import { GuestOutput } from "../../guest-format.js" */
/** @import { Callback, Language, TimeLimit } from "../../language.js" */
/** @import { Listener } from "./micropython.js" */

import { functionName } from "../../../functions.js";
import { fromGuestOutput, toGuestInput } from "../../guest-format.js";
import { MAX_LOG_LINES, MAX_LOG_LINE_LENGTH, OUT_OF_MEMORY, Run, locationIn } from "../../run.js";
import { findUnassigned, topLevelNames } from "../syntax/names.js";
import { descendants, parse } from "../syntax/parse.js";
import { explainSyntaxError } from "../syntax/syntax-errors.js";
import { GUEST_SCRIPT } from "./guest/index.js";
import { MicroPython } from "./micropython.js";
import { explainException } from "./runtime-errors.js";
import { translate } from "./translate.js";

/** guest/host.py sends an event as printed text that begins with this. */
const EVENT_START = "\x01";

/** One program in a new interpreter. @implements {Listener} */
class PythonRun extends Run {
  #sources;
  #tasks;
  #maxLines;
  /** What has been printed since the last line break. */
  #openLine = "";

  /**
   * @param {string[]} sources
   * @param {TimeLimit} limit
   * @param {boolean} keepsLog
   */
  constructor(sources, limit, keepsLog) {
    super("python", limit);
    this.#sources = sources;
    this.#maxLines = keepsLog ? MAX_LOG_LINES : 0;
    this.#tasks = sources.map((source, task) => {
      const tree = parse(source);
      return { tree, ...translate(tree, task) };
    });
  }

  onProgress() {
    if (this.checkClock()) this.abortForTime();
  }

  /** @returns {never} */
  onOutOfMemory() {
    return this.abort({ ...this.longLoop, message: OUT_OF_MEMORY });
  }

  /** @type {Listener["onWrite"]} */
  onWrite(text) {
    if (text.startsWith(EVENT_START)) return this.#onEvent(JSON.parse(text.slice(1)));
    const lines = (this.#openLine + text).split("\n");
    this.#openLine = `${lines.pop()}`.slice(0, MAX_LOG_LINE_LENGTH + 1);
    for (const line of lines) this.#print(line);
  }

  /** @param {string} line */
  #print(line) {
    if (this.log.lines.length < this.#maxLines) this.keepLine(line);
    else this.log.dropped++;
  }

  /** Keeps a last line that has no line break. */
  endLog() {
    if (this.#openLine) this.#print(this.#openLine);
  }

  /** Handles what `notify` in guest/host.py sends. No event can make a program pass. @param {[string, number, ...any[]]} event */
  #onEvent([name, task, ...details]) {
    if (!Number.isInteger(task) || !this.#tasks[task]) return;
    if (name === "call") this.onCall(task);
    if (name === "missing") this.onMissing(task);
    if (name === "longLoop") this.onLongLoop(task, details[0], details[1], details[2]);
    if (name === "badCall")
      this.onBadCall(task, `${details[0]}`.slice(0, MAX_LOG_LINE_LENGTH), this.#locateCall(task, details[1]));
    if (name === "fatalError")
      this.abort({ ...this.longLoop, ...explainException(this.#locate(details[0]), this.#sources) });
    if (name === "syntaxError") {
      const { message, stack } = this.#locate(details[0]);
      this.abort({ ...explainSyntaxError(this.#sources[task], message, locationIn(stack).line ?? 1), task });
    }
  }

  /** Python code cannot see its caller, so the line is known only if there is one call. @type {(task: number, caller: number) => {}} */
  #locateCall(task, caller) {
    const calls = descendants(this.#tasks[caller].tree).filter(
      ({ type, children }) => type === "CallExpression" && children[0].text === functionName(task, "python"),
    );
    return { task: Number(caller), line: calls.length === 1 ? calls[0].line : undefined };
  }

  /** Replaces a traceback with its innermost place in the pupil's own text. @type {(thrown: Thrown) => Thrown} */
  #locate(thrown) {
    const [, task, line] = [...thrown.stack.matchAll(/File "task(\d)", line (\d+)/g)].at(-1) ?? [];
    const origins = this.#tasks[Number(task)]?.origins ?? [];
    // An error at the very end has the number of the line after the last.
    const origin = origins[Math.min(Number(line), origins.length) - 1];
    return { ...thrown, stack: origin ? `task${task}:${origin.line}` : "", subject: origin?.target ?? null };
  }

  /**
   * Hands the sources to the guest code. They are loaded by the first call.
   * @param {(request: string) => string | undefined} call
   * @returns {Callback}
   */
  start(call) {
    const tasks = this.#tasks.map(({ tree, code }, task, { length }) => ({
      name: tree.text || task === length - 1 ? functionName(task, "python") : null,
      code,
      defines: topLevelNames(tree),
      needs: findUnassigned(tree).map(({ node }) => node.text),
    }));
    call(JSON.stringify(tasks));
    return (input, onlyCell) => {
      this.lastInput = input;
      this.onProgress();
      const output = `${call(`[${toGuestInput(input)},${onlyCell ?? null}]`)}`;
      /** @type {GuestOutput} */
      const [results, mutatedBoard] = JSON.parse(output);
      const located = results.map((each) =>
        typeof each === "object" && "threw" in each ? { threw: this.#locate(each.threw) } : each,
      );
      return fromGuestOutput([located, mutatedBoard]);
    };
  }
}

/** @type {(module: WebAssembly.Module) => Promise<Language["run"]>} */
export async function createSandbox(module) {
  const original = await MicroPython.start(module, new PythonRun([], { seconds: Infinity, deadline: Infinity }, false));
  const handle = original.define(GUEST_SCRIPT, "answer");
  const snapshot = original.snapshot();
  return async (sources, { limit, keepsLog = false }, use) => {
    const run = new PythonRun(sources, limit, keepsLog);
    const python = await MicroPython.start(module, run, snapshot);
    let json;
    try {
      json = use(run.start((request) => python.call(handle, request)));
    } catch {
      // The run has recorded the cause, unless the browser's own stack has overflowed.
    }
    run.endLog();
    if (json !== undefined) return { ...run, json };
    return { ...run, fatalError: run.fatalError ?? { message: "runtime-stack-overflow" } };
  };
}
