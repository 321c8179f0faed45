// The board's canvas. It tells the core the canvas's size and colours, and has the core paint the cells on it.

/** @import { Settings } from "../../generated/bridge.js" */
/** @import { Shadow } from "../shadow.js" */
/** @import { Session } from "../wasm/session.js" */

import { createCanvas } from "./create-canvas.js";
import { measureElement, watchTransforms } from "./css-transforms.js";
import { sendLabelBitmaps } from "./label-bitmaps.js";

/** Copying a 4K canvas costs ten times as much as 1080p. Above this size, a canvas pixel covers several on screen. */
const MAX_PIXELS = 4_200_000;
const MIN_SIDE = 2;
const PRINT_COLOURS = { alive: 0x000000, dead: 0xffffff, grid: 0xc8c8c8, outside: 0xffffff };
const PRINT_LABEL_FONT_PX = 14;

/** @type {CanvasRenderingContext2D | undefined} */
let scratchContext;

/**
 * Converts any CSS colour to 0xRRGGBB.
 * @param {string} colour
 */
function toRgb(colour) {
  const context = (scratchContext ??= createCanvas(1, 1, { willReadFrequently: true }).context);
  if (!context) return 0;
  context.fillStyle = colour;
  // Plain colours read back as hex, which works even where reading pixels is blocked. Others are painted over white.
  if (/^#\w{6}$/.test(context.fillStyle)) return parseInt(context.fillStyle.slice(1), 16);
  for (const layer of ["white", colour]) {
    context.fillStyle = layer;
    context.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return (red << 16) | (green << 8) | blue;
}

/** @param {number} rgb */
const toHex = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;

export class BoardCanvas {
  isOnScreen = false;
  #isSizeCurrent = false;
  #areColoursCurrent = false;
  #isPrinting = false;
  /** The scale of the page's CSS transforms when the canvas was last sized. */
  #scale = 1;
  #themeKey = "";
  #shadow;
  #session;
  #requestFrame;
  #stage;
  /** Its hidden children have the board's colours as their styles, so that they can be read from CSS. */
  #probes;

  /**
   * @param {Shadow} shadow
   * @param {Session} session
   * @param {() => void} requestFrame
   */
  constructor(shadow, session, requestFrame) {
    this.#shadow = shadow;
    this.#session = session;
    this.#requestFrame = requestFrame;
    /** @type {HTMLCanvasElement} */
    this.canvas = shadow.find(".stage canvas");
    this.#stage = shadow.find(".stage");
    this.#probes = shadow.find(".probes");
    // The probes' text colours have a transition, whose end is the only event that tells of a changed CSS variable.
    this.#probes.addEventListener("transitionend", () => this.#onColoursChanged());
  }

  /** Sets up a first canvas and computes first styles, both of which are slow in a new page. */
  warmUp() {
    this.canvas.getContext("2d");
    toRgb(getComputedStyle(this.#probes).color);
  }

  focus() {
    this.canvas.focus({ preventScroll: true });
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    const { window, host, root } = this.#shadow;
    const redraw = () => this.#redrawNow();
    const resizeObserver = new window.ResizeObserver(redraw);
    try {
      resizeObserver.observe(this.#stage, { box: "device-pixel-content-box" });
    } catch {
      resizeObserver.observe(this.#stage);
    }
    const visibilityObserver = new window.IntersectionObserver((entries) => {
      this.isOnScreen = entries[entries.length - 1].isIntersecting;
      this.#requestFrame();
    });
    visibilityObserver.observe(root);
    const isRescaled = () => Math.abs(measureElement(this.#stage).scale / this.#scale - 1) > 1e-5;
    watchTransforms(host, () => isRescaled() && redraw(), signal);
    window.addEventListener("resize", redraw, { signal });
    window.addEventListener("beforeprint", () => this.#setPrinting(true), { signal });
    window.addEventListener("afterprint", () => this.#setPrinting(false), { signal });
    signal.addEventListener("abort", () => {
      resizeObserver.disconnect();
      visibilityObserver.disconnect();
      this.isOnScreen = false;
    });
  }

  freePixels() {
    this.canvas.width = this.canvas.height = 0;
  }

  /** Makes the next `syncCore` send the size and the colours again. */
  invalidate() {
    this.#isSizeCurrent = this.#areColoursCurrent = false;
  }

  /** Draws without waiting for a frame, so that none shows the old picture stretched. */
  #redrawNow() {
    this.invalidate();
    if (this.#session.hasCore) this.#session.catchErrors(() => this.draw());
    this.#requestFrame();
  }

  /** @param {boolean} isPrinting */
  #setPrinting(isPrinting) {
    this.#isPrinting = isPrinting;
    if (isPrinting && this.#session.hasCore) {
      const fontSize = PRINT_LABEL_FONT_PX * this.#shadow.window.devicePixelRatio;
      this.#session.catchErrors(() => sendLabelBitmaps(this.#shadow.host, this.#session, fontSize));
    }
    this.#redrawNow();
  }

  #onColoursChanged() {
    this.#areColoursCurrent = false;
    this.#requestFrame();
  }

  /** @param {Settings} settings */
  applyTheme({ theme, colours }) {
    const { style, dataset } = this.#shadow.root;
    const key = String([theme, colours, dataset.theme]);
    if (key === this.#themeKey) return;
    this.#themeKey = key;
    ["alive", "dead", "grid"].forEach((part, index) => style.setProperty(`--picked-${part}`, colours[index]));
    this.#onColoursChanged();
  }

  /** Sends the canvas's size and colours to the core, if they may have changed. */
  syncCore() {
    // Clicks that wait for a part are in the pixels of the picture that the user saw.
    if (!this.#isSizeCurrent && !this.#session.isWaiting) this.#resize();
    if (this.#areColoursCurrent || !this.canvas.isConnected) return;
    this.#areColoursCurrent = true;
    // The probes' backgrounds have no transition, so they show a new colour at once.
    const probes = [...this.#probes.children];
    const [alive, dead, grid, outside] = probes.map((probe) => toRgb(getComputedStyle(probe).backgroundColor));
    const colours = this.#isPrinting ? PRINT_COLOURS : { alive, dead, grid, outside };
    this.#session.setCanvas({ colours: { ...colours, isPrinting: this.#isPrinting } });
    this.#shadow.update({ colours: { alive: toHex(alive), dead: toHex(dead), grid: toHex(grid) } });
  }

  /** Sizes the canvas so that each of its pixels covers whole screen pixels, which keeps cells crisp and equal. */
  #resize() {
    const stage = measureElement(this.#stage);
    this.#scale = stage.scale;
    const pixelRatio = this.#shadow.window.devicePixelRatio * stage.zoom;
    const screenWidth = stage.width * pixelRatio * stage.scale;
    const screenHeight = stage.height * pixelRatio * stage.scale;
    // A hidden stage may measure NaN, which fails this test too.
    if (!(screenWidth >= MIN_SIDE && screenHeight >= MIN_SIDE)) return;
    this.#isSizeCurrent = true;

    const screenPixelsPerCanvasPixel = Math.ceil(Math.sqrt((screenWidth * screenHeight) / MAX_PIXELS));
    // The 0.01 keeps a rounding error from costing a whole pixel.
    const width = Math.max(MIN_SIDE, Math.floor(screenWidth / screenPixelsPerCanvasPixel + 0.01));
    const height = Math.max(MIN_SIDE, Math.floor(screenHeight / screenPixelsPerCanvasPixel + 0.01));
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    const ratio = pixelRatio / screenPixelsPerCanvasPixel;
    Object.assign(this.canvas.style, {
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
      // Layout rounds to whole pixels before a transform applies, so only another transform undoes one exactly.
      transform: stage.scale === 1 ? "" : `scale(${1 / stage.scale})`,
      transformOrigin: "0 0",
    });
    this.#session.setCanvas({ size: { width, height, ratio: ratio * stage.scale } });
    // `size="fit"` may have waited for this size. Its events must not reach listeners in the middle of a frame.
    queueMicrotask(() => this.#session.hasCore && this.#session.catchErrors(() => this.#session.processReport()));
  }

  draw() {
    this.syncCore();
    const context = this.#isSizeCurrent && this.canvas.getContext("2d");
    const isFlashFiltered = context && this.#session.withCore((core) => core.draw(context));
    if (!isFlashFiltered) return;
    // The flash filter is holding pictures back. The counters must match the one shown, and more frames must follow.
    this.#shadow.render();
    this.#requestFrame();
  }

  /**
   * Returns a cell's place in the viewport.
   * @type {(x: number, y: number) => DOMRect}
   */
  cellRect(x, y) {
    this.syncCore();
    const cell = this.#session.query("cell-rect", [x, y]);
    const box = this.canvas.getBoundingClientRect();
    const scaleX = box.width / this.canvas.width || 0;
    const scaleY = box.height / this.canvas.height || 0;
    return new DOMRect(box.x + cell.x * scaleX, box.y + cell.y * scaleY, cell.width * scaleX, cell.height * scaleY);
  }
}
