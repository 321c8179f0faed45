// Turns the exceptions of MicroPython into messages for beginners.

/** @import { Language } from "../../language.js" */
/** @import { Diagnostic } from "../../protocol.js" */
/** @import { Node } from "../syntax/parse.js" */

import { FUNCTION_NAMES, PARAMETERS, functionName } from "../../../functions.js";
import { OUT_OF_MEMORY, locationIn } from "../../run.js";
import { areSiblings, isTypoOf } from "../../spelling.js";
import { findDoubtfulLocals, findNames, topLevelNames } from "../syntax/names.js";
import { descendants, parse, sibling } from "../syntax/parse.js";
import { suggestCorrection } from "../syntax/spelling.js";

/**
 * Where an exception was raised.
 * @typedef {object} Place
 * @property {string[]} sources
 * @property {number} task
 * @property {number | undefined} line There is none if the pupil's function could not even be called.
 * @property {string | null} target What the line was storing into, if that failed.
 */

/** @typedef {Diagnostic["message"] | undefined} Explanation */

const TASK_FUNCTIONS = FUNCTION_NAMES.map((_, task) => functionName(task, "python"));
/** For names that pupils use without their `import`. */
const IMPORTS = new Map([
  ...["copy", "math", "random", "itertools", "collections"].map(
    (name) => /** @type {const} */ ([name, `import ${name}`]),
  ),
  ["deepcopy", "from copy import deepcopy"],
  ["product", "from itertools import product"],
  ["Counter", "from collections import Counter"],
]);

/** @type {(name: string, place: Place) => Explanation} */
function explainUnknownName(name, { sources, task }) {
  const tree = parse(sources[task]);
  const assigned = findNames(tree).filter(({ isAssigned }) => isAssigned);
  if (topLevelNames(tree).includes(name)) return { id: "runtime-uninitialized", name };
  if (TASK_FUNCTIONS.includes(name)) return { id: "runtime-unknown-function", name };
  const statement = IMPORTS.get(name);
  if (statement) return { id: "runtime-missing-import", name, statement };
  if (/^(np|numpy)$/.test(name)) return { id: "runtime-missing-module", name: "numpy" };
  const known = [...assigned.map(({ node }) => node.text), ...sources.slice(0, task).map(parse).flatMap(topLevelNames)];
  // `countNeighbors` is more than a typo away from `count_neighbours`.
  const simplify = (/** @type {string} */ word) => word.replaceAll("_", "").replace("our", "or").toLowerCase();
  const meant = known.find((each) => each !== name && (isTypoOf(name, each) || simplify(each) === simplify(name)));
  if (meant) return { id: "lint-misspelt-variable", word: name, meant };
  return suggestCorrection(name, "name")?.message ?? { id: "runtime-unknown-name", name };
}

/** MicroPython does not say which variable has no value. @type {(place: Place) => Explanation} */
function explainUnassignedLocal({ sources, task, line = 0 }) {
  const tree = parse(sources[task]);
  const doubtful = findDoubtfulLocals(tree, line);
  const neverAssigned = doubtful.find(({ isEverAssigned }) => !isEverAssigned);
  if (!neverAssigned && doubtful.length !== 1) return "runtime-unassigned-local";
  const { name } = neverAssigned ?? doubtful[0];
  const known = findNames(tree).flatMap(({ node, isAssigned }) => (isAssigned && node.line < line ? node.text : []));
  const meant = !known.includes(name) && known.find((each) => isTypoOf(name, each) && !areSiblings(name, each));
  return meant ? { id: "lint-misspelt-variable", word: name, meant } : { id: "runtime-unassigned-variable", name };
}

/** Whether the text shows that a value is a number, as `3`, `len(board)` and `height - 1` are. @type {(value: Node, tree: Node) => boolean} */
function isPlainlyNumber(value, tree) {
  if (value.type === "BinaryExpression")
    return [value.children[0], value.children[2]].every((each) => isPlainlyNumber(each, tree));
  const assignments = findNames(tree).filter(({ node, isAssigned }) => isAssigned && node.text === value.text);
  const texts = [value.text, ...assignments.map(({ node }) => node.parent?.text.split("=")[1] ?? "")];
  return texts.some((text) => /^ *(\d|len\()/.test(text));
}

/** @type {(place: Place) => Explanation} */
function explainLoopOverNumber({ sources, task, line }) {
  const tree = parse(sources[task]);
  const values = descendants(tree).find(
    (node) =>
      node.line === line &&
      sibling(node, -1)?.type === "in" &&
      sibling(node, -3)?.type === "for" &&
      sibling(node, 1)?.type !== "," &&
      isPlainlyNumber(node, tree),
  );
  return values && { id: "runtime-loop-over-number", value: values.text };
}

/** In a line without a text of its own, the text is more likely the mistake than the number. @type {(place: Place) => Explanation} */
function explainJoinedText({ sources, task, line = 0 }) {
  const code = sources[task].split("\n")[line - 1] ?? "";
  return /^[^#]*(\bprint\b|["'](?!\d+["']).*["'])/.test(code) ? "runtime-text-plus-value" : undefined;
}

/** @type {(place: Place) => Explanation} */
function explainIndex({ sources, task, line = 0, target }) {
  const source = sources[task];
  // `rows[y].append(…)` only reads `rows[y]`, but the cause is the same if nothing ever adds a row.
  const [, rows] = /(\w+)\[\w+\]\.append/.exec(source.split("\n")[line - 1] ?? "") ?? [];
  const staysEmpty = rows && source.includes(`${rows} = []`) && !source.includes(`${rows}.append`);
  return target || staysEmpty ? "runtime-writes-undefined" : "runtime-index-outside";
}

/** @type {(place: Place) => Explanation} */
function explainTupleIndex({ sources, task, line }) {
  const node = descendants(parse(sources[task])).find(
    (each) => each.type === "MemberExpression" && each.line === line && /\[[^[\]()]*,[^[\]()]*\]$/.test(each.text),
  );
  if (!node) return { id: "runtime-needs-whole-number", kind: "tuple" };
  return { id: "did-you-mean", word: node.text, meant: node.text.replace(/,\s*(?=[^,]*$)/, "][") };
}

/** @type {(name: string, kind: string) => Explanation} */
function explainAttribute(name, kind) {
  if (kind === "int" && name === "append") return "runtime-number-as-list";
  const correction = suggestCorrection(name, "attribute");
  if (correction?.isTypo) return correction.message;
  if (kind === "Module") return { id: "runtime-missing-module", name };
  return correction && { ...correction.message, word: `.${name}` };
}

/** Each pattern is matched with `name: message`. @type {[RegExp, (captured: string[], place: Place) => Explanation][]} */
const KNOWN_ERRORS = [
  [/^NameError: name '(.*)' isn't defined/, ([name], place) => explainUnknownName(name, place)],
  [/^NameError: local variable/, (_, place) => explainUnassignedLocal(place)],
  [/^IndexError: \w+ index out/, (_, place) => explainIndex(place)],
  [
    /^ImportError: (?:no module named '|can't import name )([\w.]*)/,
    ([name]) => ({ id: "runtime-missing-module", name }),
  ],
  [/^EOFError/, () => "runtime-no-input"],
  [/^OSError/, () => ({ id: "runtime-browser-global", name: "open" })],
  [/^AssertionError: $/, () => "runtime-failed-assertion"],
  [/^(Type|Attribute)Error: .*NoneType/, () => "runtime-none-value"],
  [/^AttributeError: '(\w+)' object has no attribute '(.*)'/, ([kind, name]) => explainAttribute(name, kind)],
  [/^TypeError: \w+ indices must be integers, not tuple/, (_, place) => explainTupleIndex(place)],
  [
    /^TypeError: (?:\w+ indices must be integers, not|can't convert) (\w+)/,
    ([kind]) => ({ id: "runtime-needs-whole-number", kind }),
  ],
  [/^TypeError: '(function|type|bound_method|closure)' object isn't subscriptable/, () => "runtime-square-call"],
  [
    /^TypeError: (object of type )?'(int|bool)' (has no len|object isn't subscr|object doesn't support item)/,
    () => "runtime-number-as-list",
  ],
  [/^TypeError: .* isn't callable/, () => "runtime-not-callable"],
  [/^TypeError: 'int' object isn't iterable/, (_, place) => explainLoopOverNumber(place)],
  [/^TypeError: .* isn't iterable/, () => "runtime-not-iterable"],
  [/^TypeError: unsupported types for __i?add__: .*'str'/, (_, place) => explainJoinedText(place)],
  [
    /^TypeError: unsupported types for \w+: '(\w+)', '(\w+)'/,
    ([left, right]) => ({ id: "runtime-mixed-types", left, right }),
  ],
  [
    /^TypeError: (.*)\(\) takes \d+ positional arguments but/,
    ([name], { task, line }) =>
      line
        ? { id: "runtime-argument-count", name }
        : { id: "runtime-wrong-parameters", name: TASK_FUNCTIONS[task], parameters: PARAMETERS[task] },
  ],
  [/^RuntimeError: (maximum recursion|pystack)/, () => "runtime-stack-overflow"],
  [/^MemoryError/, () => OUT_OF_MEMORY],
];

/** @type {Language["explainException"]} */
export function explainException({ name, message: text, stack, subject }, sources) {
  const location = locationIn(stack);
  const place = { sources, task: location.task ?? sources.length - 1, line: location.line, target: subject };
  for (const [pattern, explain] of KNOWN_ERRORS) {
    const match = pattern.exec(`${name}: ${text}`);
    const message = match && explain(match.slice(1), place);
    if (message) return { message, ...location };
  }
  return { message: { id: "runtime-other-error", error: text ? `${name}: ${text}` : name }, ...location };
}
