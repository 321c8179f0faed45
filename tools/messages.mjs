// Checks the Fluent files against each other and against the code, and writes the types with which
// tsc checks each use of a message.

import { Visitor, parse } from "@fluent/syntax";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { LANGUAGES } from "../src/web/locales/languages.js";

/** The ids that the code puts together from a library entry's id, a control group or an object's name. */
const COMPOSED = /^(entry|about|section|object)-/;
const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];
/** They reach every form that a whole number takes. */
const COUNTS = Array.from({ length: 200 }, (_, index) => index + 1);

/**
 * The texts by language, English first.
 * @param {"." | "teaching" | "code" | "pages"} part the widget's, or a folder below them
 */
export function readLocales(part) {
  return Object.fromEntries(
    Object.keys(LANGUAGES).map((tag) => [tag, readFileSync(`src/web/locales/${part}/${tag}.ftl`, "utf8")]),
  );
}

/** What a message, or a part of one, is made of. */
class Contents extends Visitor {
  /** The variables that it writes out. @type {Set<string>} */
  shown = new Set();
  /** @type {{ variable: string, variants: Map<string, Contents> }[]} */
  choices = [];
  text = "";

  /** @param {import("@fluent/syntax").BaseNode} node */
  constructor(node) {
    super();
    this.visit(node);
  }

  /** @param {import("@fluent/syntax").VariableReference} reference */
  visitVariableReference(reference) {
    this.shown.add(reference.id.name);
  }

  /** @param {import("@fluent/syntax").SelectExpression} choice */
  visitSelectExpression({ selector, variants }) {
    this.choices.push({
      variable: [...new Contents(selector).shown][0],
      variants: new Map(variants.map(({ key, value }) => [`${key.name ?? key.value}`, new Contents(value)])),
    });
    variants.forEach(({ value }) => this.visit(value));
  }

  /** @param {import("@fluent/syntax").TextElement} text */
  visitTextElement(text) {
    this.text += ` ${text.value}`;
  }

  get variables() {
    return new Set([...this.shown, ...this.choices.map(({ variable }) => variable)]);
  }

  /** The keys of its choices that are neither numbers nor plural forms. */
  get cases() {
    const keys = this.choices.flatMap(({ variants }) => [...variants.keys()]);
    return new Set(keys.filter((key) => !PLURAL_FORMS.includes(key) && isNaN(Number(key))));
  }
}

/** @param {string} source */
function messagesOf(source) {
  /** @type {Map<string, Contents>} */
  const messages = new Map();
  for (const entry of parse(source, {}).body) {
    if (entry.type === "Junk") throw new Error(`Not Fluent: ${entry.content}`);
    if (entry.type === "Message") messages.set(entry.id.name, new Contents(entry));
  }
  return messages;
}

/** @type {(one: Iterable<string> | null, other: Iterable<string> | null) => boolean} */
const differ = (one, other) => `${[...(one ?? [])].sort()}` !== `${[...(other ?? [])].sort()}`;

/**
 * A language may choose by other variables than English does, or by none.
 * @param {string} id
 * @param {Contents} theirs
 * @param {Contents} english
 * @param {boolean} hasADual
 */
function* differences(id, theirs, english, hasADual) {
  if (differ(theirs.shown, english.shown) || [...theirs.variables].some((name) => !english.variables.has(name))) {
    yield "has other variables";
  }
  if (differ(theirs.cases, english.cases)) yield "has other cases";
  if (differ(theirs.text.match(/<\/?b>|`/g), english.text.match(/<\/?b>|`/g))) yield "has other markup";
  // Tests confirm the English numbers about each library entry. A language with a dual says 1 and 2 by a noun's form.
  const [written, confirmed] = [theirs, english].map(({ text }) => text.match(hasADual ? /\d\d+|[03-9]/g : /\d+/g));
  if (id.startsWith("about-") && differ(written, confirmed)) yield "has other numbers";
}

/**
 * @param {Contents} message
 * @param {string[]} forms the language's, for each of `COUNTS`
 */
function* pluralFaults({ choices }, forms) {
  for (const { variable, variants } of choices) {
    const own = [...variants].filter(([key]) => key !== "other" && PLURAL_FORMS.includes(key));
    if (!own.length) continue;
    const lacking = forms.find((form, index) => !variants.has(form) && !variants.has(`${COUNTS[index]}`));
    if (lacking) yield `lacks the plural form "${lacking}"`;
    const isShown = [...variants.values()].some(({ shown }) => shown.has(variable));
    for (const [form, { shown }] of own) {
      // In Ukrainian, "one" also serves 21.
      const servesSeveral = forms.indexOf(form) !== forms.lastIndexOf(form);
      if (isShown && servesSeveral && !shown.has(variable)) yield `leaves out the number in the form "${form}"`;
    }
  }
}

/**
 * @param {Record<string, string>} locales
 * @param {string} code all that may name a message
 * @returns {string[]}
 */
export function faultsOf(locales, code) {
  const english = messagesOf(locales.en);
  const unused = [...english.keys()].filter((id) => !COMPOSED.test(id) && !code.includes(`"${id}"`));
  const faults = unused.map((id) => `en.ftl: nothing uses ${id}`);
  for (const [tag, source] of Object.entries(locales)) {
    const [messages, ids] = [messagesOf(source), source.match(/^[\w-]+(?= =)/gm) ?? /** @type {string[]} */ ([])];
    const rules = new Intl.PluralRules(tag);
    const forms = COUNTS.map((count) => rules.select(count));
    faults.push(...ids.filter((id, index) => ids.indexOf(id) < index).map((id) => `${tag}.ftl: ${id} stands twice`));
    for (const id of new Set([...english.keys(), ...messages.keys()])) {
      const [theirs, ours] = [messages.get(id), english.get(id)];
      if (!theirs || !ours) faults.push(`${theirs ? "en" : tag}.ftl: ${id} is missing`);
      else {
        const found = [...differences(id, theirs, ours, forms.includes("two")), ...pluralFaults(theirs, forms)];
        faults.push(...found.map((fault) => `${tag}.ftl: ${id} ${fault}`));
      }
    }
  }
  return faults;
}

export function readCode() {
  const paths = readdirSync("src/web", { recursive: true, encoding: "utf8" }).filter((path) =>
    /\.(js|ts|html|php)$/.test(path),
  );
  return ["index.html", ...paths.map((path) => `src/web/${path}`)].map((path) => readFileSync(path, "utf8")).join("\n");
}

/** @param {string} english */
export function writeTypes(english) {
  // One shape for all messages with the same variables, since tsc gives up on a union of a thousand.
  /** @type {Record<string, string[]>} */
  const byFields = {};
  for (const [id, { variables }] of messagesOf(english)) {
    (byFields[
      [...variables]
        .sort()
        .map((name) => `; ${name}: Value`)
        .join("")
    ] ??= []).push(`"${id}"`);
  }
  const shapes = Object.entries(byFields).map(([fields, ids]) => `{ id: ${ids.join(" | ")}${fields} }`);
  mkdirSync("target", { recursive: true });
  writeFileSync(
    "target/messages.d.ts",
    `declare module "messages" {
  type Value = string | number | Message;
  /** A message without variables. */
  export type Label = ${byFields[""].join(" | ")};
  export type Message =\n    | ${shapes.join("\n    | ")};
}\n`,
  );
}
