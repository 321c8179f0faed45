// The canvas: its size, its colours and its pixels.

/** @import { Settings } from "../../generated/bridge.js" */
/** @import { Session } from "../wasm/session.js" */
/** @import { Shadow } from "../shadow.js" */

import { letterMarks } from "./label-bitmaps.js";
import { transformScale, watchTransforms } from "./css-transforms.js";

/** A 4K blit costs ten times a 1080p one. Past this many pixels, each stands for several. */
const MOST_PIXELS = 4_200_000;
const PAPER = [0x000000, 0xffffff, 0xc8c8c8, 0xffffff];

/** @type {CanvasRenderingContext2D | null | undefined} */
let swatch;

/**
 * Any CSS colour as 0xRRGGBB, by painting it.
 * @param {string} colour
 */
function toRgb(colour) {
  swatch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!swatch) return 0;
  swatch.fillStyle = colour;
  // Plain colours come back as hex, which works even where reading pixels is blocked.
  if (/^#\w{6}$/.test(swatch.fillStyle)) return parseInt(swatch.fillStyle.slice(1), 16);
  for (const layer of ["white", colour]) {
    swatch.fillStyle = layer;
    swatch.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = swatch.getImageData(0, 0, 1, 1).data;
  return (red << 16) | (green << 8) | blue;
}

export class Board {
  isOnScreen = false;
  #isSized = false;
  #hasPalette = false;
  #isPrinting = false;
  /** That of the page's transforms, when the canvas was last sized. */
  #scale = 1;
  #looks = "";
  #shadow;
  #session;
  #requestFrame;
  #stage;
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
    // The probes' colours have a transition, whose end is the only news of a changed CSS variable.
    this.#probes.addEventListener("transitionend", () => this.#repaint());
  }

  /** A page's first canvas and first styles are slow to set up. */
  warmUp() {
    this.canvas.getContext("2d");
    toRgb(getComputedStyle(this.#probes).color);
  }

  focus() {
    this.canvas.focus({ preventScroll: true });
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    const { window } = this.#shadow;
    const resized = () => {
      this.#isSized = this.#hasPalette = false;
      // At once, so that no frame shows the old picture stretched.
      if (this.#session.isAwake) this.#session.attempt(() => this.draw());
      this.#requestFrame();
    };
    const sizes = new window.ResizeObserver(resized);
    try {
      sizes.observe(this.#stage, { box: "device-pixel-content-box" });
    } catch {
      sizes.observe(this.#stage);
    }
    window.addEventListener("resize", resized, { signal });
    const rescaled = () => Math.abs(transformScale(this.#stage) / this.#scale - 1) > 1e-5 && resized();
    watchTransforms(this.#shadow.tree.host, rescaled, signal);
    const visibility = new window.IntersectionObserver((entries) => {
      this.isOnScreen = entries[entries.length - 1].isIntersecting;
      this.#requestFrame();
    });
    visibility.observe(this.#shadow.root);
    for (const type of ["beforeprint", "afterprint"]) {
      const print = () => {
        this.#isPrinting = type === "beforeprint";
        if (this.#isPrinting && this.#session.isAwake) {
          this.#session.attempt(() => letterMarks(this.#shadow.tree.host, this.#session, 14 * window.devicePixelRatio));
        }
        resized();
      };
      window.addEventListener(type, print, { signal });
    }
    signal.addEventListener("abort", () => {
      [sizes, visibility].forEach((observer) => observer.disconnect());
      this.isOnScreen = false;
    });
  }

  /** Frees the canvas's pixels. */
  release() {
    this.canvas.width = this.canvas.height = 0;
  }

  forgetCore() {
    this.#isSized = this.#hasPalette = false;
  }

  #repaint() {
    this.#hasPalette = false;
    this.#requestFrame();
  }

  /** @param {Settings} settings */
  noteLooks({ theme, colours }) {
    const looks = String([theme, colours, this.#shadow.root.dataset.theme]);
    if (looks === this.#looks) return;
    this.#looks = looks;
    const { style } = this.#shadow.root;
    ["alive", "dead", "grid"].forEach((part, index) => style.setProperty(`--picked-${part}`, colours[index]));
    this.#repaint();
  }

  /** Brings the core up to date with the canvas's size and colours. */
  sync() {
    if (!this.#isSized) this.#measure();
    if (this.#hasPalette || !this.canvas.isConnected) return;
    this.#hasPalette = true;
    // The background has no transition, so it shows the new colour at once.
    const colours = [...this.#probes.children].map((probe) => toRgb(getComputedStyle(probe).backgroundColor));
    const [alive, dead, grid, outside] = this.#isPrinting ? PAPER : colours;
    this.#session.setCanvas({ colours: { alive, dead, grid, outside, isPrinting: this.#isPrinting } });
    const hex = colours.map((rgb) => `#${rgb.toString(16).padStart(6, "0")}`);
    this.#shadow.update({ colours: { alive: hex[0], dead: hex[1], grid: hex[2] } });
  }

  /** Each canvas pixel covers a whole number of the screen's, so cells are crisp and equal. */
  #measure() {
    // The computed size ignores transforms, and keeps fractions.
    const style = getComputedStyle(this.#stage);
    this.#scale = transformScale(this.#stage);
    const density = this.#shadow.window.devicePixelRatio * (this.#stage.currentCSSZoom ?? 1);
    const [across, down] = [style.width, style.height].map((length) => parseFloat(length) * density * this.#scale);
    if (!(across >= 2 && down >= 2)) return;
    const coarseness = Math.ceil(Math.sqrt((across * down) / MOST_PIXELS));
    const [width, height] = [across, down].map((length) => Math.max(2, Math.floor(length / coarseness + 0.01)));
    const ratio = density / coarseness;
    this.#isSized = true;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    // Layout rounds to whole pixels before a transform applies, so only a transform undoes one exactly.
    const transform = this.#scale === 1 ? "" : `scale(${1 / this.#scale})`;
    Object.assign(this.canvas.style, {
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
      transform,
      transformOrigin: "0 0",
    });
    this.#session.setCanvas({ size: { width, height, ratio: ratio * this.#scale } });
    // `size="fit"` may have waited for this. Its news must not reach listeners in mid-frame.
    queueMicrotask(() => this.#session.isAwake && this.#session.attempt(() => this.#session.refresh()));
  }

  /** A slowed picture needs further frames. The counters follow it, so they are shown again. */
  draw() {
    this.sync();
    const context = this.#isSized && this.canvas.getContext("2d");
    if (!context || !this.#session.read((core) => core.draw(context))) return;
    this.#shadow.render();
    this.#requestFrame();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cellRect(x, y) {
    this.sync();
    const { x: left, y: top, width, height } = this.#session.ask("cell-rect", [x, y]);
    const box = this.canvas.getBoundingClientRect();
    const [across, down] = [box.width / this.canvas.width || 0, box.height / this.canvas.height || 0];
    return new DOMRect(box.left + left * across, box.top + top * down, width * across, height * down);
  }
}
