// Helpers for the monkey tests of the teaching pages.

export const SEEDS = Array.from({ length: Number(process.env.MONKEY_SEEDS ?? 2) }, (_, index) => index + 1);

/** Returns a source of random choices that depend only on the seed. */
export function createRandom(seed) {
  let state = Math.imul(seed, 2654435761);
  const below = (limit) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  return {
    below,
    pick: (choices) => choices[below(choices.length)],
    /** Returns random letters and digits. */
    word: (length) => Array.from({ length }, () => below(36).toString(36)).join(""),
    /** One click in three is a double click. */
    click: (locator) => locator.click({ clickCount: below(3) ? 1 : 2 }),
  };
}

/** Opens the bin, and says how many things it lists. */
export async function openBin(page) {
  const bin = page.locator(".bin");
  if ((await bin.count()) && (await bin.getAttribute("open")) === null) await bin.locator("summary").first().click();
  return bin.locator("li").count();
}

/**
 * Restores everything in the bin, oldest first, and calls `look` before and after each. A replaced version goes into
 * the bin, so this takes up to two rounds. `look` must end on the bin's page, and return true once all is found.
 */
export async function searchBin(page, look) {
  if (await look()) return;
  for (let turns = 2 * (await openBin(page)); turns && (await openBin(page)); turns--) {
    await page.locator(".bin li button").last().click();
    if (await look()) return;
  }
}
