// Adds what a message needs to name its line. Every line keeps its number. `$$` is in harness.js.

/** @import { AnyNode, Program } from "acorn" */
/** @import { Edit } from "../syntax/syntax-errors.js" */

import { fullAncestor } from "acorn-walk";
import { LIMITS } from "../../functions.js";
import { isLoop } from "../syntax/identifiers.js";
import { edited } from "../syntax/syntax-errors.js";

/** No loop over one of our boards has as many. */
const ROUNDS_BETWEEN_REPORTS = 500;

/**
 * Whether the loop's condition names more rounds than the limit, so that it may well have an end.
 * @param {AnyNode} loop
 */
function isLong(loop) {
  const bound = "test" in loop && loop.test?.type === "BinaryExpression" && loop.test.right;
  return Boolean(bound && bound.type === "Literal" && Number(bound.value) >= LIMITS.rounds);
}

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
  /** @type {Edit[]} */
  const removals = [];
  // Inner nodes are visited first.
  /** @type {(node: AnyNode, before: string, after?: string) => void} */
  const wrap = ({ start, end }, before, after = "") => {
    openings.unshift([start, before]);
    closings.push([end, after]);
  };
  fullAncestor(tree, (node, _, ancestors) => {
    if (isLoop(node) && "body" in node) {
      const report = `$$.loop(${task},${node.loc?.start.line},$$rounds,${isLong(node)})`;
      wrap(/** @type {AnyNode} */ (node.body), `{if(++$$rounds%${ROUNDS_BETWEEN_REPORTS}===0)${report};`, "}");
    }
    const parent = ancestors.at(-2);
    let labelled = node;
    while (labelled.type === "LabeledStatement") labelled = labelled.body;
    if (isLoop(labelled) && parent?.type !== "LabeledStatement") wrap(node, "{let $$rounds=0;", "}");
    // A thrown text or number has no trace of its own.
    if (node.type === "ThrowStatement") wrap(node.argument, " ($$.trace=new Error().stack,", ")");
    // QuickJS does not say what it is that is undefined.
    const isOptional = ancestors.some(({ type }) => type === "ChainExpression");
    if (node.type === "MemberExpression" && node.object.type !== "Super" && !isOptional) {
      const subject = JSON.stringify(source.slice(node.object.start, node.object.end).slice(0, 200));
      wrap(node.object, "((", `)??void($$.subject=${subject}))`);
    }
    // The code runs as the body of a function, where nothing can be exported and nothing needs to be.
    if (/^Export(Named|Default)Declaration$/.test(node.type) && "declaration" in node) {
      const words = source.slice(node.start, node.declaration?.start ?? node.end);
      removals.push([node.start, words.replace(/./g, ""), words.length]);
    }
    // QuickJS knows the line of a variable, but not that of every operation.
    const standsInABlock = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/.test(`${parent?.type}`);
    if (standsInABlock && /(Statement|Declaration)$/.test(node.type) && !("directive" in node)) wrap(node, "$$;");
  });
  return edited(source, [...closings, ...openings, ...removals]);
}
