// Makes the calls into the core that the element would make, but without a browser. first-visit.mjs uses it.

/** @import { AnnotationText, Attribute, Command, Input, Query, Report, View } from "../src/web/generated/bridge.js" */

/** @typedef {Partial<Record<Attribute, string>>} Attributes */
/** @typedef {typeof wasm_bindgen.Core} CoreClass */

const FRAME_MS = 100;
export const CANVAS_SIZES = [
  { width: 700, height: 440, ratio: 1 },
  { width: 1080, height: 675, ratio: 3 },
];
const COLOURS = { alive: 0x000000, dead: 0xffffff, grid: 0xdcdfe3, outside: 0xeef0f3, isPrinting: false };
const CONTEXT = /** @type {CanvasRenderingContext2D} */ (/** @type {unknown} */ ({ putImageData() {} }));

/** The clock and the random numbers are fixed, so that every build gives the same files. */
const clock = { time: 0, now: () => clock.time };
const GLOBALS = {
  performance: clock,
  ImageData: Object,
  globalThis: { crypto: { getRandomValues: (/** @type {Uint8Array} */ bytes) => bytes.fill(7) } },
};

/**
 * Has `use` play with a new instance of the module, and returns that instance's exports.
 * @param {Uint8Array} wasm
 * @param {string} bindings is the body of a function that returns wasm-bindgen's bindings
 * @param {(Core: CoreClass) => void} use
 */
export function simulate(wasm, bindings, use) {
  const { initSync, Core } = new Function(...Object.keys(GLOBALS), bindings)(...Object.values(GLOBALS));
  const exports = initSync({ module: wasm });
  const functionCount = exports.__wbindgen_export.length;
  use(Core);
  if (exports.__wbindgen_export.length > functionCount) {
    throw new Error("a first visit must generate no loops, since those cannot move to the next instance");
  }
  return exports;
}

export class SimulatedWidget {
  /**
   * @param {CoreClass} Core
   * @param {Attributes} attributes `pattern` may also be the inner text, or the content of a link
   * @param {{ size?: (typeof CANVAS_SIZES)[0], annotations?: AnnotationText[], isLink?: boolean }} [options]
   */
  constructor(Core, { pattern = "random", ...attributes }, options = {}) {
    const { size = CANVAS_SIZES[0], annotations = [], isLink = false } = options;
    this.core = new Core();
    for (const [name, value] of Object.entries(attributes)) {
      this.dispatch({ attribute: [/** @type {Attribute} */ (name), value] }, "script");
    }
    this.dispatch({ annotations: annotations.map((text, index) => [index + 1, text]) }, "script");
    for (const canvas of [{ size }, { colours: COLOURS }]) this.core.set_canvas(JSON.stringify(canvas));
    const purpose = pattern.startsWith("\n") ? "text" : "pattern";
    this.core.load(JSON.stringify({ purpose, isLink }), Buffer.from(pattern), '{"promise":1}');
    this.showFrames(3);
  }

  /** @param {number} count */
  showFrames(count) {
    const { core } = this;
    for (let frame = 0; frame < count; frame++) {
      clock.time += FRAME_MS;
      core.play_frame(Infinity, clock.time);
      // On a slow device the jobs run out of time, and pause.
      core.work(clock.time);
      while (this.#takeReport().isBusy) core.work(Infinity);
      /** @type {View} */
      const { annotations, overlays } = JSON.parse(core.view());
      core.draw(CONTEXT);
      if (annotations.length || overlays.includes("axes")) this.query({ layout: annotations.map(() => [90.5, 20.5]) });
      this.query({ state: null });
    }
  }

  #takeReport() {
    /** @type {Report} */
    const report = JSON.parse(this.core.take_report());
    if (report.events.some(({ type }) => type === "save")) {
      const file = this.core.take_file();
      file.copy_to(new Uint8Array(file.length()), 0);
      file.free();
    }
    return report;
  }

  /** @param {Query} query */
  query(query) {
    return JSON.parse(this.core.query(JSON.stringify(query)));
  }

  /** @param {Command} command */
  dispatch(command, origin = "user") {
    this.core.dispatch(JSON.stringify(command), JSON.stringify(origin));
    if (origin === "user") this.showFrames(1);
  }

  autoplay() {
    this.dispatch({ attribute: ["autoplay", ""] }, "script");
    this.showFrames(120);
  }

  /** @param {Input[]} inputs */
  #send(inputs) {
    for (const input of inputs) {
      this.core.handle_input(JSON.stringify(input));
      this.showFrames(1);
    }
  }

  /** Moves the mouse across the board, scrolls the page with a finger on it, and tabs through it. */
  passOver() {
    const [id, time] = [1, clock.time];
    this.#send([
      { move: { id, to: [350.5, 220.5], time } },
      { leave: time },
      { press: { id, at: [350.5, 220.5], contact: "scroller", time } },
      { move: { id, to: [350.5, 215.5], time } },
      { cancel: id },
      { focus: true },
    ]);
    this.type("Tab");
    this.#send([{ focus: false }]);
  }

  /** Hovers, clicks and draws a short stroke, in each way that there is to point. */
  draw() {
    for (const contact of /** @type {const} */ (["mouse", "touch", "scroller"])) {
      const [id, time] = [1, clock.time];
      this.#send([
        { move: { id, to: [350.5, 220.5], time } },
        { press: { id, at: [350.5, 220.5], contact, time } },
        { focus: true },
        { release: id },
        { press: { id, at: [400.5, 170.5], contact, time } },
        { move: { id, to: [280.5, 290.5], time } },
        { release: id },
        { leave: time },
        { focus: false },
        { cancel: id },
      ]);
    }
  }

  /** @param {[number, number]} cell */
  click(cell) {
    const { x, y, width, height } = this.query({ "cell-rect": cell })["cell-rect"];
    this.#send([
      { press: { id: 1, at: [x + width / 2, y + height / 2], contact: "mouse", time: clock.time } },
      { release: 1 },
    ]);
  }

  /** @param {string[]} keys */
  type(...keys) {
    this.#send(keys.map((key) => ({ key: { key, code: key, shift: false, command: false } })));
  }
}
