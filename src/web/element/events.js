// Builds and fires the element's public DOM events.

/** @import { GameOfLifeEvents, Result, Stats } from "../game-of-life.js" */
/** @import { Event, Grade, State } from "../generated/bridge.js" */
/** @import { Translator } from "../locales/translator.js" */

const UNKNOWN_COUNTS = { born: null, survived: null, died: null };

/** @type {(state: State) => Stats} */
export function toStats({ generation, population, sums, last }) {
  return { generation, population, ...(sums ?? UNKNOWN_COUNTS), last: last ?? { ...UNKNOWN_COUNTS } };
}

/** @type {(check: { grade: Grade, attempts: number }, translator: Translator) => Result} */
export function toResult({ grade: { reasons }, attempts }, { say }) {
  return { solved: !reasons.length, reasons: reasons.map(say), attempts };
}

/** @type {<T extends keyof GameOfLifeEvents>(type: T, detail: GameOfLifeEvents[T]["detail"]) => CustomEvent} */
export const createEvent = (type, detail) => new CustomEvent(type, { detail, bubbles: true, composed: true });

/**
 * Returns the DOM event for an event of the core, or `undefined` if that event is not public.
 * @param {Event} event
 * @param {{ translator: Translator }} session
 */
export function toDomEvent(event, session) {
  switch (event.type) {
    case "play":
    case "pause":
      return createEvent(event.type, {});
    case "edit":
      return createEvent("life-edit", {});
    case "error":
      return createEvent("life-error", { message: session.translator.say(event.error) });
    case "result":
      return createEvent("life-result", toResult(event, session.translator));
    case "answer":
      return createEvent("life-answer", { correct: event.correct, missed: event.missed, extra: event.extra });
  }
}

export class EventQueue {
  /** @type {CustomEvent[]} */
  #events = [];
  #isFlushing = false;

  get isEmpty() {
    return !this.#events.length;
  }

  /** @param {CustomEvent[]} events */
  add(...events) {
    this.#events.push(...events);
  }

  /**
   * Fires the queued events. Those that a listener causes wait for the next call, so listeners cannot lock the page.
   * @param {HTMLElement} target
   */
  flush(target) {
    if (this.#isFlushing) return;
    this.#isFlushing = true;
    for (const event of this.#events.splice(0)) target.dispatchEvent(event);
    this.#isFlushing = false;
  }
}
