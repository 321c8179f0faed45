// Finds operators and values that are valid Python, but probably not what the pupil meant.

/** @import { Edit } from "../../edits.js" */
/** @import { Node } from "../syntax/parse.js" */
/** @import { Suspect } from "./index.js" */

import { insert, replace } from "../../edits.js";
import { childOf, descendants, sibling } from "../syntax/parse.js";

/**
 * `fix` gets each node of the tree, and returns an edit for those that match.
 * @typedef {Pick<Suspect, "message" | "mustSolve"> & { fix: (node: Node) => Edit | undefined }} Lint
 */

/** @type {(node: Node | undefined) => node is Node} */
const isComparison = (node) => node?.type === "BinaryExpression" && Boolean(childOf(node, "CompareOp"));
const isLogicOperator = (/** @type {Node} */ { type }) => type === "or" || type === "and";

/** @type {(word: string, meant: string) => Lint} */
const bitOperator = (word, meant) => ({
  message: { id: "did-you-mean", word, meant },
  fix(node) {
    if (node.type === "BitOp" && node.text === word && isComparison(node.parent?.parent))
      return replace(node, ` ${meant} `);
  },
});

/** @type {(word: string, meant: string) => Lint} */
const reversedUpdate = (word, meant) => ({
  message: { id: "did-you-mean", word, meant },
  mustSolve: word === "=-",
  fix({ type, start, parent }) {
    if (type === "AssignOp" && parent?.text.startsWith(word, start - parent.start))
      return replace({ start, end: start + word.length }, meant);
  },
});

/** @type {Lint[]} */
const LINTS = [
  reversedUpdate("=+", "+="),
  reversedUpdate("=-", "-="),
  {
    message: { id: "did-you-mean", word: "++", meant: "+= 1" },
    fix(node) {
      if (node.type === "ExpressionStatement" && node.text.startsWith("++"))
        return replace(node, `${node.text.slice(2)} += 1`);
    },
  },
  {
    message: "lint-unused-result", // count + 1
    fix(node) {
      if (node.parent?.type !== "BinaryExpression" || node.parent.parent?.type !== "ExpressionStatement") return;
      if (/^[+-]$/.test(node.text)) return replace(node, `${node.text}=`);
      if (node.text === "==") return replace(node, "=");
    },
  },
  {
    message: "lint-broken-sum", // A sum goes on in a line that begins with `+`.
    fix(node) {
      const previous = sibling(node, -1);
      if (node.type === "ExpressionStatement" && /^\+[^+]/.test(node.text) && previous?.type.endsWith("Statement"))
        return replace({ start: previous.end, end: node.start }, " ");
    },
  },
  {
    message: "lint-number-as-condition", // n == 2 or 3
    fix(node) {
      const [left, right] = [sibling(node, -1), sibling(node, 1)];
      if (!isLogicOperator(node) || !left || right?.type !== "Number" || !Number(right.text)) return;
      const previous = left.children.some(isLogicOperator) ? left.children.at(-1) : left;
      if (isComparison(previous)) return insert(right.start, `(${previous.children[0].text}) == `);
    },
  },
  {
    message: "lint-number-as-condition", // n == (2 or 3)
    fix(node) {
      const [, equals, values] =
        /^([=!])= *(\(\d+(?: +(?:or|and) +\d+)+\))$/.exec(`${node.text}${sibling(node, 1)?.text}`) ?? [];
      if (node.type !== "CompareOp" || !values || !node.parent) return;
      const test = `${equals === "!" ? " not" : ""} in ${values.replace(/or|and/g, ",")}`;
      return replace({ start: node.start, end: node.parent.end }, test);
    },
  },
  bitOperator("&", "and"),
  bitOperator("|", "or"),
  {
    message: "lint-text-for-number", // alive == "1"
    fix(node) {
      if (node.type === "String" && /^.\d.$/.test(node.text) && isComparison(node.parent))
        return replace(node, node.text[1]);
    },
  },
  {
    message: { id: "did-you-mean", word: "is", meant: "==" }, // alive is True
    fix(node) {
      if (node.type === "is" && sibling(node, 1)?.type === "Boolean") return replace(node, "==");
    },
  },
  {
    message: { id: "did-you-mean", word: "==", meant: "in" }, // n == [2, 3]
    mustSolve: true,
    fix(node) {
      if (node.text === "==" && /^[[({]\d, *\d/.test(`${sibling(node, 1)?.text}`)) return replace(node, " in ");
    },
  },
  {
    message: "shared-rows", // [[]] * height, whose rows grow too long for the coach to compare
    fix(node) {
      const [rows, operator, count] = node.children;
      if (rows?.text === "[[]]" && operator?.text === "*") return replace(node, `[[] for _ in range(${count.text})]`);
    },
  },
  {
    message: "lint-negative-slice", // row[x - 1:x + 2]
    mustSolve: true,
    fix(node) {
      const isStart = sibling(node, 1)?.type === ":" && /^(Slice|MemberExpression)$/.test(`${node.parent?.type}`);
      if (isStart && /^\w+ *- *1$/.test(node.text)) return replace(node, `max(0, ${node.text})`);
    },
  },
  {
    message: "lint-loop-off-by-one", // range(width + 1)
    mustSolve: true,
    fix(node) {
      if (node.type === "CallExpression" && /^range\((0, *)?[^,]*\+ *1\)$/.test(node.text))
        return insert(node.end - 1, " - 1");
    },
  },
];

/** Returns a suspect for each lint that matches, which fixes all its matches. @type {(tree: Node) => Suspect[]} */
export function findWrongTokens(tree) {
  const nodes = descendants(tree);
  return LINTS.flatMap(({ message, fix, mustSolve }) => {
    const first = nodes.find(fix);
    return first ? { message, line: first.line, fix: nodes.flatMap((node) => fix(node) ?? []), mustSolve } : [];
  });
}
