// The element's `<life-mark>` children, as the core hears of them and as their words are read.

/** @import { Command, AnnotationView } from "../../generated/bridge.js" */
/** @import { Translator } from "../../locales/translator.js" */

import { fromElement } from "./annotation-text.js";

/** @type {WeakMap<Element, number>} */
const numbers = new WeakMap();
let lastNumber = 0;

/** @param {Element} mark */
function numberOf(mark) {
  if (!numbers.has(mark)) numbers.set(mark, ++lastNumber);
  return Number(numbers.get(mark));
}

/** @param {Element} host */
export const marksIn = (host) => [...host.querySelectorAll("life-mark")];

/**
 * Without what the page hides, such as its other language, and what a typesetter says twice.
 * @param {Node} node
 * @returns {string}
 */
function seenText(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  if (node.nodeType !== Node.ELEMENT_NODE) return "";
  const element = /** @type {Element} */ (node);
  if (element.matches("br")) return " ";
  const isHidden = element.matches("script, style, .katex-mathml") || getComputedStyle(element).display === "none";
  return isHidden ? "" : [...element.childNodes].map(seenText).join("");
}

/** @param {Element} mark */
const wordsOf = (mark) =>
  seenText(mark)
    .replace(/\s+/g, " ")
    .replace(/\p{Cs}/gu, "\ufffd")
    .trim();

/**
 * @param {Element} host
 * @returns {Command}
 */
export function marksCommand(host) {
  return { annotations: marksIn(host).map((mark) => [numberOf(mark), fromElement(mark, wordsOf(mark))]) };
}

/**
 * @param {Element} host
 * @param {AnnotationView} mark
 */
export const elementOf = (host, { element }) => marksIn(host).find((mark) => numbers.get(mark) === element);

/**
 * As it reads now.
 * @param {Element} host
 * @param {AnnotationView} mark
 * @param {Translator} words
 */
export function labelOf(host, mark, words) {
  const element = elementOf(host, mark);
  return element ? wordsOf(element) : mark.example ? words.say(mark.example) : mark.text.label.trim();
}
