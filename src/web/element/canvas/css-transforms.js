// Measures an element that CSS transforms may have scaled, as slide shows do.

/** The size before and after transforms is rounded differently, so it can differ by this much without any. */
const ROUNDING_ERROR_PX = 0.05;

/**
 * Returns the size before transforms, with its fractions, and the factors by which CSS `zoom` and transforms enlarge
 * it. The scale is 1 if the element is hidden.
 * @param {Element} element It must have no padding or border.
 */
export function measureElement(element) {
  const style = getComputedStyle(element);
  const width = parseFloat(style.width);
  const zoom = element.currentCSSZoom ?? 1;
  const shownWidth = element.getBoundingClientRect().width;
  const isScaled = shownWidth > 0 && Math.abs(shownWidth - width * zoom) > ROUNDING_ERROR_PX;
  return { width, height: parseFloat(style.height), zoom, scale: isScaled ? shownWidth / (width * zoom) : 1 };
}

/**
 * No observer reports a transform, so this calls the listener after anything that may have changed one.
 * @type {(element: Element, listener: () => void, signal: AbortSignal) => void}
 */
export function watchTransforms(element, listener, signal) {
  const observer = new MutationObserver(listener);
  for (const ancestor of selfAndAncestors(element)) {
    observer.observe(ancestor, { attributes: true });
    for (const type of ["transitionend", "animationend"]) {
      ancestor.addEventListener(type, ({ target }) => target === ancestor && listener(), { signal });
    }
  }
  signal.addEventListener("abort", () => observer.disconnect());
}

/**
 * Follows the layout, which leads through slots and out of shadow trees.
 * @type {(element: Element | undefined) => Element[]}
 */
function selfAndAncestors(element) {
  if (!element) return [];
  const { assignedSlot, parentElement, parentNode } = element;
  const parent = assignedSlot ?? parentElement ?? /** @type {ShadowRoot | null} */ (parentNode)?.host;
  return [element, ...selfAndAncestors(parent)];
}
