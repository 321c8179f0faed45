// The DOM events that the element fires.

/** @import { GameOfLifeEvents, Result, Stats } from "../game-of-life.js" */
/** @import { Event, Grade, State } from "../generated/bridge.js" */
/** @import { Translator } from "../locales/translator.js" */

const UNCOUNTED = { born: null, survived: null, died: null };

/**
 * @param {State} state
 * @returns {Stats}
 */
export function statsOf({ generation, population, sums, last }) {
  return { generation, population, ...(sums ?? UNCOUNTED), last: last ?? { ...UNCOUNTED } };
}

/**
 * @param {{ grade: Grade, attempts: number }} check
 * @param {Translator} words
 * @returns {Result}
 */
export function resultOf({ grade: { reasons }, attempts }, { say }) {
  return { solved: !reasons.length, reasons: reasons.map(say), attempts };
}

export class Events {
  /** @type {CustomEvent[]} */
  #queue = [];
  #isDispatching = false;
  #host;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
  }

  get isEmpty() {
    return !this.#queue.length;
  }

  /**
   * @template {keyof GameOfLifeEvents} Type
   * @param {Type} type
   * @param {GameOfLifeEvents[Type]["detail"]} detail
   */
  add(type, detail) {
    this.#queue.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /**
   * Passes over those of the core's events that are not public.
   * @param {Event} event
   * @param {() => Translator} words
   */
  addFromCore(event, words) {
    if (event.type === "play" || event.type === "pause") this.add(event.type, {});
    else if (event.type === "edit") this.add("life-edit", {});
    else if (event.type === "error") this.add("life-error", { message: words().say(event.error) });
    else if (event.type === "result") this.add("life-result", resultOf(event, words()));
    else if (event.type === "answer") {
      this.add("life-answer", { correct: event.correct, missed: event.missed, extra: event.extra });
    }
  }

  /** Events that a listener causes stay for a later call, so listeners cannot lock the page. */
  dispatch() {
    if (this.#isDispatching) return;
    this.#isDispatching = true;
    for (const event of this.#queue.splice(0)) this.#host.dispatchEvent(event);
    this.#isDispatching = false;
  }

  /**
   * At once, since it belongs to its frame.
   * @param {Stats} detail
   */
  fireChange(detail) {
    this.#host.dispatchEvent(new CustomEvent("life-change", { detail, bubbles: true, composed: true }));
  }
}
