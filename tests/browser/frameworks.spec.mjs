// Tests setting attributes through properties, as scripts, Vue and React do.

import esbuild from "esbuild";
import { expect, scriptName, test } from "./fixtures.mjs";
import { BLINKER_TAG, HEAD, scriptTag, visit } from "./host.mjs";

/** Each app defines `show(props)`, which renders the element with those props. */
const APPS = {
  Vue: `import { h, render } from "vue";
    window.show = (props) => render(h("game-of-life", props), document.querySelector("main"));`,
  React: `import { createElement } from "react";
    import { flushSync } from "react-dom";
    import { createRoot } from "react-dom/client";
    const root = createRoot(document.querySelector("main"));
    window.show = (props) => flushSync(() => root.render(createElement("game-of-life", props)));`,
};

const attributes = (page) =>
  page.evaluate(() => Object.fromEntries([...life.attributes].map(({ name, value }) => [name, value])));

for (const [name, contents] of Object.entries(APPS)) {
  for (const order of ["before", "after"]) {
    test(`${name} sets and removes props, with the element defined ${order} it renders`, async ({
      widget,
      page,
      site,
    }) => {
      const built = await esbuild.build({
        stdin: { contents, resolveDir: "." },
        bundle: true,
        minify: true,
        write: false,
      });
      site.pages.set("/app.js", { body: built.outputFiles[0].text });
      await visit(widget, `${HEAD}${order === "before" ? scriptTag() : ""}<main></main><script src="app.js"></script>`);
      const show = (props) => page.evaluate((props) => window.show(props), props);
      await show({ size: "9x9", count: 7, autoplay: false, readonly: false });
      if (order === "after") await page.addScriptTag({ url: scriptName() });
      await widget.ready();
      const state = () => page.evaluate(() => [life.paused, life.readonly, life.mode, life.board.width]);
      expect([await state(), (await widget.stats()).population]).toEqual([[true, false, "watch", 9], 7]);

      await show({ size: "9x9", autoplay: true, readonly: "" });
      expect(await state()).toEqual([false, true, "watch", 9]);
      await show({ size: "9x9", autoplay: false, mode: "explain", lang: "de" });
      expect(await state()).toEqual([true, false, "explain", 9]);
      await show({});
      await widget.frames();
      expect([await state(), await attributes(page)]).toEqual([[true, false, "watch", 80], {}]);
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }
}

test("every attribute has a property, and null and undefined remove it", async ({ widget, page }) => {
  await widget.embed(BLINKER_TAG);
  const results = await page.evaluate(() => {
    const element = document.createElement("game-of-life");
    return element.constructor.observedAttributes.flatMap((name) =>
      [null, undefined].map((removal) => {
        const property = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
        element[property] = "edit";
        const [attribute, value] = [element.getAttribute(name), element[property]];
        element[property] = removal;
        return [name, attribute, value, element.hasAttribute(name)];
      }),
    );
  });
  expect(results).toEqual(results.map(([name]) => [name, "edit", /^(autoplay|readonly)$/.test(name) || "edit", false]));
});

test("properties that were set before the element was defined are taken over", async ({ widget, page }) => {
  await visit(widget, `${HEAD}<game-of-life autoplay></game-of-life>`);
  await page.evaluate(() => {
    Object.assign(document.querySelector("game-of-life"), { size: "9x9", count: 7, autoplay: false, readonly: true });
  });
  await page.addScriptTag({ url: scriptName() });
  await widget.ready();
  expect(await attributes(page)).toEqual({ size: "9x9", count: "7", readonly: "" });
  expect(await page.evaluate(() => [Object.keys(life), life.paused, life.stats.population])).toEqual([[], true, 7]);
});
