// A goal as plain sentences to choose from.

/** @import { Label } from "messages" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { inAscii } from "../../locales/typed.js";
import { ignoringDoubleClick } from "../../storage/double-click.js";
import { conditionsOf } from "../formats/sheet.js";
import { button, fieldOf } from "../pieces.js";
import { say } from "../i18n.js";
import { WORDED_GOALS } from "./goal-choices.js";

/** Each with the condition that choosing it gives. @type {[string, Label][]} */
const CHOICES = [
  ...WORDED_GOALS,
  ["cells=6", "choice-cells"],
  ["period=2", "choice-period"],
  ["lasts>=10", "choice-lasts"],
  ["spaceships=0", "choice-spaceships"],
  ["predictions=1", "choice-predictions"],
];
/** @type {[string, Label][]} */
const SIGNS = [
  ["=", "sign-exactly"],
  [">=", "sign-at-least"],
  ["<=", "sign-at-most"],
];
const MOST_ROWS = 12;

/** @param {string} condition */
function partsOf(condition) {
  const [, name, sign, value] = /^([a-z]*)([<>]?=?)(.*)$/.exec(condition) ?? [];
  const hasNumber = name !== "is" && name !== "ends";
  return { kind: hasNumber ? name : condition, sign, value, hasNumber };
}

/**
 * @param {string} condition empty for the row that adds one
 * @param {number} index
 * @param {(condition: string) => void} replace
 */
function row(condition, index, replace) {
  const { kind, sign, value, hasNumber } = partsOf(condition);
  const number = index + 1;
  /** @type {(make: (typed: string) => string) => (event: Event) => void} */
  const take = (make) => (event) => replace(make(inAscii(fieldOf(event).value).replace(/\s/g, "")));
  /** @type {(value: string, label: Label, isChosen: boolean) => unknown} */
  const option = (value, label, isChosen) =>
    html`<option value=${value} .selected=${live(isChosen)}>${say(label)}</option>`;
  return html`<div class="row condition">
    <select aria-label=${say({ id: "condition-number", number })} @change=${take(String)}>
      ${condition ? nothing : option("", index ? "and-another" : "choose", true)}
      ${CHOICES.map(([choice, label]) => option(choice, label, partsOf(choice).kind === kind))}
    </select>
    ${
      condition && hasNumber
        ? html`${
            kind === "predictions"
              ? nothing
              : html`<select aria-label=${say({ id: "sign-of-condition", number })} @change=${take((sign) => kind + sign + value)}>
                    ${SIGNS.map(([each, label]) => option(each, label, each === sign))}
                  </select>`
          }
            <input inputmode="numeric" maxlength="9" aria-label=${say({ id: "number-of-condition", number })} .value=${live(value)}
              @input=${take((value) => kind + sign + value)} />`
        : nothing
    }
    ${
      condition
        ? button(
            { id: "remove-condition", number },
            ignoringDoubleClick(() => replace("")),
            { sign: "✕" },
          )
        : nothing
    }
  </div>`;
}

/**
 * @param {string} goal
 * @param {(goal: string) => void} changed
 */
export function goalForm(goal, changed) {
  const conditions = conditionsOf(goal);
  const rows = conditions.length < MOST_ROWS ? [...conditions, ""] : conditions;
  return rows.map((condition, index) =>
    row(condition, index, (other) =>
      changed(
        Object.assign([...rows], { [index]: other })
          .filter(Boolean)
          .join(" "),
      ),
    ),
  );
}
