// Finds where the pupil's code declares, assigns and reads each name.

/** @import { AnyNode, Identifier, Program } from "acorn" */

import { fullAncestor } from "acorn-walk";
import { isFunction } from "./parse.js";

/**
 * @typedef {object} Occurrence
 * @property {Identifier} node
 * @property {"declaration" | "assignment" | "read"} role `count += 1` is a read, since it needs an existing variable.
 * @property {boolean} isLoopVariable It is assigned in the head of a `for`.
 * @property {AnyNode[]} scopes The program and the functions around it, outermost first.
 */

/** @param {Program} tree */
export function findIdentifiers(tree) {
  /** @type {Occurrence[]} */
  const found = [];
  fullAncestor(tree, (node, _, ancestors, kind) => {
    if (node.type !== "Identifier") return;
    const [parent, grandparent] = ancestors
      .slice(0, -1)
      .filter(({ type }) => !/Pattern$|^(RestElement|SequenceExpression)$/.test(type))
      .reverse();
    const isForInOrOfTarget = /^For(In|Of)/.test(parent.type) && "left" in parent && parent.left === node;
    /** @type {Occurrence["role"]} */
    let role = isForInOrOfTarget ? "assignment" : "read";
    if (kind === "VariablePattern" && !isForInOrOfTarget) {
      if (parent.type !== "AssignmentExpression") role = "declaration";
      else if (parent.operator === "=") role = "assignment";
    }
    // A function's name belongs to the scope around that function.
    const named = parent.type === "FunctionDeclaration" && parent.id === node ? parent : undefined;
    const scopes = [tree, ...ancestors.filter((each) => isFunction(each) && each !== named)];
    const isLoopVariable = isForInOrOfTarget || (role === "assignment" && grandparent.type === "ForStatement");
    found.push({ node, role, isLoopVariable, scopes });
  });
  return found;
}

/** Returns the identifiers that no function around them declares. Block scopes are ignored. @param {Program} tree */
export function findUndeclared(tree) {
  const all = findIdentifiers(tree);
  const declarations = all.filter(({ role }) => role === "declaration");
  return all.filter(
    ({ node, scopes }) =>
      !declarations.some((each) => each.node.name === node.name && scopes.includes(each.scopes.at(-1) ?? tree)),
  );
}

/** Returns the names that the code declares at its top level, which later tasks may use. @param {Program} tree */
export function topLevelNames(tree) {
  const statements = tree.body.map((each) => ("declaration" in each && each.declaration) || each);
  const declarations = statements.filter(({ type }) => type.endsWith("Declaration"));
  return findIdentifiers(tree)
    .filter(({ role, scopes }) => role === "declaration" && scopes.length === 1)
    .filter(({ node }) => declarations.some(({ start, end }) => start <= node.start && node.end <= end))
    .map(({ node }) => node.name);
}
