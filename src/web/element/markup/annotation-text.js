// Converts an annotation to and from a `<life-mark>` element, and a link's `mark=AT;TO;GENERATIONS;LABEL` parameter.

/** @import { AnnotationText } from "../../generated/bridge.js" */

export const ANNOTATION_ATTRIBUTES = /** @type {const} */ (["at", "to", "generations"]);

/** @param {AnnotationText} text */
export function createAnnotationElement(text) {
  const element = Object.assign(document.createElement("life-mark"), { textContent: text.label });
  for (const name of ANNOTATION_ATTRIBUTES) if (text[name]) element.setAttribute(name, text[name]);
  return element;
}

/** @type {(element: Element, label: string) => AnnotationText} */
export function fromElement(element, label) {
  const [at, to, generations] = ANNOTATION_ATTRIBUTES.map((name) => element.getAttribute(name) ?? "");
  return { at, to, generations, label };
}

/** @param {AnnotationText} text */
export const toParameter = ({ at, to, generations, label }) => [at, to, generations, label].join(";");

/** @type {(parameter: string) => AnnotationText} */
export function fromParameter(parameter) {
  const [at, to = "", generations = "", ...label] = parameter.split(";");
  return { at, to, generations, label: label.join(";") };
}
