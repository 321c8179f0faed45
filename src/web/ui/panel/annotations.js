// For teachers: marks, a caption, and where the board starts and stops.

/** @import { Label } from "messages" */
/** @import { AnnotationText, Note, Section } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { inAscii } from "../../locales/typed.js";
import { commandButton, inputOf } from "../common/controls.js";

/**
 * Translator take effect as they are typed. Numbers have an example, and wait until they are complete.
 * @param {Ui} ui
 * @param {Label} label
 * @param {string | number | null} value
 * @param {(text: string) => Note} note
 * @param {string} [example]
 */
function field(ui, label, value, note, example) {
  const isWords = example === undefined;
  /** @param {Event} event */
  const give = (event) => ui.dispatch({ note: note(isWords ? inputOf(event).value : inAscii(inputOf(event).value)) });
  return html`<label>
    <span>${ui.say(label)}</span>
    <input name=${label} dir=${isWords ? "auto" : nothing} placeholder=${example ?? nothing} .value=${value ?? ""}
      data-state=${isWords ? nothing : (value ?? "")}
      @input=${isWords ? give : nothing} @change=${isWords ? nothing : give} />
  </label>`;
}

/**
 * @param {Ui} ui
 * @param {AnnotationText} text
 * @param {number} index
 */
function mark(ui, text, index) {
  const { draft } = ui.view.status;
  /** @type {(part: keyof AnnotationText) => (value: string) => Note} */
  const edit = (part) => (value) => ({ edit: [index, { ...text, [part]: value }] });
  const aims = { pressed: typeof draft === "object" && draft?.arrow === index, then: ui.actions.focusBoard };
  return html`<div class="mark" role="group" aria-label=${ui.say({ id: "mark-number", number: index + 1 })}>
    ${field(ui, "label", text.label, edit("label"))}
    <div class="form">
      ${field(ui, "mark-cells", text.at, edit("at"), "")}
      ${field(ui, "mark-generations", text.generations, edit("generations"), ui.say("span-example"))}
    </div>
    <div class="row">
      ${
        text.to
          ? commandButton(ui, { note: edit("to")("") }, "remove-arrow")
          : commandButton(ui, { draft: { arrow: index } }, "add-arrow", aims)
      }
      ${commandButton(ui, { note: { remove: index } }, "remove-mark")}
    </div>
  </div>`;
}

/**
 * @param {Ui} ui
 * @param {Extract<Section, { group: "marks" }>} section
 */
export function marks(ui, { annotations: marks, stopAt, opensIn, keepsTheView }) {
  const { say, view, actions } = ui;
  const aims = { pressed: view.status.draft === "new-annotation", then: actions.focusBoard };
  return html`
    ${marks.map((text, index) => mark(ui, text, index))}
    <div class="row">
      ${commandButton(ui, { draft: "new-annotation" }, "add-mark", aims)}<span class="grow quiet">${say("add-mark-help")}</span>
    </div>
    ${field(ui, "caption", view.caption.own, (caption) => ({ caption }))}
    <div class="form">
      ${field(ui, "opens-in", opensIn, (text) => ({ "opens-in": text }), "")}
      ${field(ui, "stop-at", stopAt, (text) => ({ "stop-at": text }), "")}
    </div>
    <div class="row">
      ${commandButton(ui, { note: "keep-view" }, "keep-view")}
      ${keepsTheView ? commandButton(ui, { note: "forget-view" }, "forget-view") : nothing}
      <span class="quiet" role="status">${keepsTheView ? say("view-kept") : nothing}</span>
    </div>
    <p class="quiet">${say("marks-help")}</p>`;
}
