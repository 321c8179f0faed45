import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

test("the script stays within 350 KB gzipped", () => {
  expect(gzipSync(readFileSync("dist/game-of-life.js")).length).toBeLessThanOrEqual(350_000);
});
