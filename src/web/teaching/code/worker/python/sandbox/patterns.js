// Turns the patterns of a `match` statement, which MicroPython lacks, into conditions.

/** @import { Node } from "../syntax/parse.js" */

import { splitAtCommas } from "../syntax/parse.js";

/** @type {(conditions: string[]) => string} */
const all = (conditions) => `(${conditions.join(" and ")})`;

/** A list with one item is true whatever that item is. @type {(name: string, value: string) => string} */
const capture = (name, value) => (name === "_" ? "True" : `[${name} := ${value}]`);

/** @type {(nodes: Node[], value: string) => string} */
function matchSequence(nodes, value) {
  const items = splitAtCommas(nodes).map(([item]) => item);
  const star = items.findIndex(({ type }) => type === "StarPattern");
  const length = star < 0 ? `== ${items.length}` : `>= ${items.length - 1}`;
  const conditions = items.map((item, index) => {
    if (index !== star) return match(item, `${value}[${star >= 0 && index > star ? index - items.length : index}]`);
    return match(item.children[1], `__list(*${value})[${index}:${index + 1 - items.length || ""}]`);
  });
  return all([`0 <= __sequence_length(${value}) ${length}`, ...conditions]);
}

/** @type {(pattern: Node, value: string) => string} */
function matchClass({ children: [type, list] }, value) {
  const conditions = splitAtCommas(list.children.slice(1, -1)).map(([item], index) =>
    item.type === "KeywordPattern"
      ? match(item.children[item.children.length - 1], `${value}.${item.children[0].text}`)
      : match(item, `__positional(${value}, ${index})`),
  );
  return all([`isinstance(${value}, ${type.text})`, ...conditions]);
}

/** @type {(pattern: Node, value: string) => string} */
function match(pattern, value) {
  const { type, text, children } = pattern;
  switch (type) {
    case "CapturePattern":
      return capture(text, value);
    case "AsPattern":
      return all([match(children[0], value), capture(children[2].text, value)]);
    case "OrPattern":
      return `(${children.flatMap((each) => (each.type === "LogicOp" ? [] : match(each, value))).join(" or ")})`;
    case "SequencePattern": {
      const inner = children.slice(1, -1);
      return text.startsWith("(") && inner.length === 1 ? match(inner[0], value) : matchSequence(inner, value);
    }
    case "ClassPattern":
      return matchClass(pattern, value);
    default:
      return `${value} ${/^(True|False|None)$/.test(text) ? "is" : "=="} ${text}`;
  }
}

/** Returns the condition for the nodes after a `case`. @type {(nodes: Node[], value: string) => string} */
export const translatePattern = (nodes, value) =>
  nodes.length === 1 ? match(nodes[0], value) : matchSequence(nodes, value);
