// Finds a `return` that is missing, or comes too early.

/** @import { Node } from "../syntax/parse.js" */
/** @import { Suspect } from "./index.js" */

import { insert, replace } from "../../edits.js";
import { ancestors, childOf, descendants, endOf, indentOf, isLoop, sibling, statementsOf } from "../syntax/parse.js";

const isFunction = (/** @type {Node} */ { type }) => type === "FunctionDefinition";

/** Returns an edit that adds a last statement to a function. @type {(definition: Node, statement: string) => Suspect["fix"][0]} */
function append(definition, statement) {
  const indent = indentOf(statementsOf(definition)[0]);
  return insert(endOf(definition), indent === undefined ? `; ${statement}` : `\n${indent}${statement}`);
}

/** Looks only at helpers, since the coach sees what the task's function returns. @type {(tree: Node, taskFunction: string) => Suspect[]} */
export function findMissingReturns(tree, taskFunction) {
  return descendants(tree)
    .filter(isFunction)
    .flatMap((node) => {
      const name = `${childOf(node, "VariableName")?.text}`;
      const own = descendants(node).filter((each) => ancestors(each).find(isFunction) === node);
      if (name === taskFunction || name.startsWith("__") || own.some(({ type }) => type === "yield")) return [];
      const { line } = node;
      if (own.some(({ type, children }) => type === "ReturnStatement" && children.length > 1))
        return { message: "return-only-sometimes", line, fix: [append(node, "return 0")], mustSolve: true };
      // If an arbitrary result makes a difference, then the code uses this function's result.
      const message = { id: "lint-helper-without-return", name };
      return /** @type {Suspect} */ ({ message, line, fix: [append(node, "return [[1]]")] });
    });
}

/** Finds a `return` before the end of its function's own block, or of a loop. @type {(tree: Node) => Suspect[]} */
export function findEarlyReturns(tree) {
  return descendants(tree).flatMap(
    /** @returns {Suspect | []} */
    (node) => {
      const definition = node.type === "ReturnStatement" && ancestors(node).find(isFunction);
      if (!definition) return [];
      const { line } = node;
      const fix = [replace(node, "pass"), append(definition, node.text)];
      const enclosing = ancestors(node).filter(({ type, start }) => start > definition.start && type !== "Body");
      if (!enclosing.length) return sibling(node, 1) ? { message: "lint-code-after-return", line, fix } : [];
      if (!enclosing.some(isLoop)) return [];
      // Under an `if`, or after a `continue` or a `break`, a loop may rightly return what it has searched for.
      const isSearch = /\b(continue|break)\b/.test(tree.text.slice(definition.start, node.start));
      return { message: "lint-return-in-loop", line, fix, mustSolve: isSearch || !enclosing.every(isLoop) };
    },
  );
}
