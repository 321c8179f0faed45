// The block's main settings, in the editor's side bar.

/** @import { Board } from "./settings.js" */

import { toAscii } from "../locales/ascii.js";
import { GOALS_WITHOUT_NUMBER } from "../teaching/composer/goal-choices.js";

const { createElement: h } = wp.element;
const { Button, PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;
const { texts } = gameOfLifeBlock;

/** A value, and the id of its label. @typedef {[string, string]} Choice */

/** @type {(...values: string[]) => Choice[]} */
const named = (...values) => values.map((value) => [value, value]);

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

/** With the marks, they say nothing about another pattern. */
const OF_THE_PATTERN = ["counters", "generation", "view", "stop-at", "editable"];

/** @param {{ board: Board, change: (board: Board, isGradual?: boolean) => void }} props */
export function Fields({ board: { attributes, marks }, change }) {
  /** @type {(name: string, value: string | undefined, isTyped?: boolean) => void} */
  const set = (name, value, isTyped) => {
    const dropped = name === "pattern" ? [name, ...OF_THE_PATTERN] : [name];
    const others = Object.entries(attributes).filter(([other]) => !dropped.includes(other));
    const all = value === undefined ? others : [...others, [name, value]];
    change({ attributes: Object.fromEntries(all), marks: name === "pattern" ? [] : marks }, isTyped);
  };

  /** @type {(name: string, label: string, choices: Choice[], labelOfAnother?: string) => unknown} */
  const select = (name, label, choices, labelOfAnother) => {
    const value = attributes[name] ?? "";
    const options = [["", "wordpress-default"], ...choices].map(([value, id]) => ({ value, label: texts[id] }));
    // A link may bring a value that the list lacks.
    if (!options.some((option) => option.value === value)) options.push({ value, label: labelOfAnother ?? value });
    const onChange = (/** @type {string} */ value) => set(name, value || undefined);
    return h(SelectControl, { label: texts[label], value, options, onChange });
  };

  /** @type {(name: string, label: string, options?: { isProse?: boolean, placeholder?: string, help?: string }) => unknown} */
  const text = (name, label, { isProse, ...words } = {}) => {
    const onChange = (/** @type {string} */ value) => set(name, (isProse ? value : toAscii(value)) || undefined, true);
    const dir = isProse ? "auto" : "ltr";
    return h(TextControl, { label: texts[label], value: attributes[name] ?? "", dir, onChange, ...words });
  };

  // Any other pattern has its own size and rule.
  const isPlain = /^(random|empty|)$/.test(attributes.pattern ?? "");

  /** @param {string} name */
  const toggle = (name) => {
    const onChange = (/** @type {boolean} */ isOn) => set(name, isOn ? "" : undefined);
    return h(ToggleControl, { label: texts[name], checked: (attributes[name] ?? "false") !== "false", onChange });
  };

  const removeMarks = () => change({ attributes, marks: [] });
  return h(
    PanelBody,
    null,
    select("pattern", "wordpress-pattern", PATTERNS, texts["wordpress-own-pattern"]),
    marks.length > 0 &&
      h("p", null, h(Button, { variant: "secondary", onClick: removeMarks }, texts["wordpress-remove-marks"])),
    text("size", "wordpress-size", { placeholder: isPlain ? "80x50" : "" }),
    text("caption", "caption", { isProse: true }),
    select("goal", "goal", GOALS),
    text("goal", "wordpress-goal", { help: texts["wordpress-goal-help"] }),
    text("task", "task", { isProse: true }),
    select("edges", "edges", named("wrap", "dead", "infinite", "klein", "cross", "sphere")),
    text("rule", "rule", { placeholder: isPlain ? "B3/S23" : "" }),
    select("speed", "speed", named("slow", "normal", "fast", "max")),
    select("controls", "controls", named("full", "basic", "none")),
    select("mode", "wordpress-mode", named("edit", "explain", "predict")),
    select("theme", "theme", named("classic", "school", "dark", "contrast", "auto")),
    toggle("autoplay"),
    toggle("readonly"),
  );
}
