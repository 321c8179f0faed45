// Checks the Fluent files against each other and against the code, and writes the types with which
// tsc checks each use of a message.

import { Visitor, parse } from "@fluent/syntax";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";

const FOLDER = "src/web/locales";
/** The ids that the code puts together from a library entry's id, a control group or an object's name. */
const COMPOSED = /^(entry|about|section|object)-/;

/**
 * The texts by language, English first.
 * @param {"." | "teaching" | "code"} part the widget's, or those that its pages for tasks or for programming add
 */
export function readLocales(part) {
  const others = readdirSync(FOLDER).flatMap((name) => /^(?!en\.)(.*)\.ftl$/.exec(name)?.[1] ?? []);
  return Object.fromEntries(
    ["en", ...others].map((tag) => [tag, readFileSync(`${FOLDER}/${part}/${tag}.ftl`, "utf8")]),
  );
}

class Contents extends Visitor {
  /** @type {Set<string>} */
  variables = new Set();
  /** @type {string[]} */
  numbers = [];

  /** @param {import("@fluent/syntax").VariableReference} reference */
  visitVariableReference(reference) {
    this.variables.add(reference.id.name);
  }

  /** @param {import("@fluent/syntax").TextElement} text */
  visitTextElement(text) {
    this.numbers.push(...(text.value.match(/\d+/g) ?? []));
  }
}

/**
 * Each message's variables, and the numbers in its text, both sorted.
 * @param {string} source
 */
function messagesOf(source) {
  /** @type {Map<string, { variables: string[], numbers: string[] }>} */
  const messages = new Map();
  for (const entry of parse(source, {}).body) {
    if (entry.type === "Junk") throw new Error(`Not Fluent: ${entry.content}`);
    if (entry.type !== "Message") continue;
    const contents = new Contents();
    contents.visit(entry);
    messages.set(entry.id.name, { variables: [...contents.variables].sort(), numbers: contents.numbers.sort() });
  }
  return messages;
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
    faults.push(...ids.filter((id, index) => ids.indexOf(id) < index).map((id) => `${tag}.ftl: ${id} stands twice`));
    for (const id of new Set([...english.keys(), ...messages.keys()])) {
      const [theirs, ours] = [messages.get(id), english.get(id)];
      if (!theirs || !ours) faults.push(`${theirs ? "en" : tag}.ftl: ${id} is missing`);
      else if (`${theirs.variables}` !== `${ours.variables}`) faults.push(`${tag}.ftl: ${id} has other variables`);
      // Tests confirm the English numbers about each library entry.
      else if (id.startsWith("about-") && `${theirs.numbers}` !== `${ours.numbers}`) {
        faults.push(`${tag}.ftl: ${id} has other numbers`);
      }
    }
  }
  return faults;
}

export function readCode() {
  const paths = readdirSync("src/web", { recursive: true, encoding: "utf8" }).filter((path) => /\.[jt]s$/.test(path));
  return paths.map((path) => readFileSync(`src/web/${path}`, "utf8")).join("\n");
}

/** @param {string} english */
export function writeTypes(english) {
  // One shape for all messages with the same variables, since tsc gives up on a union of a thousand.
  /** @type {Record<string, string[]>} */
  const byFields = {};
  for (const [id, { variables }] of messagesOf(english)) {
    (byFields[variables.map((name) => `; ${name}: Value`).join("")] ??= []).push(`"${id}"`);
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
