// A `return` that is missing, comes too early, or has no value to give.

/** @import { AnyNode, BlockStatement, Program, ReturnStatement } from "acorn" */
/** @import { Suspicion } from "./tokens.js" */

import { fullAncestor } from "acorn-walk";
import { isFunction, isLoop } from "../syntax/identifiers.js";

/**
 * The functions with a body in braces, each with its own `return`s that have a value.
 * @param {Program} tree
 */
function functionsIn(tree) {
  /** @type {{ node: AnyNode, body: BlockStatement, name?: string, returns: ReturnStatement[] }[]} */
  const functions = [];
  /** @type {[AnyNode | undefined, ReturnStatement][]} */
  const returns = [];
  /** What `new` calls needs no `return`. @type {Set<AnyNode | undefined>} */
  const methods = new Set();
  // Inner nodes are visited first.
  fullAncestor(tree, (node, _, ancestors) => {
    const owner = ancestors.filter(isFunction).at(-1);
    if (node.type === "ReturnStatement" && node.argument) returns.push([owner, node]);
    if (node.type === "ThisExpression") methods.add(owner);
    if (!("params" in node) || node.body.type !== "BlockStatement" || methods.has(node)) return;
    const parent = ancestors.at(-2);
    const id = parent?.type === "VariableDeclarator" ? parent.id : node.id;
    functions.push({
      node,
      body: node.body,
      name: id?.type === "Identifier" ? id.name : undefined,
      returns: returns.flatMap(([each, statement]) => (each === node ? statement : [])),
    });
  });
  return functions;
}

/**
 * @param {Program} tree
 * @param {string} own the name of the task's function
 * @param {boolean} givesUndefined that function does so for the example
 * @returns {Suspicion[]}
 */
export function missingReturns(tree, own, givesUndefined) {
  // A helper that returns nothing is the cause of whatever its caller passes on, so helpers come first.
  const functions = functionsIn(tree).sort((one, other) => Number(one.name === own) - Number(other.name === own));
  return functions.flatMap(
    /** @returns {Suspicion[]} */ ({ node, body, name, returns }) => {
      if (name !== own && returns.length)
        return [{ said: "return-only-sometimes", node, edits: [[body.end - 1, ";return 0"]], mustSolve: true }];
      // If any result at all makes a difference, the code uses it.
      if (name !== own) {
        const said = name
          ? /** @type {const} */ ({ id: "lint-helper-without-return", name })
          : "lint-callback-without-return";
        return [{ said, node, edits: [[body.end - 1, ";return [[1]]"]] }];
      }
      return (givesUndefined ? returns : []).flatMap(({ argument }) =>
        argument
          ? {
              said: "lint-returns-undefined",
              node: argument,
              edits: [
                [argument.start, " (("],
                [argument.end, ")??0)"],
              ],
            }
          : [],
      );
    },
  );
}

/**
 * Those that stand in a loop without an `if` around them.
 * @param {string} source
 * @param {Program} tree
 */
export function returnsInLoops(source, tree) {
  /** @type {Suspicion[]} */
  const found = [];
  fullAncestor(tree, (node, _, ancestors) => {
    if (node.type !== "ReturnStatement") return;
    // The function's body comes first.
    const [body, ...around] = ancestors.slice(ancestors.map(isFunction).lastIndexOf(true) + 1, -1);
    if (!around.some(isLoop) || !around.every((each) => isLoop(each) || each.type === "BlockStatement")) return;
    const hasCondition = around.some((each) => /\b(continue|break)\b/.test(source.slice(each.start, node.start)));
    found.push({
      said: "lint-return-in-loop",
      node,
      edits: [
        [node.start, ";", node.end - node.start],
        [body.end - 1, `;${source.slice(node.start, node.end)}`],
      ],
      // After a `continue`, a loop may rightly return what it has searched for.
      mustSolve: hasCondition,
    });
  });
  return found;
}
