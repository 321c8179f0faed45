// A pupil's work: its stored formats, and what becomes of an accepted solution.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readSheetFile, getTasks } from "../src/web/teaching/formats/sheet.js";
import {
  createEmptyWork,
  mergeWork,
  readWork,
  fromSuspendData,
  toSuspendData,
} from "../src/web/teaching/formats/work.js";
import { Progress, toWork } from "../src/web/teaching/pupil/progress.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
const sheet = readSheetFile(fixture("sheet-1.json"));
const [block, blink] = getTasks(sheet);
const harder = { ...block, goal: "is=still cells=6" };
const harderSheet = { ...sheet, items: [harder, blink] };
const answer = (...changed) => ({ changed, guesses: [] });
const always = (verdict) => async () => verdict;
const roundTrip = (work) => readWork(JSON.stringify(work));

function solveBlock() {
  const progress = new Progress(sheet);
  progress.record(block, { answer: answer([4, 4]), attempts: 1, isSolved: true });
  return progress;
}

test("version 1 opens whole, from the browser and from a platform", async () => {
  const { tasks, name, place } = JSON.parse(fixture("work-1.json"));
  const entries = [
    { task: "block", ...tasks.block },
    { task: "blink", ...tasks.blink },
  ];
  for (const work of [readWork(fixture("work-1.json")), await fromSuspendData(fixture("suspend-data-1.txt"))]) {
    assert.deepEqual(work, { version: 2, name, place, entries });
    assert.equal(new Progress(sheet, work).solvedCount, 1);
  }
});

test("version 2 opens whole, and a later one is not taken for it", async () => {
  const work = JSON.parse(fixture("work-2.json"));
  assert.deepEqual(
    [readWork(fixture("work-2.json")), await fromSuspendData(fixture("suspend-data-2.txt"))],
    [work, work],
  );
  assert.equal(new Progress(sheet, work).solvedCount, 1);
  assert.equal(roundTrip({ ...work, version: 3 }), undefined);
});

test("a task stays solved while its board is played with, and the hand-in has both boards", async () => {
  const progress = solveBlock();
  progress.record(block, { answer: answer([2, 2]), attempts: 2, isSolved: false });
  for (const verdict of ["undecided", "unsolved"]) await progress.verify(always(verdict));
  const handIn = progress.toHandIn(0);
  assert.deepEqual(
    [progress.solvedCount, handIn.answers[0].answer, handIn.answers[0].draft],
    [1, answer([4, 4]), answer([2, 2])],
  );

  const continued = new Progress(sheet, toWork(handIn));
  assert.equal(continued.solvedCount, 0);
  await continued.verify(async (_, { changed }) => (changed[0][0] === 4 ? "solved" : "unsolved"));
  assert.deepEqual([continued.solvedCount, continued.toHandIn(0)], [1, handIn]);
});

test("a right board that was never checked becomes the solution", async () => {
  const progress = new Progress(sheet);
  progress.record(block, { answer: answer([4, 4]), attempts: 0, isSolved: false });
  await progress.verify(always("undecided"));
  assert.equal(progress.solvedCount, 0);
  await progress.verify(always("solved"));
  assert.deepEqual(progress.getEntry(block).solution, answer([4, 4]));
});

test("work on another version of a task leaves the accepted solution as it is", async () => {
  const moved = { ...block, pattern: "x = 1, y = 1, rule = B3/S23:T9,9\no!" };
  for (const work of [solveBlock().work, readWork(fixture("work-1.json"))]) {
    for (const task of [harder, moved]) {
      const other = new Progress({ ...sheet, items: [task] }, work);
      await other.verify(always("unsolved"));
      assert.equal(other.solvedCount, 0);
      other.record(task, { answer: answer([1, 1]), attempts: 5, isSolved: true });
    }
    const back = new Progress(sheet, roundTrip(work));
    assert.deepEqual([back.isSolved(block), back.getEntry(block).solution], [true, answer([4, 4])]);
    assert.deepEqual(new Progress(harderSheet, roundTrip(work)).getEntry(harder).solution, answer([1, 1]));
  }
});

test("a solution that also meets a corrected goal counts for it", async () => {
  const progress = new Progress(harderSheet, solveBlock().work);
  assert.equal(progress.solvedCount, 0);
  await progress.verify(always("solved"));
  assert.equal(progress.solvedCount, 1);
});

test("only a change that takes the place of much work sends a version to the bin", () => {
  const overwrites = (before, after, isSolved = false) => {
    const progress = new Progress(sheet);
    for (const answer of [before, after]) progress.record(block, { answer, attempts: 0, isSolved });
    return progress.hasOverwritten;
  };
  const row = answer([1, 1], [2, 1], [3, 1], [4, 1]);
  const code = (text) => ({ ...answer(), sources: [text] });
  const loop = "for (let row = 0; row < height; row++) count++;";
  assert.equal(overwrites(row, answer()), true);
  assert.equal(overwrites(row, answer(...row.changed.slice(1))), false);
  assert.equal(overwrites(answer([1, 1]), answer([2, 2]), true), true);
  assert.equal(overwrites(code(`{${loop}}`), code("{}")), true);
  assert.equal(overwrites(code(loop), code(`// a long comment, before all of the code\n${loop}`)), false);
  assert.equal(overwrites(code(loop), code(loop.replace("<", "<="))), false);
});

test("two copies merge into all that either has solved, with the later drafts", () => {
  const [earlier, later] = [solveBlock(), new Progress(sheet)];
  earlier.record(blink, { answer: answer([1, 1]), attempts: 3, isSolved: false });
  later.record(block, { answer: answer([2, 2]), attempts: 0, isSolved: false });
  [earlier.work.time, later.work.time] = [1, 2];
  for (const work of [mergeWork(earlier.work, later.work), mergeWork(later.work, earlier.work)]) {
    const [one, other] = [block, blink].map((task) => new Progress(sheet, work).getEntry(task));
    assert.deepEqual([one.isSolved, one.solution, one.draft], [true, answer([4, 4]), answer([2, 2])]);
    assert.deepEqual([other.attempts, other.draft], [3, answer([1, 1])]);
  }
});

test("suspend_data keeps every solved task and the small boards within 4,096 characters", async () => {
  let state = 1;
  const random = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const id = () => random(2 ** 31).toString(36);
  const board = (cells) => answer(...Array.from({ length: cells }, () => [random(90), random(90)]));
  const entry = (cells) => ({
    task: id(),
    pattern: id(),
    terms: id(),
    attempts: random(30),
    isSolved: true,
    solution: board(cells),
  });
  for (const [sizes, kept] of [[Array(20).fill(15), 20], [[3000, ...Array(19).fill(15)], 19], [Array(100).fill(400)]]) {
    const { data, dropped } = toSuspendData({ ...createEmptyWork(), entries: sizes.map(entry) });
    const { entries } = await fromSuspendData(data);
    assert.ok(data.length <= 4096);
    assert.equal(entries.filter(({ isSolved }) => isSolved).length, sizes.length);
    assert.equal(entries.filter(({ solution }) => solution).length, kept ?? sizes.length - dropped);
  }
  const tasks = Array(100).fill(0).map(entry);
  const versions = [1, 2, 3, 4].flatMap(() => tasks.map((each) => ({ ...each, pattern: id(), terms: id() })));
  assert.ok(toSuspendData({ ...createEmptyWork(), entries: versions }).data.length <= 4096);
});
