// Tests the plugin's PHP and the block's script without WordPress. tests/wordpress/ runs the same cases on a real one.

import esbuild from "esbuild";
import { strFromU8, unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { CASES, describeBoards } from "../wordpress/cases.mjs";
import { expect, test } from "./fixtures.mjs";

const POSTS = Object.values(CASES).map(([post]) => post);
const readPluginFiles = () => unzipSync(readFileSync("dist/game-of-life-wordpress.zip"));

/** Loads the plugin from the zip, and returns the results of calls, each of the form [name, ...arguments]. */
function callPhp(calls) {
  for (const [name, bytes] of Object.entries(readPluginFiles())) {
    const path = test.info().outputPath(name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  // A warning in the output makes it invalid JSON.
  const strict = ["-d", "display_errors=1", "-d", "error_reporting=-1"];
  const command = [...strict, "tests/wordpress/without-wordpress.php", test.info().outputPath("game-of-life")];
  return JSON.parse(execFileSync("php", command, { input: JSON.stringify(calls), maxBuffer: Infinity }));
}

const renderInPhp = (posts) => callPhp(posts.map((post) => ["render", post]));

/** Returns the HTML of the boards that the block's script reads from each post. */
async function renderInEditor(widget, posts) {
  const contents = `export * from "./wordpress/settings.js"; export * from "./element/markup/annotation-text.js";`;
  const options = { stdin: { contents, resolveDir: "src/web" }, bundle: true, globalName: "block", write: false };
  await widget.embed("");
  await widget.page.addScriptTag({ content: esbuild.buildSync(options).outputFiles[0].text });
  return widget.page.evaluate((posts) => {
    const { findShortcode, fromBlockSettings, createAnnotationElement, toBlockSettings } = globalThis.block;
    const toHtml = (board) => {
      if (!board) return "This is no link to a board.";
      const { attributes, annotations } = fromBlockSettings(toBlockSettings(board));
      const life = document.createElement("game-of-life");
      for (const [name, value] of Object.entries(attributes)) life.setAttribute(name, value);
      life.append(...annotations.map(createAnnotationElement));
      return life.outerHTML;
    };
    return posts.map((post) => {
      const boards = [];
      for (let found = findShortcode(post); found; found = findShortcode(found.rest)) boards.push(found.board);
      for (const [, json] of post.matchAll(/wp:game-of-life\/board (.*?) \/-->/g))
        boards.push(fromBlockSettings(JSON.parse(json).settings));
      return boards.map(toHtml).join("");
    });
  }, posts);
}

async function expectCaseBoards(widget, rendered) {
  await widget.embed(rendered.map((html) => `<article>${html}</article>`).join(""));
  for (const [index, [name, [, ...boards]]] of Object.entries(CASES).entries()) {
    expect.soft(await widget.page.locator("main > article").nth(index).evaluate(describeBoards), name).toEqual(boards);
  }
}

test("the plugin's PHP shows the boards of all cases, and the text between them", async ({ widget, page }) => {
  await expectCaseBoards(widget, renderInPhp(POSTS));
  await expect(page.getByText("Now compare this one.")).toBeVisible();
});

test("the block's script reads the boards of all cases", async ({ widget }) => {
  await expectCaseBoards(widget, await renderInEditor(widget, POSTS));
});

test("both pass on the longest packed board, of any version", async ({ widget }) => {
  const pattern = `board.2.${"Ab-_0".repeat(400_000)}`;
  const link = `https://example.org/#pattern=${pattern}`;
  const posts = [
    `[game-of-life pattern="${pattern}"]`,
    `[game-of-life ${link}]`,
    `[game-of-life]${link}[/game-of-life]`,
  ];
  const rendered = [...renderInPhp(posts), ...(await renderInEditor(widget, posts))];
  expect(rendered.map((html) => html.includes(` pattern="${pattern}"`))).toEqual(Array(6).fill(true));
});

test("no markup between the tags reaches the page but that of rows", () => {
  const [html] = renderInPhp(['[game-of-life]<p title="a">O</p><img src="b">&lt;i&gt; < O[/game-of-life]']);
  expect(html).toContain("<pre><p>O</p>&lt;i&gt; &lt; O</pre>");
});

test("a shortcode that is too long for PHP's expressions gives a message, and no other board", () => {
  const [html] = renderInPhp([`[game-of-life pattern=“board.1.${"A".repeat(2_000_000)}”]`]);
  expect(html.slice(0, 100)).toContain("This is no link to a board.");
});

test("the script is added to each caching plugin's exclusions, in the form of that list", () => {
  const names = ["game-of-life.lazy.min.js", "game-of-life.lazy.js", "game-of-life.js"];
  const asKeys = Object.fromEntries(names.map((name) => [name, ""]));
  const lists = [
    ["rocket_exclude_js", ["own.js"], ["own.js", ...names]],
    ["rocket_delay_js_exclusions", [], names],
    ["litespeed_optimize_js_excludes", ["own.js"], ["own.js", ...names]],
    ["autoptimize_filter_js_consider_minified", false, names],
    ["autoptimize_filter_js_exclude", "a.js, b.js", `a.js, b.js,${names}`],
    ["autoptimize_filter_js_exclude", { "own.js": "defer" }, { "own.js": "defer", ...asKeys }],
  ];
  const results = callPhp(lists.map(([filter, given]) => ["apply_filters", filter, given]));
  expect(results).toEqual(lists.map(([, , expected]) => expected));
});

test("the plugin takes no updates from wordpress.org, and its pages share its script", () => {
  const files = readPluginFiles();
  const text = (name) => strFromU8(files[`game-of-life/${name}`]);
  expect(text("game-of-life.php")).toContain("\n * Update URI: false\n");
  for (const name of ["app/game-of-life.html", "app/embed.html"])
    expect(/<script src="game-of-life\.lazy\.js\?v(er)?=\w{12}">/.test(text(name))).toBe(true);
  // Tags on other sites name the scripts without ".min".
  for (const name of ["game-of-life.js", "game-of-life.lazy.js", "game-of-life.lazy.min.js"])
    expect(text(`app/${name}`) === readFileSync(`dist/${name.replace(".min", "")}`, "utf8")).toBe(true);
  const parts = text("app/game-of-life.lazy.js").match(/[\w-]+\.\w{12}\.js/g);
  expect(parts.filter((part) => !files[`game-of-life/app/parts/${part}`])).toEqual([]);
});
