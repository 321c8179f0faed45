// Turns messages and numbers into a language. A language's file is unpacked and parsed when it is first needed.

/** @import { Label, Message } from "messages" */
/** @import { ObjectName } from "../generated/bridge.js" */

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { TEXTS } from "locales";
import { inflateRaw } from "pako";
import { directionOf } from "./direction.js";

export class Translator {
  #bundle;
  /** @type {Intl.NumberFormat | undefined} */
  #grouped;
  /** @type {Intl.NumberFormat | undefined} */
  #ungrouped;

  /** @param {string} language */
  constructor(language) {
    this.language = language;
    this.direction = directionOf(language);
    // Browsers disagree on the digits of Arabic. Coordinates, rules and the texts' own numbers have these.
    this.locale = `${language}-u-nu-latn`;
    const functions = { DIGITS: (/** @type {unknown[]} */ [value]) => String(Number(value)) };
    // Isolates keep "x -5" and "B3/S23" in order. Elsewhere they would only end up in files.
    this.#bundle = new FluentBundle(this.locale, { useIsolating: this.direction === "rtl", functions });
    this.learn(TEXTS);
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
    const text = this.#bundle.formatPattern(this.#bundle.getMessage(id)?.value ?? id, Object.fromEntries(values));
    // A text that is all isolates has no direction of its own, and would run left to right within another.
    return this.direction === "rtl" && text.startsWith("\u2068") ? `\u200f${text}` : text;
  };

  /**
   * Adds the messages of a page.
   * @param {import("locales").Texts} texts
   */
  learn({ ids, packed }) {
    const bytes = Uint8Array.from(atob(packed[this.language]), (letter) => letter.charCodeAt(0));
    const bodies = new TextDecoder().decode(inflateRaw(bytes)).split("\0");
    const messages = ids.split(" ").map((id, index) => `${id} =${bodies[index]}`);
    this.#bundle.addResource(new FluentResource(messages.join("\n")));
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
    return (this.#grouped ??= new Intl.NumberFormat(this.locale)).format(value);
  };

  /**
   * As it would be typed into a field.
   * @type {(value: number) => string}
   */
  decimal = (value) => {
    this.#ungrouped ??= new Intl.NumberFormat(this.locale, { useGrouping: false, maximumFractionDigits: 4 });
    return this.#ungrouped.format(value);
  };

  /** @type {(name: ObjectName, count?: number) => string} */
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

/** @type {Record<string, Translator>} */
const known = {};

/** @param {string} language a key of `LANGUAGES` */
export function translatorFor(language) {
  return (known[language] ??= new Translator(language));
}
