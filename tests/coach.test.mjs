// Tests the checks of code.html with real JavaScript. In each table, a leading number is the task, counted from 0.

import assert from "node:assert/strict";
import { Console } from "node:console";
import { test } from "node:test";
import { START_BOARDS } from "../src/web/teaching/code/boards/comparison.js";
import { startWorker } from "./code-worker.mjs";
import { COUNT, GENERATION, HIGH_LIFE, mutate, SOLUTIONS, STATE, TORUS } from "./programs.mjs";

const { check, checkInBackground, checkSources } = await startWorker("javascript");
const checkGeneration = (torus, source) => checkSources(COUNT, STATE, torus, source);
/** Returns the correction that a message suggests, or else its id. */
const summarise = (message) => message.meant ?? message.id ?? message;
const rowsOf = ({ width, height, cells }) =>
  Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).map(Number));
const pictureOf = (board) =>
  rowsOf(board)
    .map((row) => row.map((cell) => ".O"[cell]).join(""))
    .join(" ");

const SKIP_SELF = "if (row === y && column === x) continue;";
const COPY = "board.map((row) => [...row])";
const BLANK = "board.map((row) => row.map(() => 0))";
const NEXT_STATE = "nextState(board[y][x], countOnTorus(board, x, y))";

const OTHER_STYLES = [
  [
    0,
    `const countNeighbours = (b, x, y) => [-1, 0, 1].flatMap(j => [-1, 0, 1].map(i => b[y + j]?.[x + i] ?? 0)).reduce((s, c) => s + c) - b[y][x]`,
  ],
  [
    0,
    `function at(b, x, y) { try { return b[y][x] ? 1 : 0 } catch (e) { return 0 } }
    function countNeighbours(b, x, y) {
      return at(b,x-1,y-1) + at(b,x,y-1) + at(b,x+1,y-1) + at(b,x-1,y) + at(b,x+1,y) + at(b,x-1,y+1) + at(b,x,y+1) + at(b,x+1,y+1)
    } // done`,
  ],
  [
    0,
    `function countNeighbours(board, x, y) {
      n = 0; j = Math.max(0, y - 1)
      rows: while (j <= y + 1 && j < board.length) {
        var i = Math.max(0, x - 1)
        do { if (i >= board[j].length) { j++; continue rows } if (board[j][i] == true && !(i == x && j == y)) n += 1 } while (++i <= x + 1)
        j++
      }
      return n
    }`,
  ],
  [1, `"use strict"; const nextState = (alive, n) => n === 3 || (alive && n === 2);`],
  [1, `function nextState(a, n) { switch (n) { case 2: return a; case 3: return 1; default: return 0; } }`],
  [1, `const TABLE = ["000100000", "001100000"]; let nextState = function (a, n) { return +TABLE[a][n]; };`],
  [
    2,
    `function countOnTorus(b, x, y) {
      let n = -b[y][x];
      for (const j of [y - 1, y, y + 1]) for (const i of [x - 1, x, x + 1]) n += b.at(j % b.length).at(i % b[0].length);
      return n;
    }`,
  ],
  [
    2,
    `function countOnTorus(board, x, y) {
      const padded = [board.at(-1), ...board, board[0]].map((row) => [row.at(-1), ...row, row[0]]);
      return countNeighbours(padded, x + 1, y + 1);
    }`,
  ],
  [3, `const nextGeneration = (b) => b.map((row, y) => row.map((cell, x) => nextState(cell, countOnTorus(b, x, y))));`],
  [
    3,
    `function nextGeneration(board) {
      const old = JSON.parse(JSON.stringify(board));
      for (const y in old) for (const x in old[y]) board[y][x] = nextState(old[y][x], countOnTorus(old, +x, +y));
      return board;
    }`,
  ],
  [3, `${TORUS} ${STATE} ${mutate(GENERATION, "[...row]", "new Uint8Array(row.length)")}`],
  [4, `const myRule = (alive, n) => !alive && n === 2;`],
  [3, mutate(GENERATION, COPY, "structuredClone(board)")],
  [
    1,
    `const RULE = { born: new Set([3]), stays: new Map([[2, true], [3, true]]) };
    const nextState = (alive, n) => structuredClone(RULE)[alive ? "stays" : "born"].has(n);`,
  ],
  [1, `${Object.keys(new Console(process.stdout)).map((name) => `console.${name}("a")`)};\n${STATE}`],
  [1, `const start = performance.now();\n${STATE}\nconsole.log(performance.now() - start);`],
  [1, `${STATE}\nmodule.exports = { nextState }; exports.nextState = nextState;`],
  [1, `export ${STATE}\nexport {\n nextState as rule };\nexport default nextState;`],
  [
    1,
    `class Rule { #born = 3
      static stays = [2, 3]
      lives(alive, n) { return alive ? Rule.stays.includes(n) : n === this.#born }
    }
    const all = { Rule }
    function nextState(alive, n) {
      const out = []
      switch (alive) {
        default: n = +n
          out.push(new all.Rule().lives(alive, n))
      }
      return out[0]
    }`,
  ],
];

test("right programs pass in every style", async () => {
  for (const [task, source] of [...SOLUTIONS.entries(), ...OTHER_STYLES]) {
    const { isSolved, ...rest } = await check(task, source);
    assert.ok(isSolved, `${source}\n${JSON.stringify(rest)}`);
  }
  assert.equal((await check(4, HIGH_LIFE)).rule, "B36/S23");
});

test("code that has a syntax or runtime error gets a message with its line", async () => {
  for (const [source, message, line] of [
    [mutate(COUNT, "count++;\n      }", "count++;"), "syntax-unclosed-bracket", 8],
    [mutate(COUNT, "=== 1)", "=== 1"), "syntax-unclosed-bracket", 9],
    [`${COUNT}\n}`, "syntax-unopened-bracket", 15],
    [mutate(COUNT, "column === x", "column = x"), "syntax-invalid-assignment", 7],
    [mutate(COUNT, "y && column", "y and column"), "&&", 7],
    [mutate(COUNT, "let count = 0;", "# count"), "//", 4],
    [mutate(COUNT, "return count", "retrun count"), "return", 13],
    [mutate(COUNT, "if (row >= 0", "If (row >= 0"), "if", 8],
    [mutate(COUNT, "return count", "retun count"), "return", 13],
    [mutate(COUNT, "continue", "contine"), "continue", 7],
    [mutate(COUNT, "let count = 0;", "let left = 0; left right;"), "syntax-unexpected-token", 4],
    [mutate(COUNT, "return count;", "return count；"), ";", 13],
    [mutate(COUNT, "row <= y", "row ≤ y"), "<=", 5],
    [mutate(COUNT, "count = 0", "count\u200b = 0"), "syntax-invisible-character", 4],
    [mutate(COUNT, "let count = 0;", "let rows; rows[y] = 0;"), "runtime-undefined-object", 4],
    [mutate(COUNT, "let count = 0;", "let rows = []; rows[y][x] = 0;"), "runtime-writes-undefined", 4],
    [mutate(COUNT, "return count", "for (let i = 0; i < 1e6; i++) console.log(i)"), "runtime-too-many-iterations", 13],
    [mutate(COUNT, "function", "def"), "function", 1],
    [mutate(COUNT, "column >= 0", "column => 0"), ">=", 8],
    [mutate(COUNT, "return count", "print(count)"), "console.log", 13],
    [mutate(COUNT, "count++;", "{ count++ } elif (x) {}"), "else if", 9],
    [mutate(COUNT, "count++;", "{ count++ } else (x) {}"), "syntax-else-with-condition", 9],
    [mutate(COUNT, "(board[row][column] === 1)", "board[row][column] == 1:"), "syntax-missing-brackets", 9],
    [mutate(COUNT, "let count = 0;", "for row in range(3):"), "syntax-malformed-for", 4],
    [mutate(COUNT, "y - 1; row <= y + 1;", "y - 1, row <= y + 1,"), "syntax-malformed-for", 5],
    [mutate(COUNT, "let count", "let width"), "syntax-declared-twice", 4],
    [mutate(COUNT, "let count = 0", 'let count = "0'), "syntax-unterminated-text", 4],
    [mutate(COUNT, "row < height", "row =< height"), "<=", 8],
    [mutate(COUNT, "return count", "return Count"), "runtime-unknown-name", 13],
    [mutate(COUNT, "let count", "const count"), "runtime-assigns-constant", 9],
    [mutate(COUNT, "row >= 0 && ", ""), "runtime-reads-undefined", 9],
    [mutate(COUNT, "board[0]", "board(0)"), "runtime-not-callable", 3],
    [mutate(COUNT, "return count", 'throw "no"'), "runtime-other-error", 13],
    [mutate(COUNT, "column++", "column + 1"), "runtime-endless-loop", 6],
    [mutate(COUNT, "return count", "try { while (true); } catch {} return count"), "runtime-endless-loop", 13],
    [mutate(COUNT, "return count", "return countNeighbours(board, x, y)"), "runtime-stack-overflow", 13],
    [mutate(COUNT, "return count", "for (const all = []; ; ) all.push(Array(1e5).fill(1))"), "runtime-out-of-memory"],
    [mutate(COUNT, "countNeighbours", "countNeighbors"), "runtime-missing-function"],
  ]) {
    const { isSolved, isUndecided, error } = await check(0, source);
    assert.deepEqual(
      [isSolved, isUndecided, summarise(error.message), line && error.line],
      [false, undefined, message, line],
      source,
    );
  }
  assert.ok((await check(0, COUNT)).isSolved);
});

test("code that is stopped by the clock is undecided", async ({ mock }) => {
  let time = 0;
  mock.method(performance, "now", () => (time += 100));
  const slow = mutate(COUNT, "return count", "for (let i = 0; i < 9e4; i++) for (let j = 0; j < 9e4; j++) count++");
  const { isSolved, isUndecided, logsTooMuch, error } = await check(0, slow);
  assert.deepEqual([isSolved, isUndecided, logsTooMuch], [false, true, false]);
  assert.deepEqual(error, { message: { id: "runtime-timeout", seconds: 10 }, task: 0, line: 13 });

  const flood = mutate(COUNT, "return count", "for (let i = 0; i < 5000; i++) console.log(i); return count");
  const flooded = await check(0, flood);
  assert.deepEqual([flooded.isUndecided, flooded.logsTooMuch], [true, true]);
});

test("right code is undecided if the device sleeps during its check, and solved in the next", async ({ mock }) => {
  let readings = 0;
  mock.method(performance, "now", () => (readings++ < 5 ? 0 : 3_600_000));
  const { isSolved, isUndecided, lint } = await check(3, GENERATION);
  assert.deepEqual([isSolved, isUndecided, lint], [false, true, undefined]);
  assert.ok((await check(3, GENERATION)).isSolved);
});

test("a loop's variable without let is named if another task's loop has it too", async ({ mock }) => {
  const torus = TORUS.replaceAll("for (let ", "for (");
  const generation = GENERATION.replaceAll("for (let ", "for (");
  assert.ok((await checkGeneration(torus, generation)).isSolved);
  const clashing = generation.replace(/\bx\b/g, "dx");
  const lint = { message: { id: "lint-shared-variable", name: "dx" }, task: 3, line: 4 };
  assert.deepEqual((await checkGeneration(torus, clashing)).lint, lint);

  // On a slow device the time is up before the iterations are.
  let readings = 0;
  mock.method(performance, "now", () => (readings++ < 300 ? 0 : 11_000));
  const slow = await checkGeneration(torus, clashing);
  assert.deepEqual([slow.isUndecided, slow.lint], [true, lint]);
});

test("a task may use the helpers of those before it", async () => {
  const helpers = "const ALIVE = 1, size = 0;\nfunction wrap(place, length) { return (place + length) % length; }\n";
  const using = `size = 7;\n${mutate(GENERATION, "board[y][x]", "ALIVE * board[wrap(y, board.length)][x]")}`;
  assert.ok((await checkGeneration(helpers + TORUS, using)).isSolved);
  assert.ok((await checkSources(helpers, STATE, TORUS, using)).isSolved);
  const { error } = await checkSources(`${helpers}{`, STATE, TORUS, using);
  assert.deepEqual([error.message.id, error.task, error.line], ["syntax-unclosed-bracket", 0, 3]);
});

test("code cannot copy the right counts from its input, or forge its own report", async () => {
  const copying = `let input; const { parse } = JSON; JSON.parse = (text) => (input = parse(text));
    const countNeighbours = (board, x, y) => input?.[2][y * board[0].length + x] ?? 0;`;
  const forging = (output) => `JSON.stringify = () => '${JSON.stringify(output)}'; function countNeighbours() {}`;
  const outputs = [{ isSolved: true, mistakes: [] }, [[], false]];
  for (const source of [copying, ...outputs.map(forging)]) {
    const { isSolved, isUndecided } = await check(0, source);
    assert.deepEqual([isSolved, isUndecided], [false, undefined], source);
  }
});

test("a wrong function of an earlier task is blamed only if it is called", async () => {
  const sources = ["{", STATE, mutate(TORUS, "dx <= 1", "dx < 1")];
  assert.equal((await checkSources(...sources, GENERATION)).unsolvedDependency, 2);
  assert.ok((await checkSources(...sources, `${TORUS}\n${GENERATION}`)).isSolved);
});

test("code finds nothing of its host, and leaves nothing for the next", async () => {
  const names = "fetch postMessage self importScripts indexedDB WebSocket WebAssembly process require std os".split(
    " ",
  );
  const probe = `const world = console.log.constructor("return this")();
    console.log(${JSON.stringify(names)}.filter((name) => name in world), world.mark);
    world.mark = 1; Array.prototype.map = JSON.parse = null;`;
  for (const round of [1, 2]) assert.deepEqual((await check(1, probe + STATE)).log.lines, ["[] undefined"], `${round}`);
  assert.ok((await check(1, STATE)).isSolved);
});

test("console.log shows the call of the counterexample, up to its limits", async () => {
  const logs =
    'console.log(board, "at", x, y); if (board.length < 2) for (let i = 0; i < 150; i++) console.log("a".repeat(999));';
  const { lines, dropped } = (await check(0, mutate(COUNT, SKIP_SELF, "", "return count", `${logs} return count`))).log;
  assert.deepEqual([lines.length, dropped, ...lines.slice(0, 2)], [100, 51, "[[1]] at 0 0", `${"a".repeat(200)}…`]);
});

// The two large tables below are checked in other threads while the tests above run, so their tests come last.

const boardOnPage = START_BOARDS.clear();
const FLAT_INDEX = `function countNeighbours(board, x, y) {
  const width = board[0].length;
  const line = board.flat();
  const at = y * width + x;
  const steps = [1, width - 1, width, width + 1];
  return steps.reduce((sum, step) => sum + (line[at + step] ?? 0) + (line[at - step] ?? 0), 0);
}`;
const ONLY_CHANGES = `const n = countOnTorus(board, x, y);
  if (board[y][x] === 1 && (n < 2 || n > 3)) next[y][x] = 0;
  if (board[y][x] === 0 && n === 3) next[y][x] = 1;`;
const ALL_EDGES = "left-edge right-edge top-edge bottom-edge";
/** Each has its mistakes, and then its smallest failing board if that is unique. */
const MISTAKES = [
  [0, mutate(COUNT, SKIP_SELF, ""), ["counts-itself"], "O"],
  [0, mutate(COUNT, SKIP_SELF, "", "return count", "return count - 1"), ["always-subtracts-one"], "."],
  [0, mutate(COUNT, "row === y && column === x", "(row === y) === (column === x)"), ["no-diagonals"], "O. .."],
  [0, mutate(COUNT, "y && column", "y || column"), ["misses-neighbours"]],
  [0, mutate(COUNT, "row >= 0", "row > 0"), ["off-by-one top-edge"]],
  [0, mutate(COUNT, "column < width", "column < width - 1"), ["off-by-one right-edge"]],
  [0, mutate(COUNT, "row < height", "row <= height"), ["reads-out-of-bounds bottom-edge"], "."],
  [0, mutate(COUNT, "board[row][column]", "board[column][row]"), ["swaps-coordinates"]],
  [0, mutate(COUNT, "row < height", "row < width", "column < width", "column < height"), ["only-square-boards"]],
  [0, mutate(COUNT, "return count;", "console.log(count);"), ["missing-return"], "."],
  [0, mutate(COUNT, "let count = 0", "let count", "return count", "return +count"), ["invalid-count"]],
  [0, `let count = 0;\n${mutate(COUNT, "let count = 0;", "")}`, ["nondeterministic"]],
  [0, mutate(TORUS, "countOnTorus", "countNeighbours"), ["wraps-around"], "O"],
  [1, mutate(STATE, "return 0;", ""), ["return-only-sometimes"], "."],
  [1, mutate(STATE, "neighbours === 2 || ", ""), ["ignores-alive", "survivor-dies"]],
  [1, mutate(STATE, "else if (neighbours === 3)", "else if (neighbours >= 3)"), ["wrong-birth"]],
  [1, mutate(STATE, "return 0", 'return "dead"'), ["invalid-state"], "."],
  [2, mutate(TORUS, " + height)", ")", " + width)", ")"), ["negative-remainder left-edge top-edge"], "... ... ..."],
  [2, mutate(TORUS, " + width)", ")"), ["negative-remainder left-edge"]],
  [2, mutate(TORUS, "if (dx === 0 && dy === 0) continue;", ""), ["counts-itself"]],
  [2, mutate(TORUS, "dx === 0 && dy === 0", "Math.abs(dx) === Math.abs(dy)"), ["no-diagonals"]],
  [2, mutate(TORUS, "(y + dy", "(x + dy", "(x + dx", "(y + dx"), ["swaps-coordinates"]],
  [2, mutate(COUNT, "countNeighbours", "countOnTorus"), ["does-not-wrap"]],
  [2, mutate(TORUS, "board.length", boardOnPage.height, "board[0].length", boardOnPage.width), ["hard-coded-size"]],
  [0, mutate(COUNT, "board[row][column]", "board[y][x]"), ["counts-only-itself"]],
  [4, "function myRule(alive, n) { if (n === 2) return 1; }", ["return-only-sometimes"]],
  [2, mutate(TORUS, "return count;", ""), ["missing-return"]],
  [3, mutate(GENERATION, COPY, "board"), ["updates-in-place"]],
  [3, mutate(GENERATION, COPY, "board.slice()"), ["updates-in-place"]],
  [3, mutate(GENERATION, COPY, "Array(board.length).fill([])"), ["shared-rows"]],
  [3, mutate(GENERATION, "(board, x, y)", "(board, y, x)"), ["swaps-coordinates"]],
  [3, mutate(GENERATION, "countOnTorus", "countNeighbours"), ["does-not-wrap"]],
  [3, mutate(GENERATION, "let x = 0", "let x = 1"), ["skips-edges left-edge"]],
  [3, mutate(GENERATION, "return next", "return board"), ["nothing-changes"]],
  [3, mutate(GENERATION, "return next;", ""), ["missing-return"]],
  [4, mutate(STATE, "nextState", "myRule"), ["still-conway"]],
  [4, "const myRule = (alive) => 1 - alive", ["ignores-neighbours"]],
  [4, "const myRule = () => Math.random() < 0.5", ["nondeterministic"]],
  [4, mutate(HIGH_LIFE, "return nextState", "nextState"), ["return-only-sometimes"]],
  [0, mutate(COUNT, "row === y &&", "row === x &&"), ["counts-itself", "depends-on-position"]],
  [0, mutate(COUNT, "row === y && column === x", "row === 0 && column === 0"), ["counts-itself"]],
  [0, mutate(COUNT, "board[row][column]", "board[row - y]?.[column - x]"), ["reaches-too-far"]],
  [0, FLAT_INDEX, ["wraps-around"]],
  [0, mutate(COUNT, "[column] === 1", "[column] !== undefined"), ["counts-all-cells"]],
  [0, mutate(COUNT, "count = 0", "count = 1"), ["wrong-initial-count"], "."],
  [0, mutate(COUNT, "count++", "count = 1"), ["never-above-one"]],
  [0, mutate(COUNT, "let count", "if (x === 0) return 0; let count"), ["wrong-at-edges left-edge"]],
  [
    2,
    mutate(TORUS, "(x + dx + width) % width", "Math.min(width - 1, x + dx + width * (x + dx < 0))"),
    ["wrong-at-edges right-edge"],
  ],
  [3, mutate(GENERATION, COPY, BLANK, `next[y][x] = ${NEXT_STATE};`, ONLY_CHANGES), ["survivor-dies"]],
  [
    3,
    mutate(GENERATION, COPY, "board", NEXT_STATE, `${NEXT_STATE} || countOnTorus(board, x, y) === 2`),
    ["updates-in-place", "ignores-alive", "wrong-birth"],
  ],
  [3, mutate(GENERATION, COPY, "structuredClone(Array(board.length).fill([]))"), ["shared-rows"]],
  [3, mutate(GENERATION, "x < board[0].length", "x < board[0].length + 1"), ["wrong-result-shape"]],
  [3, mutate(GENERATION, "return next", "return next.flat()"), ["wrong-result-shape"]],
  [
    3,
    mutate(
      GENERATION,
      "(board, x, y)",
      "(board, x, y) + (x * y === 0 || x === board[0].length - 1 || y === board.length - 1)",
    ),
    [`wrong-at-edges ${ALL_EDGES}`],
  ],
  // It writes into the board, but reads only from a copy.
  [
    3,
    mutate(
      GENERATION,
      `next[y][x] = ${NEXT_STATE}`,
      "board[y][x] = nextState(next[y][x], countOnTorus(next, x, y) - next[y].at(x - 1))",
      "return next",
      "return board",
    ),
    [],
  ],
  [
    4,
    "function show(n) { console.log(n); }\nconst myRule = (alive, n) => (show(n), Math.random() < 0.5)",
    ["nondeterministic"],
  ],
];

const mistakeReports = checkInBackground(MISTAKES);

test("each classic mistake is named, and no other", async () => {
  for (const [index, { isSolved, mistakes, counterexample, lint }] of (await mistakeReports).entries()) {
    const [, source, expected, smallest] = MISTAKES[index];
    const found = mistakes.map(({ id, sides = [] }) => [id, ...sides].join(" "));
    assert.deepEqual([isSolved, found, lint], [false, expected, undefined], source);
    if (smallest) assert.equal(pictureOf(counterexample.input.board), smallest, source);
  }
});

test("a counterexample holds the value that Node.js gets from the same code, and the right one", async () => {
  for (const [index, [task, source, [id]]] of MISTAKES.entries()) {
    if (![0, 2].includes(task) || id === "nondeterministic") continue;
    const { input, cell, actual, expected } = (await mistakeReports)[index].counterexample;
    const run = (text) => {
      const pupilFunction = new Function("console", `${text}; return ${task ? "countOnTorus" : "countNeighbours"}`)({
        log() {},
      });
      return pupilFunction(rowsOf(input.board), ...cell);
    };
    const at = cell[1] * input.board.width + cell[0];
    assert.equal(expected[at], run(SOLUTIONS[task]));
    if (actual[at].threw) assert.throws(() => run(source));
    else assert.equal(String(actual[at].number ?? actual[at].other), String(run(source)));
  }
});

/** Each has its warning and the line of that. */
const TYPOS = [
  [0, mutate(COUNT, "[column] === 1", "[column] = 1"), "lint-assignment-in-condition", 9],
  [0, mutate(COUNT, "[column] === 1", "[column] === true"), "lint-boolean-comparison", 9],
  [0, mutate(COUNT, "row >= 0 && row < height", "0 <= row < height"), "lint-chained-comparison", 8],
  [0, mutate(COUNT, "row >= 0", "row => 0"), ">=", 8],
  [0, mutate(COUNT, "count++", "count =+ 1"), "+=", 9],
  [0, mutate(COUNT, "count++", "count + 1"), "lint-unused-result", 9],
  [0, mutate(COUNT, "board.length", "board.lenght"), "length", 2],
  [0, mutate(COUNT, "row++) {", "row++); {"), "lint-stray-semicolon", 5],
  [1, mutate(STATE, "neighbours === 2 || neighbours === 3", "neighbours in [2, 3]"), "lint-in-array", 3],
  [3, mutate(GENERATION, "return next", "next.append(next.pop()); return next"), "push", 8],
  [3, mutate(GENERATION, "(board, x, y)", "(x, y)"), "lint-wrong-arguments", 5],
  [
    3,
    mutate(GENERATION, "board[y][x], countOnTorus(board, x, y)", "countOnTorus(board, x, y), board[y][x]"),
    "lint-wrong-arguments",
    5,
  ],
  [4, mutate(HIGH_LIFE, "neighbours === 6", "(neighbours === 3 || 6)"), "lint-number-as-condition", 2],
  [1, mutate(STATE, "alive === 1", "alive = 1"), "lint-assignment-in-condition", 2],
  [1, mutate(STATE, "|| neighbours === 3", "|| 3"), "lint-number-as-condition", 3],
  [2, mutate(TORUS, "dx === 0 && dy === 0", "dx === 0 && (dy = 0)"), "lint-assignment-in-condition", 7],
  [4, mutate(HIGH_LIFE, "alive === 0 && neighbours === 6", "neighbours = 6"), "lint-assignment-in-condition", 2],
  [0, mutate(COUNT, "count++", "cuont = count + 1"), "count", 9],
  [0, mutate(COUNT, "count++", "cuont = cuont + 1"), "count", 9],
  [
    1,
    "function nextState(alive, n) {\n if (n === 3) alive = 1;\n if (n < 2 || n > 3) alvie = 0;\n return alive; }",
    "alive",
    3,
  ],
  [3, mutate(GENERATION, "countOnTorus", "countOnTourus"), "countOnTorus", 5],
  [0, mutate(COUNT, "board.length", "board.lengh"), "length", 2],
  [0, mutate(COUNT, "board, x, y", "x, y, board"), "lint-parameter-order", 1],
  [3, mutate(GENERATION, "x < board", "x <= board"), "lint-loop-off-by-one", 4],
  [2, mutate(TORUS, "let dx = -1; dx <= 1; dx++", "const dx in [-1, 0, 1]"), "of", 6],
  [3, `const nextGeneration = (board) =>\n board.map((row, y) => row.forEach((_, x) => ${NEXT_STATE}))`, "map", 2],
  [
    1,
    "function nextState(alive, n) {\n const fates = [[0, 0, 0, 1, 0, 0, 0, 0], [0, 0, 1, 1, 0, 0, 0, 0]];\n return fates[alive][n]; }",
    "lint-returns-undefined",
    3,
  ],
  [
    3,
    `function twin(rows) { const made = rows.map((row) => [...row]); }\n${mutate(GENERATION, COPY, "twin(board)")}`,
    "lint-helper-without-return",
    1,
  ],
  [
    3,
    `function nextGeneration(board) {\n return board.map((row, y) => { row.map((_, x) => ${NEXT_STATE}); }); }`,
    "lint-callback-without-return",
    2,
  ],
  [
    2,
    `function one(cell) { if (cell) return 1; }\n${mutate(TORUS, "+= board", "+= one(board", "width];", "width]);")}`,
    "return-only-sometimes",
    1,
  ],
  [0, mutate(COUNT, "return count", "return\n count"), "lint-newline-after-return", 13],
  [3, mutate(GENERATION, "}\n  return next;", "return next; }"), "lint-return-in-loop", 7],
];
const typoReports = checkInBackground(TYPOS);

test("a typo is named with its line, but only if it matters", async () => {
  for (const [index, { lint }] of (await typoReports).entries()) {
    const [task, source, message, line] = TYPOS[index];
    assert.deepEqual(lint && { ...lint, message: summarise(lint.message) }, { message, line, task }, source);
  }
  const harmless = mutate(STATE, "return 0;", "if (neighbours === 9 || 1) return 0;");
  assert.equal((await check(1, harmless)).lint, undefined);
  const siblings = mutate(COUNT, SKIP_SELF, "let newX = column; newY = row; if (newY === y && newX === x) count++;");
  assert.equal((await check(0, siblings)).lint, undefined);
});
