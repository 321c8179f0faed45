// Parses the pupil's code with Lezer, as the editor does. Lezer gives a tree even for code with errors.

import { parser } from "@lezer/python";

/**
 * @typedef {object} Node
 * @property {string} type The name in Lezer's grammar, which for a keyword or a bracket is its text.
 * @property {number} start
 * @property {number} end
 * @property {string} text
 * @property {number} line
 * @property {boolean} hasError Whether the node is an error, or has one inside it.
 * @property {Node[]} children These leave out comments.
 * @property {Node | undefined} parent
 */

/** The type of a node that stands where Lezer has skipped or missed something. */
export const ERROR = "⚠";

/** Lezer refuses `match a, b:` and `match a == 1:`, so it reads `|` for those signs outside brackets. @param {string} source */
function simplifyMatches(source) {
  return source.replace(/^[ \t]*match\b.*:[ \t]*(#.*)?$/gm, (head) => {
    let depth = 0;
    return head.replace(/[()[\]{},]|[=!<>]=|[<>]/g, (sign) => {
      if (/[([{]/.test(sign)) depth++;
      return (/[)\]}]/.test(sign) ? depth-- : depth) ? sign : "|".padEnd(sign.length);
    });
  });
}

/** @param {string} source */
export function parse(source) {
  /** @type {Node[]} */
  const open = [];
  /** @type {Node[]} */
  const roots = [];
  let line = 1;
  let position = 0;
  parser.parse(simplifyMatches(source)).iterate({
    enter({ name: type, from: start, to: end }) {
      if (type === "Comment") return false;
      for (; position < start; position++) if (source[position] === "\n") line++;
      const parent = open.at(-1);
      const node = {
        type,
        start,
        end,
        text: source.slice(start, end),
        line,
        hasError: type === ERROR,
        children: [],
        parent,
      };
      (parent?.children ?? roots).push(node);
      open.push(node);
    },
    leave() {
      const node = open.pop();
      if (node?.hasError && node.parent) node.parent.hasError = true;
    },
  });
  // Lezer's tree may begin after the first blank lines.
  return Object.assign(roots[0], { start: 0, end: source.length, text: source });
}

/** Returns a node and all nodes inside it, in the order of the text. @type {(node: Node) => Node[]} */
export const descendants = (node) => [node, ...node.children.flatMap(descendants)];

/** Returns the nodes around a node, the innermost first. @type {(node: Node) => Node[]} */
export const ancestors = ({ parent }) => (parent ? [parent, ...ancestors(parent)] : []);

/** @type {(node: Node, type: string) => Node | undefined} */
export const childOf = ({ children }, type) => children.find((child) => child.type === type);

/** Returns the node `distance` places after a node in its parent. @type {(node: Node, distance: number) => Node | undefined} */
export const sibling = (node, distance) => node.parent?.children[node.parent.children.indexOf(node) + distance];

export const isLoop = (/** @type {Node} */ { type }) => type === "ForStatement" || type === "WhileStatement";

/** Returns the statements in the first block of a function, a loop or an `if`. @param {Node} node */
export const statementsOf = (node) => childOf(node, "Body")?.children.slice(1) ?? [];

/** The node of a block includes the line break after it. @param {Node} node */
export const endOf = (node) => node.start + node.text.trimEnd().length;

/** Returns the indentation of a node, unless something else stands before it in its line. @param {Node} node */
export function indentOf(node) {
  const source = (ancestors(node).at(-1) ?? node).text;
  const before = source.slice(source.slice(0, node.start).lastIndexOf("\n") + 1, node.start);
  return before.trim() ? undefined : before;
}

/** Splits nodes at the commas among them. @param {Node[]} nodes */
export function splitAtCommas(nodes) {
  /** @type {Node[][]} */
  const items = [[]];
  for (const node of nodes) {
    if (node.type === ",") items.push([]);
    else items[items.length - 1].push(node);
  }
  return items.filter((item) => item.length);
}
