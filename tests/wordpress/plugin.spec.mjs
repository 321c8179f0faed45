// Tests the plugin's zip on a real WordPress: an administrator installs it, an Author writes, and a visitor plays.

import { Widget, expect, test as base } from "../browser/fixtures.mjs";
import { GLIDER, picture } from "../browser/board-helpers.mjs";
import { CASES, describeBoards } from "./cases.mjs";
import { PASSWORD, startWordPress } from "./site.mjs";

async function logIn(page, url, user) {
  const form = { log: user, pwd: PASSWORD };
  await page.request.post(`${url}/wp-login.php`, { form, maxRedirects: 0 });
}

const test = base.extend({
  wordpress: [
    async ({ browser }, use) => {
      const wordpress = await startWordPress();
      try {
        const page = await browser.newPage();
        await logIn(page, wordpress.url, "admin");
        await page.goto(`${wordpress.url}/wp-admin/plugin-install.php?tab=upload`);
        await page.locator("#pluginzip").setInputFiles("dist/game-of-life-wordpress.zip");
        await page.getByRole("button", { name: "Install Now" }).click();
        await page.getByRole("link", { name: "Activate Plugin" }).click();
        await expect(page.getByText("Plugin activated.")).toBeVisible();
        await page.close();
        await use(wordpress);
        expect(wordpress.log()).not.toContain("plugins/game-of-life/");
      } finally {
        await wordpress.stop();
      }
    },
    { scope: "worker", timeout: 120_000 },
  ],

  /** Opens a new post in the block editor. */
  async editor({ browser, wordpress }, use) {
    const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
    await logIn(page, wordpress.url, "author");
    await page.goto(`${wordpress.url}/wp-admin/post-new.php`);
    await page.locator(".edit-post-visual-editor").waitFor();
    await page.evaluate(() =>
      globalThis.wp.data.dispatch("core/preferences").set("core/edit-post", "welcomeGuide", false),
    );
    await use(new Editor(page));
    await page.close();
  },
});

class Editor {
  constructor(page) {
    this.page = page;
  }

  /** Newer versions show the blocks in a frame. */
  get canvas() {
    return this.page.frame("editor-canvas") ?? this.page.mainFrame();
  }

  get preview() {
    return this.canvas.locator("game-of-life");
  }

  async startPost() {
    await this.canvas.getByRole("textbox", { name: "Add title" }).fill("Gliders");
    await this.page.keyboard.press("Enter");
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  async addBlock() {
    await this.startPost();
    await this.page.keyboard.type("/game of");
    await this.page.getByRole("option", { name: "Game of Life" }).click();
  }

  /** Publishes the post, and returns its address. */
  async publish() {
    await this.page.getByRole("button", { name: "Publish", exact: true }).click();
    const panel = this.page.getByRole("region", { name: "Editor publish" });
    await panel.getByRole("button", { name: "Publish", exact: true }).click();
    return panel.getByRole("link", { name: "View Post" }).getAttribute("href");
  }

  /** Publishes a post as the classic editor or a Shortcode block would save it, and returns its address. */
  publishText(content) {
    const data = { title: "Gliders", status: "publish", content };
    return this.page.evaluate(
      async (data) => (await globalThis.wp.apiFetch({ path: "/wp/v2/posts", method: "POST", data })).link,
      data,
    );
  }
}

const LABEL = `<b>"Tom's" [gallery] & 100% -- 3x3 \\n *a* _b_ &lt; شكل 𝄞;`;
const TASK = `<game-of-life size="9x9" edges="dead" controls="basic share" goal="cells<=4 cells>=4 is=still"
  task="Mend it: 4 &lt; 5 [a] &quot;b&quot;" pattern="OO O."><life-mark at="3 3 2 2" to="7 7" generations="0-9">${LABEL.replace(/[&<]/g, (letter) => `&#${letter.charCodeAt(0)};`)}</life-mark></game-of-life>`;

/** Returns a board's cells, and the link and the snippets that Share offers for it. */
async function readShareDialog(widget, tag) {
  await widget.embed(tag);
  await widget.press("Share");
  const copies = { cells: await widget.cells() };
  for (const name of ["link", "shortcode", "iframe", "tag"])
    copies[name] = await widget.page.locator(`[name=${name}]`).inputValue();
  return copies;
}

/** Opens a post without logging in, and fails if anything is asked of another host. */
async function visit(page, address) {
  const requests = [];
  await page.route(/./, (route) => {
    requests.push(route.request().url());
    return new URL(route.request().url()).origin === new URL(address).origin ? route.continue() : route.abort();
  });
  await page.goto(address, { waitUntil: "networkidle" });
  expect(requests.filter((url) => !url.startsWith(new URL(address).origin))).toEqual([]);
  const widget = new Widget(page);
  await widget.ready();
  return { widget, scripts: requests.filter((url) => /\/plugins\/game-of-life\/(?!app\/parts)/.test(url)) };
}

async function solveTask(page, address, cells) {
  const { widget, scripts } = await visit(page, address);
  expect(scripts).toHaveLength(1);
  expect(await widget.cells()).toEqual(cells);
  await expect(widget.element).toHaveAttribute("goal", /^cells<=4 cells>=4 is=still$/);
  await expect(page.getByText('Mend it: 4 < 5 [a] "b"')).toBeVisible();
  const mark = page.locator("life-mark");
  expect(await mark.evaluate((mark) => [mark.textContent, mark.at, mark.to, mark.generations])).toEqual([
    LABEL,
    "3 3 2 2",
    "7 7",
    "0-9",
  ]);
  await widget.canvas.scrollIntoViewIfNeeded();
  await widget.click(cells[0][0] + 1, cells[0][1] + 1);
  await widget.press("Check");
  await expect(page.getByText("Solved!").first()).toBeVisible();
}

test("an Author inserts the block, sets it up and draws, and a visitor plays", async ({ editor, page, errors }) => {
  await editor.addBlock();
  const settings = editor.page.getByRole("region", { name: "Editor settings" });
  await settings.getByLabel("Pattern", { exact: true }).selectOption("Blinker");
  await settings.getByLabel("Size in cells").fill("9x9");
  await settings.getByLabel("Caption under the board").fill("1 < 2 > 0 & so on");
  const getCells = () => editor.preview.evaluate(async (life) => (await life.ready, life.cells?.()));
  await expect.poll(getCells).toHaveLength(3);
  const corner = await editor.preview.evaluate((life) => {
    const [cell, host] = [life.cellRect(0, 8), life.getBoundingClientRect()];
    return { x: cell.x - host.x + 5, y: cell.y - host.y + 5 };
  });
  await editor.preview.click({ position: corner });
  await expect.poll(getCells).toHaveLength(4);
  const drawn = await getCells();
  await expect(settings.getByLabel("Pattern", { exact: true })).toHaveValue(/^board\.\d\./);
  await settings.getByLabel("Pattern", { exact: true }).selectOption("Glider");
  await expect.poll(getCells).toHaveLength(5);
  await editor.page.getByRole("region", { name: "Editor top bar" }).getByRole("button", { name: "Undo" }).click();
  await expect.poll(getCells).toEqual(drawn);
  const address = await editor.publish();

  await editor.page.reload();
  await expect
    .poll(() => editor.preview.evaluate((life) => life.cells?.(), null, { timeout: 1000 }).catch(() => {}), {
      timeout: 20_000,
    })
    .toEqual(drawn);

  const { widget } = await visit(page, address);
  expect(await widget.cells()).toEqual(drawn);
  await expect(page.getByText("1 < 2 > 0 & so on")).toBeVisible();
  await widget.press("Play");
  await expect.poll(async () => (await widget.stats()).generation).toBeGreaterThan(2);
  expect(await widget.cells()).toHaveLength(3);
  expect(errors).toEqual([]);
});

for (const form of ["link", "shortcode", "iframe", "tag"]) {
  test(`Share's ${form}, pasted into the block, keeps the annotations and the goal`, async ({
    editor,
    widget,
    page,
  }) => {
    const shared = await readShareDialog(widget, TASK);
    await editor.addBlock();
    const field = editor.canvas.getByLabel("Paste a share link");
    await field.fill("https://example.org/#top");
    await expect(editor.canvas.getByText("This is no link to a board.")).toBeVisible();
    await field.fill(shared[form]);
    await expect(editor.preview.locator("life-mark")).toHaveText(LABEL);
    await field.fill(shared.link.slice(0, 75));
    await expect(editor.canvas.getByText("This link is damaged or cut short.")).toBeVisible();
    await solveTask(page, await editor.publish(), shared.cells);
  });
}

test("with a goal, a drawing is not saved until the Author presses the button", async ({ editor, widget, page }) => {
  const shared = await readShareDialog(widget, TASK);
  await editor.addBlock();
  await editor.canvas.getByLabel("Paste a share link").fill(shared.link);
  await expect(editor.preview.getByRole("button", { name: "Check" })).toBeVisible();
  const content = () => editor.page.evaluate(() => globalThis.wp.data.select("core/editor").getEditedPostContent());
  const before = await content();
  await editor.preview.evaluate(async (life) => (life.setCell(0, 0, true), await life.shareUrl()));
  await expect(editor.preview.locator(".counters dd").nth(1)).toHaveText("4");
  expect(await content()).toBe(before);
  await editor.canvas.getByRole("button", { name: "Use this board" }).click();
  await expect.poll(content).not.toBe(before);
  expect(await (await visit(page, await editor.publish())).widget.cells()).toEqual([[0, 0], ...shared.cells]);
});

for (const form of ["link", "shortcode"]) {
  test(`a ${form} that is pasted into an empty line becomes the block, with every cell`, async ({
    editor,
    widget,
    page,
  }) => {
    const shared = await readShareDialog(
      widget,
      '<game-of-life size="400x400" density="40" seed="1" controls="share"></game-of-life>',
    );
    await editor.startPost();
    await editor.paste(shared[form]);
    await expect(editor.preview).toBeVisible();
    const visited = await visit(page, await editor.publish());
    expect(`${await visited.widget.cells()}`).toBe(`${shared.cells}`);
  });
}

for (const [how, write] of Object.entries({
  "from Share": ({ shortcode }) => shortcode,
  "with a link": ({ link }) => `[game-of-life link="${link}"]`,
  "with a bare link": ({ link }) => `[game-of-life ${link}]`,
  "with a link that the editor has made clickable": ({ link }) => `[game-of-life <a href="${link}">${link}</a>]`,
  "around a link": ({ link }) => `[game-of-life]${link}[/game-of-life]`,
})) {
  test(`the shortcode ${how} keeps the annotations and the goal`, async ({ editor, widget, page }) => {
    const shared = await readShareDialog(widget, TASK);
    await solveTask(page, await editor.publishText(`Before\n\n${write(shared)}\n\nAfter`), shared.cells);
  });
}

test("typed shortcodes take switches, comparisons and pattern text, and share one script", async ({ editor, page }) => {
  const address = await editor.publishText(`[game-of-life size=9x9 readonly]\nO...\n....\n...O\n[/game-of-life]

[game-of-life pattern="empty" goal="cells<=7 lasts>=9"]

[game-of-life link="https://example.org/"]`);
  const { widget, scripts } = await visit(page, address);
  expect(scripts).toHaveLength(1);
  const [[x, y], last, ...more] = await widget.cells();
  expect([last, more]).toEqual([[x + 3, y + 2], []]);
  await expect(widget.element).toHaveJSProperty("readonly", true);
  await expect(page.locator("game-of-life").nth(1)).toHaveAttribute("goal", "cells<=7 lasts>=9");
  await expect(page.getByText("This is no link to a board.")).toBeVisible();
});

test("only known attributes reach the page, and as text", async ({ editor, page }) => {
  const text = '"><img src=x onerror=alert(1)>';
  const settings = { pattern: "glider", src: "other.rle", onclick: "alert(1)", style: "color:red", "a b": "c" };
  Object.assign(settings, { caption: encodeURIComponent(text), mark1: encodeURIComponent(`1 1;;;${text}`) });
  const address =
    await editor.publishText(`<!-- wp:game-of-life/board ${JSON.stringify({ settings: { ...settings, size: [1] } })} /-->
    [game-of-life ${Object.entries(settings)
      .map(([name, value]) => `${name}="${value}"`)
      .join(" ")}]
    [game-of-life https://example.org/#${Object.entries(settings)
      .map(([name, value]) => `${name.replace(/1| /, "")}=${value}`)
      .join("&")}]`);
  await visit(page, address);
  const seen = await page
    .locator("game-of-life")
    .evaluateAll((all) =>
      all.map((life) => [life.getAttributeNames().filter((name) => name !== "mode"), life.caption, life.textContent]),
    );
  expect(seen).toEqual(Array(3).fill([["pattern", "caption"], text, text]));
  await expect(page.locator("main img")).toHaveCount(0);
});

test("the posts of all cases show their boards", async ({ editor, page }) => {
  test.slow();
  for (const [name, [post, ...boards]] of Object.entries(CASES)) {
    await page.goto(await editor.publishText(post));
    expect.soft(await page.locator("main").evaluate(describeBoards), name).toEqual(boards);
  }
});

test("the editor makes blocks of two shortcodes that WordPress pairs, and keeps the text between", async ({
  editor,
}) => {
  const blocks = await editor.page.evaluate(
    (HTML) => globalThis.wp.blocks.rawHandler({ HTML }).map(({ name, attributes }) => [name, attributes]),
    `<p>[game-of-life pattern=“blinker”]</p><p>Compare.</p><p>[game-of-life link="https://example.org/"]</p>
      <p>[game-of-life]<br>.O<br>O.<br>[/game-of-life]</p>`,
  );
  expect(blocks).toMatchObject([
    ["game-of-life/board", { settings: { pattern: "blinker" } }],
    ["core/paragraph", {}],
    ["core/shortcode", { text: '[game-of-life link="https://example.org/"]' }],
    ["game-of-life/board", { settings: { pattern: ".O%0aO." } }],
  ]);
});

test("a shortcode with rows that is pasted as plain text becomes the block", async ({ editor }) => {
  await editor.startPost();
  await editor.paste("[game-of-life size=“9x9”]\n.O.\n..O\nOOO\n[/game-of-life]");
  await expect
    .poll(() => editor.preview.evaluate(async (life) => (await life.ready, life.cells?.())))
    .toEqual(picture(GLIDER, 3, 3));
});

test("an example in double brackets stays text after a tag without an end", async ({ editor, page }) => {
  await visit(page, await editor.publishText("[game-of-life]\n\nWrite [[game-of-life]OOO[/game-of-life]] for it."));
  await expect(page.locator("game-of-life")).toHaveCount(1);
  await expect(page.getByText("Write [game-of-life]OOO[/game-of-life] for it.")).toBeVisible();
});

test("a post without a board loads nothing of ours", async ({ editor, page }) => {
  const { scripts } = await visit(page, await editor.publishText("Write [[game-of-life]] for a board."));
  await expect(page.getByText("Write [game-of-life] for a board.")).toBeVisible();
  expect(scripts).toEqual([]);
});

test("a visitor's Share leads to the app inside the plugin", async ({ editor, page }) => {
  const { widget } = await visit(page, await editor.publishText('[game-of-life pattern="glider" controls="share"]'));
  const cells = await widget.cells();
  const declared = await page.locator("link[rel=game-of-life-app]").getAttribute("href");
  await widget.press("Share");
  const link = await page.locator("[name=link]").inputValue();
  expect(link.split("#")[0]).toBe(declared);
  const [, frame] = /src="(.*?)"/.exec(await page.locator("[name=iframe]").inputValue());
  for (const address of [link, frame.replaceAll("&#38;", "&")]) {
    expect(await (await visit(page, address)).widget.cells()).toEqual(cells);
  }
});
