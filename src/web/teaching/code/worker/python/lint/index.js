// Finds likely typos in the pupil's code, such as `=+` for `+=`. Each comes with a fix, and the checker shows the
// warning only if the fixed code behaves differently.

/** @import { Edit } from "../../edits.js" */
/** @import { Language } from "../../language.js" */
/** @import { Diagnostic } from "../../protocol.js" */

import { PARAMETERS, functionName } from "../../../functions.js";
import { applyEdits } from "../../edits.js";
import { parse } from "../syntax/parse.js";
import { findMisplacedStatements, findMixedIndentation, findUnreachableStatements } from "./indentation.js";
import { findEarlyReturns, findMissingReturns } from "./returns.js";
import { findWrongTokens } from "./tokens.js";
import {
  findMisspeltVariables,
  findOverwrittenVariables,
  findRepeatedFunction,
  findSwappedParameters,
} from "./variables.js";

/**
 * @typedef {object} Suspect
 * @property {Diagnostic["message"]} message
 * @property {number} line
 * @property {Edit[]} fix
 * @property {boolean} [mustSolve] Such code is often right, so the warning is shown only if the fix solves the task.
 */

/** @type {Language["findSuspects"]} */
export function findSuspects(sources, { fatalError }) {
  const task = sources.length - 1;
  const name = functionName(task, "python");
  const tree = parse(sources[task]);
  if (tree.hasError) return [];
  const suspects = [
    ...findRepeatedFunction(tree, name),
    ...findMisspeltVariables(tree),
    ...findOverwrittenVariables(tree),
    ...findWrongTokens(tree),
    ...findSwappedParameters(tree, name, PARAMETERS[task]),
  ];
  // Code that had to be stopped takes long to try again, and has an error that names its line.
  if (!fatalError)
    suspects.push(
      ...findMixedIndentation(tree),
      ...findUnreachableStatements(tree),
      ...findEarlyReturns(tree),
      ...findMissingReturns(tree, name),
      ...findMisplacedStatements(tree),
    );
  return suspects.map(({ message, line, fix, mustSolve }) => ({
    warning: { message, task, line },
    fixedSource: applyEdits(tree.text, fix),
    mustSolve,
  }));
}
