// Measures how long marks.html takes to grade a whole school's hand-ins.

import { encodeHandIn } from "../../src/web/teaching/formats/hand-in.js";
import { patternFingerprint, termsFingerprint, writeSheetFile } from "../../src/web/teaching/formats/sheet.js";
import { withPage } from "./browser.mjs";
import { measureLongestTask } from "./long-tasks.mjs";

const PUPILS = 300;
const TASKS = 20;
const GOALS = ["is=oscillator", "lasts>=50", "ends=empty", "spaceships>=1"];
const SURFACES = [":T16,16", ":P20,20", ""];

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
  return texts.map((text, index) => ({ name: `${index}.txt`, mimeType: "text/plain", buffer: Buffer.from(text) }));
}

/** @type {import("./browser.mjs").Benchmarks} */
export const grading = {
  marks: () =>
    withPage({ path: "marks.html" }, async (page) => {
      const work = `${PUPILS} hand-ins of ${TASKS} tasks`;
      let seconds = 0;
      const longest = await measureLongestTask(page, `marking ${work}`, async () => {
        await page.locator("[type=file]").setInputFiles(createFiles());
        seconds = await page.evaluate(async (count) => {
          const start = performance.now();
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
