// From dropped files to a table of grades: which texts are found, which sheet grades, and how pupils are told apart.

import { strToU8, zipSync } from "fflate";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Papa from "papaparse";
import { createCourseSheet } from "../src/web/teaching/course/sheet.js";
import { extractTexts } from "../src/web/teaching/formats/dropped-files.js";
import { findHandInCodes, decodeHandIn, encodeHandIn } from "../src/web/teaching/formats/hand-in.js";
import { createOfflinePage, createScormPackage } from "../src/web/teaching/formats/package.js";
import { findSheet, packForPupils, writeSheetFile } from "../src/web/teaching/formats/sheet.js";
import { writeGradesCsv } from "../src/web/teaching/grading/csv.js";
import { Gradebook } from "../src/web/teaching/grading/gradebook.js";
import { Submissions } from "../src/web/teaching/grading/submissions.js";

// Node has no FileReader. The browser tests cover UTF-16.
globalThis.FileReader = class {
  async readAsText(blob) {
    this.result = await blob.text();
    this.onload();
  }
};

const readSample = (name) => new File([readFileSync(`tests/marking/${name}`)], name);
const file = (name, content) => new File([content], name);
const zip = (entries) =>
  zipSync(
    Object.fromEntries(Object.entries(entries).map(([path, data]) => [path, data.buffer ? data : strToU8(data)])),
  );
const [current, backup] = await Promise.all(
  ["teacher-sheet.json", "old-backup.json"].map(async (name) => findSheet(await readSample(name).text())),
);
const [ADA, BOB] = (await extractTexts(readSample("class-clean.zip"))).map(({ text }) => text);
const [ada, bob] = await Promise.all([ADA, BOB].map(decodeHandIn));
const createPage = (sheet) => ({ title: "", language: "en", sheet, styles: "", scripts: ["'handin.1.eJ'"] });
const asMySheets = (...sheets) => sheets.map((sheet) => ({ sheet, source: "My sheets", origin: "own" }));
const listCauses = (skipped) => skipped.map(({ source, cause }) => `${source} ${cause.id ?? cause}`);

/** Returns the submissions after some drops. Each argument is the file, or the files, of one drop. */
async function dropFiles(...drops) {
  const submissions = new Submissions(() => createCourseSheet({ say: String }));
  for (const drop of drops) await submissions.addFiles([drop].flat());
  return submissions;
}

test("a damaged, foreign or repeated hand-in is named, and the others are kept", async () => {
  const files = {
    "a.txt": ADA,
    "cut.txt": ADA.slice(0, 80),
    "again.txt": ADA,
    "essay.txt": "Handin. 2. Woche",
    "later.txt": ADA.replace("handin.1", "handin.3"),
    "other.txt": encodeHandIn({ ...ada, sheet: "other", title: "Ships" }),
  };
  const submissions = await dropFiles(Object.entries(files).map((entry) => file(...entry)));
  const match = submissions.matchToSheet(asMySheets(current));
  assert.deepEqual(match.handIns, [ada]);
  assert.deepEqual(listCauses([...submissions.skipped, ...match.unmatched]), [
    "cut.txt hand-in-damaged",
    "again.txt hand-in-duplicate",
    "essay.txt neither-sheet-nor-hand-in",
    "later.txt hand-in-newer",
    "other.txt hand-in-for-other-sheet",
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
    const submissions = await dropFiles(dropped);
    assert.deepEqual([[...submissions.handIns.keys()], submissions.skipped], [[ADA], []], dropped.name);
  }
  const clean = findHandInCodes(readFileSync("tests/fixtures/hand-in-1.txt", "utf8"));
  for (const name of ["mail.eml", "onlinetext.html"]) {
    const submissions = await dropFiles(readSample(name));
    assert.deepEqual([[...submissions.handIns.keys()], submissions.skipped], [clean, []], name);
  }
});

test("a sheet's title may look like a code, and one in Latin-1 is refused with its cause", async () => {
  const replacement = file("replacement.json", writeSheetFile({ ...current, title: "\ufffd" }));
  const submissions = await dropFiles(readSample("sheet-title.json"), readSample("sheet-latin1.json"), replacement);
  assert.deepEqual(
    submissions.sheets.map(({ sheet }) => sheet.title),
    ["\ufffd", "Handin. 2. Woche"],
  );
  assert.deepEqual(listCauses(submissions.skipped), ["sheet-latin1.json sheet-not-utf8"]);
});

test("a sheet among the pupils' files grades only if the teacher chooses it", async () => {
  const outdated = createOfflinePage(createPage(packForPupils(backup)));
  for (const stray of [outdated, createOfflinePage(createPage("course")), writeSheetFile(backup)]) {
    const submissions = await dropFiles(file("class.zip", zip({ "Al/page.html": stray, "Ada/a.txt": ADA })));
    assert.deepEqual(
      [submissions.matchToSheet(asMySheets(current)).chosen.sheet, submissions.matchToSheet([]).chosen],
      [current, undefined],
    );
    assert.deepEqual(listCauses(submissions.skipped), ["Al/page.html sheet-among-hand-ins"]);
  }
  const submissions = await dropFiles([file("page.html", outdated), file("a.txt", ADA)]);
  const { chosen, others } = submissions.matchToSheet([]);
  assert.equal(chosen, undefined);
  submissions.chosenKey = others[0].key;
  assert.deepEqual(submissions.matchToSheet(asMySheets(current)).chosen.sheet, backup);

  const loose = await dropFiles([file("course.html", createOfflinePage(createPage("course"))), file("a.txt", ADA)]);
  assert.deepEqual(listCauses(loose.matchToSheet(asMySheets(current)).unmatched), ["course.html sheet-among-hand-ins"]);

  const quoting = await dropFiles(file("reply.txt", `${ADA}\n> #${packForPupils(backup)}`));
  assert.deepEqual([quoting.sheets, quoting.handIns.size], [[], 1]);
});

test("the teacher gives the sheet as its file, page or package, alone or with the hand-ins", async () => {
  const page = createPage(packForPupils(current));
  for (const sheet of [
    readSample("teacher-sheet.json"),
    file("a.html", createOfflinePage(page)),
    file("a.zip", createScormPackage("a", page)),
  ]) {
    for (const submissions of [
      await dropFiles(sheet, readSample("class-clean.zip")),
      await dropFiles([readSample("class-clean.zip"), sheet]),
    ]) {
      assert.deepEqual([submissions.matchToSheet([]).chosen.sheet, submissions.skipped], [current, []]);
    }
  }
});

test("of several versions, the one that the hand-ins were made on grades, until the teacher adds another", async () => {
  const submissions = await dropFiles(readSample("class-clean.zip"));
  const renamed = { ...current, title: "Week 4" };
  for (const sheets of [asMySheets(backup, current), asMySheets(current, backup), asMySheets(renamed, current)]) {
    const { chosen, others } = submissions.matchToSheet(sheets);
    assert.deepEqual([chosen.sheet, others.length], [current, 1]);
  }
  assert.deepEqual(submissions.matchToSheet(asMySheets(backup)).chosen.sheet, backup, "a corrected goal grades anew");

  const drops = ["teacher-sheet.json", "old-backup.json", "class-clean.zip"].map(readSample);
  assert.deepEqual((await dropFiles(...drops)).matchToSheet([]).chosen.sheet, current);
  const corrected = await dropFiles(...drops, readSample("old-backup.json"));
  const reloaded = new Submissions();
  await reloaded.load(structuredClone(corrected.save()));
  assert.deepEqual(reloaded.matchToSheet([]).chosen.sheet, backup);
});

test("a renamed copy keeps its own hand-ins, and leaves the original's alone", async () => {
  const submissions = await dropFiles(
    readSample("class-clean.zip"),
    file("cy.txt", encodeHandIn({ ...ada, name: "Cy", title: "Week 4" })),
  );
  const { handIns, unmatched } = submissions.matchToSheet(asMySheets({ ...current, title: "Week 4" }, current));
  assert.deepEqual(
    [handIns.map(({ name }) => name), listCauses(unmatched)],
    [["Ada", "Bob"], ["cy.txt hand-in-for-other-sheet"]],
  );
});

async function gradeHandIns(handIns, grader = async () => ({ reasons: [] })) {
  const gradebook = new Gradebook(current, [grader]);
  gradebook.setHandIns(handIns);
  await gradebook.gradeAll(Infinity, async () => true);
  return gradebook;
}
const parseCsv = (gradebook) =>
  Papa.parse(writeGradesCsv(gradebook, (message) => message.id ?? message, ",").trim(), { header: true }).data;

test("namesakes in folders of their own are two pupils, and one pupil's folders are one", async () => {
  const anna = (time) => encodeHandIn({ ...ada, name: "Anna", time });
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
    const submissions = await dropFiles(
      file("class.zip", zip(Object.fromEntries(paths.map((path, time) => [path, anna(time)])))),
    );
    const rows = parseCsv(await gradeHandIns(submissions.matchToSheet(asMySheets(current)).handIns));
    assert.deepEqual(
      rows.map((row) => `${row.folder} ${row["is-latest"]}`),
      expected,
    );
  }
});

test("a time-out is undecided until another try, and the CSV tells each kind of answer apart", async () => {
  let isAsleep = true;
  const grader = async ({ changed }) =>
    changed.length === 4
      ? { reasons: ["no"] }
      : isAsleep
        ? { reasons: ["no"], isOpen: true, isTimedOut: true }
        : { reasons: [] };
  const outdated = { ...ada, name: "Cy", answers: [{ ...ada.answers[0], pattern: "other" }] };
  const gradebook = await gradeHandIns([ada, bob, outdated, { ...ada, name: "Di", answers: [] }], grader);
  const column = (name) => parseCsv(gradebook).map((row) => row[name]);
  assert.deepEqual(column("task-number"), ["?", "0", "grade-outdated", ""]);
  assert.deepEqual([column("grade-undecided"), gradebook.canDecideMore], [["1", "0", "0", "0"], true]);
  isAsleep = false;
  await gradebook.gradeAll(Infinity, async () => true);
  assert.deepEqual([column("task-number")[0], gradebook.canDecideMore], ["1", false]);
});

test("a board that outlasts the check is undecided, and not wrong", async () => {
  const gradebook = await gradeHandIns([ada], async () => ({ reasons: ["undecided"], isOpen: true }));
  assert.deepEqual([gradebook.count("undecided"), gradebook.canDecideMore], [1, false]);
});
