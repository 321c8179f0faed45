// Slips of the pen, which can make code do almost anything. Each comes with the code as it was
// probably meant, and is named only if that behaves otherwise.

/** @import { AnyNode, Program } from "acorn" */
/** @import { Fault } from "./protocol.js" */

import { fullAncestor } from "acorn-walk";
import { correctionOf } from "./spelling.js";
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

/** @type {(node: AnyNode, source: string) => string} */
const textOf = ({ start, end }, source) => source.slice(start, end);

/** @type {[Fault["said"], Mender][]} */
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
    "stray-semicolon",
    (node, ancestors) =>
      node.type === "EmptyStatement" && /^(If|For|While)/.test(`${ancestors.at(-2)?.type}`) && [node.start, "", 1],
  ],
  [
    { id: "did-you-mean", word: "=+", meant: "+=" },
    (node, _, source) =>
      node.type === "AssignmentExpression" &&
      source.startsWith("=+", node.right.start - 1) && [node.right.start - 1, "+=", 2],
  ],
  [
    { id: "did-you-mean", word: "=>", meant: ">=" },
    (node, ancestors, source) =>
      node.type === "ArrowFunctionExpression" && isACondition(ancestors) && [source.indexOf("=>", node.start), ">=", 2],
  ],
  [
    "result-is-unused",
    (node, ancestors, source) => {
      if (node.type !== "BinaryExpression" || ancestors.at(-2)?.type !== "ExpressionStatement") return false;
      const { left, operator } = node;
      return (
        /^([+-]|===?)$/.test(operator) && [
          source.indexOf(operator, left.end),
          `${operator.replace(/=/g, "")}=`,
          operator.length,
        ]
      );
    },
  ],
  [
    "in-a-list",
    (node, _, source) =>
      node.type === "BinaryExpression" &&
      node.operator === "in" &&
      node.right.type === "ArrayExpression" && [
        node.start,
        `${textOf(node.right, source)}.includes(${textOf(node.left, source)})`,
        node.end - node.start,
      ],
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
      return compares && [node.right.start, `(${textOf(left.left, source)})==`];
    },
  ],
  [
    "chained-comparison",
    (node, _, source) => {
      const isOrder = (/** @type {AnyNode} */ each) =>
        each.type === "BinaryExpression" && /^[<>]=?$/.test(each.operator);
      if (node.type !== "BinaryExpression" || !isOrder(node)) return false;
      const { left } = node;
      return left.type === "BinaryExpression" && isOrder(left) && [left.end, `&&(${textOf(left.right, source)})`];
    },
  ],
];

/**
 * One kind of slip for each, as in `board.lenght`.
 * @param {string} source
 * @returns {typeof SLIPS}
 */
function misspeltProperties(source) {
  return [...new Set(source.match(/\.\w+/g))]
    .flatMap((property) => correctionOf(property.slice(1), "property") ?? [])
    .map((said) => [
      said,
      (node, _, text) =>
        node.type === "MemberExpression" &&
        textOf(node.property, text) === said.word && [node.property.start, said.meant, said.word.length],
    ]);
}

/**
 * @param {string} source
 * @param {Program} tree
 * @returns {(Fault & { meant: string })[]}
 */
export function slipsIn(source, tree) {
  return [...misspeltProperties(source), ...SLIPS].flatMap(([said, mend]) => {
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
