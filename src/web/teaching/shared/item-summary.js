// Sums an item of a sheet up in one line, for the teacher's lists.

/** @import { SheetItem } from "../formats/items.js" */

import { describeGoal } from "../board/goal.js";
import { FUNCTION_NAMES, LANGUAGE_NAMES } from "../code/functions.js";
import { TASKS } from "../code/sheet.js";
import { toPlainText } from "../formats/rich-text.js";
import { say } from "./i18n.js";

/** @param {SheetItem} item */
export function summariseItem(item) {
  if (item.type === "text") return item.isFormatted ? toPlainText(item.text) : item.text;
  if (item.type === "task") return item.task || describeGoal(item).sentence || "";
  if (item.type !== "code") return toPlainText(item.task);
  const title = say(TASKS[FUNCTION_NAMES.indexOf(item.function)].title);
  return item.isBuiltIn ? title : `${title} · ${LANGUAGE_NAMES[item.language]}`;
}
