// From dropped files to a table of marks: which texts are found, which sheet marks, and who is who.

import { strToU8, zipSync } from "fflate";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Papa from "papaparse";
import { course } from "../src/web/teaching/course/sheet.js";
import { textsIn } from "../src/web/teaching/formats/dropped-files.js";
import { findCodes, readCode, writeCode } from "../src/web/teaching/formats/hand-in.js";
import { offlinePage, scormPackage } from "../src/web/teaching/formats/package.js";
import { findSheet, packForPupils, writeSheetFile } from "../src/web/teaching/formats/sheet.js";
import { marksCsv } from "../src/web/teaching/grading/csv.js";
import { Gradebook } from "../src/web/teaching/grading/gradebook.js";
import { decodeMail } from "../src/web/teaching/grading/mail.js";
import { Pile } from "../src/web/teaching/grading/submissions.js";

// Node has no FileReader. The browser tests cover UTF-16.
globalThis.FileReader = class {
  async readAsText(blob) {
    this.result = await blob.text();
    this.onload();
  }
};

const input = (name) => new File([readFileSync(`tests/marking/${name}`)], name);
const file = (name, content) => new File([content], name);
const zip = (entries) =>
  zipSync(
    Object.fromEntries(Object.entries(entries).map(([path, data]) => [path, data.buffer ? data : strToU8(data)])),
  );
const [current, backup] = await Promise.all(
  ["teacher-sheet.json", "old-backup.json"].map(async (name) => findSheet(await input(name).text())),
);
const [ADA, BOB] = (await textsIn(input("class-clean.zip"))).map(({ text }) => text);
const [ada, bob] = await Promise.all([ADA, BOB].map(readCode));
const pageOf = (sheet) => ({ title: "", language: "en", sheet, styles: "", scripts: ["'handin.1.eJ'"] });
const own = (...sheets) => sheets.map((sheet) => ({ sheet, source: "My sheets", origin: "own" }));
const causes = (skipped) => skipped.map(({ source, cause }) => `${source} ${cause.id ?? cause}`);

/** Each argument is one drop. */
async function pileOf(...drops) {
  const pile = new Pile(() => course({ say: String }));
  const read = async (file) => Promise.all((await textsIn(file)).map(decodeMail));
  for (const drop of drops) await pile.add(await Promise.all([drop].flat().map(read)));
  return pile;
}

test("a damaged, foreign or repeated hand-in is named, and the others are kept", async () => {
  const files = {
    "a.txt": ADA,
    "cut.txt": ADA.slice(0, 80),
    "again.txt": ADA,
    "essay.txt": "Handin. 2. Woche",
    "later.txt": ADA.replace("handin.1", "handin.2"),
    "other.txt": writeCode({ ...ada, sheet: "other", title: "Ships" }),
  };
  const pile = await pileOf(Object.entries(files).map((entry) => file(...entry)));
  const sorted = pile.sort(own(current));
  assert.deepEqual(sorted.own, [ada]);
  assert.deepEqual(causes([...pile.skipped, ...sorted.foreign]), [
    "cut.txt hand-in-damaged",
    "again.txt same-hand-in",
    "essay.txt neither-sheet-nor-hand-in",
    "later.txt hand-in-newer",
    "other.txt for-another-sheet",
  ]);
});

test("a code is found in mail, in HTML and in a word processor's file, also within a zip", async () => {
  const runs = ADA.match(/.{1,50}/g).map((run) => `<w:r w:rsidR="00A1"><w:t xml:space="preserve">${run}</w:t></w:r>`);
  const docx = zip({
    "[Content_Types].xml": "<Types/>",
    "word/document.xml": `<w:p>${runs.join("<w:proofErr/>")}</w:p>`,
  });
  const part = (type, content) =>
    `--b\r\nContent-Type: ${type}\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(content).toString("base64")}\r\n`;
  const mail = (...parts) => `Content-Type: multipart/mixed; boundary=b\r\n\r\n${parts.join("")}--b--\r\n`;
  for (const dropped of [
    file("a.docx", docx),
    file(
      "a.odt",
      zip({ mimetype: "application/vnd.oasis.opendocument.text", "content.xml": `<text:p>${ADA}</text:p>` }),
    ),
    file("teams.zip", zip({ "Ada/Version 1/a.docx": docx })),
    file("nested.zip", zip({ "Ada/work.zip": zip({ "a.txt": ADA }) })),
    file("twice.eml", mail(part("text/plain", ADA), part("text/html", `<p>${ADA}</p>`))),
    file("attached.eml", mail(part("text/plain", "Hello"), part("application/octet-stream; name=a.docx", docx))),
  ]) {
    const pile = await pileOf(dropped);
    assert.deepEqual([[...pile.handIns.keys()], pile.skipped], [[ADA], []], dropped.name);
  }
  const clean = findCodes(readFileSync("tests/fixtures/hand-in-1.txt", "utf8"));
  for (const name of ["mail.eml", "onlinetext.html"]) {
    const pile = await pileOf(input(name));
    assert.deepEqual([[...pile.handIns.keys()], pile.skipped], [clean, []], name);
  }
});

test("a sheet's title may look like a code, and one in Latin-1 is refused with its cause", async () => {
  const replacement = file("replacement.json", writeSheetFile({ ...current, title: "\ufffd" }));
  const pile = await pileOf(input("sheet-title.json"), input("sheet-latin1.json"), replacement);
  assert.deepEqual(
    pile.sheets.map(({ sheet }) => sheet.title),
    ["\ufffd", "Handin. 2. Woche"],
  );
  assert.deepEqual(causes(pile.skipped), ["sheet-latin1.json sheet-not-utf8"]);
});

test("a sheet among the pupils' files marks only if the teacher chooses it", async () => {
  const outdated = offlinePage(pageOf(packForPupils(backup)));
  for (const stray of [outdated, offlinePage(pageOf("course")), writeSheetFile(backup)]) {
    const pile = await pileOf(file("class.zip", zip({ "Al/page.html": stray, "Ada/a.txt": ADA })));
    assert.deepEqual([pile.sort(own(current)).chosen.sheet, pile.sort([]).chosen], [current, undefined]);
    assert.deepEqual(causes(pile.skipped), ["Al/page.html sheet-among-hand-ins"]);
  }
  const pile = await pileOf([file("page.html", outdated), file("a.txt", ADA)]);
  const { chosen, others } = pile.sort([]);
  assert.equal(chosen, undefined);
  pile.chosenKey = others[0].key;
  assert.deepEqual(pile.sort(own(current)).chosen.sheet, backup);

  const loose = await pileOf([file("course.html", offlinePage(pageOf("course"))), file("a.txt", ADA)]);
  assert.deepEqual(causes(loose.sort(own(current)).foreign), ["course.html sheet-among-hand-ins"]);

  const quoting = await pileOf(file("reply.txt", `${ADA}\n> #${packForPupils(backup)}`));
  assert.deepEqual([quoting.sheets, quoting.handIns.size], [[], 1]);
});

test("the teacher gives the sheet as its file, page or package, alone or with the hand-ins", async () => {
  const page = pageOf(packForPupils(current));
  for (const sheet of [
    input("teacher-sheet.json"),
    file("a.html", offlinePage(page)),
    file("a.zip", scormPackage("a", page)),
  ]) {
    for (const pile of [
      await pileOf(sheet, input("class-clean.zip")),
      await pileOf([input("class-clean.zip"), sheet]),
    ]) {
      assert.deepEqual([pile.sort([]).chosen.sheet, pile.skipped], [current, []]);
    }
  }
});

test("of several versions, the one that the hand-ins were made on marks, until the teacher adds another", async () => {
  const pile = await pileOf(input("class-clean.zip"));
  const renamed = { ...current, title: "Week 4" };
  for (const sheets of [own(backup, current), own(current, backup), own(renamed, current)]) {
    const { chosen, others } = pile.sort(sheets);
    assert.deepEqual([chosen.sheet, others.length], [current, 1]);
  }
  assert.deepEqual(pile.sort(own(backup)).chosen.sheet, backup, "a corrected goal marks anew");

  const drops = ["teacher-sheet.json", "old-backup.json", "class-clean.zip"].map(input);
  assert.deepEqual((await pileOf(...drops)).sort([]).chosen.sheet, current);
  const corrected = await pileOf(...drops, input("old-backup.json"));
  const reloaded = new Pile();
  await reloaded.load(structuredClone(corrected.save()));
  assert.deepEqual(reloaded.sort([]).chosen.sheet, backup);
});

test("a renamed copy keeps its own hand-ins, and leaves the original's alone", async () => {
  const pile = await pileOf(
    input("class-clean.zip"),
    file("cy.txt", writeCode({ ...ada, name: "Cy", title: "Week 4" })),
  );
  const { own: handIns, foreign } = pile.sort(own({ ...current, title: "Week 4" }, current));
  assert.deepEqual([handIns.map(({ name }) => name), causes(foreign)], [["Ada", "Bob"], ["cy.txt for-another-sheet"]]);
});

async function marked(handIns, marker = async () => ({ reasons: [] })) {
  const gradebook = new Gradebook(current, [marker]);
  gradebook.setHandIns(handIns);
  await gradebook.markAll(Infinity, async () => true);
  return gradebook;
}
const csvOf = (gradebook) =>
  Papa.parse(marksCsv(gradebook, (message) => message.id ?? message, ",").trim(), { header: true }).data;

test("namesakes in folders of their own are two pupils, and one pupil's folders are one", async () => {
  const anna = (time) => writeCode({ ...ada, name: "Anna", time });
  const layouts = [
    [
      [
        "Anna Berg_11_assignsubmission_file/a.txt",
        "Anna Berg_11_assignsubmission_onlinetext/a.html",
        "Anna Roth_12_assignsubmission_file_a.txt",
      ],
      ["Anna Berg (11) 0", "Anna Berg (11) 1", "Anna Roth (12) 1"],
    ],
    [
      ["Files/Berg/Life/Version 1/a.txt", "Files/Berg/Life/Version 2/a.txt", "Files/Roth/Life/Version 1/a.txt"],
      ["Berg 0", "Berg 1", "Roth 1"],
    ],
    [
      ["=A1/a.txt", "Anna/a.txt", "a.txt"],
      ["'=A1 1", " 0", " 1"],
    ],
    [
      ["class/a.txt", "class/b.txt"],
      ["undefined 0", "undefined 1"],
    ],
  ];
  for (const [paths, expected] of layouts) {
    const pile = await pileOf(
      file("class.zip", zip(Object.fromEntries(paths.map((path, time) => [path, anna(time)])))),
    );
    const rows = csvOf(await marked(pile.sort(own(current)).own));
    assert.deepEqual(
      rows.map((row) => `${row.folder} ${row["is-the-latest"]}`),
      expected,
    );
  }
});

test("a time-out is undecided until another try, and the CSV tells each kind of answer apart", async () => {
  let isAsleep = true;
  const marker = async ({ changed }) =>
    changed.length === 4
      ? { reasons: ["no"] }
      : isAsleep
        ? { reasons: ["no"], isOpen: true, isTimedOut: true }
        : { reasons: [] };
  const outdated = { ...ada, name: "Cy", answers: [{ ...ada.answers[0], pattern: "other" }] };
  const gradebook = await marked([ada, bob, outdated, { ...ada, name: "Di", answers: [] }], marker);
  const column = (name) => csvOf(gradebook).map((row) => row[name]);
  assert.deepEqual(column("task-number"), ["?", "0", "grade-outdated", ""]);
  assert.deepEqual([column("grade-undecided"), gradebook.canDecideMore], [["1", "0", "0", "0"], true]);
  isAsleep = false;
  await gradebook.markAll(Infinity, async () => true);
  assert.deepEqual([column("task-number")[0], gradebook.canDecideMore], ["1", false]);
});

test("a board that outlasts the check is undecided, and not wrong", async () => {
  const gradebook = await marked([ada], async () => ({ reasons: ["undecided"], isOpen: true }));
  assert.deepEqual([gradebook.count("undecided"), gradebook.canDecideMore], [1, false]);
});
