// Tests the board as a PNG, as a GIF and in print.

import { expect, test } from "./fixtures.mjs";
import { cellsAfter, download } from "./board-helpers.mjs";

/** Decodes a picture of the whole board in the browser, and returns each frame's dark cells. */
function decodeFrames(page, bytes, type) {
  return page.evaluate(
    async ([bytes, type]) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type });
      await Promise.all([decoder.completed, decoder.tracks.ready]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const frames = [];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const { width, height } = life.board;
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.imageSmoothingEnabled = false;
        context.drawImage(image, 0, 0, width, height);
        image.close();
        const { data } = context.getImageData(0, 0, width, height);
        const cells = Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]);
        frames.push(cells.filter((_, at) => data[4 * at] < 50));
      }
      return { frames, loops: repetitionCount === Infinity };
    },
    [[...bytes], type],
  );
}

test("the PNG shows the whole board, however the view is zoomed", async ({ widget, page }) => {
  await widget.open("index.html#pattern=collision");
  await widget.section("Files and pictures");
  await widget.press("Zoom in", "Zoom in");
  const { name, bytes } = await download(widget, "Picture (PNG)");
  expect(name).toBe("life.png");
  expect((await decodeFrames(page, bytes, "image/png")).frames).toEqual([await widget.cells()]);
});

test("an oscillator's GIF loops in whole periods", async ({ widget, page }) => {
  await widget.open("index.html#pattern=pulsar");
  await widget.section("Files and pictures");
  await widget.field("Generations").fill("7");
  const { bytes } = await download(widget, "Animation (GIF)");
  const start = await widget.cells();
  const frames = [0, 1, 2, 3, 4, 5].map((generations) => cellsAfter(start, generations));
  expect(await decodeFrames(page, bytes, "image/gif")).toEqual({ frames, loops: true });
});

test("a long GIF shows its progress and can be cancelled", async ({ widget, page }) => {
  await widget.open("index.html#size=700x700&density=30");
  await widget.section("Files and pictures");
  await widget.field("Generations").fill("1000");
  await widget.press("Animation (GIF)");
  await expect(page.getByRole("progressbar", { name: "Making the GIF" })).toBeVisible();
  await widget.press("Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

/** Returns the brightness (0 to 255) of a picture's middle, and its width. Without bytes it measures the canvas. */
function measureGrey(page, bytes) {
  return page.evaluate(async (base64) => {
    const source = base64
      ? new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))])
      : life.shadowRoot.querySelector(".stage canvas");
    const image = await createImageBitmap(source);
    const context = new OffscreenCanvas(40, 40).getContext("2d");
    context.drawImage(image, 20 - (image.width >> 1), 20 - (image.height >> 1));
    const reds = context.getImageData(0, 0, 40, 40).data.filter((_, at) => at % 4 === 0);
    return { grey: reds.reduce((sum, red) => sum + red, 0) / reds.length, width: image.width };
  }, bytes?.toString("base64"));
}

test("a crowded board is grey on the screen, in the PNG and in the GIF", async ({ widget, page }) => {
  await widget.open("index.html#size=8192x1024&density=35");
  await page.evaluate(() => (life.pause(), life.reset()));
  await widget.section("Files and pictures");
  await widget.field("Generations").fill("1");
  const screen = await measureGrey(page);
  const png = await measureGrey(page, (await download(widget, "Picture (PNG)")).bytes);
  const gif = await measureGrey(page, (await download(widget, "Animation (GIF)")).bytes);
  expect(png.width).toBe(4096);
  const middleGrey = expect.closeTo(120, -1.8);
  expect([screen.grey, png.grey, gif.grey]).toEqual([middleGrey, middleGrey, middleGrey]);
});

test("printing gives the board on white, without controls", async ({ widget, page }) => {
  await widget.open("index.html#pattern=collision&theme=dark");
  const dark = await widget.colour(0, 0);
  await page.evaluate(() => {
    const canvas = life.shadowRoot.querySelector(".stage canvas");
    addEventListener("beforeprint", () => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const fraction = (value) => data.filter((byte, at) => at % 4 === 0 && byte === value).length / (data.length / 4);
      window.printed = { white: fraction(255), black: fraction(0) };
    });
  });
  const pdf = await page.pdf();
  const { white, black } = await page.evaluate(() => window.printed);
  expect(white).toBeGreaterThan(0.7);
  expect(black).toBeGreaterThan(0);
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await expect.poll(() => widget.colour(0, 0)).toBe(dark);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a selection and the cursor stay off the paper", async ({ widget, page }) => {
  await widget.open("index.html#pattern=collision&mode=edit");
  const pictures = () =>
    widget.canvas.evaluate((canvas) => {
      const screen = canvas.toDataURL();
      dispatchEvent(new Event("beforeprint"));
      const paper = canvas.toDataURL();
      dispatchEvent(new Event("afterprint"));
      return { screen, paper, after: canvas.toDataURL() };
    });
  await widget.frames();
  const plain = await pictures();
  await widget.canvas.focus();
  for (const key of ["ArrowRight", "Control+a"]) await page.keyboard.press(key);
  await widget.frames();
  const { screen, paper, after } = await pictures();
  expect([screen === plain.screen, paper === plain.paper, after === screen]).toEqual([false, true, true]);
});
