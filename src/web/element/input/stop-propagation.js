// Stops the keys and drags that the widget uses from reaching the page around it, where a slide show or a notebook
// would act on them too. Our handlers mark an event as used by preventing its default. The browser's own controls do
// not, so their keys are listed here.

const TYPING_KEYS = /^(.|Arrow.*|Home|End|Backspace|Delete|Insert|Enter|Dead|Process|Unidentified)$/u;
/** A text field uses these keys together with Ctrl or Cmd. */
const EDITING_SHORTCUTS = /^([acvxyz]|Arrow.*|Home|End|Backspace|Delete|Insert)$/i;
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
  [TEXT_FIELD, TYPING_KEYS],
];

const DRAGGABLE_CONTROL = `[type=range], svg[tabindex], dialog, ${TEXT_FIELD}`;

/** @param {KeyboardEvent} event */
function isNativeKey({ target, key, ctrlKey, metaKey, altKey }) {
  const control = /** @type {Element} */ (target);
  // Windows reports AltGr as Ctrl with Alt.
  if (metaKey || (ctrlKey && !altKey)) return control.matches(TEXT_FIELD) && EDITING_SHORTCUTS.test(key);
  return NATIVE_KEYS.some(([controls, keys]) => keys.test(key) && control.matches(controls));
}

/** @param {ShadowRoot} tree */
export function stopUsedKeys(tree) {
  /** @type {Map<string, boolean>} */
  const isUsedByCode = new Map();
  for (const type of ["keydown", "keypress", "keyup"]) {
    tree.addEventListener(type, (anyEvent) => {
      const event = /** @type {KeyboardEvent} */ (anyEvent);
      if (type === "keydown") isUsedByCode.set(event.code, event.defaultPrevented || isNativeKey(event));
      if (isUsedByCode.get(event.code)) event.stopPropagation();
      if (type === "keyup") isUsedByCode.delete(event.code);
    });
  }
}

/**
 * `pointerdown` and `pointerup` always reach the page, which may count fingers by them.
 * @param {HTMLElement} root
 */
export function stopUsedDrags(root) {
  let isUsed = false;
  root.addEventListener("pointerdown", () => (isUsed = false));
  root.addEventListener("pointermove", ({ buttons, defaultPrevented, target }) => {
    isUsed = buttons !== 0 && (defaultPrevented || Boolean(/** @type {Element} */ (target).closest(DRAGGABLE_CONTROL)));
  });
  for (const type of ["pointermove", "mousemove", "touchmove", "touchend"]) {
    root.addEventListener(type, (event) => isUsed && event.stopPropagation(), { passive: true });
  }
}
