// What the monkeys on the teaching pages share.

export const SEEDS = Array.from({ length: Number(process.env.MONKEY_SEEDS ?? 2) }, (_, index) => index + 1);

/** Seeded choices. */
export function chance(seed) {
  let state = Math.imul(seed, 2654435761);
  const below = (limit) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  return {
    below,
    pick: (choices) => choices[below(choices.length)],
    /** A text that no other shares. */
    word: (length) => Array.from({ length }, () => below(36).toString(36)).join(""),
    /** One click in three is a double click. */
    click: (locator) => locator.click({ clickCount: below(3) ? 1 : 2 }),
  };
}

/** Opens the bin, and says how many things it lists. */
export async function openTheBin(page) {
  const bin = page.locator(".bin");
  if ((await bin.count()) && (await bin.getAttribute("open")) === null) await bin.locator("summary").first().click();
  return bin.locator("li").count();
}

/**
 * Brings back everything in the bin, oldest first, and calls `look` before and after each. What a version takes the
 * place of goes into the bin, so it takes two rounds at most. `look` ends on the bin's page, and says if all is found.
 */
export async function searchTheBin(page, look) {
  if (await look()) return;
  for (let turns = 2 * (await openTheBin(page)); turns && (await openTheBin(page)); turns--) {
    await page.locator(".bin li button").last().click();
    if (await look()) return;
  }
}
