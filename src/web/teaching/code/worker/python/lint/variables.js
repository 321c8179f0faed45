// Finds names that are misspelt, out of order, or defined twice.

/** @import { Node } from "../syntax/parse.js" */
/** @import { Suspect } from "./index.js" */

import { replace } from "../../edits.js";
import { areSiblings, isTypoOf } from "../../spelling.js";
import { findNames } from "../syntax/names.js";
import { childOf, descendants, indentOf } from "../syntax/parse.js";

/** @type {(tree: Node, name: string) => Node[]} */
const definitionsOf = (tree, name) =>
  descendants(tree).filter(
    (node) => node.type === "FunctionDefinition" && childOf(node, "VariableName")?.text === name,
  );

/** A misspelt name that is read raises an error, but one that is assigned makes a new variable. @type {(tree: Node) => Suspect[]} */
export function findMisspeltVariables(tree) {
  const names = findNames(tree);
  const assigned = [...new Set(names.flatMap(({ node, isAssigned }) => (isAssigned ? node.text : [])))];
  const usesOf = (/** @type {string} */ name) => names.filter(({ node }) => node.text === name);
  return assigned.flatMap((word) => {
    const uses = usesOf(word);
    // The misspelling is the one of the two that is rarer, or that no line reads.
    const isUnread = uses.every(({ isAssigned }) => isAssigned);
    return assigned
      .filter(
        (meant) =>
          isTypoOf(word, meant) && word !== meant.toUpperCase() && (isUnread || usesOf(meant).length > uses.length),
      )
      .map((meant) => ({
        message: { id: "lint-misspelt-variable", word, meant },
        line: uses[0].node.line,
        fix: uses.map(({ node }) => replace(node, meant)),
        mustSolve: !isUnread || areSiblings(word, meant),
      }));
  });
}

/** `for x in range(x - 1, x + 2)` begins elsewhere each time that it runs. @type {(tree: Node) => Suspect[]} */
export function findOverwrittenVariables(tree) {
  return descendants(tree).flatMap((loop) => {
    if (loop.type !== "ForStatement") return [];
    const [, target, , values] = loop.children;
    const usesIn = (/** @type {Node} */ node) =>
      descendants(node).filter(({ type, text }) => type === "VariableName" && text === target.text);
    const inValues = usesIn(values);
    if (!inValues.length) return [];
    const renamed = usesIn(loop).filter((each) => !inValues.includes(each));
    const fix = renamed.map((each) => replace(each, `__${target.text}`));
    return { message: { id: "lint-overwritten-variable", name: target.text }, line: loop.line, fix };
  });
}

/** Pupils paste their function above the starting code, or into it. @type {(tree: Node, name: string) => Suspect[]} */
export function findRepeatedFunction(tree, name) {
  const [first, second] = definitionsOf(tree, name);
  if (!second) return [];
  const fix =
    second.start < first.end
      ? replace(first, second.text.replaceAll(`\n${indentOf(second)}`, "\n") + "\n")
      : replace(second, "pass\n");
  return [{ message: { id: "lint-defined-twice", name }, line: second.line, fix: [fix] }];
}

/** @type {(tree: Node, name: string, parameters: string) => Suspect[]} */
export function findSwappedParameters(tree, name, parameters) {
  const [definition] = definitionsOf(tree, name);
  const list = definition && childOf(definition, "ParamList");
  if (!list) return [];
  const actual = list.children.flatMap(({ type, text }) => (type === "VariableName" ? text : []));
  const expected = parameters.split(", ");
  const hasSameNames = actual.length === expected.length && expected.every((each) => actual.includes(each));
  if (!hasSameNames || actual.join(", ") === parameters) return [];
  const fix = [replace(list, `(${parameters})`)];
  // Code that swaps the names everywhere is right.
  return [{ message: { id: "lint-parameter-order", name, parameters }, line: list.line, fix, mustSolve: true }];
}
