// Finds where the pupil's code assigns and reads each name.

/** @import { Node } from "./parse.js" */

import { ancestors, descendants, sibling } from "./parse.js";

/** @typedef {{ node: Node, isAssigned: boolean, scopes: Node[] }} Occurrence Its scopes begin with the innermost. */

const SCOPE = /^(Script|FunctionDefinition|ClassDefinition|LambdaExpression)$|ComprehensionExpression$/;
const TARGET_LIST = /^(Tuple|Array|Parenthesized)Expression$/;

/** Whether a value is stored in what the node names. `count += 1` only reads, since it needs a value. @type {(node: Node) => boolean} */
export function isAssigned(node) {
  const { parent } = node;
  if (!parent) return false;
  if (TARGET_LIST.test(parent.type)) return isAssigned(parent);
  const later = parent.children.slice(parent.children.indexOf(node) + 1);
  const previous = sibling(node, -1);
  if (parent.type === "AssignStatement") return later.some(({ type }) => type === "AssignOp");
  if (parent.type === "ParamList") return previous?.type !== "AssignOp";
  if (parent.type === "ImportStatement") return !later.some(({ type }) => type === "import") && later[0]?.type !== "as";
  if (parent.type === "CapturePattern" || later[0]?.text === ":=") return true;
  const nextKeyword = later.find(({ type }) => type === "for" || type === "in");
  if (nextKeyword?.type === "in" && parent.type !== "BinaryExpression") return true;
  return /^(def|class|as|type)$/.test(`${previous?.type}`);
}

/** @type {(tree: Node) => Occurrence[]} */
export function findNames(tree) {
  const isKeywordArgument = (/** @type {Node} */ node) =>
    node.parent?.type === "ArgList" && sibling(node, 1)?.text === "=";
  return descendants(tree)
    .filter((node) => node.type === "VariableName" && !isKeywordArgument(node))
    .map((node) => ({
      node,
      isAssigned: isAssigned(node),
      // The name of a function or a class belongs to the scope around it.
      scopes: ancestors(node).filter(
        (each) => SCOPE.test(each.type) && !(each === node.parent && each.type.endsWith("Definition")),
      ),
    }));
}

/** Returns the names that the code assigns at its top level, which later tasks may use. @param {Node} tree */
export const topLevelNames = (tree) =>
  findNames(tree).flatMap(({ node, isAssigned, scopes }) => (isAssigned && scopes.length === 1 ? node.text : []));

/** Returns the occurrences of names that no scope around them assigns. @param {Node} tree */
export function findUnassigned(tree) {
  const all = findNames(tree);
  const assignments = all.filter(({ isAssigned }) => isAssigned);
  return all.filter(
    ({ node, scopes }) => !assignments.some((each) => each.node.text === node.text && scopes.includes(each.scopes[0])),
  );
}

/**
 * Returns the local variables that a line reads, and that may have no value there. `isEverAssigned` says whether any
 * line above gives them one.
 * @type {(tree: Node, line: number) => { name: string, isEverAssigned: boolean }[]}
 */
export function findDoubtfulLocals(tree, line) {
  const all = findNames(tree);
  const isUpdated = (/** @type {Node} */ node) => sibling(node, 1)?.type === "UpdateOp";
  const doubtful = all.flatMap(({ node, isAssigned, scopes }) => {
    if (node.line !== line || isAssigned) return [];
    const stores = all.filter(
      (each) =>
        each.node.text === node.text &&
        (each.isAssigned || isUpdated(each.node)) &&
        each.scopes[0] !== tree &&
        scopes.includes(each.scopes[0]),
    );
    const earlier = stores.filter(
      (each) => each.isAssigned && (each.node.line < line || each.node.parent?.type !== "AssignStatement"),
    );
    // An assignment has surely run if the line lies in the same block, or in one inside it.
    const blockOf = (/** @type {Node} */ store) =>
      ancestors(store).find((each) => /^(Body|ForStatement)$/.test(each.type) || SCOPE.test(each.type)) ?? tree;
    const isCertain = earlier.some((each) => ancestors(node).includes(blockOf(each.node)));
    return stores.length && !isCertain ? { name: node.text, isEverAssigned: earlier.length > 0 } : [];
  });
  return [...new Map(doubtful.map((each) => [each.name, each])).values()];
}
