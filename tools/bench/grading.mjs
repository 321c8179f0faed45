// Measures how long marks.html takes to grade a whole school's boards, and a class's code.

import { FUNCTION_NAMES } from "../../src/web/teaching/code/functions.js";
import { encodeHandIn } from "../../src/web/teaching/formats/hand-in.js";
import { patternFingerprint, termsFingerprint } from "../../src/web/teaching/formats/fingerprints.js";
import { writeSheetFile } from "../../src/web/teaching/formats/sheet.js";
import { PYTHON_SOLUTIONS, SOLUTIONS, mutate } from "../../tests/programs.mjs";
import { site, waitUntilQuiet, withPage } from "./browser.mjs";
import { compareWithRelease, fastestTimes, speedRow } from "./compare.mjs";
import { measureLongestTask } from "./long-tasks.mjs";

const PUPILS = 300;
const TASKS = 20;
const GOALS = ["is=oscillator", "lasts>=50", "ends=empty", "spaceships>=1"];
const SURFACES = [":T16,16", ":P20,20", ""];
const CLASS_SIZE = 30;
const PROGRAMS = {
  javascript: {
    solutions: SOLUTIONS,
    comment: "//",
    mistakes: [
      ["row >= 0", "row > 0"],
      ["=== 2 ||", "=== 4 ||"],
      ["(x + dx + width)", "(x + dx)"],
      ["board.map((row) => [...row])", "board"],
    ],
  },
  python: {
    solutions: PYTHON_SOLUTIONS,
    comment: "#",
    mistakes: [
      ["0 <= row", "0 < row"],
      ["== 2 or", "== 4 or"],
      ["(x + dx) % width", "x + dx"],
      ["[[0] * width for _ in range(height)]", "board"],
    ],
  },
};

/** Returns one hand-in for each pupil, and the sheet. */
function createFiles() {
  let state = 1;
  const random = (/** @type {number} */ limit) => (state = (state * 48271) % 2147483647) % limit;
  const items = Array.from({ length: TASKS }, (_, index) => ({
    type: /** @type {const} */ ("task"),
    id: `t${index}`,
    goal: GOALS[index % GOALS.length],
    pattern: `x = 0, y = 0, rule = B3/S23${SURFACES[index % SURFACES.length]}\n!`,
    ...{ task: "", maxEdits: "", editable: "" },
  }));
  const texts = Array.from({ length: PUPILS }, (_, index) => {
    const answers = items.map((task) => {
      /** @type {[number, number][]} */
      const changed = Array.from({ length: 14 }, () => [4 + random(6), 4 + random(6)]);
      return {
        task: task.id,
        pattern: patternFingerprint(task),
        terms: termsFingerprint(task),
        attempts: 1,
        answer: { changed, guesses: [] },
      };
    });
    return encodeHandIn({ sheet: "bench", title: "", name: `Pupil ${index}`, time: 0, answers });
  });
  texts.push(writeSheetFile({ id: "bench", title: "", lang: "en", items }));
  return toFiles(texts);
}

/** @param {string[]} texts */
const toFiles = (texts) =>
  texts.map((text, index) => ({ name: `${index}.txt`, mimeType: "text/plain", buffer: Buffer.from(text) }));

/** No two pupils have the same text, and every third has a mistake in one of the first four tasks. @param {keyof typeof PROGRAMS} language */
function createCodeFiles(language) {
  const { solutions, comment, mistakes } = PROGRAMS[language];
  const blank = {
    type: /** @type {const} */ ("task"),
    id: "",
    task: "",
    goal: "",
    pattern: "",
    maxEdits: "",
    editable: "",
  };
  const [pattern, terms] = [patternFingerprint(blank), termsFingerprint(blank)];
  const texts = Array.from({ length: CLASS_SIZE }, (_, pupil) => {
    const sources = solutions.map((source) => `${comment} Pupil ${pupil}\n${source}`);
    if (pupil % 3 === 0) sources[pupil % 4] = mutate(sources[pupil % 4], ...mistakes[pupil % 4]);
    const answers = FUNCTION_NAMES.map((name, task) => {
      const answer = { changed: [], guesses: [], sources: sources.slice(0, task + 1), language };
      return { task: name.toLowerCase(), pattern, terms, attempts: 1, answer };
    });
    const code = encodeHandIn({ sheet: "code", title: "", name: `Pupil ${pupil}`, time: 0, answers });
    // The release that this is compared with reads only version 1, which has all that JavaScript needs.
    return language === "javascript" ? code.replace("handin.2.", "handin.1.") : code;
  });
  return toFiles(texts);
}

/** Returns the seconds from the click until every answer has its grade. @type {(url: string, language?: keyof typeof PROGRAMS) => Promise<number>} */
function timeCodeGrading(url, language = "javascript") {
  return withPage({ url, path: "marks.html" }, async (page) => {
    await page.locator("[type=file]").setInputFiles(createCodeFiles(language));
    await waitUntilQuiet(page);
    return page.getByRole("button", { name: "Run and mark" }).evaluate(async (button, answers) => {
      const start = performance.now();
      /** @type {HTMLElement} */ (button).click();
      const graded = () => document.querySelectorAll("td[data-grade=solved], td[data-grade=unsolved]").length;
      while (graded() < answers) await new Promise(requestAnimationFrame);
      return (performance.now() - start) / 1000;
    }, CLASS_SIZE * SOLUTIONS.length);
  });
}

/** @type {import("./browser.mjs").Benchmarks} */
export const grading = {
  async code() {
    const work = `Marking ${CLASS_SIZE} hand-ins of five code tasks`;
    const [python, javascript] = await fastestTimes([
      () => timeCodeGrading(site.url, "python"),
      () => timeCodeGrading(site.url),
    ]);
    return [
      await compareWithRelease(work, 3, timeCodeGrading),
      speedRow(`${work} in Python`, python, ["JavaScript", javascript], 0.5),
    ];
  },
  marks: () =>
    withPage({ path: "marks.html" }, async (page) => {
      const work = `${PUPILS} hand-ins of ${TASKS} tasks`;
      let seconds = 0;
      // Playwright takes a long task of its own to make the files, so the page hears of them only afterwards.
      const field = page.locator("[type=file]");
      await page.evaluate(() =>
        addEventListener("change", (event) => event.stopPropagation(), { capture: true, once: true }),
      );
      await field.setInputFiles(createFiles());
      const longest = await measureLongestTask(page, `marking ${work}`, async () => {
        seconds = await field.evaluate(async (field, count) => {
          const start = performance.now();
          field.dispatchEvent(new Event("change", { bubbles: true }));
          const status = document.querySelector(".spread [role=status]");
          const isDone = () =>
            status?.textContent?.includes("marked") && document.querySelector("tbody")?.rows.length === count;
          while (!isDone()) await new Promise(requestAnimationFrame);
          return (performance.now() - start) / 1000;
        }, PUPILS);
      });
      return [
        { work: `Marking ${work}`, ours: `${seconds.toFixed(1)} s`, target: "60 s", isMet: seconds <= 60 },
        longest,
      ];
    }),
};
