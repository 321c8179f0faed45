// Formats messages and numbers in one language. A language is unpacked and parsed only when it is first needed.

/** @import { Label, Message } from "messages" */
/** @import { ObjectName } from "../generated/bridge.js" */

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { inflateSync } from "fflate";
import { MESSAGE_IDS } from "message-ids";
import { fromBase64 } from "../element/io/bytes.js";
import { getPart, hasParts, loadParts, textsPart } from "../element/loading/parts.js";
import { directionOf } from "./direction.js";

export class Translator {
  #bundle;
  /** @type {Intl.NumberFormat | undefined} */
  #countFormat;
  /** @type {Intl.NumberFormat | undefined} */
  #decimalFormat;

  /** @param {string} language */
  constructor(language) {
    this.language = language;
    this.direction = directionOf(language);
    // Browsers disagree on which digits Arabic uses. Latin digits match coordinates, rules and the messages' own.
    this.locale = `${language}-u-nu-latn`;
    const functions = { DIGITS: (/** @type {unknown[]} */ [value]) => String(Number(value)) };
    // Isolate marks keep "x -5" and "B3/S23" in order in right-to-left text. Other languages do not need them.
    this.#bundle = new FluentBundle(this.locale, { useIsolating: this.direction === "rtl", functions });
    this.addMessages(MESSAGE_IDS, getPart(textsPart(language)));
  }

  /**
   * Formats a message. Its variables may be text, numbers or other messages.
   * @type {(message: Label | Message) => string}
   */
  say = (message) => {
    const { id, ...variables } = typeof message === "string" ? { id: message } : message;
    const values = Object.entries(variables).map(([name, value]) => [
      name,
      typeof value === "object" ? this.say(/** @type {Message} */ (value)) : value,
    ]);
    if (!this.#bundle.hasMessage(id) && !this.#addLateMessages()) return "";
    const text = this.#bundle.formatPattern(this.#bundle.getMessage(id)?.value ?? id, Object.fromEntries(values));
    // A text that is all isolates has no direction of its own, and would run left to right within another.
    return this.direction === "rtl" && text.startsWith("\u2068") ? `\u200f${text}` : text;
  };

  /** Most visits never show these, so they wait until one is asked for. Returns whether they have arrived. */
  #addLateMessages() {
    const name = textsPart(this.language, "late");
    void loadParts([name]);
    if (!hasParts([name])) return false;
    this.addMessages(.../** @type {[string, string]} */ (getPart(name).split("\n")));
    return true;
  }

  /**
   * Adds a set of messages. This cannot wait for `DecompressionStream`: `explain()` answers at once in a new language,
   * and a browser without that class must still be told that it is too old.
   * @param {string} ids are separated by spaces
   * @param {string} packed has their Fluent sources, separated by NUL, deflated, and in base64
   */
  addMessages(ids, packed) {
    const bodies = new TextDecoder().decode(inflateSync(fromBase64(packed))).split("\0");
    const messages = ids.split(" ").map((id, index) => `${id} =${bodies[index]}`);
    this.#bundle.addResource(new FluentResource(messages.join("\n")));
  }

  /** @type {(items: string[]) => string} */
  list = (items) => new Intl.ListFormat(this.language).format(items);

  /**
   * Formats a whole number with thousands separators, or a dash if it is unknown.
   * @type {(value: number | bigint | null | undefined) => string}
   */
  count = (value) => {
    // A page's first use of `Intl` is slow and would delay its first picture, so small numbers avoid it.
    if (value == null || value < 1000) return String(value ?? "–");
    return (this.#countFormat ??= new Intl.NumberFormat(this.locale)).format(value);
  };

  /**
   * Formats a number as a user would type it into a field.
   * @type {(value: number) => string}
   */
  decimal = (value) => {
    this.#decimalFormat ??= new Intl.NumberFormat(this.locale, { useGrouping: false, maximumFractionDigits: 4 });
    return this.#decimalFormat.format(value);
  };

  /** @type {(name: ObjectName, count?: number) => string} */
  objectName = (name, count = 1) => this.say({ id: `object-${name}`, count });

  /**
   * Returns a library entry's name and description. The library's tests check that every entry has both.
   * @type {(id: string) => { name: string, about: string }}
   */
  entry = (id) => ({
    name: this.say(/** @type {Label} */ (`entry-${id}`)),
    about: this.say(/** @type {Label} */ (`about-${id}`)),
  });
}

/** @type {Record<string, Translator>} */
const translators = {};

/** @param {string} language A key of `LANGUAGES`, whose part has arrived. */
export function translatorFor(language) {
  return (translators[language] ??= new Translator(language));
}
