// The panel's section for teachers: annotations, a caption, and where the board starts and stops.

/** @import { Label } from "messages" */
/** @import { AnnotationText, NoteEdit } from "../../generated/bridge.js" */
/** @import { SectionRenderer, Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { toAscii } from "../../locales/ascii.js";
import { commandButton, inputOf } from "../common/controls.js";

/**
 * Returns a field for free text, which takes effect with every keystroke.
 * @type {(ui: Ui, label: Label, value: string | null, toNote: (text: string) => NoteEdit) => unknown}
 */
function renderTextField(ui, label, value, toNote) {
  return html`<label>
    <span>${ui.say(label)}</span>
    <input name=${label} dir="auto" .value=${value ?? ""}
      @input=${(/** @type {Event} */ event) => ui.dispatch({ note: toNote(inputOf(event).value) })} />
  </label>`;
}

/**
 * Returns a field for numbers, which take effect only once they are complete.
 * @type {(ui: Ui, label: Label, value: string | number | null, toNote: (text: string) => NoteEdit, example?: string) => unknown}
 */
function renderNumberField(ui, label, value, toNote, example = "") {
  return html`<label>
    <span>${ui.say(label)}</span>
    <input name=${label} placeholder=${example} .value=${value ?? ""} data-state=${value ?? ""}
      @change=${(/** @type {Event} */ event) => ui.dispatch({ note: toNote(toAscii(inputOf(event).value)) })} />
  </label>`;
}

/** @type {(ui: Ui, annotation: AnnotationText, index: number) => unknown} */
function renderAnnotation(ui, annotation, index) {
  const { draft } = ui.view.status;
  /** @type {(key: keyof AnnotationText) => (value: string) => NoteEdit} */
  const edit = (key) => (value) => ({ edit: [index, { ...annotation, [key]: value }] });
  const pressed = typeof draft === "object" && draft?.arrow === index;
  const arrowButton = annotation.to
    ? commandButton(ui, { note: edit("to")("") }, "remove-arrow")
    : commandButton(ui, { draft: { arrow: index } }, "add-arrow", { pressed, afterClick: ui.actions.focusBoard });
  return html`<div class="annotation" role="group" aria-label=${ui.say({ id: "annotation-number", number: index + 1 })}>
    ${renderTextField(ui, "label", annotation.label, edit("label"))}
    <div class="form">
      ${renderNumberField(ui, "annotation-area", annotation.at, edit("at"))}
      ${renderNumberField(ui, "annotation-generations", annotation.generations, edit("generations"), ui.say("generation-range-example"))}
    </div>
    <div class="row">${arrowButton}${commandButton(ui, { note: { remove: index } }, "remove-annotation")}</div>
  </div>`;
}

/** @type {SectionRenderer<"marks">} */
export function renderAnnotationsSection(
  ui,
  { annotations, stopAt, startGeneration: opensIn, hasInitialView: keepsTheView },
) {
  const { say, view, actions } = ui;
  const addOptions = { pressed: view.status.draft === "new-annotation", afterClick: actions.focusBoard };
  return html`
    ${annotations.map((annotation, index) => renderAnnotation(ui, annotation, index))}
    <div class="row">
      ${commandButton(ui, { draft: "new-annotation" }, "add-annotation", addOptions)}<span class="grow muted">${say("add-annotation-help")}</span>
    </div>
    ${renderTextField(ui, "caption", view.caption.custom, (caption) => ({ caption }))}
    <div class="form">
      ${renderNumberField(ui, "opens-in", opensIn, (text) => ({ "opens-in": text }))}
      ${renderNumberField(ui, "stop-at", stopAt, (text) => ({ "stop-at": text }))}
    </div>
    <div class="row">
      ${commandButton(ui, { note: "keep-view" }, "keep-view")}
      ${keepsTheView ? commandButton(ui, { note: "forget-view" }, "forget-view") : nothing}
      <span class="muted" role="status">${keepsTheView ? say("initial-view-saved") : nothing}</span>
    </div>
    <p class="muted">${say("annotations-help")}</p>`;
}
