// Lets a task's code use what earlier tasks declare. An earlier task is loaded only when it is used, so that an error
// in it matters only then. QuickJS gets only the function's text, so it can use nothing outside itself.

/**
 * The worker's functions that code inside QuickJS may call.
 * @typedef {object} Host
 * @property {(task: number) => () => Record<string, unknown>} compile Its result returns a task's declarations.
 * @property {(task: number) => void} onCall
 * @property {(task: number) => never} onMissing The task does not declare its function.
 * @property {(task: number, line: number, iterations: number, hasLargeBound: boolean) => void} onLongLoop
 * @property {(task: number, args: string, stack: string) => void} onBadCall
 */

/**
 * @param {string[]} names The function of each task, up to the one under test, or "" if a sheet lacks the task.
 * @param {string[][]} declared The top-level names of each earlier task.
 * @param {Host} host
 * @param {import("./values.js").ValueUtils} utils
 */
export function linkTasks(names, declared, { compile, onCall, onMissing, onLongLoop, onBadCall }, { isList, quote }) {
  const globals = /** @type {Record<string, unknown>} */ (globalThis);
  // The code that instrument.js adds calls and writes these.
  const hooks = { onLongLoop, stack: "", subject: /** @type {string | null} */ (null) };
  globals.$$ = hooks;

  /** @type {Record<string, unknown>[]} */
  const scopes = [];
  const scopeOf = (/** @type {number} */ task) => (scopes[task] ??= compile(task)());
  /** @type {(task: number) => Function} */
  function load(task) {
    onCall(task);
    const found = scopeOf(task)[names[task]];
    return typeof found === "function" ? found : onMissing(task);
  }

  const reserved = [...Object.getOwnPropertyNames(globals), names.at(-1)];
  for (const [task, taskNames] of declared.entries()) {
    for (const name of taskNames.filter((each) => !reserved.includes(each))) {
      Object.defineProperty(globals, name, {
        configurable: true,
        get: () => scopeOf(task)[name],
        // A task that assigns to such a name gets a variable of its own.
        set(value) {
          Object.defineProperty(globals, name, { value, writable: true });
        },
      });
    }
  }

  /** @typedef {(first?: any, second?: unknown, third?: unknown) => boolean} ArgumentTest */
  /** @type {ArgumentTest} */
  const areBoardAndCell = (board, x, y) => isList(board?.[0]) && typeof x === "number" && typeof y === "number";
  // A state that is `undefined` was read beyond the board, which says nothing about the order of the arguments.
  /** @type {ArgumentTest} */
  const areStateAndCount = (state, count) => (state ?? 0) <= 1 && typeof count === "number";
  for (const [task, name] of names.slice(0, -1).entries()) {
    if (!name) continue;
    /** @type {Function | undefined} */
    let loaded;
    const areValid = name.startsWith("count") ? areBoardAndCell : areStateAndCount;
    let needsCheck = name.startsWith("count") || name === "nextState";
    globals[name] = (/** @type {unknown[]} */ ...args) => {
      if (needsCheck && !areValid(args[0], args[1], args[2])) {
        onBadCall(task, args.map((value) => (isList(value) ? "[…]" : quote(value))).join(", "), `${new Error().stack}`);
        needsCheck = false;
      }
      loaded ??= load(task);
      return loaded.apply(undefined, args);
    };
    Object.defineProperty(globals[name], "name", { value: name });
  }
  return { hooks, loadFunction: () => load(names.length - 1) };
}
