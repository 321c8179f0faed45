// How much room the widget has, and whether the system is dark.

/** @import { Shadow } from "../shadow.js" */

/** In CSS pixels. */
const [COMPACT_WIDTH, SHORT_HEIGHT, LEAST_WIDTH_IF_SHORT] = [600, 440, 480];
const DARK = "(prefers-color-scheme: dark)";

/** @param {Shadow} shadow */
export function measureRoom(shadow) {
  const [window, width] = [shadow.window, shadow.root.clientWidth];
  const isShort = window.innerHeight <= SHORT_HEIGHT && width >= LEAST_WIDTH_IF_SHORT;
  const room = { isShort, isCompact: isShort || width < COMPACT_WIDTH, isDark: window.matchMedia(DARK).matches };
  if (JSON.stringify(room) !== JSON.stringify(shadow.local.room)) shadow.update({ room });
}

/**
 * @param {Shadow} shadow
 * @param {AbortSignal} signal
 */
export function watchRoom(shadow, signal) {
  const [{ window }, measure] = [shadow, () => measureRoom(shadow)];
  const sizes = new window.ResizeObserver(measure);
  sizes.observe(shadow.root);
  signal.addEventListener("abort", () => sizes.disconnect());
  window.addEventListener("resize", measure, { signal });
  window.matchMedia(DARK).addEventListener("change", measure, { signal });
}
