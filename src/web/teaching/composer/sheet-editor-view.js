// A sheet as a list of its items, one of them unfolded.

/** @import { Label } from "messages" */
/** @import { Bin } from "../../storage/bin-view.js" */
/** @import { Item, Task } from "../formats/sheet.js" */
/** @import { Editor, Part } from "./sheet-editor.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { inAscii } from "../../locales/typed.js";
import { binView, undoView } from "../../storage/bin-view.js";
import { ignoringDoubleClick } from "../../storage/double-click.js";
import { MOST, tasksOf, writeSheetFile } from "../formats/sheet.js";
import { arrow, button, fieldOf, save } from "../pieces.js";
import { say, words } from "../i18n.js";
import { goalForm } from "./goal-form.js";
import { handOut, tryAsAPupil } from "./hand-out.js";
import { goalOf } from "./review.js";

/** So many letters name a task or a text in the bin. */
const EXCERPT = 60;

/**
 * @param {Label} label
 * @param {{ value: string, most: number, rows?: number, placeholder?: string, isNumber?: boolean }} field
 * @param {(value: string) => void} changed
 */
function textField(label, { value, most, rows, placeholder = "", isNumber }, changed) {
  const take = (/** @type {Event} */ event) => changed(fieldOf(event).value);
  return html`<label><b>${say(label)}</b>
      ${
        rows
          ? html`<textarea rows=${rows} maxlength=${most} dir="auto" placeholder=${placeholder} .value=${live(value)} @input=${take}></textarea>`
          : html`<input maxlength=${most} dir="auto" inputmode=${isNumber ? "numeric" : nothing} placeholder=${placeholder} .value=${live(value)} @input=${take} />`
      }
    </label>
    ${value.length >= most ? html`<p class="warning" role="alert">${say({ id: "field-is-full", most })}</p>` : nothing}`;
}

/** @param {import("./review.js").Review} [review] */
const remark = ({ fault, doubt } = {}) =>
  html`<p class=${fault ? "warning" : "doubt"} role="status">${fault ?? doubt}</p>`;

/** @type {(editor: Editor, task: Task) => unknown} */
function limits(editor, task) {
  const field = { value: task.maxEdits, most: 12, placeholder: say("any-number"), isNumber: true };
  return html`${textField("most-edits", field, (typed) => editor.changeTerms(task, { maxEdits: inAscii(typed) }))}
    <fieldset><legend>${say("where-to-edit")}</legend>
      <div class="row">
        ${button("anywhere", () => editor.changeTerms(task, { editable: "" }), { pressed: !task.editable && !editor.isOutlining })}
        ${button("outline-an-area", () => editor.askForAnArea(task), { pressed: Boolean(task.editable) || editor.isOutlining })}
      </div>
    </fieldset>`;
}

/** @type {(editor: Editor, task: Task) => unknown} */
function taskForm(editor, task) {
  const { sentence, isOnlyPredicting } = goalOf(task);
  const { isSolving, board, boardFault } = editor;
  const { fault, hasModel } = editor.reviewOf(task) ?? {};
  const wording = { value: task.task, most: MOST.task, rows: 3, placeholder: sentence };
  return html`<div class="task-form">
    <div class="terms">
      <fieldset><legend>${say("goal")}</legend>${goalForm(task.goal, (goal) => editor.changeTerms(task, { goal }))}</fieldset>
      ${textField("what-pupils-read", wording, (text) => editor.changeText(task, text))}
      ${isOnlyPredicting ? nothing : limits(editor, task)}
    </div>
    <div class="drawing">
      <div class="row">
        ${button("start-pattern", () => editor.useBoard(task, false), { pressed: !isSolving })}
        ${isOnlyPredicting ? nothing : button("model-answer", () => editor.useBoard(task, true), { pressed: isSolving, idle: Boolean(fault) })}
      </div>
      <p class="quiet" role="status">${editor.isOutlining ? html`<b class="good">${say("outline-help")}</b>` : say(!isSolving ? "pattern-help" : hasModel ? "model-recorded" : "model-help")}</p>
      ${boardFault && html`<p class="warning" role="alert">${say({ id: "pattern-not-taken", cause: boardFault })}</p>`}
      ${board?.element}
    </div>
    ${remark(isSolving ? { fault } : editor.reviewOf(task))}
  </div>`;
}

/** @type {(editor: Editor, item: Item, place: number) => unknown} */
function itemView(editor, item, place) {
  const { items } = editor.sheet;
  const isOpen = editor.open === item;
  const [name, gist, review] =
    item.type === "text"
      ? [say("text"), item.text]
      : [
          say({ id: "task-number", number: tasksOf(editor.sheet).indexOf(item) + 1 }),
          item.task || goalOf(item).sentence,
          editor.reviewOf(item),
        ];
  const form = () =>
    item.type === "text"
      ? textField("text-for-pupils", { value: item.text, most: MOST.text, rows: 5 }, (text) =>
          editor.changeText(item, text),
        )
      : taskForm(editor, item);
  return html`<li class=${isOpen ? "unfolded" : ""}>
    <div class="summary">
      <button class="gist" aria-expanded=${isOpen} @click=${() => editor.unfold(isOpen ? undefined : item)}>
        <b>${name}</b> <span dir="auto">${gist}</span>
      </button>
      <div class="row">
        ${review?.hasModel ? html`<span class="good">✓ ${say("model-answer")}</span>` : nothing}
        ${button(
          { id: "move-up", name },
          ignoringDoubleClick(() => editor.move(item, -1)),
          { sign: "↑", idle: place === 0 },
        )}
        ${button(
          { id: "move-down", name },
          ignoringDoubleClick(() => editor.move(item, 1)),
          { sign: "↓", idle: place === items.length - 1 },
        )}
        ${button(
          "duplicate",
          ignoringDoubleClick(() => editor.duplicate(item)),
          { idle: editor.isFull },
        )}
        ${button(
          "delete",
          ignoringDoubleClick(() => editor.remove(item)),
        )}
      </div>
    </div>
    ${isOpen ? form() : remark(review)}
  </li>`;
}

/** @param {Part} part */
function partTitle({ item, number, overwritten }) {
  /** @param {string} text */
  const excerpt = (text) => (text.length > EXCERPT ? `${text.slice(0, EXCERPT)}…` : text);
  if (item.type === "text") return excerpt(item.text) || say("text");
  const isBoard = overwritten === "model" || overwritten === "pattern";
  const cause = isBoard
    ? say(overwritten === "model" ? "model-answer" : "start-pattern")
    : excerpt(item.task || goalOf(item).sentence || "");
  return say(cause ? { id: "in-task", number, cause } : { id: "task-number", number });
}

/**
 * @param {Editor} editor
 * @param {string} back the address of the list
 */
export function editorView(editor, back) {
  const { sheet, isFull } = editor;
  const page = { html, words, changed: editor.show };
  /** @type {Bin<Part>} */
  const bin = {
    store: editor.parts,
    titleOf: ({ value }) => (value.version === 1 && value.sheetKey === editor.key ? partTitle(value) : undefined),
    restore: (binned) => editor.restore(binned),
  };
  /** The board has its own Undo for what is drawn over. @type {Bin<Part>} */
  const deletions = { ...bin, titleOf: (binned) => (binned.value.overwritten ? undefined : bin.titleOf(binned)) };
  const saveFile = () => save(writeSheetFile(sheet), [sheet.title || say("untitled-sheet")], "json");
  const hasTasks = tasksOf(sheet).length > 0;
  return html`<div class="row spread">
      <a href=${back}>${arrow(-1)} ${say("my-sheets")}</a>
      <div class="row">
        ${button("save-a-copy", saveFile)}
        ${button(
          "try-as-a-pupil",
          ignoringDoubleClick(() => tryAsAPupil(editor)),
          { idle: !hasTasks },
        )}
        ${button(
          "hand-out",
          ignoringDoubleClick(() => handOut(editor)),
          { class: "primary", idle: !hasTasks },
        )}
      </div>
    </div>
    <h1 class="unseen" tabindex="-1">${sheet.title || say("untitled-sheet")}</h1>
    ${textField("title", { value: sheet.title, most: MOST.title, placeholder: say("untitled-sheet") }, (title) => editor.change(sheet, { title }))}
    <ol class="items">${repeat(
      sheet.items,
      ({ id }) => id,
      (item, place) => itemView(editor, item, place),
    )}</ol>
    ${undoView(page, [deletions])}
    <div class="row">
      ${button(
        "add-a-task",
        ignoringDoubleClick(() => editor.add("task")),
        { class: hasTasks ? "" : "primary", idle: isFull },
      )}
      ${button(
        "add-a-text",
        ignoringDoubleClick(() => editor.add("text")),
        { idle: isFull },
      )}
      <span class="quiet">${say(isFull ? { id: "sheet-is-full", most: MOST.items } : "kept-by-itself")}</span>
    </div>
    ${binView(page, [bin])}`;
}
