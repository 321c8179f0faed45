// Finds a `return` that is missing, comes too early, or has no value to give.

/** @import { AnyNode, BlockStatement, Expression, Program } from "acorn" */
/** @import { Suspect } from "./index.js" */

import { fullAncestor } from "acorn-walk";
import { insert, replace } from "../../edits.js";
import { isFunction, isLoop, textOf } from "../syntax/parse.js";

/** Returns the functions with a body in braces, each with the expressions that it returns. @param {Program} tree */
function findFunctions(tree) {
  /** @type {{ node: AnyNode, body: BlockStatement, name?: string, results: Expression[] }[]} */
  const functions = [];
  /** @type {Map<AnyNode | undefined, Expression[]>} */
  const results = new Map();
  /** A function that uses `this` may be a constructor, which needs no `return`. @type {Set<AnyNode | undefined>} */
  const usesThis = new Set();
  // A function is visited after everything inside it.
  fullAncestor(tree, (node, _, ancestors) => {
    const owner = ancestors.filter(isFunction).at(-1);
    if (node.type === "ReturnStatement" && node.argument)
      results.set(owner, [...(results.get(owner) ?? []), node.argument]);
    if (node.type === "ThisExpression") usesThis.add(owner);
    if (!("params" in node) || node.body.type !== "BlockStatement" || usesThis.has(node)) return;
    const parent = ancestors.at(-2);
    const id = parent?.type === "VariableDeclarator" ? parent.id : node.id;
    const name = id?.type === "Identifier" ? id.name : undefined;
    functions.push({ node, body: node.body, name, results: results.get(node) ?? [] });
  });
  return functions;
}

/**
 * @param {Program} tree
 * @param {string} taskFunction
 * @param {boolean} returnsUndefined Whether that function returns `undefined` for the counterexample.
 */
export function findMissingReturns(tree, taskFunction, returnsUndefined) {
  const functions = findFunctions(tree);
  /** @type {Suspect[]} */
  const suspects = [];
  // A helper that returns nothing is the cause of whatever its caller passes on, so helpers come first.
  for (const { node, body, name, results } of functions.filter(({ name }) => name !== taskFunction)) {
    if (results.length) {
      suspects.push({
        message: "return-only-sometimes",
        node,
        fix: [insert(body.end - 1, ";return 0")],
        mustSolve: true,
      });
    } else {
      // If an arbitrary result makes a difference, then the code uses this function's result.
      const fix = [insert(body.end - 1, ";return [[1]]")];
      suspects.push({
        message: name ? { id: "lint-helper-without-return", name } : "lint-callback-without-return",
        node,
        fix,
      });
    }
  }
  if (!returnsUndefined) return suspects;
  for (const node of functions.flatMap(({ name, results }) => (name === taskFunction ? results : []))) {
    suspects.push({
      message: "lint-returns-undefined",
      node,
      fix: [insert(node.start, " (("), insert(node.end, ")??0)")],
    });
  }
  return suspects;
}

/** A `return` inside an `if` does not count. @type {(source: string, tree: Program) => Suspect[]} */
export function findReturnsInLoops(source, tree) {
  /** @type {Suspect[]} */
  const suspects = [];
  fullAncestor(tree, (node, _, ancestors) => {
    if (node.type !== "ReturnStatement") return;
    const [functionBody, ...enclosing] = ancestors.slice(ancestors.map(isFunction).lastIndexOf(true) + 1, -1);
    if (!enclosing.some(isLoop) || !enclosing.every((each) => isLoop(each) || each.type === "BlockStatement")) return;
    // After a `continue` or a `break`, a loop may rightly return what it has searched for.
    const mustSolve = enclosing.some(({ start }) => /\b(continue|break)\b/.test(source.slice(start, node.start)));
    const fix = [replace(node, ";"), insert(functionBody.end - 1, `;${textOf(node, source)}`)];
    suspects.push({ message: "lint-return-in-loop", node, fix, mustSolve });
  });
  return suspects;
}
