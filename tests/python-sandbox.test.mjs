// Tests the guards around a pupil's Python code: what it can reach, its limits, and that it cannot forge a verdict.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { START_BOARDS } from "../src/web/teaching/code/boards/comparison.js";
import { startWorker } from "./code-worker.mjs";
import { mutate, PYTHON_SOLUTIONS } from "./programs.mjs";

const { check, request } = await startWorker("python");
const [COUNT, STATE, TORUS, GENERATION] = PYTHON_SOLUTIONS;

/** Returns what code prints at the top level of a right program. */
const printedBy = async (code) => (await check(1, `${code}\n${STATE}`)).log.lines;
/** This gets past the hiding of names, to MicroPython's own modules. */
const NATIVE_IMPORT = "from __main__ import native_import";

test("each worker holds only its own interpreter, and can stand inside a script element", () => {
  const [javascript, python] = ["code", "python"].map((name) => readFileSync(`dist/${name}-worker.js`, "utf8"));
  assert.deepEqual([/quickjs/i.test(javascript), /micropython/i.test(javascript)], [true, false]);
  assert.deepEqual([/quickjs/i.test(python), /micropython/i.test(python)], [false, true]);
  assert.doesNotMatch(python, /<\/script|<!--/i);
});

test("the modules that lead to JavaScript are missing", async () => {
  for (const name of ["js", "jsffi", "asyncio", "uctypes", "pyscript"]) {
    for (const code of [`import ${name}`, `from ${name} import *`, `__import__("${name}")`, `exec("import ${name}.a")`])
      assert.deepEqual((await check(1, code)).error.message, { id: "runtime-missing-module", name }, code);
  }
});

test("behind their names, those modules find no JavaScript, no files and no input", async () => {
  const names = "globalThis self fetch postMessage indexedDB eval Function Object constructor __proto__ process";
  const probe = `${NATIVE_IMPORT}
import os, sys
js = native_import("js")
print([name for name in "${names}".split() if hasattr(js, name)])
for attempt in os.listdir, lambda: open("package.json"), lambda: open("new.txt", "w"), sys.stdin.readline:
    try:
        print(attempt())
    except OSError:
        print("refused")`;
  assert.deepEqual(await printedBy(probe), ["[]", "refused", "refused", "refused", "refused"]);
  for (const code of ['native_import("jsffi").to_js([1])', 'native_import("jsffi").create_proxy(len)']) {
    const { isSolved, log } = await check(1, `${NATIVE_IMPORT}\nprint(${code})\n${STATE}`);
    assert.deepEqual([isSolved, log.lines], [false, []], code);
  }
});

test("code leaves nothing for the next check", async () => {
  const vandal = `import builtins, copy, json, sys, __main__
print([hasattr(each, "mark") for each in (builtins, copy, __main__)], "mark" in sys.modules)
builtins.mark = copy.mark = __main__.mark = sys.modules["mark"] = 1
builtins.max = copy.deepcopy = None`;
  for (const round of [1, 2]) assert.deepEqual(await printedBy(vandal), ["[False, False, False] False"], `${round}`);
  assert.deepEqual(await printedBy("import copy\nprint(max(copy.deepcopy([1, 2])))"), ["2"]);
});

test("code cannot copy the right counts from its input, or forge its own report", async () => {
  const verdict = '{"isSolved": true, "mistakes": [], "counterexample": null}';
  const patch = (name, value) => `from __main__ import answer\nanswer.__globals__["${name}"] = ${value}`;
  const wrong = "def count_neighbours(board, x, y):\n    return 0";
  const copying = `import json\nseen = [[[0, 0, []]]]\n${patch("loads", "lambda text: seen.append(json.loads(text)) or seen[-1]")}
def count_neighbours(board, x, y):
    return (seen[-1][0][2] + [0] * 200)[y * len(board[0]) + x]`;
  const copied = await check(0, copying);
  assert.deepEqual([copied.isSolved, copied.error, copied.mistakes], [false, undefined, [{ id: "constant-result" }]]);
  for (const code of [
    `print('${verdict}')`,
    `print('\\x01${verdict}')`,
    `print('\\x01["call", "__proto__"]')`,
    patch("dumps", `lambda output: '${verdict}'`),
    patch("dumps", "lambda output: '[[], false]'"),
    "import sys\nsys.exit(0)",
    "class Equal:\n    __eq__ = lambda self, other: True\ndef count_neighbours(board, x, y):\n    return Equal()",
  ]) {
    const { isSolved, isUndecided } = await check(0, `${wrong}\n${code}`);
    assert.deepEqual([isSolved, isUndecided], [false, undefined], code);
  }
});

test("code is stopped at its limits, and cannot catch that", async () => {
  const catching = (code) => `while True:\n    try:\n        ${code}\n    except BaseException:\n        pass`;
  for (const [code, id, line] of [
    [catching("while True: pass"), "runtime-endless-loop", 3],
    [catching("1 / 0"), "runtime-endless-loop", 1],
    ["cells = [0]\nfor cell in cells: cells.append(cell)", "runtime-endless-loop", 2],
    ["for i in range(1_000_000):\n    pass", "runtime-too-many-iterations", 1],
    ["def again():\n    again()\nagain()", "runtime-stack-overflow", 2],
    [`rows = []\n${catching("rows.append([0] * 100_000)")}`, "runtime-out-of-memory"],
    ["rows = [0] * 10 ** 9", "runtime-out-of-memory", 1],
  ]) {
    const { isSolved, error } = await check(1, `${code}\n${STATE}`);
    assert.deepEqual([isSolved, error.message.id ?? error.message, error.line], [false, id, line], code);
  }
  assert.ok((await check(1, `for i in range(99_999): pass\n${STATE}`)).isSolved);
});

test("garbage that far exceeds the memory is collected between boards", async () => {
  // This makes half a mebibyte for each of more than 500 boards.
  assert.ok((await check(3, mutate(GENERATION, "height =", "waste = [0] * 2 ** 17\n    height ="))).isSolved);
});

test("code that is stopped by the clock is undecided", async ({ mock }) => {
  let time = 0;
  mock.method(performance, "now", () => (time += 100));
  const nested = "for i in range(90_000):\n    for j in range(90_000):\n        pass";
  const withoutLoop = "import itertools\ntry:\n    sum(itertools.count())\nexcept BaseException:\n    pass";
  for (const [code, location] of [
    [nested, { task: 1, line: 2 }],
    [withoutLoop, {}],
  ]) {
    const { isSolved, isUndecided, error } = await check(1, `${code}\n${STATE}`);
    assert.deepEqual([isSolved, isUndecided], [false, true]);
    assert.deepEqual(error, { message: { id: "runtime-timeout", seconds: 10 }, ...location });
  }
  const flooded = await check(0, mutate(COUNT, "return", "for i in range(5000): print(i)\n    return"));
  assert.deepEqual([flooded.isUndecided, flooded.logsTooMuch], [true, true]);
});

test("print shows the call of the counterexample, up to its limits", async () => {
  const prints =
    'print(board, "at", x, end=" ")\n    print(y)\n    if len(board) < 2: print(("a" * 999 + "\\n") * 149)';
  const { lines, dropped } = (await check(0, mutate(COUNT, "continue", "pass", "return", `${prints}\n    return`))).log;
  assert.deepEqual([lines.length, dropped, ...lines.slice(0, 2)], [100, 51, "[[1]] at 0 0", `${"a".repeat(200)}…`]);
});

test("a generation on the page's boards comes from the pupil's code", async () => {
  const board = { ...START_BOARDS.clear() };
  board.cells = board.cells.map((_, index) => index < 3);
  const compare = (source) => request("compare", 3, { pupil: board, reference: board }, [COUNT, STATE, TORUS, source]);
  const { next } = await compare(GENERATION);
  assert.deepEqual(next.pupil, next.reference);
  const unchanged = await compare('def next_generation(board):\n    print("ünchanged")\n    return board');
  assert.deepEqual([unchanged.next.pupil, unchanged.log.lines], [board, ["ünchanged"]]);
  assert.notDeepEqual(unchanged.next.reference, board);
});
