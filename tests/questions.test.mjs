// Questions, points and formatted texts: how they are read, graded and stored.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { parseProgramFile, parseProgramLink } from "../src/web/teaching/code/storage/formats.js";
import { applyFormat } from "../src/web/teaching/composer/formatting.js";
import { decodeHandIn } from "../src/web/teaching/formats/hand-in.js";
import { readNumbers } from "../src/web/teaching/formats/numbers.js";
import { isRightAnswer } from "../src/web/teaching/formats/questions.js";
import { parseRichText, parseSpans } from "../src/web/teaching/formats/rich-text.js";
import { findSheet, getTasks, packForPupils, unpackSheet } from "../src/web/teaching/formats/sheet.js";
import { fromSuspendData, toSuspendData } from "../src/web/teaching/formats/work.js";
import { getPointsKey } from "../src/web/teaching/grading/given-points.js";
import { Gradebook, sumEarnedPoints } from "../src/web/teaching/grading/gradebook.js";
import { chooseSheet } from "../src/web/teaching/grading/sheet-choice.js";
import { Progress } from "../src/web/teaching/pupil/progress.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
const sheet = await findSheet(fixture("sheet-2.json"));
const [period, kind, survive, describe] = getTasks(sheet);
const handIn = await decodeHandIn(fixture("questions-hand-in-2.txt").trim());
const withTask = (task) => ({ ...sheet, items: sheet.items.map((item) => (item.id === task.id ? task : item)) });
const withRight = (choice, ...indices) => ({
  ...choice,
  options: choice.options.map(({ text }, index) => ({ text, isRight: indices.includes(index) })),
});
const answer = (text) => ({ changed: [], guesses: [], text });
const gradeQuestion = async (task, { text }) => (isRightAnswer(task, text) ? "solved" : "unsolved");

test("version 2 of sheets and hand-ins opens whole, and so does version 1 of Python code", async () => {
  const { format, version, ...content } = JSON.parse(fixture("sheet-2.json"));
  assert.deepEqual([format, version, sheet], ["game-of-life-sheet", 2, content]);
  const inflate = (code) => JSON.parse(inflateSync(Buffer.from(code.split(".").at(2), "base64")));
  assert.deepEqual(handIn, inflate(fixture("questions-hand-in-2.txt")));
  const link = fixture("sheet-link-2.txt");
  const linked = await findSheet(link);
  assert.deepEqual(linked, inflate(link.split("#")[1]));
  assert.deepEqual([isRightAnswer(linked.items[1], "2"), isRightAnswer(linked.items[2], "A still life")], [true, true]);

  const texts = [null, "def next_state(alive, neighbours):\n    return 1  # größer\n", null, null, null];
  const program = { place: 1, texts, language: "python" };
  assert.deepEqual(await parseProgramLink(fixture("python-link-1.txt").split("#")[1]), program);
  assert.deepEqual(parseProgramFile(fixture("python-1.txt")), program);
});

test("a number is read as people type it", () => {
  const cases = [
    [["4", " 4 ", "04", "4.", "4,0", "+4", "8/2", "٤", "４"], [4]],
    [["0.25", "0,25", ".25", "0.250", "1/4", "1 / 4", "٠٫٢٥"], [0.25]],
    [["-3", "−3", "– 3"], [-3]],
    [["0", "-0"], [0]],
    [["1103", "1 103", "1\u202f103", "1'103"], [1103]],
    [["1,234,567.5", "1.234.567,5"], [1234567.5]],
    [
      ["1,103", "1.103"],
      [1.103, 1103],
    ],
    [["", "four", "4 or 5", "4 5", "1/0", "1e3", "2²", "1,2,3", "1.234.5", "0x10", "c/4"], []],
  ];
  for (const [texts, numbers] of cases) for (const text of texts) assert.deepEqual(readNumbers(text), numbers, text);
});

test("the pupils' copy grades as the teacher's does, and holds no right answer", async () => {
  const lifespan = { ...period, rightAnswer: "1103" };
  const several = { ...survive, isUnchecked: false };
  const cases = [
    [lifespan, ["1103", "1,103", "1103.0"], ["1104", "110", "", "1103 or so"]],
    [kind, ["A still life"], ["A spaceship", "A spaceship\nA still life", ""]],
    [several, ["Two\nThree", "Three\nTwo"], ["Two", "One\nTwo\nThree"]],
  ];
  for (const [task, right, wrong] of cases) {
    const [copy] = (await unpackSheet(packForPupils({ ...sheet, items: [task] }))).items;
    assert.doesNotMatch(JSON.stringify(copy), /rightAnswer|isRight|1103/);
    for (const each of [task, copy]) {
      assert.deepEqual(
        [...right, ...wrong].filter((text) => isRightAnswer(each, text)),
        right,
      );
    }
  }
  const copy = await unpackSheet(packForPupils(sheet));
  assert.doesNotMatch(JSON.stringify(copy), /quarter|neighbours == 3/);
  const otherAnswer = await unpackSheet(packForPupils(withTask(withRight(survive, 0, 1))));
  assert.deepEqual(otherAnswer, copy);
});

test("a corrected right answer takes a solved task back, and finds the answer that is right now", async () => {
  const progress = new Progress(sheet);
  progress.record(period, { answer: answer("2"), attempts: 1, isSolved: true });
  progress.record(kind, { answer: answer("A spaceship"), attempts: 1, isSolved: false });
  const items = [{ ...period, rightAnswer: "3" }, withRight(kind, 0)];
  const corrected = new Progress({ ...sheet, items }, progress.work);
  await corrected.verify(gradeQuestion);
  assert.deepEqual(items.map(corrected.isSolved), [false, true]);
});

test("each answer that a pupil tries counts as one check, with or without the button", async () => {
  const progress = new Progress(sheet);
  for (const text of ["1", "two", "3", "2"]) {
    const attempts = progress.getEntry(period)?.attempts ?? 0;
    progress.record(period, { answer: answer(text), attempts, isSolved: false });
    for (let time = 0; time < 2; time++) await progress.verify(gradeQuestion);
  }
  assert.deepEqual([progress.getEntry(period).attempts, progress.isSolved(period)], [3, true]);
});

test("a choice keeps its meaning if the options move, and is not marked if they are rewritten", async () => {
  const grade = async (options) => {
    const task = { ...kind, options };
    const grader = async ({ text }) => ({ reasons: isRightAnswer(task, text) ? [] : ["no"], isOpen: false });
    const gradebook = new Gradebook({ ...sheet, items: [task] }, [grader]);
    gradebook.setHandIns([handIn]);
    await gradebook.gradeAll(0, async () => true);
    return gradebook.rows[0].results[0].grade;
  };
  // The pupil has chosen the first option, "A spaceship".
  assert.equal(await grade([{ text: "A still life", isRight: true }, { text: "A spaceship" }]), "unsolved");
  assert.equal(await grade([{ text: "A toad", isRight: true }, { text: "A beehive" }]), "reworded");
});

test("versions that differ only in points or in an unchecked answer can be told apart", () => {
  const versions = [sheet, withTask({ ...period, points: 5 }), withTask(withRight(survive, 0))];
  const { others } = chooseSheet(
    versions.map((each) => ({ sheet: each, source: "", origin: "own" })),
    [handIn],
  );
  assert.equal(others.length, 2);
});

test("points stay with the pupil's words, and never exceed the task's", () => {
  const withText = (name, text) => ({
    ...handIn,
    name,
    answers: handIn.answers
      .filter(({ task }) => task === describe.id)
      .map((entry) => ({ ...entry, answer: answer(text) })),
  });
  const handIns = [withText("Ada", "It turns."), withText("ada ", "It turns. "), withText("Ada", "It dies.")];
  handIns.push(withText("Bob", "It turns."), withText("Cy", " "));
  const grade = (version) => {
    const gradebook = new Gradebook(version, []);
    gradebook.setHandIns(handIns);
    gradebook.applyPoints({ [getPointsKey(handIn, describe, "It turns.")]: 2.5 });
    return gradebook.rows.map((row) => `${row.results[3].grade} ${sumEarnedPoints(row, gradebook.tasks)}`);
  };
  assert.deepEqual(grade(sheet), ["partial 2.5", "partial 2.5", "unread 0", "unread 0", "missing 0"]);
  assert.equal(grade(withTask({ ...describe, points: 2 }))[0], "unread 0");
});

test("a platform with little room keeps a written answer before the boards", async () => {
  const progress = new Progress(sheet);
  const essay = Array.from({ length: 700 }, (_, index) => (index ** 3 % 9973).toString(36)).join(" ");
  progress.record(describe, { answer: answer(essay), attempts: 0, isSolved: false });
  for (const seed of [3, 5, 7]) {
    const changed = Array.from({ length: 250 }, (_, index) => [(index ** 2 * seed) % 997, (index ** 3 * seed) % 991]);
    progress.record(
      { ...sheet.items[6], id: `board${seed}` },
      { answer: { changed, guesses: [] }, attempts: 1, isSolved: true },
    );
  }
  const { data, dropped } = toSuspendData(progress.work);
  assert.ok(dropped > 0 && data.length < 4096);
  assert.equal((await fromSuspendData(data)).entries[0].draft.text, essay);
});

test("a text has bold, code, lists and links, and nothing else changes", () => {
  const link = (url, label = url) => ({ label, url });
  assert.deepEqual(parseRichText("A **b `c`**\r\nd\n- e\n* f\n3. g\n\nh"), [
    { paragraph: ["A ", { bold: ["b ", { code: "c" }] }, "\n", "d"] },
    { list: [{ spans: ["e"] }, { spans: ["f"] }] },
    { list: [{ number: 3, spans: ["g"] }] },
    { paragraph: ["h"] },
  ]);
  assert.deepEqual(parseSpans("[a](https://x.org/A_(b)) (http://y.org/#p=1), HTTPS://z.org."), [
    ...[link("https://x.org/A_(b)", "a"), " (", link("http://y.org/#p=1"), "), ", link("HTTPS://z.org"), "."],
  ]);
  const plain = ["**.**", ".**.**.", "* . *", "- - -", "2**3 and 4**2", "** a **", "# _a_ <b>b</b>", "-1", "1.5 cells"];
  const traps = ["javascript:alert(1)", "data:text/html,x", "//x.org", "file:///x", "httpx://x", "java\tscript:x"];
  for (const text of [...plain, ...traps.map((url) => `[a](${url})`)]) {
    assert.equal(parseRichText(text)[0].paragraph.join(""), text);
  }
});

test("the buttons for formatting write what the parser reads", () => {
  /** Bars stand around the selection. */
  const format = (name, marked) => {
    const [before, selected, after] = marked.split("|");
    const selection = { text: before + selected + after, start: before.length, end: (before + selected).length };
    const { text, start, end } = applyFormat(name, selection, "text");
    return [text.slice(0, start), text.slice(start, end), text.slice(end)].join("|");
  };
  assert.equal(format("bold", "a |word |here"), "a **|word|** here");
  assert.equal(format("bold", "a ||"), "a **|text|**");
  assert.equal(format("list", "a\nb|b\nc\n|d"), "a\n- bb\n- c||\nd");
  assert.equal(format("list", "a\n||"), "a\n- |text|");
  assert.equal(format("link", "see |this|"), "see [this](|https://|)");
  assert.equal(format("link", "|https://x.org|"), "[|text|](https://x.org)");
});
