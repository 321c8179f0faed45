// Measures the speed of the soup search, and how soon the census gives up on a pattern that never settles.

import { withPage } from "./browser.mjs";

const SOUPS = 2000;

/** Returns the time in seconds. */
function timeSoupSearch() {
  return withPage({ attributes: `controls="full"` }, async (page) => {
    for (const name of ["More", "Experiment"]) await page.getByRole("button", { name, exact: true }).click();
    await page.locator("[name=soups]").fill(String(SOUPS));
    await page.locator("[name=search-seed]").fill("1");
    return page.getByRole("button", { name: "Search", exact: true }).evaluate(async (button, soups) => {
      const [start, finalSummary] = [performance.now(), `${soups.toLocaleString("en")} soups`];
      /** @type {HTMLElement} */ (button).click();
      const summary = () => life.shadowRoot?.querySelector(".search-summary")?.textContent;
      while (!summary()?.startsWith(finalSummary)) await new Promise(requestAnimationFrame);
      return (performance.now() - start) / 1000;
    }, SOUPS);
  });
}

/**
 * @param {string} work
 * @param {string} attributes
 */
function timeUnsettledCensus(work, attributes) {
  return withPage({ attributes }, async (page) => {
    const seconds = await page.evaluate(async () => {
      const start = performance.now();
      if ((await life.census()).settled) throw new Error("It has settled.");
      return (performance.now() - start) / 1000;
    });
    return { work: `Census gives up on ${work}`, ours: `${seconds.toFixed(1)} s`, target: "5 s", isMet: seconds <= 5 };
  });
}

/** @type {import("./browser.mjs").Benchmarks} */
export const census = {
  async census() {
    const rate = SOUPS / Math.min(await timeSoupSearch(), await timeSoupSearch(), await timeSoupSearch());
    return [
      { work: `Soup search, ${SOUPS} soups`, ours: `${rate.toFixed(0)} a second`, target: "500", isMet: rate >= 500 },
      await timeUnsettledCensus("Gosper's gun", `pattern="gosper-gun"`),
      await timeUnsettledCensus("a soup under Seeds", `edges="infinite" rule="Seeds" seed="1"`),
    ];
  },
};
