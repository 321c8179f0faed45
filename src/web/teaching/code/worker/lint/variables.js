// Variables that are misspelt, out of order, or shared by functions because `let` is missing.

/** @import { Program } from "acorn" */
/** @import { Edit } from "../syntax/syntax-errors.js" */
/** @import { Suspicion } from "./tokens.js" */

import { namesIn, topLevelNames, undeclaredIn } from "../syntax/identifiers.js";
import { isTypoOf } from "../syntax/spelling.js";

/**
 * `newX` and `newY`, or `row1` and `row2`, are more often two variables than one.
 * @type {(one: string, other: string) => boolean}
 */
const areSiblings = (one, other) =>
  one.toLowerCase() !== other.toLowerCase() && one.replace(/[xy\d]/gi, "") === other.replace(/[xy\d]/gi, "");

/**
 * @param {Program} tree
 * @param {Program[]} earlier the code of the tasks before it
 * @param {string | undefined} unknown the name at which the code has stopped
 * @returns {Suspicion[]}
 */
export function misspeltVariables(tree, earlier, unknown) {
  const own = namesIn(tree).flatMap(({ role, node }) => (role === "declaration" ? node.name : []));
  const known = [...new Set([...own, ...earlier.flatMap(topLevelNames)])];
  const strays = undeclaredIn(tree).filter(({ node }) => !known.includes(node.name));
  return [...new Set(strays.map(({ node }) => node.name))].flatMap((word) => {
    const places = strays.filter(({ node }) => node.name === word);
    // A name that is read without an error exists, as `Math` does.
    const isUsed = word !== unknown && places.some(({ role }) => role === "read");
    if (isUsed && places.every(({ role }) => role === "read")) return [];
    return known
      .filter((meant) => isTypoOf(word, meant))
      .map((meant) => ({
        said: /** @type {const} */ ({ id: "lint-misspelt-variable", word, meant }),
        node: places[0].node,
        edits: places.map(({ node }) => /** @type {Edit} */ ([node.start, meant, word.length])),
        mustSolve: isUsed || areSiblings(word, meant),
      }));
  });
}

/**
 * @param {Program} tree
 * @param {Program[]} called the code of the earlier tasks that it has called
 * @returns {Suspicion[]}
 */
export function sharedVariables(tree, called) {
  /** @param {Program} program */
  const assignedIn = (program) =>
    undeclaredIn(program).filter(({ role, scopes }) => role === "assignment" && scopes.length > 1);
  const [own, others] = [assignedIn(tree), called.flatMap(assignedIn)];
  const shared = own.filter(({ node, scopes }) =>
    [...own, ...others].some((other) => other.node.name === node.name && other.scopes.at(-1) !== scopes.at(-1)),
  );
  // Functions may share other variables on purpose, but hardly those of their loops.
  return [shared.filter(({ startsALoop }) => startsALoop), shared].flatMap((places) => {
    const edits = places.flatMap(({ node, scopes }) => {
      const owner = scopes.at(-1);
      const body = owner && "params" in owner && owner.body.type === "BlockStatement" && owner.body;
      return body ? [/** @type {Edit} */ ([body.start + 1, `var ${node.name};`])] : [];
    });
    if (!edits.length) return [];
    const [{ node }] = places;
    return { said: { id: "lint-shared-variable", name: node.name }, node, edits, mustSolve: places === shared };
  });
}

/**
 * @param {Program} tree
 * @param {string} name of the task's function
 * @param {string} parameters as the task has them
 * @returns {Suspicion[]}
 */
export function swappedParameters(tree, name, parameters) {
  const node = tree.body.find((each) => each.type === "FunctionDeclaration" && each.id.name === name);
  if (node?.type !== "FunctionDeclaration") return [];
  const [theirs, right] = [node.params.map((each) => ("name" in each ? each.name : "")), parameters.split(", ")];
  if (`${theirs}` === `${right}` || `${[...theirs].sort()}` !== `${[...right].sort()}`) return [];
  const edits = node.params.map(({ start, end }, index) => /** @type {Edit} */ ([start, right[index], end - start]));
  // Code that swaps the names everywhere is right.
  return [{ said: { id: "lint-parameter-order", name, parameters }, node, edits, mustSolve: true }];
}
