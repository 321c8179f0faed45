// The pages' words: the widget's, and those of locales/teaching/.

/** @import { Label, Message } from "messages" */
/** @import { Translator } from "../locales/translator.js" */
/** @import { Board } from "./board/task-board.js" */

import { TEACHING_TEXTS } from "teaching-locales";
import { spokenLanguage } from "../element/markup/host-page.js";
import { setPageLanguage } from "../locales/direction.js";
import { createBoard } from "./board/task-board.js";

/** It never shows. @type {Board} */
let helper;
/** @type {Translator} */
export let words;
/** @type {Set<Translator>} */
const taught = new Set();
const sources = [TEACHING_TEXTS];

/** @param {string} tag of a language; if we lack it, the browser's is taken */
export function translatorFor(tag) {
  const found = helper.service.translatorFor(spokenLanguage(tag));
  if (!taught.has(found)) sources.forEach((texts) => found.learn(texts));
  taught.add(found);
  return found;
}

/** @param {string} tag */
export function speak(tag) {
  words = translatorFor(tag);
  helper.element.lang = words.language;
  setPageLanguage(words.language);
}

/** The language that the address asks for, as `#lang=de` or `#de`. */
export const askedLanguage = () => /[#&](?:lang=)?([a-z]{2}(?:-\w+)?)(?:&|$)/i.exec(location.hash)?.[1];

/**
 * Of another of our pages, in the language that was asked for.
 * @param {string} name
 * @param {string[]} parts of its fragment
 */
export function pageAddress(name, ...parts) {
  const fragment = [...parts, ...(askedLanguage() ? [`lang=${words.language}`] : [])].join("&");
  return `${name}.html${fragment && `#${fragment}`}`;
}

/**
 * Changes the fragment of this page's address, without a step in the history or a `hashchange`.
 * @param {string} address from `pageAddress`
 */
export const replaceAddress = (address) => history.replaceState(null, "", new URL(address, location.href).hash || "#");

/**
 * Call first. Says whether the widget can run; if not, the page shows its message.
 * @param {import("locales").Texts[]} more
 */
export async function beginSpeech(...more) {
  sources.push(...more);
  // A browser's translator replaces text nodes, which lit-html then cannot update. `translatable` makes exceptions.
  document.body.translate = false;
  helper = createBoard({ pattern: "empty" });
  speak(askedLanguage() ?? "");
  try {
    await helper.element.step(0);
    return true;
  } catch {
    document.body.replaceChildren(helper.element);
    return false;
  }
}

/** @param {Label | Message} message */
export const say = (message) => words.say(message);

/** @param {number} time */
export const moment = (time) =>
  new Date(time).toLocaleString(words.locale, { dateStyle: "medium", timeStyle: "short" });

/**
 * Throws for a bad goal, with a message that names the condition.
 * @param {string} goal
 * @param {Translator} [spoken]
 */
export const readGoal = (goal, spoken = words) => helper.service.readGoal(goal, spoken);

export const widgetSource = () => helper.service.ownSource();
