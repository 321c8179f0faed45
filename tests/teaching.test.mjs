// The formats of sheets, hand-ins and code, and how the gradebook counts hand-ins.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import Papa from "papaparse";
import { parseProgramFile, parseProgramLink, toProgramFile } from "../src/web/teaching/code/storage/formats.js";
import { findHandInCodes, decodeHandIn } from "../src/web/teaching/formats/hand-in.js";
import { patternFingerprint } from "../src/web/teaching/formats/fingerprints.js";
import { findSheet, packForPupils, getTasks } from "../src/web/teaching/formats/sheet.js";
import { getUserMessage } from "../src/web/teaching/formats/user-error.js";
import { writeGradesCsv } from "../src/web/teaching/grading/csv.js";
import { Gradebook } from "../src/web/teaching/grading/gradebook.js";
import { COUNT } from "./programs.mjs";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
const sheet = await findSheet(fixture("sheet-1.json"));
const [block, blink] = getTasks(sheet);
const [CODE] = findHandInCodes(fixture("hand-in-1.txt"));
const handIn = await decodeHandIn(CODE);
const answer = (...changed) => ({ changed, guesses: [] });
const rejectionOf = (promise) => promise.then(assert.fail, getUserMessage);

test("version 1 of each format opens whole", async () => {
  const { format, version, ...content } = JSON.parse(fixture("sheet-1.json"));
  assert.deepEqual([format, version, sheet], ["game-of-life-sheet", 1, content]);
  const { model, ...withoutModel } = block;
  assert.deepEqual(model, answer([4, 4]));
  assert.deepEqual(await findSheet(fixture("sheet-link-1.txt")), {
    ...sheet,
    items: [sheet.items[0], withoutModel, blink],
  });

  assert.deepEqual(handIn, JSON.parse(inflateSync(Buffer.from(CODE.split(".")[2], "base64"))));
  assert.deepEqual(
    handIn.answers.map(({ pattern }) => pattern),
    [block, blink].map(patternFingerprint),
  );
});

test("what goes to pupils holds no model answer", () => {
  const text = String(inflateSync(Buffer.from(packForPupils(sheet).split(".")[2], "base64url")));
  assert.match(text, /Finish the block/);
  assert.doesNotMatch(text, /model|changed/);
});

test("a sheet that cannot be opened says why", async () => {
  const [file, link] = [fixture("sheet-1.json"), fixture("sheet-link-1.txt")];
  const cases = [
    [file.slice(0, -40), "sheet-damaged"],
    [file.replace(/\]\}\s*$/, "],}"), "sheet-not-json"],
    [`// Week 3\n${file}`, "sheet-not-json"],
    [link.slice(0, -9), "sheet-damaged"],
    [file.replace('"version":1', '"version":3'), "sheet-newer"],
    [link.replace("sheet.1", "sheet.3"), "sheet-newer"],
    [file.replace(/"pattern":".*?"/, '"pattern":"random"'), { id: "sheet-field-invalid", place: "items.1.pattern" }],
    [file.replace('"blink"', '"block"'), { id: "sheet-field-invalid", place: "items" }],
    [`#sheet.1.${deflateSync(" ".repeat(40 << 20)).toString("base64url")}`, { id: "file-too-large", mebibytes: 32 }],
    [
      file.replace(/"task":".*?"/, `"task":"${"x".repeat(501)}"`),
      { id: "sheet-field-too-long", field: { id: "task-instructions" }, count: 501, max: 500 },
    ],
    [
      JSON.stringify({
        ...JSON.parse(file),
        items: Array.from({ length: 101 }, (_, id) => ({ ...block, id: `${id}` })),
      }),
      { id: "sheet-is-full", max: 100 },
    ],
  ];
  for (const [text, expected] of cases) assert.deepEqual(await rejectionOf(findSheet(text)), expected);
});

test("a code is found as mail and chat pass it on, and any damage shows", async () => {
  const lines = CODE.match(/.{1,37}/g);
  for (const text of [
    lines.join("\r\n"),
    `> ${lines.join("\n> ")}`,
    `Here: "H${CODE.slice(1)}". Bye`,
    `${lines.join(" ")}\u00a0`,
    lines.join("=\r\n"),
    lines.join("\\\n"),
    `<p>Handin. 2. Woche</p><p class="a">${lines.join("<br />&gt;&nbsp;").replaceAll("+", "&#43;").replaceAll("9", "&#x39;")}</p>`,
    `<${CODE}>`,
  ]) {
    assert.deepEqual(await Promise.all(findHandInCodes(text).map(decodeHandIn)), [handIn]);
  }
  const [cut, whole] = findHandInCodes(`${CODE.slice(0, 90)}\n${CODE}`);
  assert.deepEqual([await rejectionOf(decodeHandIn(cut)), whole], ["hand-in-damaged", CODE]);
  for (let place = 12; place < CODE.length - 6; place += 7) {
    const other = CODE.slice(0, place) + (CODE[place] === "A" ? "B" : "A") + CODE.slice(place + 1);
    assert.equal(await rejectionOf(decodeHandIn(other)), "hand-in-damaged");
  }
});

test("a slow answer stays undecided once the time limit has passed, until grading goes on", async () => {
  const slow = async (_, effort) => (effort === "full" ? { reasons: [] } : { reasons: ["open"], isOpen: true });
  const gradebook = new Gradebook(sheet, [slow, async () => ({ reasons: [] })]);
  gradebook.setHandIns([handIn]);
  for (const [timeLimit, grade] of [
    [0, "undecided"],
    [Infinity, "solved"],
  ]) {
    await gradebook.gradeAll(timeLimit, async () => true);
    assert.deepEqual(
      gradebook.rows[0].results.map((result) => result.grade),
      [grade, "solved"],
    );
  }
});

/** Returns a gradebook in which any answer of exactly one cell passes. */
async function gradeHandIns(handIns) {
  const grader = async ({ changed }) => ({ reasons: changed.length === 1 ? [] : ["no"], isOpen: false });
  const gradebook = new Gradebook(sheet, [grader, grader]);
  gradebook.setHandIns(handIns);
  await gradebook.gradeAll(0, async () => true);
  return gradebook;
}

test("of two hand-ins under one name the later counts, and one on another pattern is not graded", async () => {
  const [first] = handIn.answers;
  const { rows, taskStats, revisedTasks } = await gradeHandIns([
    { ...handIn, name: "ZOE\u0308", time: handIn.time + 1, answers: [{ ...first, terms: "other", answer: answer() }] },
    handIn,
    { ...handIn, name: "Al", answers: [{ ...first, pattern: "other" }] },
  ]);
  assert.deepEqual(
    rows.map(
      ({ handInNumber, handInCount, results }) => `${handInNumber}/${handInCount} ${results.map(({ grade }) => grade)}`,
    ),
    ["1/1 outdated,missing", "1/2 solved,unsolved", "2/2 unsolved,missing"],
  );
  assert.deepEqual(revisedTasks, [1]);
  assert.deepEqual(
    taskStats.map(({ solved, tried, count }) => [solved, tried, count]),
    [
      [0, 1, 1],
      [0, 0, 2],
    ],
  );
});

test("names stay text in the CSV", async () => {
  const names = {
    "=1+1": "'=1+1",
    "+A1": "'+A1",
    "@x": "'@x",
    "007": "'007",
    'O"Neil, Bo': 'O"Neil, Bo',
    "a;=1\nb": "a;'=1 b",
    李: "李",
  };
  for (const [name, expected] of Object.entries(names)) {
    for (const delimiter of ",;") {
      const csv = writeGradesCsv(
        await gradeHandIns([{ ...handIn, name }]),
        (message) => message.id ?? message,
        delimiter,
      );
      const [head, [cell, , ...numbers]] = Papa.parse(csv, { delimiter }).data;
      assert.deepEqual([csv[0], head.length, cell, numbers.join(" ")], ["\ufeff", 8, expected, "1 1 1 2 1 0"]);
    }
  }
});

test("version 1 of a pupil's code opens whole, as a link, a file and a hand-in", async () => {
  const endless = "function nextState(alive, neighbours) {\n  while (true) {} // <b>größer</b>\n}\n";
  const texts = [COUNT, endless, null, null, null];
  assert.deepEqual(await parseProgramLink(fixture("code-link-1.txt").split("#")[1]), {
    place: 1,
    texts,
    language: "javascript",
  });
  assert.deepEqual(parseProgramFile(fixture("code-1.txt")), { place: 0, texts, language: "javascript" });
  const { answers } = await decodeHandIn(findHandInCodes(fixture("code-hand-in-1.txt"))[0]);
  assert.deepEqual(
    answers.map(({ answer }) => answer.sources),
    [[COUNT], [COUNT, endless]],
  );
  assert.equal(await rejectionOf(parseProgramLink("code.2.abc")), "program-newer");
  assert.throws(() => parseProgramFile("// Game of Life, code version 2\n"), { userMessage: "program-newer" });
});

test("a file of code loses nothing, whatever the code or an editor has added", () => {
  const markers = "// --- Task 1 ---\n// ---- Task 4 ---\n# --- Task 1 ---\n# ---- Task 4 ---\n\n";
  const texts = [null, markers, "", "\n// Game of Life, code version 9\n# Game of Life, code version 9", null];
  for (const language of ["javascript", "python"]) {
    const program = { place: 1, texts, language };
    const file = toProgramFile(program);
    assert.deepEqual(parseProgramFile(file), program);
    assert.deepEqual(parseProgramFile(file.replaceAll("\n", "\r\n")), program);
    assert.throws(() => parseProgramFile(file + "x".repeat(10_000)), {
      userMessage: { id: "code-too-long", max: 10_000 },
    });
  }
  assert.equal(
    parseProgramFile("let a;\n// --- Task 2 ---\nlet b;\n// --- Task 2 ---\nlet c;").texts[1],
    "let a;\nlet b;\nlet c;",
  );
});
