// A mark as a `<life-mark>`, and as a link's `mark=AT;TO;GENERATIONS;LABEL`.

/** @import { AnnotationText } from "../../generated/bridge.js" */

export const MARK_ATTRIBUTES = /** @type {const} */ (["at", "to", "generations"]);

/** @param {AnnotationText} text */
export function markElement(text) {
  const mark = Object.assign(document.createElement("life-mark"), { textContent: text.label });
  for (const name of MARK_ATTRIBUTES) if (text[name]) mark.setAttribute(name, text[name]);
  return mark;
}

/** @type {(mark: Element, label: string) => AnnotationText} */
export function fromElement(mark, label) {
  const [at, to, generations] = MARK_ATTRIBUTES.map((name) => mark.getAttribute(name) ?? "");
  return { at, to, generations, label };
}

/** @param {AnnotationText} text */
export const toParameter = ({ at, to, generations, label }) => [at, to, generations, label].join(";");

/**
 * @param {string} parameter
 * @returns {AnnotationText}
 */
export function fromParameter(parameter) {
  const [at, to = "", generations = "", ...label] = parameter.split(";");
  return { at, to, generations, label: label.join(";") };
}
