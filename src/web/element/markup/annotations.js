// Reads the element's `<life-mark>` children. The core knows each of them by a number that this file gives out.

/** @import { AnnotationView, Command } from "../../generated/bridge.js" */
/** @import { Translator } from "../../locales/translator.js" */

import { fromElement } from "./annotation-text.js";

/** @type {WeakMap<Element, number>} */
const ids = new WeakMap();
let lastId = 0;

/** @param {Element} element */
function idOf(element) {
  if (!ids.has(element)) ids.set(element, ++lastId);
  return Number(ids.get(element));
}

/**
 * Returns the `<life-mark>` elements by the number in `AnnotationView.element`.
 * @type {(host: Element) => Map<number | null, Element>}
 */
export const annotationElements = (host) =>
  new Map([...host.querySelectorAll("life-mark")].map((element) => [idOf(element), element]));

/**
 * Leaves out what the page hides, such as its other language, and KaTeX's second copy of a formula.
 * @type {(node: Node) => string}
 */
function visibleText(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  if (node.nodeType !== Node.ELEMENT_NODE) return "";
  const element = /** @type {Element} */ (node);
  if (element.matches("br")) return " ";
  const isHidden = element.matches("script, style, .katex-mathml") || getComputedStyle(element).display === "none";
  return isHidden ? "" : [...element.childNodes].map(visibleText).join("");
}

/** @param {Element} element */
function readLabel(element) {
  const text = visibleText(element).replace(/\s+/g, " ").trim();
  // A lone surrogate cannot be written into a link.
  return text.replace(/\p{Cs}/gu, "\ufffd");
}

/** @type {(host: Element) => Command} */
export function annotationsCommand(host) {
  const elements = [...annotationElements(host).values()];
  return { annotations: elements.map((element) => [idOf(element), fromElement(element, readLabel(element))]) };
}

/**
 * Returns the label as the user sees it now.
 * @type {(annotation: AnnotationView, element: Element | undefined, translator: Translator) => string}
 */
export function labelText({ example, text }, element, translator) {
  if (element) return readLabel(element);
  return example ? translator.say(example) : text.label.trim();
}

/**
 * Returns the annotations of all generations, with their labels as the user sees them now.
 * @param {Element} host
 * @param {import("../wasm/session.js").Session} session
 */
export function listAnnotations(host, session) {
  const elements = annotationElements(host);
  return session.query("annotations", null).map((annotation) => {
    const label = labelText(annotation, elements.get(annotation.element), session.translator);
    return { index: annotation.index, text: { ...annotation.text, label } };
  });
}
