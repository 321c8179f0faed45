/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Of the button in a table's body that an event is for, among the buttons.
 * @param {Event} event
 */
export function placeOf({ target }) {
  const button = /** @type {Element} */ (target).closest("button");
  const row = button?.closest("tr");
  return button && row
    ? { row: row.sectionRowIndex, column: [...row.querySelectorAll("button")].indexOf(button) }
    : undefined;
}

/**
 * Listens on a table's body, whose buttons are one stop for Tab.
 * @param {KeyboardEvent} event
 */
export function moveFocus(event) {
  const [place, step] = [placeOf(event), ARROWS[event.key]];
  if (!place || !step) return;
  event.preventDefault();
  const body = /** @type {HTMLTableSectionElement} */ (event.currentTarget);
  const column = place.column + (getComputedStyle(body).direction === "rtl" ? -step[0] : step[0]);
  body.rows[place.row + step[1]]?.querySelectorAll("button")[column]?.focus();
}
