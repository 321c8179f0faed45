// Keeps a double click from deleting twice, or from hitting whatever appears under the pointer after the first click.

/** A second tap within this time and distance is part of a double tap. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

/**
 * Returns a click handler that runs `action`, and swallows a second click anywhere on the page.
 * @param {() => unknown} action
 * @returns {(firstClick: Event) => void}
 */
export const ignoreDoubleClick = (action) => (firstClick) => {
  const { clientX, clientY, timeStamp } = /** @type {MouseEvent} */ (firstClick);
  const listeners = new AbortController();
  let isSecondTap = false;
  /** A board starts drawing on `pointerdown`, and that event does not count clicks. @param {PointerEvent} event */
  const onPointerDown = (event) => {
    const isNear = Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_TAP_PIXELS;
    const isRepeat = isNear && event.timeStamp - timeStamp < DOUBLE_TAP_MS;
    isSecondTap = isRepeat && event.pointerType === "touch";
    if (isRepeat) event.stopImmediatePropagation();
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const isSecondClick = event.detail > 1 || (event.detail === 1 && isSecondTap);
    if (!isSecondClick) return listeners.abort();
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  addEventListener("pointerdown", onPointerDown, { capture: true, signal: listeners.signal });
  addEventListener("click", onClick, { capture: true, signal: listeners.signal });
  action();
};
