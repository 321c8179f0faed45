// Keeps the keys and strokes that the widget uses from the page around it, where a slide show or a
// notebook would act on them too. A handler claims an event by preventing its default; the
// browser's own controls cannot, so their keys are listed here.

const TYPING = /^(.|Arrow.*|Home|End|Backspace|Delete|Insert|Enter|Dead|Process|Unidentified)$/u;
/** With Ctrl or Cmd. */
const EDITING = /^([acvxyz]|Arrow.*|Home|End|Backspace|Delete|Insert)$/i;
const TEXT_FIELD = "textarea, input:not([type=range], [type=radio], [type=checkbox], [type=color], [type=file])";

/** @type {[controls: string, keys: RegExp][]} */
const NATIVE_KEYS = [
  ["button, summary, [type=color], [type=file]", /^( |Enter)$/],
  ["a", /^Enter$/],
  ["[type=checkbox]", /^ $/],
  ["[type=radio]", /^( |Arrow.*)$/],
  ["[type=range]", /^(Arrow.*|Home|End|Page.*)$/],
  ["select", /^(.|Arrow.*|Home|End|Page.*|Enter)$/u],
  ["ul[tabindex]", /^(ArrowUp|ArrowDown|Home|End|Page.*)$/],
  ["dialog, dialog *", /^Escape$/],
  [TEXT_FIELD, TYPING],
];

const DRAGGED_CONTROL = `[type=range], svg[tabindex], dialog, ${TEXT_FIELD}`;

/** @param {KeyboardEvent} event */
function isNativeKey({ target, key, ctrlKey, metaKey, altKey }) {
  const control = /** @type {Element} */ (target);
  // Windows reports AltGr as Ctrl with Alt.
  if (metaKey || (ctrlKey && !altKey)) return control.matches(TEXT_FIELD) && EDITING.test(key);
  return NATIVE_KEYS.some(([controls, keys]) => keys.test(key) && control.matches(controls));
}

/** @param {ShadowRoot} tree */
export function keepKeys(tree) {
  /** @type {Map<string, boolean>} */
  const claimed = new Map();
  for (const type of ["keydown", "keypress", "keyup"]) {
    tree.addEventListener(type, (given) => {
      const event = /** @type {KeyboardEvent} */ (given);
      if (type === "keydown") claimed.set(event.code, event.defaultPrevented || isNativeKey(event));
      if (claimed.get(event.code)) event.stopPropagation();
      if (type === "keyup") claimed.delete(event.code);
    });
  }
}

/**
 * `pointerdown` and `pointerup` always pass, since hosts count fingers by them.
 * @param {HTMLElement} root
 */
export function keepStrokes(root) {
  let isClaimed = false;
  root.addEventListener("pointerdown", () => (isClaimed = false));
  root.addEventListener("pointermove", ({ buttons, defaultPrevented, target }) => {
    isClaimed =
      buttons !== 0 && (defaultPrevented || Boolean(/** @type {Element} */ (target).closest(DRAGGED_CONTROL)));
  });
  for (const type of ["pointermove", "mousemove", "touchmove", "touchend"]) {
    root.addEventListener(type, (event) => isClaimed && event.stopPropagation(), { passive: true });
  }
}
