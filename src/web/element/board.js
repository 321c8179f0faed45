// The canvas: its size, its colours, and the pointers and keys on it.

import { isFramed, ownPage } from "./page.js";
import { requestFrame } from "./scheduler.js";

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
  /** @type {AbortController | undefined} */
  #connection;
  #widget;
  #stage;
  #probes;

  /** @param {import("./widget.js").Widget} widget */
  constructor(widget) {
    this.#widget = widget;
    /** @type {HTMLCanvasElement} */
    this.canvas = widget.shadow.find(".stage canvas");
    this.#stage = widget.shadow.find(".stage");
    this.#probes = widget.shadow.find(".probes");
    // The probes' colours have a transition, whose end is the only news of a changed CSS variable.
    this.#probes.addEventListener("transitionend", () => this.#repaint());
    this.#listenToPointers();
    this.#listenToKeys();
  }

  connect() {
    const { signal } = (this.#connection = new AbortController());
    const resized = () => {
      this.#isSized = this.#hasPalette = false;
      // At once, so that no frame shows the old picture stretched.
      if (this.#widget.session.isAwake) this.#widget.session.attempt(() => this.draw());
    };
    const sizes = new ResizeObserver(resized);
    try {
      sizes.observe(this.#stage, { box: "device-pixel-content-box" });
    } catch {
      sizes.observe(this.#stage);
    }
    addEventListener("resize", resized, { signal });
    const visibility = new IntersectionObserver((entries) => {
      this.isOnScreen = entries[entries.length - 1].isIntersecting;
      requestFrame(this.#widget);
    });
    visibility.observe(this.#widget.shadow.root);
    for (const type of ["beforeprint", "afterprint"]) {
      const print = () => {
        this.#isPrinting = type === "beforeprint";
        resized();
      };
      addEventListener(type, print, { signal });
    }
    signal.onabort = () => [sizes, visibility].forEach((observer) => observer.disconnect());
  }

  disconnect() {
    this.#connection?.abort();
    this.isOnScreen = false;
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
    requestFrame(this.#widget);
  }

  themeChanged() {
    for (const name of ["alive", "dead", "grid"]) this.pick(name, "");
  }

  /**
   * @param {string} name `alive`, `dead` or `grid`
   * @param {string} colour empty for the theme's
   */
  pick(name, colour) {
    this.#widget.shadow.root.style.setProperty(`--picked-${name}`, colour);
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
    this.#widget.session.read((core) => core.palette(alive, dead, grid, outside, this.#isPrinting));
    const [aliveColour, deadColour, gridColour] = colours.map((rgb) => `#${rgb.toString(16).padStart(6, "0")}`);
    this.#widget.shadow.show({ aliveColour, deadColour, gridColour });
  }

  /** Each canvas pixel covers a whole number of the screen's, so cells are crisp and equal. */
  #measure() {
    // The computed size ignores transforms, as in a slide show, and keeps fractions.
    const style = getComputedStyle(this.#stage);
    const scale = devicePixelRatio * (this.#stage.currentCSSZoom ?? 1);
    const [across, down] = [style.width, style.height].map((length) => parseFloat(length) * scale);
    if (!(across >= 2 && down >= 2)) return;
    const coarseness = Math.ceil(Math.sqrt((across * down) / MOST_PIXELS));
    const [width, height] = [across, down].map((length) => Math.max(2, Math.floor(length / coarseness + 0.01)));
    const ratio = scale / coarseness;
    this.#isSized = true;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    Object.assign(this.canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    this.#widget.session.read((core) => core.resize(width, height, ratio));
  }

  draw() {
    this.sync();
    const context = this.#isSized && this.canvas.getContext("2d");
    if (context) this.#widget.session.read((core) => core.draw(context));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cellRect(x, y) {
    this.sync();
    const [left, top, width, height] = this.#widget.session.read((core) => core.cell_rect(x, y));
    const box = this.canvas.getBoundingClientRect();
    const [across, down] = [box.width / this.canvas.width || 0, box.height / this.canvas.height || 0];
    return new DOMRect(box.left + left * across, box.top + top * down, width * across, height * down);
  }

  /**
   * @param {MouseEvent} event
   * @returns {[number, number]} in canvas pixels
   */
  #position(event) {
    const box = this.canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) * this.canvas.width) / box.width;
    return [x, ((event.clientY - box.top) * this.canvas.height) / box.height];
  }

  /**
   * @template T
   * @param {(core: wasm_bindgen.Core) => T} change
   */
  #input(change) {
    return this.#widget.isStarted ? this.#widget.session.attempt(change) : undefined;
  }

  #listenToPointers() {
    const canvas = this.canvas;
    canvas.onpointerdown = (event) => {
      if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
      const [x, y] = this.#position(event);
      this.#input((core) => core.press(event.pointerId, x, y, event.pointerType !== "mouse", event.button !== 0));
    };
    canvas.onpointermove = (event) => {
      // The browser merges quick moves; a curved stroke needs them all.
      const merged = event.buttons ? event.getCoalescedEvents?.() : undefined;
      const path = (merged?.length ? merged : [event]).map((step) => this.#position(step));
      this.#input((core) => path.forEach(([x, y]) => core.move_to(event.pointerId, x, y)));
    };
    canvas.onpointerup = (event) => this.#input((core) => core.release(event.pointerId));
    canvas.onpointercancel = (event) => this.#input((core) => core.cancel(event.pointerId));
    canvas.onpointerleave = (event) => void (event.pointerType === "mouse" && this.#input((core) => core.leave()));
    canvas.oncontextmenu = (event) => event.preventDefault();

    /** @param {TouchEvent} event */
    const keepPinch = (event) => void (event.targetTouches.length > 1 && event.cancelable && event.preventDefault());
    canvas.addEventListener("touchstart", keepPinch, { passive: false });
    canvas.addEventListener("touchmove", keepPinch, { passive: false });
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /**
   * The wheel scrolls the page unless the board is in use or is the page. A trackpad's pinch
   * arrives as a wheel with Ctrl.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    const hasFocus = this.#widget.shadow.tree.activeElement === this.canvas && document.hasFocus();
    if (!(hasFocus || event.ctrlKey || (ownPage() && !isFramed()))) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    const [x, y] = this.#position(event);
    this.#input((core) => core.zoom(2 ** (-Math.max(-300, Math.min(300, pixels)) / 240), x, y));
  }

  #listenToKeys() {
    const canvas = this.canvas;
    canvas.onfocus = () => void (canvas.matches(":focus-visible") && this.#showCursor(true));
    canvas.onblur = () => this.#showCursor(false);
    this.#widget.shadow.root.addEventListener("keydown", (event) => {
      const isCommand = event.ctrlKey || event.metaKey;
      // Undo and Escape also work from a button, where a click has just left the focus.
      const isOnButton = event.target instanceof HTMLButtonElement && !event.target.closest("dialog");
      const isOurs = event.target === canvas || (isOnButton && (isCommand || event.key === "Escape"));
      if (isOurs && !event.altKey && this.#input((core) => core.key(event.key, event.shiftKey, isCommand))) {
        event.preventDefault();
        event.stopPropagation();
      }
    });
  }

  /** @param {boolean} shown */
  #showCursor(shown) {
    if (this.#widget.session.isAwake) this.#input((core) => core.show_cursor(shown));
  }
}
