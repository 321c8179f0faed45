// Gives each attribute a property of the same name, because that is how frameworks set them.

import { BOOLEAN_ATTRIBUTES } from "../../generated/constants.js";

/** @type {import("../../generated/bridge.js").Mode[]} */
const MODES = ["watch", "edit", "explain", "predict"];

/** @param {string} attribute */
const toPropertyName = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/**
 * Like the core, this treats the value "false" as off.
 * @type {(element: Element, attribute: string) => boolean}
 */
export function readBoolean(element, attribute) {
  return (element.getAttribute(attribute) ?? "false").trim().toLowerCase() !== "false";
}

/**
 * Returns the mode that the attribute names, or `undefined` if its value is invalid.
 * @param {Element} element
 */
export function readMode(element) {
  const value = element.getAttribute("mode")?.trim().toLowerCase() || "watch";
  return MODES.find((mode) => mode === value);
}

/**
 * `true` sets a bare attribute, and `false`, `null` or `undefined` removes it.
 * @type {(element: Element, attribute: string, value: unknown) => void}
 */
export function setOrRemoveAttribute(element, attribute, value) {
  if (value == null || value === false) element.removeAttribute(attribute);
  else element.setAttribute(attribute, value === true ? "" : String(value));
}

/**
 * Skips an attribute if the class already has a member of its name.
 * @param {HTMLElement} prototype
 * @param {readonly string[]} attributes
 */
export function defineProperties(prototype, attributes) {
  for (const attribute of attributes.filter((attribute) => !(toPropertyName(attribute) in prototype))) {
    const isBoolean = BOOLEAN_ATTRIBUTES.includes(attribute);
    Object.defineProperty(prototype, toPropertyName(attribute), {
      configurable: true,
      /** @this {Element} */
      get() {
        return isBoolean ? readBoolean(this, attribute) : this.getAttribute(attribute);
      },
      /** @this {Element} */
      set(value) {
        setOrRemoveAttribute(this, attribute, isBoolean && typeof value !== "string" ? Boolean(value) : value);
      },
    });
  }
}

/**
 * Passes values that were assigned before the element was defined to its setters, which they would otherwise hide.
 * @param {HTMLElement} element
 * @param {readonly string[]} attributes
 */
export function upgradeProperties(element, attributes) {
  for (const name of attributes.map(toPropertyName)) {
    const early = Object.getOwnPropertyDescriptor(element, name);
    if (early && Reflect.deleteProperty(element, name)) Reflect.set(element, name, early.value);
  }
}
