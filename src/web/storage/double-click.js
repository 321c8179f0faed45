// Keeps a double click from deleting twice, or from reaching what comes under the pointer.

/** A tap within so many milliseconds and pixels of another belongs to it. */
const [DOUBLE_TAP_TIME, DOUBLE_TAP_DISTANCE] = [400, 24];

/**
 * For a button after which something else comes under the pointer: the second half of a double click does nothing.
 * @param {() => unknown} act
 * @returns {(first: Event) => void}
 */
export const ignoringDoubleClick = (act) => (first) => {
  const { clientX, clientY, timeStamp } = /** @type {MouseEvent} */ (first);
  const listening = new AbortController();
  let isSecondTap = false;
  /** @param {Event} event */
  const ignore = (event) => (event.stopImmediatePropagation(), event.preventDefault());
  /** A board draws on this event already, which has no count of clicks. @param {PointerEvent} event */
  const onPress = (event) => {
    const isNear = Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_TAP_DISTANCE;
    const isRepeat = isNear && event.timeStamp - timeStamp < DOUBLE_TAP_TIME;
    isSecondTap = isRepeat && event.pointerType === "touch";
    if (isRepeat) event.stopImmediatePropagation();
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => (event.detail > 1 || (event.detail && isSecondTap) ? ignore(event) : listening.abort());
  addEventListener("pointerdown", onPress, { capture: true, signal: listening.signal });
  addEventListener("click", onClick, { capture: true, signal: listening.signal });
  act();
};
