import { ATTRIBUTES } from "../../generated/constants.js";

/**
 * Gives a widget these attributes and no others. Touches only what differs, since each change takes effect.
 * @param {HTMLElement} widget
 * @param {Record<string, string>} attributes
 */
export function setAttributes(widget, attributes) {
  for (const name of ATTRIBUTES) {
    if (!(name in attributes)) widget.removeAttribute(name);
    else if (widget.getAttribute(name) !== attributes[name]) widget.setAttribute(name, attributes[name]);
  }
}
