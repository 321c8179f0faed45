// Finds variables that are misspelt, out of order, or shared by two functions because `let` is missing.

/** @import { Program } from "acorn" */
/** @import { Occurrence } from "../syntax/identifiers.js" */
/** @import { Suspect } from "./index.js" */

import { insert, replace } from "../../edits.js";
import { findIdentifiers, findUndeclared, topLevelNames } from "../syntax/identifiers.js";
import { areSiblings, isTypoOf } from "../../spelling.js";

/**
 * @param {Program} tree
 * @param {Program[]} earlierTrees
 * @param {string | undefined} failedName The name that the code's error is about.
 * @returns {Suspect[]}
 */
export function findMisspeltVariables(tree, earlierTrees, failedName) {
  const declared = findIdentifiers(tree).flatMap(({ role, node }) => (role === "declaration" ? node.name : []));
  const known = [...new Set([...declared, ...earlierTrees.flatMap(topLevelNames)])];
  const unknown = findUndeclared(tree).filter(({ node }) => !known.includes(node.name));
  return [...new Set(unknown.map(({ node }) => node.name))].flatMap((word) => {
    const uses = unknown.filter(({ node }) => node.name === word);
    // A name that is read without an error exists, as `Math` does.
    const exists = word !== failedName && uses.some(({ role }) => role === "read");
    if (exists && uses.every(({ role }) => role === "read")) return [];
    return known
      .filter((meant) => isTypoOf(word, meant))
      .map((meant) => ({
        message: { id: "lint-misspelt-variable", word, meant },
        node: uses[0].node,
        fix: uses.map(({ node }) => replace(node, meant)),
        mustSolve: exists || areSiblings(word, meant),
      }));
  });
}

/**
 * Returns a suspect whose fix declares each variable in its function.
 * @type {(uses: Occurrence[], mustSolve: boolean) => Suspect[]}
 */
function declareLocally(uses, mustSolve) {
  const fix = uses.flatMap(({ node, scopes }) => {
    const owner = scopes[scopes.length - 1];
    return "params" in owner && owner.body.type === "BlockStatement"
      ? insert(owner.body.start + 1, `var ${node.name};`)
      : [];
  });
  if (!fix.length) return [];
  const [{ node }] = uses;
  return [{ message: { id: "lint-shared-variable", name: node.name }, node, fix, mustSolve }];
}

/**
 * @param {Program} tree
 * @param {Program[]} calledTrees The earlier tasks whose functions the code has called.
 */
export function findSharedVariables(tree, calledTrees) {
  const findImplicitGlobals = (/** @type {Program} */ program) =>
    findUndeclared(program).filter(({ role, scopes }) => role === "assignment" && scopes.length > 1);
  const own = findImplicitGlobals(tree);
  const all = [...own, ...calledTrees.flatMap(findImplicitGlobals)];
  const shared = own.filter(({ node, scopes }) =>
    all.some((other) => other.node.name === node.name && other.scopes.at(-1) !== scopes.at(-1)),
  );
  // Functions may share other variables on purpose, but hardly those of their loops.
  const loopVariables = shared.filter(({ isLoopVariable }) => isLoopVariable);
  return [...declareLocally(loopVariables, false), ...declareLocally(shared, true)];
}

/** @type {(tree: Program, name: string, parameters: string) => Suspect[]} */
export function findSwappedParameters(tree, name, parameters) {
  const node = tree.body.find((each) => each.type === "FunctionDeclaration" && each.id.name === name);
  if (node?.type !== "FunctionDeclaration") return [];
  const actual = node.params.map((each) => ("name" in each ? each.name : ""));
  const expected = parameters.split(", ");
  const hasSameNames = actual.length === expected.length && expected.every((each) => actual.includes(each));
  if (!hasSameNames || actual.join(", ") === parameters) return [];
  const fix = node.params.map((each, index) => replace(each, expected[index]));
  // Code that swaps the names everywhere is right.
  return [{ message: { id: "lint-parameter-order", name, parameters }, node, fix, mustSolve: true }];
}
