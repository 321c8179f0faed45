// Slips of the pen, which can make code do almost anything. Each comes with the code as it was
// probably meant, and is named only if that behaves otherwise.

/** @import { AnyNode, Program } from "acorn" */
/** @import { Fault } from "../protocol.js" */
/** @import { Edit } from "../syntax/syntax-errors.js" */

import { fullAncestor } from "acorn-walk";
import { FUNCTIONS, PARAMETERS } from "../../functions.js";
import { missingReturns, returnsInLoops } from "./returns.js";
import { correctionOf } from "../syntax/spelling.js";
import { edited, read } from "../syntax/syntax-errors.js";
import { misspeltVariables, sharedVariables, swappedParameters } from "./variables.js";

/**
 * @typedef {object} Suspicion
 * @property {Fault["said"]} said
 * @property {AnyNode} node where it is
 * @property {Edit[]} edits that mend it
 * @property {boolean} [mustSolve] such code is often right, so it is named only if the edits solve the task
 */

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

/** @typedef {(node: AnyNode, ancestors: AnyNode[], source: string) => Edit | false} Mender */

/** @type {(source: string, left: AnyNode, right: AnyNode, operator: string) => [number, string, number]} */
const loosely = (source, left, right, operator) => [
  left.end + source.slice(left.end, right.start).indexOf(operator),
  operator.startsWith("!") ? "!=" : "==",
  operator.length,
];

/** @type {(node: AnyNode, source: string) => string} */
const textOf = ({ start, end }, source) => source.slice(start, end);

/** @type {[said: Fault["said"], mend: Mender, mustSolve?: boolean][]} */
const SLIPS = [
  [
    "lint-assignment-in-condition",
    (node, ancestors, source) =>
      node.type === "AssignmentExpression" &&
      node.operator === "=" &&
      isACondition(ancestors) &&
      loosely(source, node.left, node.right, "="),
  ],
  [
    "lint-stray-semicolon",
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
    "lint-unused-result",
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
    "lint-in-array",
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
    "lint-boolean-comparison",
    (node, _, source) =>
      node.type === "BinaryExpression" &&
      /^[=!]==$/.test(node.operator) &&
      [node.left, node.right].some((side) => side.type === "Literal" && typeof side.value === "boolean") &&
      loosely(source, node.left, node.right, node.operator),
  ],
  [
    "lint-number-as-condition",
    (node, _, source) => {
      if (node.type !== "LogicalExpression" || node.right.type !== "Literal" || !node.right.value) return false;
      const left = node.left.type === "LogicalExpression" ? node.left.right : node.left;
      const compares = left.type === "BinaryExpression" && /[=<>]/.test(left.operator);
      return compares && [node.right.start, `(${textOf(left.left, source)})==`];
    },
  ],
  [
    "lint-chained-comparison",
    (node, _, source) => {
      const isOrder = (/** @type {AnyNode} */ each) =>
        each.type === "BinaryExpression" && /^[<>]=?$/.test(each.operator);
      if (node.type !== "BinaryExpression" || !isOrder(node)) return false;
      const { left } = node;
      return left.type === "BinaryExpression" && isOrder(left) && [left.end, `&&(${textOf(left.right, source)})`];
    },
  ],
  [
    "lint-newline-after-return",
    (node, ancestors, source) => {
      const parent = ancestors.at(-2);
      if (node.type !== "ReturnStatement" || textOf(node, source) !== "return" || parent?.type !== "BlockStatement")
        return false;
      const following = parent.body[parent.body.indexOf(node) + 1];
      return following?.type === "ExpressionStatement" && [node.end, " ", following.start - node.end];
    },
  ],
  [
    "lint-loop-off-by-one",
    (node, _, source) => {
      if (node.type !== "ForStatement" || node.test?.type !== "BinaryExpression" || !node.init) return false;
      const { left, operator, right } = node.test;
      const isFromZero = /=\s*0$/.test(textOf(node.init, source));
      return (
        operator === "<=" &&
        isFromZero &&
        /^(Identifier|MemberExpression)$/.test(right.type) && [source.indexOf("<=", left.end), "<", 2]
      );
    },
    true,
  ],
  [
    { id: "did-you-mean", word: "in", meant: "of" },
    (node, _, source) => node.type === "ForInStatement" && [source.indexOf("in", node.left.end), "of", 2],
    true,
  ],
  [
    { id: "did-you-mean", word: "forEach", meant: "map" },
    (node, _, source) =>
      node.type === "MemberExpression" &&
      textOf(node.property, source) === "forEach" && [node.property.start, "map", "forEach".length],
    true,
  ],
];

/**
 * One kind of slip for each, as in `board.lenght`.
 * @param {string} source
 * @returns {typeof SLIPS}
 */
function misspeltProperties(source) {
  return [...new Set(source.match(/\.\w+/g))]
    .flatMap((property) => correctionOf(property.slice(1), "property")?.said ?? [])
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
 * @returns {Suspicion[]}
 */
function mistypedSigns(source, tree) {
  return [...misspeltProperties(source), ...SLIPS].flatMap(([said, mend, mustSolve]) => {
    /** @type {{ edit: Edit, node: AnyNode }[]} */
    const found = [];
    fullAncestor(tree, (node, _, ancestors) => {
      const edit = mend(node, ancestors, source);
      if (edit) found.push({ edit, node });
    });
    return found.length ? [{ said, node: found[0].node, edits: found.map(({ edit }) => edit), mustSolve }] : [];
  });
}

/**
 * Those in the last of the sources, the surest first.
 * @param {string[]} sources
 * @param {{ used: Set<number>, fault?: Fault, halt?: Fault, givesUndefined: boolean }} run what the code has done
 * @returns {{ slip: Fault, meant: string, mustSolve?: boolean }[]}
 */
export function slipsIn(sources, { used, fault, halt, givesUndefined }) {
  const task = sources.length - 1;
  const trees = sources.map((source) => read(source).tree);
  const tree = trees.pop();
  if (!tree) return [];
  const { name, word } = Object(fault?.said);
  return [
    ...misspeltVariables(
      tree,
      trees.flatMap((each) => each ?? []),
      name ?? word,
    ),
    ...mistypedSigns(sources[task], tree),
    ...sharedVariables(
      tree,
      trees.flatMap((each, index) => (used.has(index) && each) || []),
    ),
    ...swappedParameters(tree, FUNCTIONS[task], PARAMETERS[task]),
    // Code that had to be stopped takes long to try again, and a `return` is hardly the cause.
    ...(halt ? [] : [...returnsInLoops(sources[task], tree), ...missingReturns(tree, FUNCTIONS[task], givesUndefined)]),
  ].map(({ said, node, edits, mustSolve }) => ({
    slip: { said, task, line: node.loc?.start.line },
    meant: edited(sources[task], edits),
    mustSolve,
  }));
}
