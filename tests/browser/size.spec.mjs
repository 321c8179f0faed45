import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";

test("the plugin passes PHP's usual limit for uploads, 2 MiB", () => {
  expect(readFileSync("dist/game-of-life-wordpress.zip").length).toBeLessThan(2 << 20);
});
