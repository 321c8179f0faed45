// Renders the block's main settings in the editor's side bar.

/** @import { Board, OnChange } from "./settings.js" */

import { toAscii } from "../locales/ascii.js";
import { GOALS_WITHOUT_NUMBER } from "../teaching/composer/goal-choices.js";

const { createElement: h } = wp.element;
const { Button, PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;
const { texts } = gameOfLifeBlock;

/** A value, and the message id of its label. @typedef {[string, string]} Choice */

/** Makes choices of values that are also message ids. @type {(...values: string[]) => Choice[]} */
const toChoices = (...values) => values.map((value) => [value, value]);

/** @type {Choice[]} */
const PATTERNS = [
  ["random", "random"],
  ["empty", "wordpress-empty"],
  ...Object.keys(texts)
    .filter((id) => id.startsWith("entry-"))
    .map((id) => /** @type {Choice} */ ([id.replace("entry-", ""), id])),
];

/** @type {Choice[]} */
const GOALS = [...GOALS_WITHOUT_NUMBER, ["predictions=1", "predict"]];

/** These attributes describe one pattern, so choosing another drops them, along with the annotations. */
const PATTERN_ATTRIBUTES = ["counters", "generation", "view", "stop-at", "editable"];

/** @param {{ board: Board, onChange: OnChange }} props */
export function Fields({ board: { attributes, annotations }, onChange: onBoardChange }) {
  /** An `undefined` value removes the attribute. @type {(name: string, value?: string, isTyping?: boolean) => void} */
  const setAttribute = (name, value, isTyping) => {
    const dropped = name === "pattern" ? [name, ...PATTERN_ATTRIBUTES] : [name];
    const changed = Object.fromEntries(Object.entries(attributes).filter(([other]) => !dropped.includes(other)));
    if (value !== undefined) changed[name] = value;
    onBoardChange({ attributes: changed, annotations: name === "pattern" ? [] : annotations }, isTyping);
  };

  /** @type {(name: string, label: string, choices: Choice[], unlistedLabel?: string) => unknown} */
  const select = (name, label, choices, unlistedLabel) => {
    const value = attributes[name] ?? "";
    const options = [["", "wordpress-default"], ...choices].map(([value, id]) => ({ value, label: texts[id] }));
    // A pasted link may bring a value that the list lacks.
    if (!options.some((option) => option.value === value)) options.push({ value, label: unlistedLabel ?? value });
    const onChange = (/** @type {string} */ value) => setAttribute(name, value || undefined);
    return h(SelectControl, { label: texts[label], value, options, onChange });
  };

  /** @type {(name: string, label: string, options?: { isProse?: boolean, placeholder?: string, help?: string }) => unknown} */
  const textField = (name, label, { isProse, ...props } = {}) => {
    /** @param {string} value */
    const onChange = (value) => setAttribute(name, (isProse ? value : toAscii(value)) || undefined, true);
    const dir = isProse ? "auto" : "ltr";
    return h(TextControl, { label: texts[label], value: attributes[name] ?? "", dir, onChange, ...props });
  };

  /** @param {string} name */
  const toggle = (name) => {
    const onChange = (/** @type {boolean} */ isOn) => setAttribute(name, isOn ? "" : undefined);
    return h(ToggleControl, { label: texts[name], checked: (attributes[name] ?? "false") !== "false", onChange });
  };

  // Any other pattern brings its own size and rule.
  const usesDefaults = ["random", "empty", ""].includes(attributes.pattern ?? "");
  const onClick = () => onBoardChange({ attributes, annotations: [] });
  const removeButton = h(Button, { variant: "secondary", onClick }, texts["wordpress-remove-annotations"]);
  return h(
    PanelBody,
    null,
    select("pattern", "wordpress-pattern", PATTERNS, texts["wordpress-own-pattern"]),
    annotations.length > 0 && h("p", null, removeButton),
    textField("size", "wordpress-size", { placeholder: usesDefaults ? "80x50" : "" }),
    textField("caption", "caption", { isProse: true }),
    select("goal", "goal", GOALS),
    textField("goal", "wordpress-goal", { help: texts["wordpress-goal-help"] }),
    textField("task", "task", { isProse: true }),
    select("edges", "edges", toChoices("wrap", "dead", "infinite", "klein", "cross", "sphere")),
    textField("rule", "rule", { placeholder: usesDefaults ? "B3/S23" : "" }),
    select("speed", "speed", toChoices("slow", "normal", "fast", "max")),
    select("controls", "controls", toChoices("full", "basic", "none")),
    select("mode", "wordpress-mode", toChoices("edit", "explain", "predict")),
    select("theme", "theme", toChoices("classic", "school", "dark", "contrast", "auto")),
    toggle("autoplay"),
    toggle("readonly"),
  );
}
