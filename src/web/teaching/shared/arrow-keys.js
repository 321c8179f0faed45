// Moves the focus among the buttons of a table with the arrow keys, so that the table is a single stop for Tab.

/** @type {Record<string, { rows: number, columns: number } | undefined>} */
const STEPS = {
  ArrowLeft: { rows: 0, columns: -1 },
  ArrowRight: { rows: 0, columns: 1 },
  ArrowUp: { rows: -1, columns: 0 },
  ArrowDown: { rows: 1, columns: 0 },
};

/** Returns the row of the event's button, and its index among the buttons of that row. @param {Event} event */
export function findButtonPosition({ target }) {
  const button = /** @type {Element} */ (target).closest("button");
  const row = button?.closest("tr");
  if (!button || !row) return undefined;
  return { row: row.sectionRowIndex, column: [...row.querySelectorAll("button")].indexOf(button) };
}

/** Handles `keydown` on a table's body. @param {KeyboardEvent} event */
export function moveFocus(event) {
  const position = findButtonPosition(event);
  const step = STEPS[event.key];
  if (!position || !step) return;
  event.preventDefault();
  const body = /** @type {HTMLTableSectionElement} */ (event.currentTarget);
  const column = position.column + (getComputedStyle(body).direction === "rtl" ? -step.columns : step.columns);
  body.rows[position.row + step.rows]?.querySelectorAll("button")[column]?.focus();
}
