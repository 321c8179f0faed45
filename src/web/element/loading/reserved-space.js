// Puts the widget in its placeholder's place, without moving anything else on the page.

/** @import { Shadow } from "../shadow.js" */

/** The board grows or shrinks by at most this factor. A worse estimate moves the page instead. */
const MAX_STRETCH = 2;

export class ReservedSpace {
  #shadow;
  #placeholder;

  /**
   * @param {Shadow} shadow
   * @param {HTMLElement} placeholder
   */
  constructor(shadow, placeholder) {
    this.#shadow = shadow;
    this.#placeholder = placeholder;
  }

  /** Shows the widget at the placeholder's height. */
  takeOver() {
    if (!this.#placeholder.parentNode) return;
    const { height } = getComputedStyle(this.#placeholder);
    if (parseFloat(height)) this.#shadow.find(".sizer").style.height = height;
    this.#placeholder.remove();
  }

  /** Frees the widget's height again. The board makes up the difference, for as long as it keeps its shape. */
  release() {
    const [sizer, stage] = [this.#shadow.find(".sizer"), this.#shadow.find(".stage")];
    /** Unlike a bounding box, this ignores transforms. @param {HTMLElement} element */
    const heightOf = (element) => parseFloat(getComputedStyle(element).height);
    const reservedHeight = heightOf(sizer);
    sizer.style.height = "";
    const difference = reservedHeight - heightOf(sizer);
    const stretch = 1 + difference / heightOf(stage);
    if (!difference || !(stretch >= 1 / MAX_STRETCH && stretch <= MAX_STRETCH)) return;
    // A margin in per cent is a share of the width, so the correction follows a resized window.
    const width = parseFloat(getComputedStyle(stage).width);
    this.#shadow.root.style.setProperty("--height-correction", `${(100 * difference) / width}%`);
  }
}
