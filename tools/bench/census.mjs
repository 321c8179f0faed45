// Measures the speed of the soup search, and how soon the census gives up on a pattern that never settles.

import { waitUntilQuiet, withPage } from "./browser.mjs";
import { compareWithRelease } from "./compare.mjs";

/** Returns the time in seconds. @type {(soups: number, url: string) => Promise<number>} */
function timeSoupSearch(soups, url) {
  return withPage({ url, attributes: `controls="full"` }, async (page) => {
    for (const name of ["More", "Experiment"]) await page.getByRole("button", { name, exact: true }).click();
    await page.locator("[name=soups]").fill(String(soups));
    await page.locator("[name=search-seed]").fill("1");
    await waitUntilQuiet(page);
    return page.getByRole("button", { name: "Search", exact: true }).evaluate(async (button, soups) => {
      const [start, finalSummary] = [performance.now(), `${soups.toLocaleString("en")} soups`];
      /** @type {HTMLElement} */ (button).click();
      const summary = () => life.shadowRoot?.querySelector(".search-summary")?.textContent;
      while (!summary()?.startsWith(finalSummary)) await new Promise(requestAnimationFrame);
      return (performance.now() - start) / 1000;
    }, soups);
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
    return [
      await compareWithRelease("Soup search, 2000 soups", 3, (url) => timeSoupSearch(2000, url)),
      await compareWithRelease("Soup search, 20000 soups", 3, (url) => timeSoupSearch(20_000, url)),
      await timeUnsettledCensus("Gosper's gun", `pattern="gosper-gun"`),
      await timeUnsettledCensus("a soup under Seeds", `edges="infinite" rule="Seeds" seed="1"`),
    ];
  },
};
