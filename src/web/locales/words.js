// Turns messages and numbers into a language. A language's file is parsed when it is first needed.

/** @import { Label, Message } from "messages" */
/** @import { Name } from "../generated/bridge.js" */

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { SOURCES } from "locales";

export class Words {
  #bundle;
  /** @type {Intl.NumberFormat | undefined} */
  #grouped;
  /** @type {Intl.NumberFormat | undefined} */
  #ungrouped;

  /** @param {string} language */
  constructor(language) {
    this.language = language;
    const functions = { DIGITS: (/** @type {unknown[]} */ [value]) => String(Number(value)) };
    // Marks of direction would end up in error messages, file headers and CSV.
    this.#bundle = new FluentBundle(language, { useIsolating: false, functions });
    this.learn(SOURCES[language]);
  }

  /**
   * A message's variables are text, numbers, or messages again.
   * @type {(message: Label | Message) => string}
   */
  say = (message) => {
    const { id, ...given } = typeof message === "string" ? { id: message } : message;
    const values = Object.entries(given).map(([name, value]) => [
      name,
      typeof value === "object" ? this.say(/** @type {Message} */ (value)) : value,
    ]);
    return this.#bundle.formatPattern(this.#bundle.getMessage(id)?.value ?? id, Object.fromEntries(values));
  };

  /**
   * Adds the messages of a page.
   * @param {string} source
   */
  learn(source) {
    this.#bundle.addResource(new FluentResource(source));
  }

  /** @type {(items: string[]) => string} */
  list = (items) => new Intl.ListFormat(this.language).format(items);

  /**
   * A dash if it is unknown.
   * @type {(value: number | bigint | null | undefined) => string}
   */
  count = (value) => {
    // A page's first use of Intl takes longer than its first picture, which seldom needs it.
    if (value == null || value < 1000) return String(value ?? "–");
    return (this.#grouped ??= new Intl.NumberFormat(this.language)).format(value);
  };

  /**
   * As it would be typed into a field.
   * @type {(value: number) => string}
   */
  decimal = (value) => {
    this.#ungrouped ??= new Intl.NumberFormat(this.language, { useGrouping: false, maximumFractionDigits: 4 });
    return this.#ungrouped.format(value);
  };

  /** @type {(name: Name, count?: number) => string} */
  objectName = (name, count = 1) => this.say({ id: `object-${name}`, count });

  /**
   * The library's own tests check that each entry has both.
   * @type {(id: string) => { name: string, about: string }}
   */
  entry = (id) => ({
    name: this.say(/** @type {Label} */ (`entry-${id}`)),
    about: this.say(/** @type {Label} */ (`about-${id}`)),
  });
}

/** @type {Record<string, Words>} */
const known = {};

/** @param {string} language one of `LANGUAGES` */
export function wordsIn(language) {
  return (known[language] ??= new Words(language));
}
