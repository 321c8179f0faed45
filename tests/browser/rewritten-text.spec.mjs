// Tests pattern text in pages that rewrite it: Markdown, a formula typesetter and a minifier.

import { minify } from "html-minifier-terser";
import markdownIt from "markdown-it";
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.mjs";
import { HEAD, scriptTag, openShare, visit } from "./host.mjs";
import { GLIDER, moveToOrigin, picture } from "./board-helpers.mjs";

const TUB = ".O. O.O .O.";
const BLOCKS = "OO OO . OO OO";
const REJECTED = expect.stringMatching(/^The text inside the tag.*Markdown.*<pre>/);

const tag = (text) => `<game-of-life>${text}</game-of-life>`;
const rows = (text) => `\n${text.replaceAll(" ", "\n")}\n`;
const markdown = (text, typographer = false) => markdownIt({ html: true, linkify: true, typographer }).render(text);
const markdownAfterText = (html, typographer) => markdown(`Look:\n${html}\n\nThe end.`, typographer);
const minified = (html) => minify(html, { collapseWhitespace: true, removeAttributeQuotes: true, minifyJS: true });

const KATEX = '<script src="katex.min.js"></script><script src="auto-render.min.js"></script>';
const typesetScript = (
  output = "htmlAndMathml",
) => `renderMathInElement(document.body, { output: "${output}", delimiters: [
  { left: "$$", right: "$$", display: true }, { left: "$", right: "$", display: false }] })`;
const typesetAtOnce = (output) => `${KATEX}<script>${typesetScript(output)}</script>`;

test.beforeEach(({ site }) => {
  site.pages.set("/katex.min.js", { body: readFileSync("node_modules/katex/dist/katex.min.js") });
  site.pages.set("/auto-render.min.js", { body: readFileSync("node_modules/katex/dist/contrib/auto-render.min.js") });
});

/** Returns each widget's error message, or its cells if it has none. */
async function readOutcomes(page) {
  const all = await page.locator("game-of-life").evaluateAll(async (all) => {
    await Promise.all(all.map((each) => each.ready));
    return all.map((each) => each.shadowRoot.querySelector("[role=alert]")?.textContent.trim() || each.cells());
  });
  return all.map((outcome) => (Array.isArray(outcome) ? moveToOrigin(outcome) : outcome));
}

/** Each case is some HTML with one widget, and the expected rows or `REJECTED`. */
async function expectOutcomes(widget, cases, ending = "") {
  const pieces = cases.map(([html]) => `<section>${html}</section>`);
  await visit(widget, `${HEAD}<body>${pieces.join("")}${ending}${scriptTag()}`);
  expect((await readOutcomes(widget.page)).map((outcome, index) => [cases[index][0], outcome])).toEqual(
    cases.map(([html, expected]) => [html, expected === REJECTED ? REJECTED : picture(expected)]),
  );
}

test("a child keeps its rows as written, and does not show", async ({ widget, page }) => {
  const text = "\n  OO\n  OO\n\n  OO\n  OO\n";
  await expectOutcomes(widget, [
    [tag(`<pre>${text}</pre>`), BLOCKS],
    [await minified(tag(`\n  <pre><code>${text}</code></pre>\n`)), BLOCKS],
    [tag(`<script type="text/plain">${text}</script>`), BLOCKS],
    [markdown(tag(`\n\n~~~${text}~~~\n\n`)), BLOCKS],
    [markdown(tag(`<pre>${rows(".*. *.* .*.")}</pre>`)), TUB],
    [markdownAfterText(tag(`\n<pre>${text}</pre>\n`)), BLOCKS],
    [markdownAfterText(tag(`\n<script type="text/plain">${text}</script>\n`)), BLOCKS],
  ]);
  await expect(page.locator("pre:visible")).toHaveCount(0);
});

test("what Markdown has rewritten is restored", async ({ widget }) => {
  await expectOutcomes(widget, [
    [markdownAfterText(tag(rows(".*. *.* .*."))), TUB],
    [markdownAfterText(tag(rows("**. *.* .*."))), "OO. O.O .O."],
    [markdownAfterText(tag(rows(".**. *..* .**."))), ".OO. O..O .OO."],
    [markdownAfterText(tag(rows("-O- --O OOO")), true), GLIDER],
    [markdown(tag("\n#C A *small* one, see example.org\n\nx = 3, y = 3\nbo$2bo$3o!\n\n")), GLIDER],
  ]);
});

test("what Markdown has destroyed is rejected", async ({ widget }) => {
  const destroyed = [
    markdownAfterText(tag(rows(".*. ..* ***"))),
    markdownAfterText(tag(rows("*** *.. .*."))),
    markdownAfterText(tag(rows("***"))),
    markdownAfterText(tag(rows("***")).replace("<", "Here: <")),
    markdown(`Look:\n${tag(rows("***"))}`),
    markdown(tag(`\n${rows("***")}\n`)),
    markdownAfterText(tag(rows("_O_ __O OOO"))),
    markdownAfterText(tag(rows("-O- OOO ---"))),
    markdownAfterText(tag(rows("OO OO  OO OO"))),
    markdownAfterText(tag(rows("--O O")), true),
    markdownAfterText(tag(`<script type="text/plain">${rows(".*. *.* .*.")}</script>`)),
    markdown(tag(rows("OO OO  OO OO"))),
    markdown(tag(`\n<pre>${rows("OO OO  OO OO")}</pre>\n`)),
    markdown(tag(`\n${rows(".*. ..* ***")}\n`)),
    markdown(tag("\n\n* . .\n* * .\n\n")),
  ];
  await expectOutcomes(
    widget,
    destroyed.map((html) => [html, REJECTED]),
  );
});

test("what follows a whole tag is not taken for its rest", async ({ widget, page }) => {
  const text = [tag(GLIDER), "---", tag("OOO"), tag("OOO"), '<game-of-life count="0"></game-of-life>', "~~~\nOO\n~~~"];
  await visit(widget, HEAD + scriptTag() + markdown(text.join("\n\n")));
  expect(await readOutcomes(page)).toEqual([GLIDER, "OOO", "OOO", ""].map((rows) => picture(rows)));
});

test("an empty tag above an <hr> keeps its random start", async ({ widget, page }) => {
  const pieces = [
    markdown(`${tag("")}\n\n***\n\nThe end.`),
    markdown(`Look:\n${tag("")}\n\n***\n\nThe end.`),
    `<p>Look: ${tag("")}</p>\n\n<hr>\n\n<p>The end.</p>`,
    `<p>${tag("")}</p>\n<hr>\n\n<p>The end.</p>`,
  ];
  await visit(widget, HEAD + scriptTag() + pieces.map((html) => `<section>${html}</section>`).join(""));
  expect(await readOutcomes(page)).toEqual(pieces.map(() => expect.arrayContaining([expect.any(Array)])));
});

test("an ellipsis from smart punctuation stands for the dots that fit", async ({ widget }) => {
  await expectOutcomes(widget, [[markdownAfterText(tag(rows(GLIDER)), true), GLIDER]]);
});

test("a minifier's single line may begin with a name", async ({ widget }) => {
  await expectOutcomes(widget, [[await minified(tag(`\n!Name: Glider${rows(GLIDER)}`)), GLIDER]]);
});

test("RLE is taken back from KaTeX, where its markup holds the source", async ({ widget, page }) => {
  const cases = [
    [tag("bo$2bo$3o!"), GLIDER],
    [tag("o$$2o$$3o!"), "O . OO . OOO"],
  ];
  await expectOutcomes(widget, cases, typesetAtOnce());
  await expect(page.locator(".katex")).toHaveCount(2);
  await expectOutcomes(widget, [[tag("bo$2bo$3o!"), REJECTED]], typesetAtOnce("html"));
});

test("a typesetter that comes later leaves the run alone", async ({ widget, page }) => {
  await widget.embed(KATEX + tag("bo$2bo$3o!"));
  await page.evaluate(() => life.step(4));
  await page.evaluate(typesetScript());
  await expect(page.locator(".katex")).toHaveCount(1);
  await widget.frames();
  expect([await readOutcomes(page), (await widget.stats()).generation]).toEqual([[picture(GLIDER)], 4]);
});

const SOURCES = {
  "the example of docs/element.md": () => /```html\n(.*?)```/s.exec(readFileSync("docs/element.md", "utf8"))[1],
  async "Share's tag snippet"(widget) {
    await widget.open("index.html#pattern=collision");
    await openShare(widget.page);
    return widget.page.locator('[name="tag"]').inputValue();
  },
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`${name} survives Markdown, the minifier and KaTeX`, async ({ widget, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const html = await source(widget);
    await visit(widget, HEAD + html);
    const expected = await readOutcomes(page);
    expect(expected.at(-1)).toEqual(expect.arrayContaining([expect.any(Array)]));
    const rewritten = [markdown(html, true), markdownAfterText(html, true)];
    for (const body of [...rewritten, await minified(html), await minified(rewritten[1])]) {
      await visit(widget, `${HEAD}<body>${body}${typesetAtOnce()}`);
      expect(await readOutcomes(page), body).toEqual(expected);
      await expect(page.locator("pre:visible")).toHaveCount(0);
    }
  });
}
