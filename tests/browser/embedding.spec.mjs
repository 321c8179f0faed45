// Tests the widget in other people's pages: other origins, strict policies, hostile CSS and moved scripts.

import { readFileSync, readdirSync, writeFileSync, copyFileSync, cpSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { serve } from "../../tools/static-server.mjs";
import { expect, scriptName, test } from "./fixtures.mjs";
import { GLIDER, picture } from "./board-helpers.mjs";
import { BLINKER_FRAGMENT, BLINKER_TAG, HEAD, scriptTag, SECTIONS } from "./host.mjs";
import { expectWorkingBlinker, widgetFrame, openSection, openShare, visit } from "./host.mjs";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

test.describe("it works", () => {
  test("in a page on another origin, as a tag and as a frame", async ({ widget, page, site }) => {
    const school = await serve();
    await visit({ page, site: school }, `${HEAD}<script src="${site.url}/${scriptName()}"></script>${BLINKER_TAG}`);
    await expectWorkingBlinker(page);
    const frame = `<iframe src="${widget.site.url}/embed.html${BLINKER_FRAGMENT}" width="720" height="600"></iframe>`;
    await visit({ page, site: school }, HEAD + frame);
    await expectWorkingBlinker(await widgetFrame(page));
    school.close();
  });

  test("in a sub-folder, and asks for nothing but its own files", async ({ widget, page, site }) => {
    const parts = ["common", "extras", "late-en", "module", "rest", "texts-en", "widget"].map(
      (name) => `parts/${name}`,
    );
    const expected = {
      "index.html": ["game-of-life.lazy.js", "index.html", "page.js", ...parts, "style.css"],
      "embed.html": ["embed.html", "game-of-life.lazy.js", "page.js", ...parts, "style.css"],
      "game-of-life.html": ["game-of-life.html"],
    };
    const requests = [];
    page.on("request", (request) => requests.push(request.url().replace(/(\?v=\w+|\.\w{12}\.js)$/, "")));
    for (const [name, files] of Object.entries(expected)) {
      await widget.open(`class/7b/${name}${BLINKER_FRAGMENT}&controls=full`);
      await expectWorkingBlinker(page);
      await openSection(page, "library");
      await openShare(page);
      const requested = requests.splice(0).filter((url) => url !== `${site.url}/class/7b/icon.svg`);
      expect(requested.sort()).toEqual(files.map((file) => `${site.url}/class/7b/${file}`));
    }
  });

  test("from file://", async ({ widget }, info) => {
    const output = (name) => info.outputPath(name);
    copyFileSync("dist/game-of-life.html", output("alone.html"));
    copyFileSync(`dist/${scriptName()}`, output(scriptName()));
    if (scriptName().includes("lazy")) cpSync("dist/parts", output("parts"), { recursive: true });
    writeFileSync(output("lesson.html"), HEAD + scriptTag() + BLINKER_TAG);
    for (const path of [output("alone.html"), output("lesson.html"), "dist/index.html", "dist/embed.html"]) {
      await widget.page.goto(pathToFileURL(path) + BLINKER_FRAGMENT);
      await expectWorkingBlinker(widget.page);
    }
  });

  for (const name of ["embed.html", "index.html"]) {
    test(`as ${name} in a sandboxed frame`, async ({ widget, page }) => {
      const frame = `<iframe sandbox="allow-scripts" src="${name}${BLINKER_FRAGMENT}" width="720" height="600"></iframe>`;
      await visit(widget, HEAD + frame);
      await expectWorkingBlinker(await widgetFrame(page));
    });
  }

  test("under a strict content security policy, with every part open", async ({ widget, page, site }) => {
    site.headers["content-security-policy"] = POLICY;
    await visit(widget, `<!doctype html><link rel="icon" href="icon.svg">${scriptTag()}${BLINKER_TAG}`);
    await expectWorkingBlinker(page);
    for (const name of ["embed.html", "index.html"]) {
      await widget.open(`${name}${BLINKER_FRAGMENT}&controls=full`);
      await expectWorkingBlinker(page);
    }
    for (const group of ["library", "colours", "chart"]) await openSection(page, group);
    await openShare(page);
    await expect(page.locator(".preview .counters")).toContainText("Population3");
  });

  for (const allowed of ["", "; trusted-types lit-html"]) {
    test(`under Trusted Types${allowed}`, async ({ widget, page, site }) => {
      site.headers["content-security-policy"] = `${POLICY}; require-trusted-types-for 'script'${allowed}`;
      await widget.open(`index.html${BLINKER_FRAGMENT}`);
      await expectWorkingBlinker(page);
      for (const group of SECTIONS) await openSection(page, group);
      await openShare(page);
      await expect(page.locator(".preview .counters")).toContainText("Population3");
    });
  }

  test("after a frame's document has adopted it, and back", async ({ widget, page }) => {
    await widget.embed(`${BLINKER_TAG}<iframe srcdoc="<html lang=en><body>" width="500" height="600"></iframe>`);
    const frame = page.frames()[1];
    const hasWidth = (width) => life.shadowRoot.querySelector("canvas").width === width;
    await page.evaluate(() => frames[0].document.body.append(life));
    await expectWorkingBlinker(frame);
    await page.evaluate(() => (document.querySelector("iframe").width = 416));
    await page.waitForFunction(hasWidth, 400);
    await frame.locator("canvas").click();
    await expect.poll(async () => (await widget.stats()).population).not.toBe(3);
    await frame.evaluate(() => (document.documentElement.lang = "de"));
    await expect(frame.locator(".counters")).toContainText("Überlebt");

    await page.evaluate(() => (document.body.prepend(life), life.load("OOO")));
    await expectWorkingBlinker(page);
    await page.waitForFunction(hasWidth, 1264);
  });

  test("from a server that gives .wasm a wrong type, as there is no such file", async ({ widget, page, site }) => {
    expect(readdirSync("dist").filter((name) => name.endsWith(".wasm"))).toEqual([]);
    const headers = { "content-type": "application/octet-stream" };
    site.pages.set("/game-of-life.js", { body: readFileSync("dist/game-of-life.js"), headers });
    await widget.embed(BLINKER_TAG);
    await expectWorkingBlinker(page);
  });

  for (const [where, body] of Object.entries({
    "in the head": () => `${scriptTag()}<body>${BLINKER_TAG}`,
    "at the end": () => BLINKER_TAG + scriptTag(),
    "included twice": () => scriptTag() + BLINKER_TAG + scriptTag(),
    "before the self-contained one": () => `${scriptTag()}${BLINKER_TAG}<script src="game-of-life.js"></script>`,
    "before the lazy one": () => `${scriptTag()}${BLINKER_TAG}<script src="game-of-life.lazy.js"></script>`,
    deferred: () => scriptTag("defer") + BLINKER_TAG,
    async: () => scriptTag("async") + BLINKER_TAG,
    "as a module": () => scriptTag('type="module"') + BLINKER_TAG,
  })) {
    test(`with the script ${where}`, async ({ widget, page }) => {
      await visit(widget, HEAD + body());
      await expectWorkingBlinker(page);
    });
  }

  test("under aggressive CSS, and looks the same", async ({ widget, page }) => {
    const stylesUnder = async (css) => {
      await visit(widget, `${HEAD}${scriptTag()}<style>${css}</style><div style="width:600px">${BLINKER_TAG}</div>`);
      await widget.ready();
      await widget.frames();
      return page.locator(".root :is(button, dt, .stage)").evaluateAll((parts) =>
        parts.map((part) => {
          const { font, color, letterSpacing, textTransform, direction, textShadow } = getComputedStyle(part);
          return [
            part.offsetWidth,
            part.offsetHeight,
            font,
            color,
            letterSpacing,
            textTransform,
            direction,
            textShadow,
          ];
        }),
      );
    };
    const plain = await stylesUnder("");
    const css = `html { font-size: 40px; direction: rtl }
      * { font: italic 3rem/4 serif !important; color: red !important; letter-spacing: 1em; text-transform: uppercase;
        text-shadow: 1px 1px red; white-space: pre; box-sizing: content-box; transition: all 9s; --text-colour: red; --alive: red }
      button, canvas, svg, p { display: none !important }`;
    expect(await stylesUnder(css)).toEqual(plain);
    await expectWorkingBlinker(page);
  });

  test("in a Latin-1 page, with its umlauts intact", async ({ widget, page }) => {
    const html = `${HEAD}${scriptTag()}<game-of-life lang="de" controls="full">#N Käfer\nx=3,y=1\n3o!</game-of-life>`;
    await visit(widget, Buffer.from(html, "latin1"), { "content-type": "text/html; charset=iso-8859-1" });
    await expect(page.locator(".counters")).toContainText("Überlebt");
    await expect(page.locator(".caption")).toContainText("Käfer");
    await openSection(page, "rule");
    const tick = page.locator(".counts :checked").first();
    expect(await tick.evaluate((box) => getComputedStyle(box, "::before").content)).toBe('"✓"');
  });

  test("when it starts hidden in a tab", async ({ widget, page }) => {
    await widget.embed(`<div id="tab" hidden>${BLINKER_TAG}</div>`);
    await page.evaluate(() => (document.querySelector("#tab").hidden = false));
    await expectWorkingBlinker(page);
  });

  for (const display of ["flex", "grid", "inline-block", "table"]) {
    test(`in a container of display: ${display}`, async ({ widget, page }) => {
      await widget.embed(`<div style="display:${display}">${BLINKER_TAG}</div>`);
      await expectWorkingBlinker(page);
      expect((await widget.canvas.boundingBox()).width).toBeGreaterThan(300);
    });
  }

  test("after it is moved, removed and added again", async ({ widget, page }) => {
    await widget.embed(`${BLINKER_TAG}<aside></aside>`);
    await page.evaluate(async () => {
      await life.step(2);
      document.querySelector("aside").append(life);
      await life.step(2);
      life.remove();
    });
    await widget.frames();
    await page.evaluate(() => document.body.append(life));
    expect(await widget.stats()).toMatchObject({ generation: 4, born: 8 });
    await expectWorkingBlinker(page);
  });

  test("after it is moved while it plays or shows a dialog", async ({ widget, page }) => {
    await widget.embed('<game-of-life pattern="glider" controls="full" autoplay speed="fast"></game-of-life>');
    await openShare(page);
    await page.evaluate(() => life.remove());
    await widget.frames();
    const before = await page.evaluate(() => (document.body.append(life), life.stats.generation));
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await page.waitForFunction((before) => life.stats.generation > before, before);
    await openShare(page);
  });

  test("with pattern text that a site editor has reformatted", async ({ widget, page }) => {
    const texts = [
      ".O.<br>..O<br>OOO",
      "<br />\n.O.<br />\n..O<br />\nOOO<br />\n",
      "<p>.O.</p>\n<p>..O</p>\n<p>OOO</p>",
      "<p>&nbsp;&nbsp;.O.<br>&nbsp;&nbsp;..O<br>&nbsp;&nbsp;OOO</p><p>&nbsp;</p>",
      "<div><span>.O</span>.</div><div>..O</div><div>OOO<br></div>",
      "<p>#N&nbsp;Glider</p><p>x&nbsp;=&nbsp;3,&nbsp;y&nbsp;=&nbsp;3<br>bo$2bo$3o!</p>",
    ];
    await widget.embed(texts.map((text) => `<game-of-life>${text}</game-of-life>`).join(""));
    const boards = await page
      .locator("game-of-life")
      .evaluateAll((all) => Promise.all(all.map((each) => each.ready.then(() => each.cells()))));
    expect(boards).toEqual(texts.map(() => picture(GLIDER)));
  });
});

test.describe("Share, where a caching plugin has moved the script", () => {
  const SHARED_BLINKER = BLINKER_TAG.replace(">", ' controls="full">');

  async function shareWith(widget, script, head = "") {
    widget.site.pages.set(script, { body: readFileSync("dist/game-of-life.js") });
    widget.site.pages.set("/cache/min/1/game-of-life.html", { status: 404, body: "Not found" });
    await visit(widget, `${HEAD}${head}<script src="${script}"></script>${SHARED_BLINKER}`);
    await widget.ready();
    await openShare(widget.page);
  }

  async function expectWorkingLink(page, app) {
    const link = await page.locator("[name=link]").inputValue();
    expect(link.split("#")[0]).toBe(app);
    await page.goto(link);
    await expectWorkingBlinker(page);
  }

  for (const name of ["app.js", "game-of-life.js"]) {
    test(`asks for the app's address, if no app lies beside ${name}`, async ({ widget, page, site, errors }) => {
      await shareWith(widget, `/cache/min/1/${name}`);
      await expect(page.locator("[name=link]")).toHaveCount(0);
      await widget.field("Address where the app is hosted").fill(`${site.url}/life/`);
      await expectWorkingLink(page, `${site.url}/life/index.html`);
      expect(errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
    });
  }

  test("asks for it too if the script has another name on another server", async ({ page, site }) => {
    const school = await serve();
    site.pages.set("/bundle.js", { body: readFileSync("dist/game-of-life.js") });
    await visit({ page, site: school }, `${HEAD}<script src="${site.url}/bundle.js"></script>${SHARED_BLINKER}`);
    await openShare(page);
    await expect(page.getByLabel("Address where the app is hosted")).toBeVisible();
    school.close();
  });

  test("finds the app beside a script of another name", async ({ widget, page, site }) => {
    await shareWith(widget, "/life/renamed.js");
    await expectWorkingLink(page, `${site.url}/life/game-of-life.html`);
  });

  test("takes the address that the page declares", async ({ widget, page, site }) => {
    await shareWith(widget, "/cache/min/1/app.js", '<link rel="game-of-life-app" href="life/game-of-life.html">');
    await expect(page.locator("[name=tag]")).toHaveValue(
      RegExp(`^<script src="${site.url}/life/game-of-life.lazy.js"`),
    );
    expect(await page.evaluate(() => life.shareUrl())).toContain(`${site.url}/life/game-of-life.html#`);
    await expectWorkingLink(page, `${site.url}/life/game-of-life.html`);
  });
});

test.describe("it explains a failure and what to do", () => {
  test("where a policy blocks WebAssembly", async ({ widget, page, errors }) => {
    await visit(widget, HEAD + scriptTag() + BLINKER_TAG, { "content-security-policy": "script-src 'self'" });
    await widget.ready();
    await expect(page.getByRole("alert")).toContainText("wasm-unsafe-eval");
    await expect(page.evaluate(() => life.step())).rejects.toThrow(/WebAssembly/);
    errors.length = 0;
  });

  test("where WebAssembly is switched off, in German too", async ({ widget, page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await widget.open("index.html");
    await expect(page.getByRole("alert")).toContainText("Lockdown Mode");
    await widget.press("Language", "Deutsch");
    await expect(page.getByRole("alert")).toContainText("Blockierungsmodus");
  });

  test("where SIMD is missing", async ({ widget, page }) => {
    await page.addInitScript(() => {
      // Chromium cannot switch SIMD off, so this gives the answer of a browser without it.
      WebAssembly.validate = () => false;
      addEventListener("life-error", (event) => (window.reported = event.detail.message));
    });
    await widget.embed(BLINKER_TAG);
    await expect(page.getByRole("alert")).toContainText(/SIMD.*Update/);
    await page.waitForFunction(() => /SIMD/.test(window.reported));
  });

  test("after a crash, and Restart brings back the start pattern", async ({ widget, page }) => {
    await widget.embed(BLINKER_TAG + BLINKER_TAG);
    await page.evaluate(() => {
      const context = life.shadowRoot.querySelector("canvas").getContext("2d");
      context.putImageData = () => {
        delete context.putImageData;
        throw new WebAssembly.RuntimeError("unreachable");
      };
      return life.step();
    });
    await expect(page.getByRole("alert")).toContainText(["has stopped", "has stopped"]);
    await widget.button("Restart").last().click();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expectWorkingBlinker(page);
  });

  test("where src fails, until it is corrected", async ({ widget, page, site, errors }) => {
    site.pages.set("/glider.rle", { body: "x = 3, y = 3\nbo$2bo$3o!" });
    site.pages.set("/login.rle", { body: "<!doctype html><title>Sign in</title><p>Please sign in." });
    await widget.embed('<game-of-life src="missing.rle" autoplay></game-of-life>');
    await expect(page.getByRole("alert")).toContainText(/missing\.rle.*404.*Check the address/);
    expect(await page.evaluate(() => [life.paused, life.cells()])).toEqual([true, []]);
    await page.evaluate(() => life.setAttribute("src", "login.rle"));
    await expect(page.getByRole("alert")).toContainText(/^Attribute src: (?!.*404)/);
    await page.evaluate(() => life.setAttribute("src", "glider.rle"));
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await widget.cells()).toEqual(picture(GLIDER));
    expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
  });
});

for (const name of ["index.html", "embed.html"]) {
  test(`${name} takes attributes from its fragment, but never src`, async ({ widget, page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await widget.open(
      `${name}#pattern=random&size=20x10&edges=dead&rule=B36%2FS23&count=7&theme=school&lang=de&src=x.rle`,
    );
    expect(await widget.board()).toEqual({ rule: "B36/S23", states: 2, edges: "dead", width: 20, height: 10 });
    expect(await widget.stats()).toMatchObject({ generation: 0, population: 7 });
    expect(await widget.colour(...(await widget.cells())[0])).toBe("#ffff00");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    expect(requests.filter((url) => url.endsWith("x.rle"))).toEqual([]);

    await widget.press("Start");
    await page.evaluate(() => (location.hash = "pattern=glider"));
    await expect
      .poll(() => widget.board())
      .toEqual({ rule: "B3/S23", states: 2, edges: "wrap", width: 32, height: 20 });
    await expect(widget.button("Play")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.evaluate(() => (location.hash = "pattern=collision&autoplay"));
    await page.waitForFunction(() => life.board.width === 80 && life.stats.generation > 0);
  });
}
