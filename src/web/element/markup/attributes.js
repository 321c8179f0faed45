// Sets all of a widget's attributes in one go, for the previews in the Share dialog and in WordPress.

import { ATTRIBUTES } from "../../generated/constants.js";

/**
 * Removes any other attributes. It skips unchanged ones, because setting an attribute always takes effect again.
 * @param {HTMLElement} widget
 * @param {Record<string, string>} attributes
 */
export function setAttributes(widget, attributes) {
  for (const name of ATTRIBUTES) {
    if (!(name in attributes)) widget.removeAttribute(name);
    else if (widget.getAttribute(name) !== attributes[name]) widget.setAttribute(name, attributes[name]);
  }
}
