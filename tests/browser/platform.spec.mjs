// The course as a SCORM package: the platform gets all the work, and the pupil is warned whenever it does not.

import { unzipSync } from "fflate";
import { readFileSync, readdirSync } from "node:fs";
import { createScormPackage } from "../../src/web/teaching/formats/package.js";
import { packForPupils, readSheetFile, getTasks } from "../../src/web/teaching/formats/sheet.js";
import { picture } from "./board-helpers.mjs";
import { SCORE, STATUS, expect, test } from "./platform.mjs";
import { getCells, clickCells, press } from "./tasks.mjs";

const SENT_MESSAGE = "The platform has your marks. You can close this page.";
const SOLUTIONS = { 4: [[4, 5]], 5: picture("OO. O.O .OO", 3, 3), 9: [[7, 6]] };

/** A warning moves the board, so anything that causes one comes after the clicks. */
async function solve(frame, number, beforeCheck) {
  await press(frame, `Task ${number}`);
  await clickCells(frame, SOLUTIONS[number]);
  await beforeCheck?.();
  await press(frame, "Check");
  await expect(frame.getByRole("button", { name: `Task ${number}, solved` })).toBeVisible();
}

async function finish(frame) {
  await press(frame, "Hand in", "Finish");
  await expect(frame.getByText("Sending …")).toBeHidden();
}

const scoreText = (frame) => frame.locator("header .solved");
const deleteDatabase = (page) =>
  page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase("game-of-life").onsuccess = done)));
const nameField = (frame) => frame.getByRole("textbox", { name: "Your name" });
const ignoreFailedRequests = (errors) =>
  errors.push(...errors.splice(0).filter((text) => !/Failed to load/.test(text)));

test("the package names its page, which also runs alone", async ({ platform, page }) => {
  const files = unzipSync(readFileSync("dist/course-scorm.zip"));
  await page.goto(`${platform.url}/course/index.html`);
  await expect(scoreText(page)).toHaveText("0 of 12 solved");
  await expect(page.getByRole("button", { name: "Next pupil" })).toBeVisible();
  const launch = await page.evaluate((text) => {
    const manifest = new DOMParser().parseFromString(text, "text/xml");
    const reference = manifest.querySelector("item").getAttribute("identifierref");
    const resource = manifest.querySelector(`resource[identifier=${reference}]`);
    const attributes = ["adlcp:scormtype", "href"].map((name) => resource.getAttribute(name));
    return [manifest.querySelector("schemaversion").textContent, ...attributes];
  }, Buffer.from(files["imsmanifest.xml"]).toString());
  expect(launch).toEqual(["1.2", "sco", "index.html"]);
});

for (const flavour of ["moodle", "ilias"]) {
  test.describe(`on a platform like ${flavour}`, () => {
    test.beforeEach(({ platform }) => void (platform.flavour = flavour));

    test("a second lesson counts after Finish, also on another device", async ({ platform, page }) => {
      const frame = await platform.open();
      await solve(frame, 4);
      await press(frame, "Task 5");
      await clickCells(frame, picture("OO", 3, 3));
      await press(frame, "Check");
      await finish(frame);
      await expect(frame.getByText(SENT_MESSAGE)).toBeVisible();
      await expect(nameField(frame).or(frame.getByText("sends nothing"))).toHaveCount(0);
      await platform.leave();
      expect(platform.record()).toMatchObject({
        [STATUS]: "incomplete",
        [SCORE]: "8",
        "cmi.core.score.max": "100",
        "cmi.interactions.2.result": "neutral",
        "cmi.interactions.3.result": "correct",
        "cmi.interactions.3.student_response": "Task 4: solved; checks: 1; predictions: 0; cells: 4,5",
        "cmi.interactions.4.result": "wrong",
      });

      await deleteDatabase(page);
      await platform.open();
      await press(frame, "Task 5");
      await expect.poll(() => getCells(frame)).toEqual(picture("OO", 3, 3));
      await solve(frame, 9);
      await finish(frame);
      expect(platform.record()).toMatchObject({ [STATUS]: "incomplete", [SCORE]: "17" });
    });

    for (const outage of ["offline", "failing", "unreachable"]) {
      const setOutage = (platform, isOn) =>
        outage === "offline" ? platform.page.context().setOffline(isOn) : (platform.server = isOn ? outage : "working");

      test(`while it is ${outage} nothing is claimed, and afterwards all is sent`, async ({ platform, errors }) => {
        const frame = await platform.open();
        await expect.poll(() => platform.record()[STATUS]).toBe("incomplete");
        await solve(frame, 4, () => setOutage(platform, true));
        await finish(frame);
        await expect(frame.getByRole("alert")).toContainText(/has not taken|no connection/);
        await expect(frame.getByText(SENT_MESSAGE)).toBeHidden();
        await expect(nameField(frame)).toHaveValue("Lovelace, Ada");
        expect(platform.record()[SCORE]).toBeUndefined();

        await setOutage(platform, false);
        await finish(frame);
        await expect(frame.getByText(SENT_MESSAGE)).toBeVisible();
        expect(platform.record()).toMatchObject({
          [STATUS]: "incomplete",
          [SCORE]: "8",
          "cmi.interactions.3.result": "correct",
        });
        ignoreFailedRequests(errors);
      });
    }

    test("the device fills in what the platform lost, for that learner alone", async ({ platform, errors }) => {
      const frame = await platform.open();
      await solve(frame, 4, () => (platform.server = "failing"));
      await platform.logIn("bob");
      platform.server = "working";
      await platform.open();
      await expect(scoreText(frame)).toHaveText("0 of 12 solved");
      await platform.logIn("ada");
      await platform.open();
      await expect(scoreText(frame)).toHaveText("1 of 12 solved");
      await expect.poll(() => platform.record()[SCORE]).toBe("8");
      expect(platform.record({ learner: "bob" })[SCORE]).toBeUndefined();
      ignoreFailedRequests(errors);
    });

    for (const mode of ["review", "browse"]) {
      test(`in ${mode} mode the page says at once that nothing is kept, and sends no grade`, async ({ platform }) => {
        const frame = await platform.open({ mode });
        await expect(frame.getByRole("alert")).toContainText("keeps nothing");
        await solve(frame, 4);
        await press(frame, "Hand in");
        await expect(frame.getByRole("textbox", { name: "Hand-in code" })).toBeVisible();
        await expect(frame.getByRole("button", { name: "Finish" })).toHaveCount(0);
        await platform.leave();
        expect(platform.record()[SCORE]).toBeUndefined();
        expect(platform.record()[STATUS]).not.toBe("completed");
      });
    }
  });
}

test("a pupil who only looks gets no score, so Force completed leaves the attempt open", async ({ platform }) => {
  platform.forceCompleted = true;
  const frame = await platform.open();
  await press(frame, "Task 4");
  await clickCells(frame, [[1, 1]]);
  await finish(frame);
  await platform.leave();
  expect([platform.record()[STATUS], platform.record()[SCORE]]).toEqual(["incomplete", undefined]);
});

test("the score arrives under Force completed, also where Moodle first fails on it", async ({ platform, errors }) => {
  platform.forceCompleted = platform.hasForceCompletedBug = true;
  const frame = await platform.open();
  await expect.poll(() => platform.record()[STATUS]).toBe("incomplete");
  await solve(frame, 4);
  await finish(frame);
  await expect(frame.getByText(SENT_MESSAGE)).toBeVisible();
  expect(platform.record()[SCORE]).toBe("8");
  ignoreFailedRequests(errors);
});

test("the last solved task completes the attempt, and a new attempt begins anew", async ({ platform }) => {
  const sheet = readSheetFile(readFileSync("tests/fixtures/sheet-1.json", "utf8"));
  const texts = readdirSync("dist/parts").find((name) => name.startsWith("teaching-en"));
  const files = ["teaching.css", "game-of-life.js", `parts/${texts}`, "pupil.js"];
  const [styles, ...scripts] = files.map((name) => readFileSync(`dist/${name}`));
  const packed = packForPupils({ ...sheet, lang: "en", items: getTasks(sheet).slice(0, 1) });
  platform.upload(createScormPackage(sheet.id, { title: "One task", language: "en", sheet: packed, styles, scripts }));
  const frame = await platform.open();
  await clickCells(frame, [[4, 4]]);
  await press(frame, "Check");
  await expect.poll(() => platform.record()).toMatchObject({ [STATUS]: "completed", [SCORE]: "100" });
  await platform.open({ newAttempt: true });
  await expect(scoreText(frame)).toHaveText("0 of 1 solved");
  await press(frame, "Undo");
  await expect.poll(() => platform.record()[SCORE]).toBe("100");
});

test("a call that throws counts as rejected", async ({ platform }) => {
  const frame = await platform.open();
  await solve(frame, 4, () => platform.breakCalls({ throwing: ["LMSCommit"] }));
  await expect(frame.getByRole("alert")).toContainText("has not taken your work");
  await platform.breakCalls();
  await finish(frame);
  expect(platform.record()[SCORE]).toBe("8");

  const before = { ...platform.record() };
  await platform.open({ throwing: ["LMSGetValue"] });
  await expect(frame.getByRole("alert")).toContainText("has not taken your work");
  await press(frame, "Task 2");
  await platform.leave();
  for (const name of [STATUS, SCORE, "cmi.suspend_data"]) expect(platform.record()[name]).toBe(before[name]);
});

test("a platform that refuses to begin leaves the work on the device", async ({ platform }) => {
  const frame = await platform.open({ refusing: ["LMSInitialize"] });
  await expect(frame.getByRole("alert")).toContainText("has not taken your work");
  await solve(frame, 4);
  await platform.open({ refusing: ["LMSInitialize"] });
  await expect(scoreText(frame)).toHaveText("1 of 12 solved");
});

test("work that an earlier package completed too soon goes on in a new attempt", async ({ platform, page }) => {
  const frame = await platform.open();
  await solve(frame, 4);
  await platform.leave();
  await deleteDatabase(page);
  platform.record()[STATUS] = "completed";
  await platform.open();
  await expect(frame.getByRole("alert")).toContainText("keeps nothing");
  await platform.open({ newAttempt: true });
  await expect.poll(() => platform.record()).toMatchObject({ [STATUS]: "incomplete", [SCORE]: "8" });
});

for (const unset of [undefined, null]) {
  test(`${unset} is an empty value`, async ({ platform }) => {
    await platform.logIn("new", "");
    const frame = await platform.open({ unset });
    await expect(frame.getByRole("alert")).toHaveCount(0);
    await platform.breakCalls({ refusing: ["LMSCommit"] });
    await finish(frame);
    await expect(nameField(frame)).toHaveValue("");
  });
}

test("damaged work is named, and the score does not fall", async ({ platform }) => {
  Object.assign(platform.record(), { "cmi.suspend_data": "damaged", [STATUS]: "incomplete", [SCORE]: "92" });
  const frame = await platform.open();
  await expect(frame.getByRole("alert")).toContainText("Your earlier work is damaged");
  await solve(frame, 4);
  await finish(frame);
  expect(platform.record()[SCORE]).toBe("92");
});

test("all of each task is in view in Moodle's frame of 714x666", async ({ platform }) => {
  const frame = await platform.open();
  for (let number = 1; number <= 12; number++) {
    await press(frame, `Task ${number}`);
    await expect(frame.getByRole("button", { name: "Check" })).toBeVisible();
    const parts = frame.locator("button:visible, canvas:visible, .instructions p:visible");
    await Promise.all((await parts.all()).map((part) => expect(part).toBeInViewport({ ratio: 0.99 })));
  }
});
