// Finds lines that Python accepts, but whose indentation puts them into another block than the pupil meant.

/** @import { Edit } from "../../edits.js" */
/** @import { Node } from "../syntax/parse.js" */
/** @import { Suspect } from "./index.js" */

import { applyEdits, insert, replace } from "../../edits.js";
import { findMixedTabs } from "../syntax/indentation.js";
import { blankTexts, splitIntoLines } from "../syntax/lines.js";
import { ancestors, descendants, endOf, indentOf, isLoop, parse, sibling, statementsOf } from "../syntax/parse.js";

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
  const fix = [replace({ start: node.start - from.length, end: endOf(node) }, text)];
  const id = to.length > from.length ? "lint-indent-more" : "lint-indent-less";
  return [{ message: id, line: node.line, fix, mustSolve: true }];
}

/** What follows a `return`, `continue` or `break` under an `if` never runs. @type {(exit: Node) => { line: number, edits: Edit[] } | []} */
function moveFollowersOut(exit) {
  const [first, last, block] = [sibling(exit, 1), exit.parent?.children.at(-1), exit.parent?.parent];
  if (!/^(Return|Continue|Break)Statement$/.test(exit.type) || !first || !last || block?.type !== "IfStatement")
    return [];
  const [from, to] = [indentOf(first), indentOf(block)];
  if (from === undefined || to === undefined) return [];
  const followers = block.text.slice(first.start - block.start, endOf(last) - block.start);
  const moved = `\n${to}${followers.replaceAll(`\n${from}`, `\n${to}`)}`;
  const edits = [replace({ start: exit.end, end: endOf(last) }, ""), insert(endOf(block), moved)];
  return { line: first.line, edits };
}

/** The slip often repeats in the lines that it has nested, so the fix goes on until all can run. @type {(tree: Node, movesLeft?: number) => Suspect[]} */
export function findUnreachableStatements(tree, movesLeft = MAX_MOVES) {
  const [move] = descendants(tree).flatMap(moveFollowersOut);
  if (!move || !movesLeft) return [];
  const moved = applyEdits(tree.text, move.edits);
  const [next] = findUnreachableStatements(parse(moved), movesLeft - 1);
  return [{ message: "lint-indent-less", line: move.line, fix: [replace(tree, applyEdits(moved, next?.fix ?? []))] }];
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
