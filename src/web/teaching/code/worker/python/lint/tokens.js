// Finds operators and values that are valid Python, but probably not what the pupil meant.

/** @import { Edit } from "../../edits.js" */
/** @import { Node } from "../syntax/parse.js" */
/** @import { Suspect } from "./index.js" */

import { insert, replace } from "../../edits.js";
import { childOf, descendants, sibling } from "../syntax/parse.js";
import { suggestMembership } from "../syntax/spelling.js";

/**
 * @typedef {object} Lint
 * @property {Suspect["message"] | ((firstMatch: Node) => Suspect["message"])} message
 * @property {(node: Node) => Edit | Edit[] | undefined} fix Gets each node of the tree, and edits those that match.
 * @property {boolean} [mustSolve]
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

/** @type {(node: Node) => boolean} */
const isReturned = ({ parent }) =>
  parent?.type === "ReturnStatement" ||
  (!!parent && /^(Conditional|Parenthesized)Expression$/.test(parent.type) && isReturned(parent));

/** @type {(matches: (text: Node) => boolean) => Lint} */
const needlessQuotes = (matches) => ({
  message: ({ text }) => ({ id: "lint-needless-quotes", word: text, meant: text.slice(1, -1) }),
  fix(node) {
    if (node.type === "String" && matches(node)) return replace(node, ` ${node.text.slice(1, -1)} `);
  },
});

/** Returns the `b` of `a + b % size`, after which the sum was meant to end. @param {Node} node */
function lastTermBeforeRemainder({ type, children: [, operator, right] }) {
  const isSum = type === "BinaryExpression" && /^[+-]$/.test(operator.text);
  const [term, sign] = isSum && right.type === "BinaryExpression" ? right.children : [];
  return sign?.text === "%" && term.type !== "String" ? term : undefined;
}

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
  needlessQuotes((node) => /^.(\d|True|False).$/.test(node.text) && isReturned(node)), // return "1"
  {
    ...needlessQuotes(
      ({ text, parent }) => /^.(\d+|[a-z]\w*).$/i.test(text) && parent?.parent?.children[0].text !== "print",
    ), // return "count"
    mustSolve: true,
  },
  {
    // (n == 2, 3) is a tuple, which always counts as true.
    message: ({ text }) => suggestMembership(text)?.message ?? "syntax-comma-between-questions",
    mustSolve: true,
    fix(node) {
      const found = /^(TupleExpression|ReturnStatement)$/.test(node.type) && childOf(node, ",");
      if (!found || !node.children.some(isComparison)) return;
      const membership = suggestMembership(node.text);
      if (membership) return replace(node, node.text.replace(membership.word, membership.message.meant));
      return replace(found, " and ");
    },
  },
  {
    // y + dy % height
    message(node) {
      const length = Number(lastTermBeforeRemainder(node)?.end) - node.start;
      return { id: "lint-remainder-before-sum", meant: `(${node.text.slice(0, length)})${node.text.slice(length)}` };
    },
    fix(node) {
      const term = lastTermBeforeRemainder(node);
      // A remainder by a fixed number, as in `a + b % 2`, is seldom meant to wrap a position.
      if (term && sibling(term, 2)?.type !== "Number") return [insert(node.start, "("), insert(term.end, ")")];
    },
  },
  {
    message: { id: "did-you-mean", word: "//", meant: "#" }, // return 1 // born
    mustSolve: true,
    fix(node) {
      if (node.type === "ArithOp" && node.text === "//" && /^\p{L}/u.test(`${sibling(node, 1)?.text}`))
        return replace(node, "#");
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
    if (!first) return [];
    const suspect = { line: first.line, fix: nodes.flatMap((node) => fix(node) ?? []), mustSolve };
    if (typeof message === "function") return { ...suspect, message: message(first) };
    return { ...suspect, message };
  });
}
