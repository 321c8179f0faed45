// The items that a teacher adds to a sheet, as they are at first.

/** @import { CodeTask, SheetItem } from "../formats/items.js" */

import { randomId } from "../../storage/store.js";
import { FUNCTION_NAMES } from "../code/functions.js";
import { starterCode } from "../code/sheet.js";
import { translator } from "../shared/i18n.js";

export const EMPTY_BOARD = "x = 12, y = 12, rule = B3/S23:T12,12\n!";

export const createItemId = () => randomId(5);

/** @param {Pick<CodeTask, "function" | "language">} task */
export const getDefaultStarter = (task) =>
  starterCode(FUNCTION_NAMES.indexOf(task.function), task.language, translator);

/** A code task follows on from the sheet's last one. @type {(items: SheetItem[]) => Pick<CodeTask, "function" | "language">} */
function chooseFunction(items) {
  const last = items.filter((item) => item.type === "code").at(-1);
  if (!last) return { function: FUNCTION_NAMES[0], language: "python" };
  return {
    function: FUNCTION_NAMES[FUNCTION_NAMES.indexOf(last.function) + 1] ?? last.function,
    language: last.language,
  };
}

/** @type {(type: SheetItem["type"], items: SheetItem[]) => SheetItem} */
export function createItem(type, items) {
  const id = createItemId();
  if (type === "text") return { type, id, text: "", isFormatted: true };
  if (type === "task") return { type, id, task: "", goal: "", pattern: EMPTY_BOARD, maxEdits: "", editable: "" };
  if (type === "choice") return { type, id, task: "", options: [{ text: "" }, { text: "" }] };
  if (type !== "code") return { type, id, task: "" };
  const chosen = chooseFunction(items);
  return { type, id, task: "", ...chosen, starter: getDefaultStarter(chosen) };
}
