// marks.html with a whole school's hand-ins.

import { encodeHandIn } from "../../src/web/teaching/formats/hand-in.js";
import { patternFingerprint, termsFingerprint, writeSheetFile } from "../../src/web/teaching/formats/sheet.js";
import { inPage } from "./browser.mjs";
import { longestTask } from "./long-tasks.mjs";

const [PUPILS, TASKS] = [300, 20];
const GOALS = ["is=oscillator", "lasts>=50", "ends=empty", "spaceships>=1"];
const BOARDS = [":T16,16", ":P20,20", ""];

function files() {
  let state = 1;
  const random = (/** @type {number} */ most) => (state = (state * 48271) % 2147483647) % most;
  const items = Array.from({ length: TASKS }, (_, index) => ({
    type: /** @type {const} */ ("task"),
    id: `t${index}`,
    goal: GOALS[index % GOALS.length],
    pattern: `x = 0, y = 0, rule = B3/S23${BOARDS[index % BOARDS.length]}\n!`,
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

/** @type {import("./browser.mjs").Rows} */
export const marks = {
  marks: () =>
    inPage({ path: "marks.html" }, async (page) => {
      const work = `${PUPILS} hand-ins of ${TASKS} tasks`;
      let seconds = 0;
      const longest = await longestTask(page, `marking ${work}`, async () => {
        await page.locator("[type=file]").setInputFiles(files());
        seconds = await page.evaluate(async (count) => {
          const [start, state] = [performance.now(), document.querySelector(".spread [role=status]")];
          const isDone = () =>
            state?.textContent?.includes("marked") && document.querySelector("tbody")?.rows.length === count;
          while (!isDone()) await new Promise(requestAnimationFrame);
          return (performance.now() - start) / 1000;
        }, PUPILS);
      });
      return [
        { work: `Marking ${work}`, ours: `${seconds.toFixed(1)} s`, target: "60 s", holds: seconds <= 60 },
        longest,
      ];
    }),
};
