// The public face. game-of-life.d.ts describes each member.

import { exportFile } from "./export.js";
import { shareUrl } from "./share.js";
import { readSource } from "./sources.js";
import { ATTRIBUTES, Widget } from "./widget.js";

/** @typedef {import("../game-of-life.js").GameOfLifeElement} Contract */

const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

/** @implements {Contract} */
export class GameOfLifeElement extends Base {
  static observedAttributes = ATTRIBUTES;
  #widget = new Widget(this);

  connectedCallback() {
    // A value assigned before the element was defined would hide the accessor for good.
    const early = Object.getOwnPropertyDescriptor(this, "mode");
    if (early && Reflect.deleteProperty(this, "mode")) this.mode = early.value;
    this.#widget.connected();
  }

  disconnectedCallback() {
    this.#widget.disconnected();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    this.#widget.attributeChanged(name);
  }

  /**
   * Acts at once, or in the order of the calls as soon as the pattern is there.
   * @template T
   * @param {() => T} action
   */
  #inTurn(action) {
    const act = () => this.#widget.afterLoad(action);
    return this.#widget.isReady ? act() : this.ready.then(act);
  }

  /**
   * @param {string} name
   * @param {string} [value]
   */
  #command(name, value = "") {
    this.#change((core) => core.command(name, value, this.#widget.session.ticket()));
  }

  /**
   * A change that had to wait has no caller left to throw to. Its refusal fires `life-error`.
   * @param {(core: wasm_bindgen.Core) => void} change
   */
  #change(change) {
    Promise.resolve(this.#inTurn(() => this.#widget.session.use(change))).catch(() => {});
  }

  /**
   * @param {string} name
   * @param {string} [value]
   */
  async #job(name, value = "") {
    return this.#inTurn(() => this.#widget.session.request((core, ticket) => core.command(name, value, ticket)));
  }

  get #started() {
    if (!this.#widget.isStarted) throw new Error("<game-of-life>: await element.ready first.");
    return this.#widget;
  }

  get ready() {
    return this.#widget.ready;
  }

  get paused() {
    return !(this.#widget.hasCore && this.#widget.session.read((core) => core.playing()));
  }

  /** @returns {Contract["mode"]} */
  get mode() {
    return this.#widget.hasCore ? this.#widget.state().mode : (this.#widget.authoredMode() ?? "watch");
  }

  set mode(mode) {
    this.setAttribute("mode", mode);
  }

  get board() {
    const { rule, edges, width, height } = this.#started.state();
    return { rule, edges, width, height };
  }

  get stats() {
    return this.#started.stats();
  }

  play() {
    this.#command("play");
  }

  pause() {
    const { hasCore, isReady, awaited, session } = this.#widget;
    // What runs now must not run on until a pattern has arrived.
    if (hasCore && (awaited || !isReady)) session.use((core) => core.command("pause", "", session.ticket()));
    this.#command("pause");
  }

  async step(n = 1) {
    await this.#job("step", String(n));
  }

  async back(n = 1) {
    await this.#job("back", String(n));
  }

  reset() {
    this.#command("reset");
  }

  clear() {
    this.#command("clear");
  }

  /** @param {{ density?: number, count?: number, seed?: number | bigint }} [options] */
  randomize({ density, count, seed } = {}) {
    this.#command("randomize", [density, count, seed].join("\n"));
  }

  undo() {
    this.#command("undo");
  }

  redo() {
    this.#command("redo");
  }

  fit() {
    this.#command("fit");
  }

  /** @param {string | Blob | Uint8Array} source */
  async load(source) {
    const load = () => this.#widget.load(readSource(source), "load");
    // A server may never answer, so `src` is overtaken rather than waited for.
    await (this.#widget.awaited === "src" ? load() : this.#inTurn(load));
  }

  /**
   * @param {string} format
   * @param {{ generations?: number }} [options]
   * @returns {Promise<any>}
   */
  async export(format = "rle", { generations } = {}) {
    return this.#inTurn(() => exportFile(this.#widget, String(format), String(generations ?? "")));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  getCell(x, y) {
    const cell = [Number(x), Number(y)];
    return this.#started.session.read((core) => core.get_cell(cell[0], cell[1]));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  setCell(x, y, alive = true) {
    const cell = [Number(x), Number(y)];
    this.#change((core) => core.set_cell(cell[0], cell[1], Boolean(alive)));
  }

  /** @returns {[number, number][]} */
  cells() {
    const flat = this.#started.session.read((core) => core.cells());
    return Array.from({ length: flat.length / 2 }, (_, index) => [flat[2 * index], flat[2 * index + 1]]);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cellRect(x, y) {
    return this.#started.board.cellRect(Number(x), Number(y));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  explain(x, y) {
    const cell = [Number(x), Number(y)];
    return JSON.parse(this.#started.session.read((core) => core.explain(cell[0], cell[1])));
  }

  async identify() {
    const { kind, period, dx, dy, after } = await this.#job("identify");
    return { kind, period, dx, dy, after };
  }

  async shareUrl() {
    return this.#inTurn(() => shareUrl(this.#widget));
  }
}
