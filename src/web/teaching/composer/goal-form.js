// The form for a task's goal. Each condition, such as `cells>=6`, is a row with a plain sentence to choose.

/** @import { Label } from "messages" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { toAscii } from "../../locales/ascii.js";
import { splitConditions } from "../board/goal.js";
import { say } from "../shared/i18n.js";
import { getField, singleClickButton } from "../shared/components.js";
import { GOALS_WITHOUT_NUMBER } from "./goal-choices.js";

/** Each is the condition that a choice starts with, and the choice's sentence. @type {[string, Label][]} */
const CHOICES = [
  ...GOALS_WITHOUT_NUMBER,
  ["cells=6", "choice-cells"],
  ["period=2", "choice-period"],
  ["lasts>=10", "choice-lasts"],
  ["spaceships=0", "choice-spaceships"],
  ["predictions=1", "choice-predictions"],
];
/** @type {[string, Label][]} */
const OPERATORS = [
  ["=", "operator-exactly"],
  [">=", "operator-at-least"],
  ["<=", "operator-at-most"],
];
const MAX_CONDITIONS = 12;

/** `kind` identifies the condition's sentence among `CHOICES`. @param {string} condition */
function parseCondition(condition) {
  const [, name, operator, value] = /^([a-z]*)([<>]?=?)(.*)$/.exec(condition) ?? [];
  const hasNumber = condition !== "" && name !== "is" && name !== "ends";
  return { kind: hasNumber ? name : condition, operator, value, hasNumber };
}

/** @type {(value: string, label: Label, isSelected: boolean) => unknown} */
const renderOption = (value, label, isSelected) =>
  html`<option value=${value} .selected=${live(isSelected)}>${say(label)}</option>`;

/** @param {Event} event */
const readValue = (event) => toAscii(getField(event).value).replace(/\s/g, "");

/**
 * @param {string} condition is empty in the last row, which adds a condition
 * @param {number} number counts the rows from 1
 * @param {(condition: string) => void} replace
 */
function renderRow(condition, number, replace) {
  const { kind, operator, value, hasNumber } = parseCondition(condition);
  const onChoice = (/** @type {Event} */ event) => replace(readValue(event));
  const onOperator = (/** @type {Event} */ event) => replace(kind + readValue(event) + value);
  const onValue = (/** @type {Event} */ event) => replace(kind + operator + readValue(event));
  const operatorField = html`<select aria-label=${say({ id: "condition-operator", number })} @change=${onOperator}>
    ${OPERATORS.map(([option, label]) => renderOption(option, label, option === operator))}
  </select>`;
  const valueField = html`<input inputmode="numeric" maxlength="9" aria-label=${say({ id: "condition-value", number })}
    .value=${live(value)} @input=${onValue} />`;
  return html`<div class="row condition">
    <select aria-label=${say({ id: "condition-number", number })} @change=${onChoice}>
      ${condition ? nothing : renderOption("", number > 1 ? "add-condition" : "choose", true)}
      ${CHOICES.map(([choice, label]) => renderOption(choice, label, parseCondition(choice).kind === kind))}
    </select>
    ${hasNumber && kind !== "predictions" ? operatorField : nothing} ${hasNumber ? valueField : nothing}
    ${condition ? singleClickButton({ id: "remove-condition", number }, () => replace(""), { icon: "✕" }) : nothing}
  </div>`;
}

/** @type {(goal: string, onChange: (goal: string) => void) => unknown} */
export function renderGoalForm(goal, onChange) {
  const conditions = splitConditions(goal);
  const rows = conditions.length < MAX_CONDITIONS ? [...conditions, ""] : conditions;
  return rows.map((condition, index) =>
    renderRow(condition, index + 1, (replacement) => {
      const changed = rows.map((row, rowIndex) => (rowIndex === index ? replacement : row));
      onChange(changed.filter(Boolean).join(" "));
    }),
  );
}
