// Finds likely typos in the pupil's code, such as `=` for `===`. Each comes with a fix, and the checker shows the
// warning only if the fixed code behaves differently.

/** @import { AnyNode } from "acorn" */
/** @import { Language } from "../../language.js" */
/** @import { Diagnostic } from "../../protocol.js" */

import { FUNCTION_NAMES, PARAMETERS } from "../../../functions.js";
import { applyEdits } from "../../edits.js";
import { tryParse } from "../syntax/parse.js";
import { findMissingReturns, findReturnsInLoops } from "./returns.js";
import { findWrongTokens } from "./tokens.js";
import { findMisspeltVariables, findSharedVariables, findSwappedParameters } from "./variables.js";

/**
 * @typedef {object} Suspect
 * @property {Diagnostic["message"]} message
 * @property {AnyNode} node
 * @property {import("../../edits.js").Edit[]} fix
 * @property {boolean} [mustSolve] Such code is often right, so the warning is shown only if the fix solves the task.
 */

/** @type {Language["findSuspects"]} */
export function findSuspects(sources, { calledTasks, error, fatalError, returnsUndefined }) {
  const task = sources.length - 1;
  const source = sources[task];
  const trees = sources.map((each) => tryParse(each).tree);
  const tree = trees.pop();
  if (!tree) return [];
  const earlierTrees = trees.filter((each) => each !== undefined);
  const calledTrees = earlierTrees.filter((each) => calledTasks.has(trees.indexOf(each)));
  const { name, word } = Object(error?.message);
  const suspects = [
    ...findMisspeltVariables(tree, earlierTrees, name ?? word),
    ...findWrongTokens(source, tree),
    ...findSharedVariables(tree, calledTrees),
    ...findSwappedParameters(tree, FUNCTION_NAMES[task], PARAMETERS[task]),
  ];
  // Code that had to be stopped takes long to try again, and a `return` is hardly the cause.
  if (!fatalError)
    suspects.push(
      ...findReturnsInLoops(source, tree),
      ...findMissingReturns(tree, FUNCTION_NAMES[task], returnsUndefined),
    );
  return suspects.map(({ message, node, fix, mustSolve }) => ({
    warning: { message, task, line: node.loc?.start.line },
    fixedSource: applyEdits(source, fix),
    mustSolve,
  }));
}
