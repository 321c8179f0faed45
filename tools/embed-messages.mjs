// Puts the languages into the scripts and the pages.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { deflateAsync } from "@gfx/zopfli";
import { directionOf } from "../src/web/locales/direction.js";
import { LANGUAGES } from "../src/web/locales/languages.js";

/**
 * Each message's source after its `=`, by its id.
 * @param {string} source
 */
function bodiesOf(source) {
  const messages = source.matchAll(/^([\w-]+) =(.*(?:\n .*)*)/gm);
  return new Map([...messages].map(([, id, body]) => [id, body.replace(/\n +/g, "\n ")]));
}

/**
 * Each language is deflated by itself, so that a page unpacks only its own. They share one list of ids.
 * @param {Record<string, string>} sources by language
 * @returns {Promise<import("locales").Texts>}
 */
export async function pack(sources) {
  const ids = [...bodiesOf(sources.en).keys()];
  /** @type {Record<string, string>} */
  const packed = {};
  for (const [language, source] of Object.entries(sources)) {
    const bodies = bodiesOf(source);
    const bytes = await deflateAsync(ids.map((id) => bodies.get(id)).join("\0"), { numiterations: 5 });
    packed[language] = Buffer.from(bytes).toString("base64");
  }
  return { ids: ids.join(" "), packed };
}

/**
 * Messages without variables as plain text, by language and id.
 * @param {Record<string, string>} sources by language
 * @param {(id: string) => boolean} isWanted
 * @returns {Record<string, Record<string, string>>}
 */
export function plainTexts(sources, isWanted) {
  const ids = [...bodiesOf(sources.en).keys()].filter(isWanted);
  return Object.fromEntries(
    Object.entries(sources).map(([language, source]) => {
      const bundle = new FluentBundle(language, { useIsolating: directionOf(language) === "rtl" });
      bundle.addResource(new FluentResource(source));
      return [
        language,
        Object.fromEntries(ids.map((id) => [id, bundle.formatPattern(bundle.getMessage(id)?.value ?? "")])),
      ];
    }),
  );
}

/** An empty element that names a message, with the line's indent if it begins one. */
const PLACE = /(\n *)?<(\w+)([^<>]*) data-text="([\w-]+)"><\/\2>/g;

/** @param {string} text */
const asHtml = (text) => text.replace(/&|<(?!\/?b>)/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** @type {(page: string, id: string) => boolean} */
export const isNamedIn = (page, id) => page.includes(`data-text="${id}"`);

/**
 * Fills a page in English. Its script changes the language.
 * @param {string} page
 * @param {Record<string, string>} sources
 */
export function inEnglish(page, sources) {
  const { en } = plainTexts(sources, (id) => isNamedIn(page, id));
  return page.replace(PLACE, (place, ...[, , , id]) => place.replace("><", () => `>${asHtml(en[id])}<`));
}

/**
 * Writes each text in every language, so that a copy of the page can be edited and needs no other file.
 * @param {string} page
 * @param {Record<string, string>} sources
 */
export function inEveryLanguage(page, sources) {
  const texts = plainTexts(sources, (id) => isNamedIn(page, id));
  /** @type {(line: (language: string) => string, separator?: string) => string} */
  const each = (line, separator = "") => Object.keys(LANGUAGES).map(line).join(separator);
  /** @param {string} language */
  const link = (language) =>
    `<a href="#${language}" lang="${language}" dir="${directionOf(language)}">${LANGUAGES[language].name}</a>`;
  /** @param {string} language */
  const rule = (language) => `:root:lang(${language}) [lang]:not(nav a, :lang(${language})) { display: none; }`;
  return page
    .replace(PLACE, (_, indent = "", tag, attributes, id) =>
      each((language) => `${indent}<${tag}${attributes} lang="${language}">${asHtml(texts[language][id])}</${tag}>`),
    )
    .replace(/( *)<!-- Languages -->/, (_, indent) => each((language) => indent + link(language), "\n"))
    .replace(/( *)\/\* Languages \*\//, (_, indent) => each((language) => indent + rule(language), "\n"));
}
