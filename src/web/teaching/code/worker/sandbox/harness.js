// Calls the pupil's function and notes what it gives. It holds no right answer.

/** @import { Answer, Question, Reply, Task } from "../../../../generated/coach.js" */

/**
 * @typedef {object} Host
 * @property {(task: number) => (() => Record<string, unknown>)} compile gives what the code declares
 * @property {(task: number) => void} calls its function
 * @property {(task: number) => never} lacks its function
 * @property {(task: number, line: number, rounds: number, hasAnEnd: boolean) => void} loop
 * @property {(task: number, values: string, stack: string) => void} oddCall of an earlier function
 */

/**
 * This runs inside QuickJS, which gets its text. So it can name nothing outside itself.
 * @param {Task[]} names of the functions, up to the one that is asked
 * @param {string[][]} helpers the names that each earlier task declares
 * @param {Host} host
 * @param {(value: unknown) => string} shown
 */
export function harness(names, helpers, { compile, calls, lacks, loop, oddCall }, shown) {
  const shared = { loop, trace: "", subject: /** @type {string | null} */ (null) };
  const world = /** @type {Record<string, unknown>} */ (globalThis);
  world.$$ = shared;
  /** @type {Record<string, unknown>[]} */
  const scopes = [];
  const scopeOf = (/** @type {number} */ task) => (scopes[task] ??= compile(task)());
  /** @type {(task: number) => Function} */
  const load = (task) => {
    calls(task);
    const found = scopeOf(task)[names[task]];
    return typeof found === "function" ? found : lacks(task);
  };
  const builtIn = Object.getOwnPropertyNames(world);
  // A task may use the helpers of those before it. If it assigns to such a name, it gets a variable of its own.
  helpers.forEach((declared, task) => {
    for (const name of declared.filter((each) => !builtIn.includes(each) && each !== names.at(-1))) {
      Object.defineProperty(world, name, {
        configurable: true,
        get: () => scopeOf(task)[name],
        set(value) {
          Object.defineProperty(world, name, { value, writable: true });
        },
      });
    }
  });
  names.slice(0, -1).forEach((name, task) => {
    /** @type {Function | undefined} */
    let loaded;
    let wasOdd = false;
    world[name] = (/** @type {any[]} */ ...values) => {
      const [first, second, third] = values;
      const fits = name.startsWith("count")
        ? isList(first?.[0]) && typeof second === "number" && typeof third === "number"
        : // A cell that is `undefined` was read beyond the board, and says nothing about the order.
          name !== "nextState" || ((first ?? 0) <= 1 && typeof second === "number");
      if (!fits && !wasOdd)
        oddCall(
          task,
          values.map((value) => (isList(value) ? "[…]" : quoted(value))).join(", "),
          `${new Error().stack}`,
        );
      wasOdd ||= !fits;
      return (loaded ??= load(task))(...values);
    };
    Object.defineProperty(world[name], "name", { value: name });
  });

  /** Half an emoji would be no text to the coach. @type {(text: unknown, length: number) => string} */
  const cut = (text, length) => `${text}`.slice(0, length).replace(/\p{Surrogate}/gu, "");
  /** @type {(value: unknown) => string} */
  const quoted = (value) => cut(typeof value === "string" ? `"${value}"` : shown(value), 40);
  /** @type {(value: any) => Answer} */
  const answerOf = (value) => {
    if (Number.isSafeInteger(value)) return { number: value };
    if (typeof value === "boolean") return { truth: value };
    return value === undefined ? "nothing" : { other: quoted(value) };
  };
  /** @type {(error: any) => Answer} */
  const thrown = (error) => {
    // Memory or the stack has run out, and would again for the next cell.
    if (error === null || error?.name === "InternalError") throw error;
    const { name = "", message = shown(error), stack = shared.trace } = error instanceof Error ? error : {};
    const { subject } = shared;
    shared.subject = null;
    return {
      threw: {
        name: cut(name, 40),
        message: cut(message, 200),
        stack: cut(stack, 600),
        subject: subject && cut(subject, 60),
      },
    };
  };
  const isList = (/** @type {any} */ value) => typeof value === "object" && typeof value?.length === "number";

  const name = names[names.length - 1];
  /** @type {Function | undefined} */
  let own;
  /** @type {(question: Question, only?: number) => Reply} */
  const reply = ({ board: { width, height, cells }, neighbours }, only) => {
    const states = cells.map(Number);
    const board = Array.from({ length: height }, (_, y) => states.slice(y * width, (y + 1) * width));
    /** @type {(...values: unknown[]) => unknown} */
    const call = (...values) => (own ??= load(names.length - 1))(...values);
    /** @type {(answer: (x: number, y: number, index: number) => Answer) => Answer[]} */
    const forCells = (answer) =>
      states.map((_, index) => {
        try {
          return (only ?? index) === index ? answer(index % width, Math.floor(index / width), index) : "nothing";
        } catch (error) {
          return thrown(error);
        }
      });
    /** @returns {Parameters<typeof forCells>[0]} */
    const generation = () => {
      try {
        const next = /** @type {unknown[][]} */ (call(board));
        if (next === undefined) return () => "no-return";
        if (!isList(next) || !Array.from(next).every(isList)) return () => ({ "no-board": quoted(next) });
        const odd = Array.from(next).find((row) => row.length !== width);
        if (odd || next.length !== height) return () => ({ "wrong-size": [odd?.length ?? width, next.length] });
        return (x, y) => answerOf(next[y][x]);
      } catch (error) {
        return () => thrown(error);
      }
    };
    const answers = forCells(
      name === "nextGeneration"
        ? generation()
        : name.startsWith("count")
          ? (x, y) => answerOf(call(board, x, y))
          : (_x, _y, index) => answerOf(call(states[index], neighbours[index])),
    );
    return { answers, changedTheBoard: `${board.map((row) => row.map?.(Number))}` !== `${states}` };
  };
  return (/** @type {string} */ question, /** @type {number | undefined} */ only) =>
    JSON.stringify(reply(JSON.parse(question), only));
}
