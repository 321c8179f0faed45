// The scale at which CSS transforms show an element, as in a slide show.

/**
 * @param {Element} element without padding or border
 * @returns {number} 1 if it is not shown
 */
export function transformScale(element) {
  const laidOut = parseFloat(getComputedStyle(element).width) * (element.currentCSSZoom ?? 1);
  const shown = element.getBoundingClientRect().width;
  // The two are rounded differently.
  return shown > 0 && Math.abs(shown - laidOut) > 0.05 ? shown / laidOut : 1;
}

/**
 * No observer reports a transform, so this listens for what brings one about.
 * @param {Element} element
 * @param {() => void} mayHaveChanged
 * @param {AbortSignal} signal
 */
export function watchTransforms(element, mayHaveChanged, signal) {
  const styles = new MutationObserver(mayHaveChanged);
  for (const ancestor of ancestors(element)) {
    styles.observe(ancestor, { attributes: true });
    for (const type of ["transitionend", "animationend"]) {
      ancestor.addEventListener(type, ({ target }) => target === ancestor && mayHaveChanged(), { signal });
    }
  }
  signal.addEventListener("abort", () => styles.disconnect());
}

/**
 * The element and all that it is laid out in.
 * @param {Element | undefined} element
 * @returns {Element[]}
 */
function ancestors(element) {
  if (!element) return [];
  const { assignedSlot, parentElement, parentNode } = element;
  return [element, ...ancestors(assignedSlot ?? parentElement ?? /** @type {ShadowRoot | null} */ (parentNode)?.host)];
}
