// Rewrites the pupil's code so that endless loops stop, errors can name their cause, and MicroPython accepts the
// usual Python that it lacks. The added code uses the names that guest/runtime.py defines.

/** @import { Node } from "../syntax/parse.js" */

import { LIMITS } from "../../../functions.js";
import { LONG_LOOP_ITERATIONS } from "../../run.js";
import { findNames, isAssigned } from "../syntax/names.js";
import { ERROR, ancestors, childOf, indentOf, isLoop, sibling, splitAtCommas, statementsOf } from "../syntax/parse.js";
import { translatePattern } from "./patterns.js";

/** Stands for a line break that the pupil has not written, until the lines are numbered. */
const ADDED_BREAK = "\0";
/** A line with this stores a value in a list. */
const STORE = " = __value";
const GENERIC_TYPES = /^(list|tuple|dict|set|frozenset|type)$/;
/** guest/runtime.py has these methods of texts and numbers. */
const MISSING_METHODS = /^(ljust|rjust|zfill|bit_count|bit_length)$/;

/** @type {(text: string) => number} */
const countBreaks = (text) => text.split("\n").length - 1;

/** Whether the head of a loop has a number beyond our limit, so that it may well end. @param {Node} loop */
function hasLargeBound(loop) {
  const head = loop.text.slice(0, Number(childOf(loop, "Body")?.start) - loop.start);
  return (
    /\*\*/.test(head) || (head.match(/\d[\d_]*/g) ?? []).some((each) => +each.replaceAll("_", "") >= LIMITS.iterations)
  );
}

/** Most steps of a check are in loops over `range(-1, 2)`, `range(x - 1, x + 2)` or `(-1, 0, 1)`. */
const SHORT_LOOP = /^for [\w ,]+ in (range\((-\d, *|(\w+) *- *\d, *\3 *\+ *)\d\)|[[(][-\d, ]+[\])]) *:/;

/** A loop with a syntax error stays as it is, so that the error does too. @param {Node} node */
function isCountedLoop(node) {
  const body = isLoop(node) && childOf(node, "Body");
  return body && !childOf(node, ERROR) && !childOf(body, ERROR) && !SHORT_LOOP.test(node.text);
}

/** A rewritten node could lose its syntax error. The blocks of a `match` or a class are judged by themselves. @param {Node} node */
const mayRewrite = (node) =>
  /^(MatchStatement|ClassDefinition)$/.test(node.type) ? !childOf(node, ERROR) : !node.hasError;

class Translator {
  #task;
  #source;
  #assignedNames;

  /**
   * @param {Node} tree
   * @param {number} task
   */
  constructor(tree, task) {
    this.#task = task;
    this.#source = tree.text;
    this.#assignedNames = new Set(findNames(tree).flatMap(({ node, isAssigned }) => (isAssigned ? node.text : [])));
  }

  /** Returns the new text of a node, with as many of the pupil's line breaks. @type {(node: Node) => string} */
  translate = (node) => {
    const text = (mayRewrite(node) ? this.#rewrite(node) : undefined) ?? this.#copy(node);
    return this.#loopPrefix(node) + text + "\\\n".repeat(Math.max(0, countBreaks(node.text) - countBreaks(text)));
  };

  /**
   * Returns a node's text, or a part of it, with its children translated.
   * @param {Node} node
   * @param {{ start?: number, end?: number, translate?: (child: Node) => string }} [options]
   */
  #copy(node, { start = node.start, end = node.end, translate = this.translate } = {}) {
    let text = "";
    let position = start;
    for (const child of node.children.filter((each) => each.start >= start && each.end <= end)) {
      text += node.text.slice(position - node.start, child.start - node.start) + translate(child);
      position = child.end;
    }
    return text + node.text.slice(position - node.start, end - node.start);
  }

  /** Returns what stands between a node's brackets. @param {Node} node */
  #inside = (node) => this.#copy(node, { start: node.start + 1, end: node.end - 1 });

  /** Returns the statements that count a loop's iterations: one before the loop, and one at the start of its block. @param {Node} node */
  #loopPrefix(node) {
    const statements = [];
    const loop = node.parent?.parent;
    if (loop && isCountedLoop(loop) && statementsOf(loop)[0] === node) {
      const counter = `__iterations${loop.start}`;
      const report = `__long_loop(${this.#task}, ${loop.line}, ${counter}, ${Number(hasLargeBound(loop))})`;
      statements.push(`(${counter} := ${counter} + 1) % ${LONG_LOOP_ITERATIONS} or ${report}`);
    }
    if (isCountedLoop(node)) statements.push(`__iterations${node.start} = 0`);
    if (!statements.length) return "";
    const indent = indentOf(node);
    return statements.map((each) => each + (indent === undefined ? "; " : ADDED_BREAK + indent)).join("");
  }

  /** Returns `undefined` for a node that can stay as it is. @type {(node: Node) => string | undefined} */
  #rewrite(node) {
    switch (node.type) {
      case "ArrayExpression":
      case "TupleExpression":
      case "SetExpression":
        return this.#rewriteStars(node);
      case "DictionaryExpression":
      case "DictionaryComprehensionExpression":
        return this.#rewriteDictionary(node);
      case "MemberExpression":
        return this.#rewriteMember(node);
      case "AssignStatement":
        return this.#rewriteStore(node);
      case "MatchStatement":
        return this.#rewriteMatch(node);
      case "ParamList":
        return this.#copy(node).replace(/,\s*\/(?=\s*[,)])/, "");
      case "ImportStatement":
        // MicroPython takes `*` only from modules of its own.
        return childOf(node, "*") ? `globals().update(__members("${node.text.split(/\s+/)[1]}"))` : undefined;
      case "BinaryExpression":
        return this.#rewriteUnion(node);
      case "CallExpression":
        return this.#rewriteCall(node);
      case "ClassDefinition":
        return this.#rewriteClass(node);
      case "VariableName":
      case "PropertyName":
        // MicroPython would take any character beyond ASCII for a letter, even a full-width bracket.
        return /^\p{ID_Continue}+$/u.test(node.text) ? node.text.normalize("NFKC") : "?";
      case "Number":
        // MicroPython would read `2or` as one word.
        return /[a-z]/.test(this.#source.charAt(node.end)) ? `${node.text} ` : undefined;
      case "TypeDefinition":
        return `${node.children[1].text} = object`;
      case "TypeParamList":
        return "";
    }
  }

  /** `[*row, 0]` @param {Node} node */
  #rewriteStars(node) {
    if (!childOf(node, "*") || isAssigned(node)) return undefined;
    const kind = { "[": "list", "(": "tuple", "{": "set" }[node.text[0]];
    return `__${kind}(${this.#inside(node)})`;
  }

  /**
   * `dict()` must keep its order too. MicroPython would turn `for … in range(…)` into a loop that accepts any bound.
   * @param {Node} node
   */
  #rewriteCall(node) {
    const name = node.children[0].text;
    return /^(range|dict)$/.test(name) && !this.#assignedNames.has(name) ? `__${this.#copy(node)}` : undefined;
  }

  /** MicroPython's own dictionaries forget their order, and lack `{**other}`. @param {Node} node */
  #rewriteDictionary(node) {
    const inner = node.children.slice(1, -1);
    const loop = childOf(node, "for");
    /** @param {Node[]} entry */
    const toPair = ([key, second, value]) =>
      key.text === "**" ? `*${this.translate(second)}.items()` : `(${this.translate(key)}, ${this.translate(value)})`;
    if (loop) return `__dict([${toPair(inner)} ${this.#copy(node, { start: loop.start, end: node.end - 1 })}])`;
    const entries = splitAtCommas(inner);
    if (entries.some((entry) => entry.length !== (entry[0].text === "**" ? 2 : 3))) return undefined;
    return `__dict(__list(${entries.map(toPair).join(", ")}))`;
  }

  /** `list[int]`, `text[::-1]` and `text.zfill` @param {Node} node */
  #rewriteMember(node) {
    const [object, next, property] = node.children;
    if (next.type === ".")
      return MISSING_METHODS.test(property.text) && !this.#assignedNames.has(property.text)
        ? `__method(${this.translate(object)}, "${property.text}")`
        : undefined;
    if (GENERIC_TYPES.test(object.text) && !this.#assignedNames.has(object.text))
      return ancestors(node).some(({ type }) => type === "FunctionDefinition") ? undefined : object.text;
    const colons = [...node.children, ...next.children.flatMap(({ children }) => children)].filter(
      ({ type }) => type === ":",
    );
    if (colons.length === 2) return `__Stepped(${this.translate(object)})${this.#copy(node, { start: object.end })}`;
  }

  /** `int | bool` becomes a tuple, which `isinstance` takes too. @param {Node} node */
  #rewriteUnion(node) {
    const names = node.text.split("|").map((each) => each.replace(/\[[^]*/, "").trim());
    const isType = (/** @type {string} */ name) =>
      (GENERIC_TYPES.test(name) || /^(int|bool|float|str|None)$/.test(name)) && !this.#assignedNames.has(name);
    return names.length > 1 && names.every(isType) ? `(${names.join(", ").replace("None", "type(None)")})` : undefined;
  }

  /** The store in `row[x] = …` gets a line of its own, so that its error differs from one in reading. @param {Node} node */
  #rewriteStore(node) {
    const [target, operator, value, ...rest] = node.children;
    const indent = indentOf(node);
    if (target.type !== "MemberExpression" || operator.type !== "AssignOp" || rest.length || indent === undefined)
      return undefined;
    if (!value || node.parent?.type === "StatementGroup") return undefined;
    const store = this.translate(target) + STORE;
    return `__value${this.#copy(node, { start: target.end })}${ADDED_BREAK}${indent}${store}`;
  }

  /** MicroPython forgets the order of a class's variables, and those that have only a type. @param {Node} node */
  #rewriteClass(node) {
    const assignments = statementsOf(node).filter(
      ({ type, children }) => type === "AssignStatement" && children[0].type === "VariableName",
    );
    if (!assignments.length) return undefined;
    const toTuple = (/** @type {Node[]} */ nodes) =>
      `(${nodes.map(({ children }) => `"${children[0].text}",`).join("")})`;
    const annotated = assignments.filter((each) => childOf(each, "TypeDef"));
    return `@__class_names(${toTuple(assignments)}, ${toTuple(annotated)})${ADDED_BREAK}${indentOf(node)}${this.#copy(node)}`;
  }

  /** `match` becomes an `if` that is always true, around an `if` or `elif` for each case. @param {Node} node */
  #rewriteMatch(node) {
    const body = node.children[node.children.length - 1];
    const subject = `__subject${node.start}`;
    /** @param {Node} clause */
    const translateCase = (clause) => {
      const block = childOf(clause, "Body");
      const isBroken = clause.children.some((each) => each !== block && each.hasError);
      if (clause.type !== "MatchClause" || !block || isBroken) return this.translate(clause);
      const guard = childOf(clause, "Guard");
      const patterns = clause.children.slice(1, guard ? -2 : -1);
      const test = translatePattern(patterns, subject) + (guard ? ` and (${this.translate(guard.children[1])})` : "");
      const breaks = "\n".repeat(Math.max(0, block.line - clause.line - countBreaks(test)));
      const keyword = sibling(clause, -1)?.type === "MatchClause" ? "elif" : "if";
      return `${keyword} (${test}${breaks})${this.translate(block)}`;
    };
    const value = this.#copy(node, { start: node.children[0].end, end: body.start });
    return `if [${subject} := (${value})]${this.#copy(body, { translate: translateCase })}`;
  }
}

/**
 * Returns the code for MicroPython. For each of its lines, `origins` has the pupil's line, and the `target` if the
 * line only stores a value there.
 * @param {Node} tree
 * @param {number} task
 */
export function translate(tree, task) {
  const lines = new Translator(tree, task).translate(tree).split("\n");
  const origins = lines.flatMap((text, index) =>
    text.split(ADDED_BREAK).map((part) => ({
      line: index + 1,
      target: part.includes(STORE) ? part.split(STORE)[0].trim() : undefined,
    })),
  );
  return { code: lines.join("\n").replaceAll(ADDED_BREAK, "\n"), origins };
}
