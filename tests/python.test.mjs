// Tests what the checks of code.html say about real Python programs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startWorker } from "./code-worker.mjs";
import { mutate, PYTHON_SOLUTIONS, SOLUTIONS } from "./programs.mjs";
import { MISTAKES, RUNTIME_ERRORS, SYNTAX_ERRORS, TYPOS } from "./python-mistakes.mjs";
import { PYTHON_STYLES } from "./python-styles.mjs";

const { check, checkInBackground, checkSources } = await startWorker("python");
const [COUNT, STATE, TORUS, GENERATION, HIGH_LIFE] = PYTHON_SOLUTIONS;

/** Returns the correction that a diagnostic suggests, or else its id, with its line. */
const summarise = ({ message, line } = {}) => [message?.meant ?? message?.id ?? message, line];

// These two tables are checked in another thread while the other tests run, so their tests come last.
const backgroundReports = checkInBackground([...TYPOS, ...MISTAKES]);

test("right programs pass in every style", async () => {
  for (const [task, source] of [...PYTHON_SOLUTIONS.entries(), ...PYTHON_STYLES]) {
    const { isSolved, ...rest } = await check(task, source);
    assert.ok(isSolved && !rest.lint, `${source}\n${JSON.stringify(rest)}`);
  }
  assert.equal((await check(4, HIGH_LIFE)).rule, "B36/S23");
});

test("our own modules give what CPython's give", async () => {
  const start = 'from itertools import *\nfrom collections import *\nimport math\ncounts = Counter("aab")';
  const cases = [
    ["list(permutations([1, 2, 3], 2))", "[(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)]"],
    ["list(combinations([1, 2, 3], 2))", "[(1, 2), (1, 3), (2, 3)]"],
    ["list(combinations_with_replacement([1, 2], 2))", "[(1, 1), (1, 2), (2, 2)]"],
    ["list(accumulate([1, 2, 3])), list(pairwise([1, 2, 3]))", "[1, 3, 6] [(1, 2), (2, 3)]"],
    ["[(key, len(list(group))) for key, group in groupby([1, 1, 2])]", "[(1, 2), (2, 1)]"],
    ["list(zip_longest([1], [2, 3])), list(compress([1, 2], [0, 1]))", "[(1, 2), (None, 3)] [2]"],
    ["list(takewhile(bool, [1, 0, 2])), list(dropwhile(bool, [1, 0, 2]))", "[1] [0, 2]"],
    ['counts.most_common(1), counts["z"], (counts + counts)["a"], len(dict(counts))', "[('a', 2)] 0 4 2"],
    ["list(deque([1, 2, 3], maxlen=2)), bool(deque()), bool(Counter())", "[2, 3] False False"],
    ["math.comb(8, 3), math.gcd(4, 6), math.prod([2, 3])", "56 2 6"],
  ];
  const prints = cases.map(([code]) => `print(${code})`);
  const { log } = await check(1, [start, ...prints, STATE].join("\n"));
  assert.deepEqual(
    log.lines,
    cases.map(([, printed]) => printed),
  );
});

test("dictionaries keep their order, and compare and print as in CPython", async () => {
  const start = `import copy, json
from collections import Counter, defaultdict
d = {"z": 1, "a": 2, "m": 3}
e = d.copy()
del e["z"]
e[0] = {}`;
  const printed = "{'z': 1, 'a': 2, 'm': 3}";
  const cases = [
    ['{"a": 1, "b": 2} == {"b": 2, "a": 1}, d == e, d != dict(d)', "True False False"],
    ...["d", "dict(d)", "{**d}", "copy.deepcopy(d)", "{key: d[key] for key in d}"].map((code) => [code, printed]),
    ["e, {n: 0 for n in (9, 1, 5)}", "{'a': 2, 'm': 3, 0: {}} {9: 0, 1: 0, 5: 0}"],
    ["(lambda a, m, z: (a, m, z))(**d), isinstance(d, dict), type(d) is dict", "(2, 3, 1) True True"],
    ["json.dumps(d), json.loads(json.dumps(d)) == d", '{"z": 1, "a": 2, "m": 3} True'],
    ["dict(Counter(d)), dict(defaultdict(int, d))", `${printed} ${printed}`],
    ['Counter("ab") == Counter("ba"), Counter(d) == d, d == defaultdict(int, d)', "True True True"],
    ['Counter("ab") != Counter("ba"), Counter("a") == Counter("aa"), Counter() == 0', "False False False"],
  ];
  const { log } = await check(1, [start, ...cases.map(([code]) => `print(${code})`), STATE].join("\n"));
  assert.deepEqual(
    log.lines,
    cases.map(([, text]) => text),
  );
});

test("code with no-break spaces gets the same report as clean code", async () => {
  for (const source of [STATE, mutate(STATE, "or neighbours == 3", "or 3"), mutate(STATE, "elif", "else if")])
    assert.deepEqual(await check(1, source.replaceAll(" ", "\u00a0")), await check(1, source));
});

test("a call with swapped arguments is told what that function takes", async () => {
  const swapped = mutate(HIGH_LIFE, "next_state(alive, neighbours)", "next_state(neighbours, alive)");
  assert.equal((await check(4, swapped)).lint.message.kind, "state");
  assert.equal((await check(3, mutate(GENERATION, "(board, x, y)", "(x, y, board)"))).lint.message.kind, "board");
});

test("code that has a syntax or runtime error gets a message with its line", async () => {
  for (const [task, source, ...expected] of [...SYNTAX_ERRORS, ...RUNTIME_ERRORS]) {
    const { isSolved, isOtherLanguage, error, lint } = await check(task, source);
    assert.deepEqual(
      [isSolved, isOtherLanguage, lint, ...summarise(error)],
      [false, undefined, undefined, ...expected],
      source,
    );
  }
});

test("a task may use what those before it define, and blames a wrong one only if it calls it", async () => {
  const helpers = "import copy\nALIVE = 1\ndef wrap(place, length):\n    return place % length\n";
  const using = mutate(GENERATION, "(board[y][x]", "(ALIVE * copy.copy(board)[wrap(y, height)][x]");
  assert.ok((await checkSources(helpers, STATE, TORUS, using)).isSolved);
  const { error } = await checkSources(`${helpers}(`, STATE, TORUS, using);
  assert.deepEqual([error.task, ...summarise(error)], [0, "syntax-unclosed-bracket", 5]);

  // The first task's `height` is not the variable of that name in a later function.
  const sources = ["height = 1 / 0", STATE, mutate(TORUS, "(-1, 2)", "(-1, 1)")];
  assert.equal((await checkSources(...sources, GENERATION)).unsolvedDependency, 2);
  assert.ok((await checkSources(...sources, `${TORUS}\n${GENERATION}`)).isSolved);
});

for (const [language, solutions, other, line] of [
  ["python", PYTHON_SOLUTIONS, SOLUTIONS, 7],
  ["javascript", SOLUTIONS, PYTHON_SOLUTIONS, 5],
]) {
  test(`in ${language}, a function whose task the sheet lacks must be written first`, async () => {
    const { checkSources } = await startWorker(language);
    const [, state, torus, generation] = solutions;
    assert.ok((await checkSources("", "", "", `${state}\n${torus}\n${generation}`)).isSolved);
    assert.ok((await checkSources("", "", `${state}\n${torus}`, generation)).isSolved);
    const { error, unsolvedDependency } = await checkSources("", "", torus, generation);
    assert.deepEqual(
      [unsolvedDependency, error.task, ...summarise(error)],
      [undefined, 3, "runtime-unknown-function", line],
    );
  });

  test(`in ${language}, the other language is recognised, also below or inside the starting code`, async () => {
    const { check } = await startWorker(language);
    for (const [task, foreign] of other.entries()) {
      const [head] = solutions[task].split("\n");
      const end = language === "python" ? "    return 0" : "  return 0;\n}";
      const placings = [foreign, `${head}\n${end}\n${foreign}`, `${head}\n${foreign}\n${end}`];
      // The last solution's body is a single `if`, which may as well be a typo.
      if (task < 4) placings.push(`${head}\n${foreign.replace(/.*\n/, "")}\n${end}`);
      for (const source of placings) {
        const { isOtherLanguage, error } = await check(task, source);
        assert.deepEqual([isOtherLanguage, error.message], [true, "syntax-other-language"], source);
      }
    }
  });
}

test("code in a comment or a docstring is not the other language", async () => {
  const { isOtherLanguage, error } = await check(0, `"""\n${SOLUTIONS[0]}\n"""\n${mutate(COUNT, "y):", "y)")}`);
  assert.deepEqual([isOtherLanguage, error.message.id], [undefined, "syntax-missing-colon"]);
});

test("a typo is named with its line, but only if it matters", async () => {
  const reports = await backgroundReports;
  for (const [index, [, source, ...expected]] of TYPOS.entries())
    assert.deepEqual(summarise(reports[index].lint), expected, source);
  const harmless = mutate(STATE, "return 0", "if neighbours == 9 or 1:\n        return 1\n    return 1");
  const { isSolved, lint } = await check(1, harmless);
  assert.deepEqual([isSolved, lint], [false, undefined]);
});

test("each classic mistake is named, and no other", async () => {
  const reports = (await backgroundReports).slice(TYPOS.length);
  for (const [index, [, source, expected]] of MISTAKES.entries()) {
    const { isSolved, mistakes, lint } = reports[index];
    const found = mistakes.map(({ id, sides = [] }) => [id, ...sides].join(" "));
    assert.deepEqual([isSolved, found, lint], [false, expected, undefined], source);
  }
});
