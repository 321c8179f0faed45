// Tests the work that runs on workers, and on the main thread where a policy forbids those.

import { pathToFileURL } from "node:url";
import { downloadLines } from "./board-helpers.mjs";
import { expect, test } from "./fixtures.mjs";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const POLICIES = { "a strict policy": POLICY, "Trusted Types": `${POLICY}; require-trusted-types-for 'script'` };

/** The browser reports the refused worker in its console. */
const expectOnlyRefusals = (errors) =>
  expect(errors.splice(0).filter((text) => !/worker|Trusted/i.test(text))).toEqual([]);

async function startSearch(widget, soups) {
  await widget.section("Experiment");
  await widget.field("Soups").fill(String(soups));
  await widget.field("Search seed (optional)").fill("7");
  await widget.press("Search");
}

/** Runs a search and an experiment at the same time, and returns their CSV files. */
async function seededResults(widget) {
  await startSearch(widget, 700);
  await widget.field("Seed (optional)").fill("7");
  await widget.press("Run the experiment");
  await expect(widget.page.getByText(/^700 soups gave/)).toBeVisible({ timeout: 30_000 });
  await expect(widget.page.getByText(/^200 runs on/)).toBeVisible({ timeout: 30_000 });
  return [await downloadLines(widget, "Download all kinds as CSV"), await downloadLines(widget, "Download CSV")];
}

for (const [name, policy] of Object.entries(POLICIES)) {
  test(`a seed gives the same results on workers and under ${name}`, async ({ widget, page, site, errors }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
    await page.goto(`${pathToFileURL("dist/index.html")}#pattern=empty`);
    await widget.ready();
    const onWorkers = await seededResults(widget);
    expect(page.workers()).toHaveLength(3);

    site.headers["content-security-policy"] = policy;
    await widget.open("index.html#pattern=empty");
    expect(await seededResults(widget)).toEqual(onWorkers);
    expect(page.workers()).toEqual([]);
    expectOnlyRefusals(errors);
  });
}

for (const policy of ["", POLICY]) {
  test(`Identify answers during a search ${policy ? "in slices" : "on workers"}`, async ({
    widget,
    page,
    site,
    errors,
  }) => {
    if (policy) site.headers["content-security-policy"] = policy;
    await widget.open("index.html#pattern=glider");
    await startSearch(widget, 100_000);
    await expect(page.getByRole("progressbar")).toBeVisible();
    expect(await page.evaluate(() => life.identify())).toMatchObject({ kind: "spaceship", period: 4 });
    await widget.press("Cancel");
    await expect(page.getByText(/^Cancelled after [\d,]+ of 100,000 soups/)).toBeVisible();
    expectOnlyRefusals(errors);
  });
}

test("removing a widget ends its search, and the workers with it", async ({ widget, page }) => {
  await widget.embed(`<game-of-life controls="full" rule="B37/S23"></game-of-life>`);
  await startSearch(widget, 100_000);
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await page.evaluate(() => life.remove());
  await expect.poll(() => page.workers(), { timeout: 15_000 }).toEqual([]);
});

test("a worker that fails halfway ends the search with a message, and keeps its finds", async ({ widget, page }) => {
  await widget.open("index.html#pattern=glider");
  // Soups that explode take long, so that a batch is under way for several seconds.
  await page.evaluate(() => {
    life.setAttribute("rule", "B37/S23");
    const { postMessage } = Worker.prototype;
    function failAfterOutput() {
      if (window.shouldFail) setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
    }
    Worker.prototype.postMessage = function (message) {
      this.addEventListener("message", failAfterOutput);
      postMessage.call(this, message);
    };
  });
  await startSearch(widget, 100_000);
  await expect(page.getByText(/^[1-9]\d* soups gave/)).toBeVisible();
  await page.evaluate(() => (window.shouldFail = true));
  await expect(widget.element.getByRole("alert")).toContainText("more memory than is available");
  await expect(page.getByText(/^Cancelled after [1-9][\d,]* of 100,000 soups/)).toBeVisible();
  expect(await widget.cells()).toHaveLength(5);
});

test("boards and code are marked under a strict policy", async ({ widget, page, site, errors }) => {
  const gradesOf = async (files, button) => {
    await widget.open("marks.html");
    await page.locator("[type=file]").setInputFiles(files.map((name) => `tests/marking/${name}`));
    if (button) await widget.press(button);
    await expect(page.getByText(/hand-ins are marked/)).toBeVisible({ timeout: 30_000 });
    return page.locator("td[data-grade]").evaluateAll((cells) => cells.map((cell) => cell.dataset.grade));
  };
  const boards = ["teacher-sheet.json", "class-clean.zip"];
  const onWorkers = await gradesOf(boards);
  expect(onWorkers).toContain("solved");
  expect(page.workers()).not.toEqual([]);
  site.headers["content-security-policy"] = POLICY;
  expect(await gradesOf(boards)).toEqual(onWorkers);
  expect(await gradesOf(["six-right-hand-ins.txt"], "Run and mark")).toEqual(Array(30).fill("solved"));
  expectOnlyRefusals(errors);
});
