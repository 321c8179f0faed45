// Slips of the pen, which can make code do almost anything. Each comes with the code as it was
// probably meant, and is named only if that behaves otherwise.

/** @import { AnyNode, Program } from "acorn" */
/** @import { Label } from "messages" */
/** @import { Fault } from "./protocol.js" */

import { fullAncestor } from "acorn-walk";
import { edited } from "./syntax.js";

/**
 * Whether the last node is asked a question, as in `if (…)` or `return …`.
 * @param {AnyNode[]} ancestors
 * @returns {boolean}
 */
function isACondition(ancestors) {
  const [parent, node] = ancestors.slice(-2);
  if (/^(Logical|Unary|Assignment)Expression$/.test(parent.type)) return isACondition(ancestors.slice(0, -1));
  return parent.type === "ReturnStatement" || ("test" in parent && parent.test === node);
}

/** @typedef {(node: AnyNode, ancestors: AnyNode[], source: string) => [number, string, number?] | false} Mender */

/** @type {(source: string, left: AnyNode, right: AnyNode, operator: string) => [number, string, number]} */
const loosely = (source, left, right, operator) => [
  left.end + source.slice(left.end, right.start).indexOf(operator),
  operator.startsWith("!") ? "!=" : "==",
  operator.length,
];

/** @type {[Label, Mender][]} */
const SLIPS = [
  [
    "assigns-in-a-condition",
    (node, ancestors, source) =>
      node.type === "AssignmentExpression" &&
      node.operator === "=" &&
      isACondition(ancestors) &&
      loosely(source, node.left, node.right, "="),
  ],
  [
    "compares-with-true",
    (node, _, source) =>
      node.type === "BinaryExpression" &&
      /^[=!]==$/.test(node.operator) &&
      [node.left, node.right].some((side) => side.type === "Literal" && typeof side.value === "boolean") &&
      loosely(source, node.left, node.right, node.operator),
  ],
  [
    "or-a-bare-number",
    (node, _, source) => {
      if (node.type !== "LogicalExpression" || node.right.type !== "Literal" || !node.right.value) return false;
      const left = node.left.type === "LogicalExpression" ? node.left.right : node.left;
      const compares = left.type === "BinaryExpression" && /[=<>]/.test(left.operator);
      return compares && [node.right.start, `(${source.slice(left.left.start, left.left.end)})==`];
    },
  ],
  [
    "chained-comparison",
    (node, _, source) => {
      const isOrder = (/** @type {AnyNode} */ each) =>
        each.type === "BinaryExpression" && /^[<>]=?$/.test(each.operator);
      if (node.type !== "BinaryExpression" || !isOrder(node)) return false;
      const { left } = node;
      return (
        left.type === "BinaryExpression" &&
        isOrder(left) && [left.end, `&&(${source.slice(left.right.start, left.right.end)})`]
      );
    },
  ],
];

/**
 * @param {string} source
 * @param {Program} tree
 * @returns {(Fault & { meant: string })[]}
 */
export function slipsIn(source, tree) {
  return SLIPS.flatMap(([said, mend]) => {
    /** @type {{ edit: [number, string, number?], line?: number }[]} */
    const found = [];
    fullAncestor(tree, (node, _, ancestors) => {
      const edit = mend(node, ancestors, source);
      if (edit) found.push({ edit, line: node.loc?.start.line });
    });
    const edits = found.map(({ edit }) => edit);
    return found.length ? [{ said, line: found[0].line, meant: edited(source, edits) }] : [];
  });
}
