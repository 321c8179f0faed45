// Finds operators, keywords and property names that are valid JavaScript, but probably not what the pupil meant.

/** @import { AnyNode, AssignmentExpression, BinaryExpression, Program } from "acorn" */
/** @import { Edit } from "../../edits.js" */
/** @import { Suspect } from "./index.js" */

import { fullAncestor } from "acorn-walk";
import { insert, replace } from "../../edits.js";
import { textOf } from "../syntax/parse.js";
import { suggestCorrection } from "../syntax/spelling.js";

/**
 * `fix` gets each node of the tree, and returns an edit for those that match. The last ancestor is the node itself.
 * @typedef {Pick<Suspect, "message" | "mustSolve"> & { fix: Fixer }} Lint
 * @typedef {(node: AnyNode, source: string, ancestors: AnyNode[]) => Edit | undefined} Fixer
 */

/** Whether the last node is tested, as by `if`, or returned. @type {(ancestors: AnyNode[]) => boolean} */
function isCondition(ancestors) {
  const [parent, node] = ancestors.slice(-2);
  if (/^(Logical|Unary|Assignment)Expression$/.test(parent.type)) return isCondition(ancestors.slice(0, -1));
  return parent.type === "ReturnStatement" || ("test" in parent && parent.test === node);
}

/** @type {(source: string, from: number, old: string, text: string) => Edit} */
function replaceNext(source, from, old, text) {
  const start = source.indexOf(old, from);
  return replace({ start, end: start + old.length }, text);
}

/** @type {(node: AssignmentExpression | BinaryExpression, source: string, text: string) => Edit} */
const replaceOperator = ({ left, operator }, source, text) => replaceNext(source, left.end, operator, text);

/** @type {(word: string, meant: string) => Lint} */
const wrongProperty = (word, meant) => ({
  message: { id: "did-you-mean", word, meant },
  fix(node, source) {
    if (node.type === "MemberExpression" && textOf(node.property, source) === word)
      return replace(node.property, meant);
  },
});

/** @type {Lint[]} */
const LINTS = [
  {
    message: "lint-assignment-in-condition", // if (a = 1)
    fix(node, source, ancestors) {
      if (node.type === "AssignmentExpression" && node.operator === "=" && isCondition(ancestors))
        return replaceOperator(node, source, "==");
    },
  },
  {
    message: "lint-stray-semicolon", // if (a); { … }
    fix(node, _, ancestors) {
      if (node.type === "EmptyStatement" && /^(If|For|While)/.test(`${ancestors.at(-2)?.type}`))
        return replace(node, "");
    },
  },
  {
    message: { id: "did-you-mean", word: "=+", meant: "+=" },
    fix(node, source) {
      if (node.type === "AssignmentExpression" && source.startsWith("=+", node.right.start - 1))
        return replaceNext(source, node.right.start - 1, "=+", "+=");
    },
  },
  {
    message: { id: "did-you-mean", word: "=>", meant: ">=" },
    fix(node, source, ancestors) {
      if (node.type === "ArrowFunctionExpression" && isCondition(ancestors))
        return replaceNext(source, node.start, "=>", ">=");
    },
  },
  {
    message: "lint-unused-result", // count + 1;
    fix(node, source, ancestors) {
      if (node.type !== "BinaryExpression" || ancestors.at(-2)?.type !== "ExpressionStatement") return;
      if (/^[+-]$/.test(node.operator)) return replaceOperator(node, source, `${node.operator}=`);
      if (/^===?$/.test(node.operator)) return replaceOperator(node, source, "=");
    },
  },
  {
    message: "lint-in-array", // n in [2, 3]
    fix(node, source) {
      if (node.type === "BinaryExpression" && node.operator === "in" && node.right.type === "ArrayExpression")
        return replace(node, `${textOf(node.right, source)}.includes(${textOf(node.left, source)})`);
    },
  },
  {
    message: "lint-boolean-comparison", // alive === true
    fix(node, source) {
      if (node.type !== "BinaryExpression" || !/^[=!]==$/.test(node.operator)) return;
      if ([node.left, node.right].some((side) => side.type === "Literal" && typeof side.value === "boolean"))
        return replaceOperator(node, source, node.operator === "===" ? "==" : "!=");
    },
  },
  {
    message: "lint-number-as-condition", // n === 2 || 3
    fix(node, source) {
      if (node.type !== "LogicalExpression" || node.right.type !== "Literal" || !node.right.value) return;
      const previous = node.left.type === "LogicalExpression" ? node.left.right : node.left;
      if (previous.type === "BinaryExpression" && /[=<>]/.test(previous.operator))
        return insert(node.right.start, `(${textOf(previous.left, source)})==`);
    },
  },
  {
    message: "lint-chained-comparison", // 0 <= x < width
    fix(node, source) {
      if (node.type !== "BinaryExpression" || node.left.type !== "BinaryExpression") return;
      if ([node, node.left].every(({ operator }) => /^[<>]=?$/.test(operator)))
        return insert(node.left.end, `&&(${textOf(node.left.right, source)})`);
    },
  },
  {
    message: "lint-newline-after-return",
    fix(node, source, ancestors) {
      const parent = ancestors.at(-2);
      if (node.type !== "ReturnStatement" || textOf(node, source) !== "return" || parent?.type !== "BlockStatement")
        return;
      const next = parent.body[parent.body.indexOf(node) + 1];
      if (next?.type === "ExpressionStatement") return replace({ start: node.end, end: next.start }, " ");
    },
  },
  {
    message: "lint-loop-off-by-one", // for (let x = 0; x <= width; x++)
    mustSolve: true,
    fix(node, source) {
      if (node.type !== "ForStatement" || node.test?.type !== "BinaryExpression" || !node.init) return;
      const startsAtZero = /=\s*0$/.test(textOf(node.init, source));
      const endsAtVariable = /^(Identifier|MemberExpression)$/.test(node.test.right.type);
      if (node.test.operator === "<=" && startsAtZero && endsAtVariable) return replaceOperator(node.test, source, "<");
    },
  },
  {
    message: { id: "did-you-mean", word: "in", meant: "of" },
    mustSolve: true,
    fix(node, source) {
      if (node.type === "ForInStatement") return replaceNext(source, node.left.end, "in", "of");
    },
  },
  { ...wrongProperty("forEach", "map"), mustSolve: true },
];

/**
 * Returns a suspect for each lint that matches, which fixes all its matches.
 * @type {(source: string, tree: Program) => Suspect[]}
 */
export function findWrongTokens(source, tree) {
  const misspeltProperties = [...new Set(source.match(/\.\w+/g))].flatMap((property) => {
    const correction = suggestCorrection(property.slice(1), "property")?.message;
    return correction ? wrongProperty(correction.word, correction.meant) : [];
  });
  return [...misspeltProperties, ...LINTS].flatMap(({ message, fix, mustSolve }) => {
    /** @type {{ node: AnyNode, edit: Edit }[]} */
    const matches = [];
    fullAncestor(tree, (node, _, ancestors) => {
      const edit = fix(node, source, ancestors);
      if (edit) matches.push({ node, edit });
    });
    return matches.length ? { message, node: matches[0].node, fix: matches.map(({ edit }) => edit), mustSolve } : [];
  });
}
