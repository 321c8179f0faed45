// Renders the sheet that is being composed: a list of its items, one of which is expanded into a form.

/** @import { Label } from "messages" */
/** @import { Bin } from "../../storage/bin-view.js" */
/** @import { SheetItem, Task } from "../formats/sheet.js" */
/** @import { DeletedItem, SheetEditor } from "./sheet-editor.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { toAscii } from "../../locales/ascii.js";
import { renderBin, renderUndo } from "../../storage/bin-view.js";
import { describeGoal } from "../board/goal.js";
import { getTasks, SHEET_LIMITS, writeSheetFile } from "../formats/sheet.js";
import { say, translator } from "../shared/i18n.js";
import { backArrow, button, getField, downloadFile, singleClickButton, warning } from "../shared/components.js";
import { renderGoalForm } from "./goal-form.js";
import { openHandOutDialog, openPupilPreview } from "./hand-out.js";
import { getDisplayTitle } from "./my-sheets.js";

/** An item in the bin is named by this many characters of its text. */
const MAX_EXCERPT_LENGTH = 60;

/**
 * @param {Label} label
 * @param {{ value: string, maxLength: number, rows?: number, placeholder?: string, isNumber?: boolean }} field
 * @param {(value: string) => void} onChange
 */
function renderTextField(label, { value, maxLength, rows, placeholder = "", isNumber }, onChange) {
  const onInput = (/** @type {Event} */ event) => onChange(getField(event).value);
  const field = rows
    ? html`<textarea rows=${rows} maxlength=${maxLength} dir="auto" placeholder=${placeholder} .value=${live(value)} @input=${onInput}></textarea>`
    : html`<input maxlength=${maxLength} dir="auto" inputmode=${isNumber ? "numeric" : nothing} placeholder=${placeholder} .value=${live(value)} @input=${onInput} />`;
  return html`<label><b>${say(label)}</b> ${field}</label>
    ${value.length >= maxLength ? warning({ id: "field-is-full", max: maxLength }) : nothing}`;
}

/** @param {import("./review.js").Review} [review] */
const renderReview = ({ error, caution } = {}) =>
  html`<p class=${error ? "warning" : "caution"} role="status">${error ?? caution}</p>`;

/** @type {(editor: SheetEditor, task: Task) => unknown} */
function renderLimits(editor, task) {
  const field = { value: task.maxEdits, maxLength: 12, placeholder: say("any-number"), isNumber: true };
  const hasArea = Boolean(task.editable) || editor.isOutlining;
  return html`${renderTextField("max-edits-label", field, (text) => editor.updateTerms(task, { maxEdits: toAscii(text) }))}
    <fieldset><legend>${say("editable-area-label")}</legend>
      <div class="row">
        ${button("anywhere", () => editor.updateTerms(task, { editable: "" }), { pressed: !hasArea })}
        ${button("outline-area", () => editor.toggleOutlining(task), { pressed: hasArea })}
      </div>
    </fieldset>`;
}

/** @type {(editor: SheetEditor, task: Task) => unknown} */
function renderBoardHelp(editor, task) {
  if (editor.isOutlining) return html`<b class="success">${say("outline-help")}</b>`;
  if (editor.boardMode === "pattern") return say("pattern-help");
  return say(editor.getReview(task)?.hasValidModel ? "model-recorded" : "model-help");
}

/** @type {(editor: SheetEditor, task: Task) => unknown} */
function renderTaskForm(editor, task) {
  const { sentence, isPredictionOnly } = describeGoal(task);
  const { board, boardError } = editor;
  const showsModel = editor.boardMode === "model";
  const review = editor.getReview(task);
  const instructions = { value: task.task, maxLength: SHEET_LIMITS.task, rows: 3, placeholder: sentence };
  return html`<div class="task-form">
    <div class="task-fields">
      <fieldset><legend>${say("goal")}</legend>${renderGoalForm(task.goal, (goal) => editor.updateTerms(task, { goal }))}</fieldset>
      ${renderTextField("task-instructions", instructions, (text) => editor.updateText(task, text))}
      ${isPredictionOnly ? nothing : renderLimits(editor, task)}
    </div>
    <div class="task-board">
      <div class="row">
        ${button("start-pattern", () => editor.openBoard(task, "pattern"), { pressed: !showsModel })}
        ${isPredictionOnly ? nothing : button("model-answer", () => editor.openBoard(task, "model"), { pressed: showsModel, disabled: Boolean(review?.error) })}
      </div>
      <p class="muted" role="status">${renderBoardHelp(editor, task)}</p>
      ${boardError && warning({ id: "pattern-rejected", cause: boardError })}
      ${board?.element}
    </div>
    ${renderReview(showsModel ? { error: review?.error } : review)}
  </div>`;
}

/** @type {(editor: SheetEditor, item: SheetItem) => unknown} */
function renderItemForm(editor, item) {
  if (item.type === "task") return renderTaskForm(editor, item);
  const field = { value: item.text, maxLength: SHEET_LIMITS.text, rows: 5 };
  return renderTextField("text-for-pupils", field, (text) => editor.updateText(item, text));
}

/** Returns what pupils will read of an item. @param {SheetItem} item */
const getItemText = (item) => (item.type === "text" ? item.text : item.task || describeGoal(item).sentence || "");

/** @type {(editor: SheetEditor, item: SheetItem, index: number) => unknown} */
function renderItem(editor, item, index) {
  const { sheet } = editor;
  const isExpanded = editor.expandedItem === item;
  const name = say(item.type === "text" ? "text" : { id: "task-number", number: getTasks(sheet).indexOf(item) + 1 });
  const review = item.type === "task" ? editor.getReview(item) : undefined;
  return html`<li class=${isExpanded ? "expanded" : ""}>
    <div class="item-header">
      <button class="item-toggle" aria-expanded=${isExpanded} @click=${() => editor.expand(isExpanded ? undefined : item)}>
        <b>${name}</b> <span dir="auto">${getItemText(item)}</span>
      </button>
      <div class="row">
        ${review?.hasValidModel ? html`<span class="success">✓ ${say("model-answer")}</span>` : nothing}
        ${singleClickButton({ id: "move-up", name }, () => editor.move(item, -1), { icon: "↑", disabled: index === 0 })}
        ${singleClickButton({ id: "move-down", name }, () => editor.move(item, 1), { icon: "↓", disabled: index === sheet.items.length - 1 })}
        ${singleClickButton("duplicate", () => editor.duplicate(item), { disabled: editor.isFull })}
        ${singleClickButton("delete", () => editor.remove(item))}
      </div>
    </div>
    ${isExpanded ? renderItemForm(editor, item) : renderReview(review)}
  </li>`;
}

/** @param {DeletedItem} deleted */
function describeDeletedItem({ item, number, overwritten }) {
  if (overwritten === "model") return say({ id: "in-task", number, cause: say("model-answer") });
  if (overwritten === "pattern") return say({ id: "in-task", number, cause: say("start-pattern") });
  const text = getItemText(item);
  const excerpt = text.length > MAX_EXCERPT_LENGTH ? `${text.slice(0, MAX_EXCERPT_LENGTH)}…` : text;
  if (item.type === "text") return excerpt || say("text");
  return say(excerpt ? { id: "in-task", number, cause: excerpt } : { id: "task-number", number });
}

/** @type {(editor: SheetEditor, listUrl: string) => unknown} */
export function renderSheetEditor(editor, listUrl) {
  const { sheet, isFull } = editor;
  const binContext = { html, translator, onChange: editor.render };
  /** @type {Bin<DeletedItem>} */
  const bin = {
    store: editor.deletedItems,
    getTitle: ({ value }) =>
      value.version === 1 && value.sheetKey === editor.key ? describeDeletedItem(value) : undefined,
    restore: (item) => editor.restore(item),
  };
  /** Undo is offered only for whole items, since the board and the text fields have their own. @type {Bin<DeletedItem>} */
  const wholeItems = { ...bin, getTitle: (item) => (item.value.overwritten ? undefined : bin.getTitle(item)) };
  const hasTasks = getTasks(sheet).length > 0;
  const titleField = { value: sheet.title, maxLength: SHEET_LIMITS.title, placeholder: say("untitled-sheet") };
  const getId = (/** @type {SheetItem} */ item) => item.id;
  return html`<div class="row spread">
      <a href=${listUrl}>${backArrow()} ${say("my-sheets")}</a>
      <div class="row">
        ${button("save-sheet-file", () => downloadFile(writeSheetFile(sheet), [getDisplayTitle(sheet)], "json"))}
        ${singleClickButton("preview-as-pupil", () => openPupilPreview(editor), { disabled: !hasTasks })}
        ${singleClickButton("hand-out", () => openHandOutDialog(editor), { class: "primary", disabled: !hasTasks })}
      </div>
    </div>
    <h1 class="visually-hidden" tabindex="-1">${getDisplayTitle(sheet)}</h1>
    ${renderTextField("title", titleField, (title) => editor.update(sheet, { title }))}
    <ol class="items">${repeat(sheet.items, getId, (item, index) => renderItem(editor, item, index))}</ol>
    ${renderUndo(binContext, [wholeItems])}
    <div class="row">
      ${singleClickButton("add-task", () => editor.add("task"), { class: hasTasks ? "" : "primary", disabled: isFull })}
      ${singleClickButton("add-text", () => editor.add("text"), { disabled: isFull })}
      <span class="muted">${say(isFull ? { id: "sheet-is-full", max: SHEET_LIMITS.items } : "autosave-help")}</span>
    </div>
    ${renderBin(binContext, [bin])}`;
}
