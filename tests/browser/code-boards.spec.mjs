// The two boards of code.html, and what the line under them says.

import { changed, COUNT } from "../programs.mjs";
import { expect, test } from "./fixtures.mjs";
import { press, verdict } from "./tasks.mjs";

const state = (page) => page.locator(".board-comparison [aria-live]");

async function write(page, source) {
  await page.getByRole("textbox", { name: "Your code" }).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

test("after an edit, the boards say that they are older, and Random runs the new code", async ({ widget, page }) => {
  await widget.open("code.html");
  await write(page, COUNT);
  await press(page, "Step");
  await expect(state(page)).toHaveText("Generation 1: both boards are the same.");

  await write(page, changed(COUNT, "return count", "return count + 1"));
  await expect(state(page)).toContainText("The code has changed");
  await press(page, "Random");
  await expect(state(page)).toHaveText("Generation 0: the 80 marked cells differ.");

  await write(page, changed(COUNT, "return count", "while (true) console.log(board)"));
  await press(page, "Play");
  await expect(verdict(page)).toContainText("Line 13: This loop does not end");
  await expect(state(page)).toHaveText("Press Play or Step to let your code drive its board.");
});

test("slow code is said to be running, and presses meanwhile do not add up", async ({ widget, page }) => {
  await widget.open("code.html");
  await write(page, COUNT);
  await press(page, "Step");
  await expect(state(page)).toContainText("both boards are the same");

  await write(page, changed(COUNT, "return count", "for (const i of Array(9e4)) for (const j of Array(9e4)) count++"));
  const requests = await page.evaluateHandle(() => {
    const [names, { postMessage }] = [[], Worker.prototype];
    Worker.prototype.postMessage = function (message) {
      names.push(message[0]);
      postMessage.call(this, message);
    };
    return names;
  });
  await page.locator(".board-comparison .row").evaluate(async ({ children: [play, step, , , random] }) => {
    for (const button of [play, random, random, step, random, play]) await Promise.resolve(button.click());
  });
  await expect(state(page)).toHaveText("Your code is running…");
  await expect(state(page)).toContainText("The code was stopped after 2 seconds.", { timeout: 15_000 });
  await expect(widget.button("Play")).toBeVisible();
  expect(await requests.jsonValue()).toEqual(["compare", "compare"]);
});
