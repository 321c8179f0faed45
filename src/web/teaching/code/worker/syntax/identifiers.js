// Where the pupil's code declares, assigns and reads each name.

/** @import { AnyNode, Identifier, Program } from "acorn" */

import { fullAncestor } from "acorn-walk";

/**
 * @typedef {object} Occurrence
 * @property {Identifier} node
 * @property {"declaration" | "assignment" | "read"} role
 * @property {boolean} startsALoop it is assigned in the head of a `for`
 * @property {AnyNode[]} scopes the program and the functions around it, outermost first
 */

export const isFunction = (/** @type {AnyNode} */ { type }) => type.includes("Function");
export const isLoop = (/** @type {AnyNode} */ { type }) => /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(type);

/** @param {Program} tree */
export function namesIn(tree) {
  /** @type {Occurrence[]} */
  const found = [];
  fullAncestor(tree, (node, _, ancestors, kind) => {
    if (node.type !== "Identifier") return;
    const [parent, grandparent] = ancestors
      .slice(0, -1)
      .filter(({ type }) => !/Pattern$|^(RestElement|SequenceExpression)$/.test(type))
      .reverse();
    const isLoopVariable = /^For(In|Of)/.test(parent.type) && "left" in parent && parent.left === node;
    const isTarget = kind === "VariablePattern";
    const isAssigned = isTarget && parent.type === "AssignmentExpression";
    // `count += 1` fails without a variable, as reading does.
    const isPlain = isLoopVariable || (isAssigned && parent.operator === "=");
    const isItsName = parent.type === "FunctionDeclaration" && parent.id === node;
    found.push({
      node,
      role: isPlain ? "assignment" : isTarget && !isAssigned ? "declaration" : "read",
      startsALoop: isLoopVariable || (isPlain && grandparent.type === "ForStatement"),
      scopes: [tree, ...ancestors.filter((each) => isFunction(each) && !(isItsName && each === parent))],
    });
  });
  return found;
}

/**
 * The occurrences of names that no function around them declares. Blocks are not told apart.
 * @param {Program} tree
 */
export function undeclaredIn(tree) {
  const all = namesIn(tree);
  const declarations = all.filter(({ role }) => role === "declaration");
  return all.filter(
    ({ node, scopes }) =>
      !declarations.some((each) => each.node.name === node.name && scopes.includes(each.scopes.at(-1) ?? tree)),
  );
}

/**
 * What the code declares outside its functions, and later tasks may use.
 * @param {Program} tree
 */
export function topLevelNames(tree) {
  const statements = tree.body.map((each) => ("declaration" in each && each.declaration) || each);
  const declarations = statements.filter(({ type }) => type.endsWith("Declaration"));
  return namesIn(tree)
    .filter(({ role, scopes }) => role === "declaration" && scopes.length === 1)
    .filter(({ node }) => declarations.some(({ start, end }) => start <= node.start && node.end <= end))
    .map(({ node }) => node.name);
}
