// Tells what the header of a task's pattern says. No other file of the teaching pages looks into RLE.

/**
 * Returns `undefined` unless the pattern is RLE. `size` is that of a board whose edges wrap or are dead.
 * @param {string} pattern
 * @returns {{ rule?: string, size?: { width: number, height: number } } | undefined}
 */
export function readPatternHeader(pattern) {
  if (!/^x = \d/m.test(pattern)) return undefined;
  const [, rule, width, height] = /rule = ([^:\r\n]*)(?::[TP](\d+),(\d+)$)?/m.exec(pattern) ?? [];
  return { rule, size: width ? { width: Number(width), height: Number(height) } : undefined };
}
