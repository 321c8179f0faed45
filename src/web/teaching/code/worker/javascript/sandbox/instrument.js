// Rewrites the pupil's code so that endless loops stop and errors can name their cause. Every line keeps its number.
// The added code uses the global `$$`, which guest/linker.js defines.

/** @import { AnyNode, Program } from "acorn" */
/** @import { Edit } from "../../edits.js" */

import { fullAncestor } from "acorn-walk";
import { LIMITS } from "../../../functions.js";
import { applyEdits, insert, replace } from "../../edits.js";
import { LONG_LOOP_ITERATIONS } from "../../run.js";
import { isLoop, textOf } from "../syntax/parse.js";

/** Whether the loop's condition names a number beyond our limit, so that it may well end. @param {AnyNode} loop */
function hasLargeBound(loop) {
  const bound = "test" in loop && loop.test?.type === "BinaryExpression" && loop.test.right;
  return Boolean(bound && bound.type === "Literal" && Number(bound.value) >= LIMITS.iterations);
}

/** @type {(source: string, tree: Program, task: number) => string} */
export function instrument(source, tree, task) {
  /** @type {Record<"closings" | "openings" | "removals", Edit[]>} */
  const { closings, openings, removals } = { closings: [], openings: [], removals: [] };
  /** @type {(node: AnyNode, before: string, after?: string) => void} */
  const wrap = ({ start, end }, before, after = "") => {
    // Inner nodes are visited first, so a later wrapper goes outside the earlier ones.
    openings.unshift(insert(start, before));
    closings.push(insert(end, after));
  };
  fullAncestor(tree, (node, _, ancestors) => {
    const parent = ancestors.at(-2);
    if (isLoop(node) && "body" in node) {
      const report = `$$.onLongLoop(${task},${node.loc?.start.line},$$iterations,${hasLargeBound(node)})`;
      wrap(/** @type {AnyNode} */ (node.body), `{if(++$$iterations%${LONG_LOOP_ITERATIONS}===0)${report};`, "}");
    }
    // The counter is declared outside a loop's labels, or `continue label` would no longer find the loop.
    let labelled = node;
    while (labelled.type === "LabeledStatement") labelled = labelled.body;
    if (isLoop(labelled) && parent?.type !== "LabeledStatement") wrap(node, "{let $$iterations=0;", "}");
    // A thrown string or number has no stack trace of its own.
    if (node.type === "ThrowStatement") wrap(node.argument, " ($$.stack=new Error().stack,", ")");
    // QuickJS does not say which expression was undefined.
    const isOptional = ancestors.some(({ type }) => type === "ChainExpression");
    if (node.type === "MemberExpression" && node.object.type !== "Super" && !isOptional) {
      const subject = JSON.stringify(textOf(node.object, source).slice(0, 200));
      wrap(node.object, "((", `)??void($$.subject=${subject}))`);
    }
    // The code runs as the body of a function, where nothing can be exported and nothing needs to be.
    if (/^Export(Named|Default)Declaration$/.test(node.type) && "declaration" in node) {
      const keywords = { start: node.start, end: node.declaration?.start ?? node.end };
      const lineBreaks = textOf(keywords, source).replace(/./g, "");
      removals.push(replace(keywords, lineBreaks));
    }
    // QuickJS records the line where a variable is read, but not that of every operation, so each statement reads one.
    const isInBlock = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/.test(`${parent?.type}`);
    if (isInBlock && /(Statement|Declaration)$/.test(node.type) && !("directive" in node)) wrap(node, "$$;");
  });
  return applyEdits(source, [...closings, ...openings, ...removals]);
}
