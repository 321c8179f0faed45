// Tests the stored form of a hand-in whose answer has cells with states.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { decodeHandIn, findHandInCodes } from "../src/web/teaching/formats/hand-in.js";

test("a hand-in of version 2 keeps the states of its cells", async () => {
  const [code] = findHandInCodes(readFileSync("tests/fixtures/hand-in-2.txt", "utf8"));
  const { answers } = await decodeHandIn(code);
  assert.deepEqual(answers[0].answer, { changed: [[4, 4]], states: [3], guesses: [] });
});
