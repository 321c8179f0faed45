// Adds what a message needs to name its line. Every line keeps its number. `$$` is in harness.js.

/** @import { AnyNode, Program } from "acorn" */

import { fullAncestor } from "acorn-walk";
import { edited } from "./syntax.js";

const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
/** No loop over one of our boards has as many. */
const ROUNDS_BETWEEN_REPORTS = 500;

/**
 * @param {string} source
 * @param {Program} tree
 * @param {number} task
 */
export function instrument(source, tree, task) {
  /** @type {[number, string][]} */
  const openings = [];
  /** @type {[number, string][]} */
  const closings = [];
  // Inner nodes are visited first.
  /** @type {(node: AnyNode, before: string, after?: string) => void} */
  const wrap = ({ start, end }, before, after = "") => {
    openings.unshift([start, before]);
    closings.push([end, after]);
  };
  fullAncestor(tree, (node, _, ancestors) => {
    if (LOOP.test(node.type) && "body" in node) {
      const report = `$$.loop(${task},${node.loc?.start.line},$$rounds)`;
      wrap(/** @type {AnyNode} */ (node.body), `{if(++$$rounds%${ROUNDS_BETWEEN_REPORTS}===0)${report};`, "}");
    }
    const parent = ancestors.at(-2);
    let labelled = node;
    while (labelled.type === "LabeledStatement") labelled = labelled.body;
    if (LOOP.test(labelled.type) && parent?.type !== "LabeledStatement") wrap(node, "{let $$rounds=0;", "}");
    // A thrown text or number has no trace of its own.
    if (node.type === "ThrowStatement") wrap(node.argument, " ($$.trace=new Error().stack,", ")");
    // QuickJS knows the line of a variable, but not that of every operation.
    const standsInABlock = parent?.type === "BlockStatement" || parent?.type === "Program";
    if (standsInABlock && !("directive" in node)) wrap(node, "$$;");
  });
  return edited(source, [...closings, ...openings]);
}
