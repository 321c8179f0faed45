// Finds lines that Python accepts, but whose indentation puts them into another block than the pupil meant.

/** @import { Node } from "../syntax/parse.js" */
/** @import { Suspect } from "./index.js" */

import { replace } from "../../edits.js";
import { findMixedTabs } from "../syntax/indentation.js";
import { blankTexts, splitIntoLines } from "../syntax/lines.js";
import { ancestors, descendants, indentOf, isLoop, sibling, statementsOf } from "../syntax/parse.js";

/** Each costs a check. */
const MAX_MOVES = 12;

/** A tab that looks like four spaces in the editor is eight for Python. @type {(tree: Node) => Suspect[]} */
export function findMixedIndentation(tree) {
  const mixed = findMixedTabs(splitIntoLines(blankTexts(tree.text)));
  const fix = [replace(tree, tree.text.replaceAll("\t", "    "))];
  return mixed ? [{ message: "syntax-mixed-tabs", line: mixed.number, fix }] : [];
}

/** Returns a suspect whose fix indents a statement like another. @type {(node: Node | undefined, model: Node) => Suspect[]} */
function moveBeside(node, model) {
  const [from, to] = [node && indentOf(node), indentOf(model)];
  if (!node || from === undefined || to === undefined || node.type === "ReturnStatement") return [];
  const text = to + node.text.trimEnd().replaceAll(`\n${from}`, `\n${to}`);
  const fix = [replace({ start: node.start - from.length, end: node.start + node.text.trimEnd().length }, text)];
  const id = to.length > from.length ? "lint-indent-more" : "lint-indent-less";
  return [{ message: id, line: node.line, fix, mustSolve: true }];
}

/** Tries the last statement of each loop and `if` after it, and the one after it inside. @type {(tree: Node) => Suspect[]} */
export function findMisplacedStatements(tree) {
  const blocks = descendants(tree).filter(
    (node) => isLoop(node) || (node.type === "IfStatement" && ancestors(node).some(isLoop)),
  );
  const moves = blocks.flatMap((block) => {
    const statements = statementsOf(block);
    const isLastBody = block.children.at(-1) === statements[0].parent;
    if (!isLastBody) return [];
    return [
      ...(statements.length > 1 ? moveBeside(statements.at(-1), block) : []),
      ...moveBeside(sibling(block, 1), statements[0]),
    ];
  });
  return moves.slice(0, MAX_MOVES);
}
