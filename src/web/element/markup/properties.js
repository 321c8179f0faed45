// Attributes as properties, which is how frameworks set them.

/** The attributes that are on or off. */
const SWITCHES = ["autoplay", "readonly"];

/** @param {string} attribute */
const propertyName = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/**
 * As the core reads a switch.
 * @param {Element} element
 * @param {string} attribute
 */
export function isOn(element, attribute) {
  return (element.getAttribute(attribute) ?? "false").trim().toLowerCase() !== "false";
}

/**
 * `true` and `false` stand for a bare attribute and for none.
 * @param {Element} element
 * @param {string} attribute
 * @param {unknown} value
 */
export function reflect(element, attribute, value) {
  if (value == null || value === false) element.removeAttribute(attribute);
  else element.setAttribute(attribute, value === true ? "" : String(value));
}

/**
 * Gives each attribute a property, unless a member has its name.
 * @param {HTMLElement} prototype
 * @param {readonly string[]} attributes
 */
export function defineProperties(prototype, attributes) {
  for (const attribute of attributes.filter((attribute) => !(propertyName(attribute) in prototype))) {
    const isSwitch = SWITCHES.includes(attribute);
    Object.defineProperty(prototype, propertyName(attribute), {
      configurable: true,
      /** @this {Element} */
      get() {
        return isSwitch ? isOn(this, attribute) : this.getAttribute(attribute);
      },
      /** @this {Element} */
      set(value) {
        reflect(this, attribute, isSwitch && typeof value !== "string" ? Boolean(value) : value);
      },
    });
  }
}

/**
 * A value assigned before the element was defined would hide the accessor for good.
 * @param {HTMLElement} element
 * @param {readonly string[]} attributes
 */
export function takeOverProperties(element, attributes) {
  for (const name of attributes.map(propertyName)) {
    const early = Object.getOwnPropertyDescriptor(element, name);
    if (early && Reflect.deleteProperty(element, name)) Reflect.set(element, name, early.value);
  }
}
