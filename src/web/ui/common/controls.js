// Buttons and fields. A button's text depends on the language, so tests find it by `data-command` or `data-action`.

/** @import { TemplateResult } from "lit-html" */
/** @import { Label } from "messages" */
/** @import { Command } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ICONS } from "./icons.js";

/**
 * @typedef {object} ButtonOptions
 * @property {string} [class] With the class `icon`, the text is only a tooltip and a name for screen readers.
 * @property {TemplateResult} [icon]
 * @property {boolean} [pressed]
 * @property {boolean} [expanded]
 * @property {boolean} [disabled]
 * @property {boolean} [ariaDisabled] The button looks disabled, but keeps the focus.
 * @property {boolean} [takesFocus] The button gets the focus when the focused control goes away.
 * @property {(event: Event) => void} [afterClick]
 */

/**
 * @param {{ command?: string, action?: string, value?: string, readCommand?: () => Command }} purpose
 * @param {string} text
 * @param {(event: Event) => void} onClick
 * @param {ButtonOptions} options
 */
function renderButton(purpose, text, onClick, options) {
  const isIconOnly = options.class === "icon";
  /** @param {Event} event */
  const click = (event) => {
    onClick(event);
    options.afterClick?.(event);
  };
  // The element calls `readCommand` to apply a form whose fields were changed but not submitted.
  return html`<button
    class=${options.class ?? nothing}
    data-command=${purpose.command ?? nothing}
    data-action=${purpose.action ?? nothing}
    value=${purpose.value ?? nothing}
    title=${isIconOnly ? text : nothing}
    aria-label=${isIconOnly ? text : nothing}
    aria-pressed=${options.pressed ?? nothing}
    aria-expanded=${options.expanded ?? nothing}
    aria-disabled=${options.ariaDisabled ?? nothing}
    ?disabled=${options.disabled}
    ?data-focus=${options.takesFocus}
    .readCommand=${purpose.readCommand}
    @click=${click}
  >${options.icon}${isIconOnly ? nothing : text}</button>`;
}

/**
 * Returns a button that dispatches a command. A command that is read from fields is passed as a function.
 * @type {(ui: Ui, command: Command | (() => Command), label: Label | { text: string }, options?: ButtonOptions) => unknown}
 */
export function commandButton(ui, command, label, options = {}) {
  const [name, value] = typeof command === "string" ? [command] : (Object.entries(command)[0] ?? []);
  const readCommand = typeof command === "function" ? command : () => command;
  const purpose = { command: name, value: typeof value === "string" ? value : undefined, readCommand };
  const text = typeof label === "string" ? ui.say(label) : label.text;
  return renderButton(purpose, text, () => ui.dispatch(readCommand()), options);
}

/**
 * Returns a button for something that the browser does without the core, such as a download.
 * @type {(ui: Ui, action: string, label: Label, onClick: (event: Event) => void, options?: ButtonOptions) => unknown}
 */
export function actionButton(ui, action, label, onClick, options = {}) {
  return renderButton({ action }, ui.say(label), onClick, options);
}

/** @type {(ui: Ui, onClick: (event: Event) => void) => unknown} */
export const closeButton = (ui, onClick) =>
  actionButton(ui, "close", "close", onClick, { class: "icon", icon: ICONS.close });

/** @param {Event} event */
export const closeDialog = ({ target }) => /** @type {Element} */ (target).closest("dialog")?.close();

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * Returns a field that shows a `state` of the game, or else starts with `value` and keeps what is typed.
 * Numbers use it too, because `type="number"` would silently misread 1,000,000 or the German 1.000.
 * @param {Ui} ui
 * @param {Label} label
 * @param {string} name
 * @param {{ value?: string | number, state?: string | number, inputmode?: "numeric" | "decimal", class?: string }} [options]
 */
export function textField(ui, label, name, options = {}) {
  const { state, value = "" } = options;
  const key = `${ui.view.section?.group} ${name}`;
  /** @param {Event} event */
  const remember = (event) => ui.update({ typedValues: { ...ui.local.typedValues, [key]: inputOf(event).value } });
  return html`<label class=${options.class ?? nothing}>
    <span>${ui.say(label)}</span>
    <input name=${name} inputmode=${options.inputmode ?? nothing} autocapitalize="off" spellcheck="false"
      data-state=${state ?? nothing} .value=${state ?? ui.local.typedValues?.[key] ?? value} @input=${remember} />
  </label>`;
}

/**
 * Returns a checkbox that shows the game's state and dispatches a command to change it.
 * @param {Ui} ui
 * @param {Command} command
 * @param {string} text
 * @param {{ checked: boolean, mixed?: boolean, value?: string, disabled?: boolean }} state
 */
export function commandCheckbox(ui, command, text, { checked, mixed = false, value, disabled }) {
  return html`<label class="choice">
    <input type="checkbox" value=${value ?? nothing} ?disabled=${disabled} .checked=${live(checked)}
      .indeterminate=${live(mixed)} @change=${() => ui.dispatch(command)} />
    <span>${text}</span>
  </label>`;
}

/**
 * Makes Enter in a field press the first button. A real form would do that, but a sandbox blocks forms.
 * @param {KeyboardEvent} event
 */
export function submitOnEnter(event) {
  if (event.key !== "Enter" || event.isComposing || !inputOf(event).matches("input")) return;
  // This also keeps a form of the host page from being sent.
  event.preventDefault();
  /** @type {Element} */ (event.currentTarget).querySelector("button")?.click();
}

/** @type {(fieldsAndButtons: unknown[], layout?: "two-columns") => unknown} */
export function form(fieldsAndButtons, layout) {
  return html`<div class="form ${layout}" @keydown=${submitOnEnter}>${fieldsAndButtons}</div>`;
}

/** @param {Ui} ui */
export function renderClipboardMessage({ say, local }) {
  return html`<p role="status">${local.clipboardMessage && say(local.clipboardMessage)}</p>`;
}
