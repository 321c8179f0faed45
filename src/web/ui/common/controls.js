// Buttons and fields. Each button names what it does in `data-do` (a command) or `data-act`, for
// styles and tests, since its words depend on the language.

/** @import { TemplateResult } from "lit-html" */
/** @import { Label } from "messages" */
/** @import { Command } from "../../generated/bridge.js" */
/** @import { Ui } from "../context.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

/**
 * @typedef {object} Looks
 * @property {string} [class] with `icon`, the label is only heard and shown as a tooltip
 * @property {TemplateResult} [icon]
 * @property {boolean} [pressed]
 * @property {boolean} [expanded]
 * @property {boolean} [disabled]
 * @property {boolean} [idle] looks disabled, but keeps the focus
 * @property {boolean} [takesFocus] when the focused control goes away
 * @property {(event: Event) => void} [then] follows the click
 */

/**
 * @param {{ command?: string, action?: string, value?: string, readCommand?: () => Command }} names
 * @param {string} text
 * @param {(event: Event) => void} onClick
 * @param {Looks} looks
 */
function button(names, text, onClick, looks) {
  const name = looks.class === "icon" ? text : nothing;
  return html`<button
    class=${looks.class ?? nothing}
    data-do=${names.command ?? nothing}
    data-act=${names.action ?? nothing}
    value=${names.value ?? nothing}
    title=${name}
    aria-label=${name}
    aria-pressed=${looks.pressed ?? nothing}
    aria-expanded=${looks.expanded ?? nothing}
    aria-disabled=${looks.idle ?? nothing}
    ?disabled=${looks.disabled}
    ?data-focus=${looks.takesFocus}
    .readCommand=${names.readCommand}
    @click=${(/** @type {Event} */ event) => (onClick(event), looks.then?.(event))}
  >${looks.icon}${name === nothing ? text : nothing}</button>`;
}

/**
 * @param {Ui} ui
 * @param {Command | (() => Command)} command a function, if it reads fields
 * @param {Label | { text: string }} label
 * @param {Looks} [looks]
 */
export function commandButton(ui, command, label, looks = {}) {
  const [name, value] = typeof command === "string" ? [command] : (Object.entries(command)[0] ?? []);
  const readCommand = typeof command === "function" ? command : () => command;
  const names = { command: name, value: typeof value === "string" ? value : undefined, readCommand };
  const text = typeof label === "string" ? ui.say(label) : label.text;
  return button(names, text, () => ui.dispatch(readCommand()), looks);
}

/**
 * @param {Ui} ui
 * @param {string} action
 * @param {Label} label
 * @param {(event: Event) => void} onClick
 * @param {Looks} [looks]
 */
export function actionButton(ui, action, label, onClick, looks = {}) {
  return button({ action }, ui.say(label), onClick, looks);
}

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * Numbers, too, are typed into text fields: `type="number"` would drop the commas of 1,000,000
 * without a word, or read the point of a German 1.000 as a fraction.
 * @param {Ui} ui
 * @param {Label} label
 * @param {string} name
 * @param {{ value?: string | number, state?: string | number, inputmode?: "numeric" | "decimal", class?: string }} [options]
 *   It shows a `state` of the game, or else begins with `value` and keeps what is typed.
 */
export function textField(ui, label, name, options = {}) {
  const { state, value = "" } = options;
  const key = `${ui.view.section?.group} ${name}`;
  /** @param {Event} event */
  const keep = (event) => ui.update({ drafts: { ...ui.local.drafts, [key]: inputOf(event).value } });
  return html`<label class=${options.class ?? nothing}>
    <span>${ui.say(label)}</span>
    <input name=${name} inputmode=${options.inputmode ?? nothing} autocapitalize="off" spellcheck="false"
      data-state=${state ?? nothing} .value=${state ?? ui.local.drafts?.[key] ?? value} @input=${keep} />
  </label>`;
}

/**
 * A checkbox that shows the game's state and gives a command to change it.
 * @param {Ui} ui
 * @param {Command} command
 * @param {string} text
 * @param {{ checked: boolean, mixed?: boolean, value?: string, disabled?: boolean }} state
 */
export function commandBox(ui, command, text, { checked, mixed = false, value, disabled }) {
  return html`<label class="choice">
    <input type="checkbox" value=${value ?? nothing} ?disabled=${disabled} .checked=${live(checked)}
      .indeterminate=${live(mixed)} @change=${() => ui.dispatch(command)} />
    <span>${text}</span>
  </label>`;
}

/**
 * Enter in a field presses the first button. A real form would do that, but a sandbox blocks forms.
 * @param {KeyboardEvent} event
 */
export function submitOnEnter(event) {
  if (event.key !== "Enter" || event.isComposing || !inputOf(event).matches("input")) return;
  // Also keeps a form of the host page from being sent.
  event.preventDefault();
  /** @type {Element} */ (event.currentTarget).querySelector("button")?.click();
}

/**
 * @param {unknown[]} content fields and their button
 * @param {string} [layout]
 */
export function form(content, layout = "") {
  return html`<div class="form ${layout}" @keydown=${submitOnEnter}>${content}</div>`;
}

/** @param {Ui} ui */
export function clipboardNote({ say, local }) {
  return html`<p role="status">${local.clipboardNote && say(local.clipboardNote)}</p>`;
}
