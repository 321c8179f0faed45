// Turns a syntax error into a message for beginners, with the line that most likely caused it. MicroPython says little
// more than where it gave up, so this looks at the text, and at where Lezer's tree has errors.

/** @import { Diagnostic } from "../../protocol.js" */
/** @import { Line } from "./lines.js" */

import { asciiLookalike } from "../../spelling.js";
import { findIndentationError, findMixedTabs, firstWord } from "./indentation.js";
import { CLOSERS, ENDS_WITH_OPERATOR, UNENDED_TEXT, blankTexts, splitIntoLines } from "./lines.js";
import { ERROR, descendants, parse } from "./parse.js";
import { suggestCorrection, suggestMembership } from "./spelling.js";

/** @typedef {Diagnostic["message"]} Explanation */

const BLOCK_KEYWORD = /^(def|class|if|elif|else|for|while|try|except|finally|with)\b/;

/** @type {(meant: string) => (word: string) => Explanation} */
const meaning = (meant) => (word) => ({ id: "did-you-mean", word, meant });

/** What beginners write in a line that Python refuses. @type {[RegExp, (found: string) => Explanation][]} */
const KNOWN_ERRORS = [
  [/^\/[/*]|(?<=[:;] *)\/\/|\/\*/, meaning("#")],
  [RegExp(UNENDED_TEXT), () => "syntax-unterminated-text"],
  [/^for\b(?![^]*\b(in|of)\b)/, () => "syntax-malformed-for"],
  [/^for *\([^()]*\bin\b/, () => "syntax-malformed-for"],
  [/^(let|var|const|int|bool|boolean)(?= +\w)|\b(then|do)(?=:?$)/, (word) => ({ id: "syntax-needless-word", word })],
  [/^>>>|^end(if|for|while)?\b(?= *\w*$)|(?<=^return *)=/, (word) => ({ id: "syntax-needless-word", word })],
  [/&&/, meaning("and")],
  [/\|\|/, meaning("or")],
  [/===/, meaning("==")],
  [/!==|<>|=!|\bnot *==?/, meaning("!=")],
  [/=</, meaning("<=")],
  [/=>/, meaning(">=")],
  [/!(?!=)/, meaning("not")],
  [/\+\+(?= *;?$)/, meaning("+= 1")],
  [/--(?= *;?$)/, meaning("-= 1")],
  [/[-+<>=!] +=/, (word) => meaning(word.replaceAll(" ", ""))(word)],
  [/^else +if\b/, meaning("elif")],
  [/^else(?= +return\b)/, meaning("else:")],
  [/^else\b *[^: ]/, () => "syntax-else-with-condition"],
  [/^elif *:/, () => meaning("else:")("elif:")],
  [/^print(?= +\w)/, meaning("print(…)")],
  [/\b(and|or)(?= *(==|!=|<|>))/, (word) => ({ id: "syntax-incomplete-comparison", word })],
  [/^(if|elif|while|return)\b[^:]*[^=!<>:](?<!(,|\w\() *\w+ *)=(?!=)/, () => "lint-assignment-in-condition"],
];

/** Returns the first character that Python knows only in strings and comments. @type {(code: string) => Diagnostic | undefined} */
function findForeignCharacter(code) {
  const found = /[^\p{ASCII}\p{ID_Continue}]|\p{Cf}/u.exec(code);
  if (!found) return undefined;
  const [word] = found;
  const line = code.slice(0, found.index).split("\n").length;
  const meant = asciiLookalike(word);
  if (meant) return { message: { id: "syntax-lookalike-character", word, meant }, line };
  return {
    message: /[\p{Cf}\s]/u.test(word) ? "syntax-invisible-character" : { id: "syntax-unexpected-token", word },
    line,
  };
}

/** @type {(code: string) => Diagnostic | undefined} */
function findUnmatchedBracket(code) {
  /** @type {Diagnostic[]} */
  const unclosed = [];
  /** @type {string[]} */
  const closers = [];
  for (const [index, text] of code.split("\n").entries()) {
    const line = index + 1;
    if (BLOCK_KEYWORD.test(text.trim()) && /\{\s*$/.test(text) && !/\bin\s*\{\s*$/.test(text))
      return { message: "syntax-braces", line };
    for (const bracket of text.match(/[()[\]{}]/g) ?? []) {
      const closer = CLOSERS[bracket];
      if (closer) {
        closers.push(closer);
        unclosed.push({ message: { id: "syntax-unclosed-bracket", bracket, closer }, line });
      } else if (!closers.includes(bracket)) return { message: { id: "syntax-unopened-bracket", bracket }, line };
      else if (closers.pop() === bracket) unclosed.pop();
      else return unclosed.pop();
    }
  }
  return unclosed.pop();
}

/** @type {(source: string) => number} */
const countErrors = (source) => descendants(parse(source)).filter(({ type }) => type === ERROR).length;

/** Adds what a line needs in order to be parsed by itself. @param {string} code */
const complete = (code) =>
  `${/^el(se|if)\b/.test(code) ? "if 1: pass\n" : ""}${code}${code.endsWith(":") ? " pass" : ""}`;

/** @param {string} code */
const isWellFormed = (code) => countErrors(complete(code)) === 0;

/** Only the lines of `try` and `match` cannot be judged by themselves. @param {Line} line */
const isBrokenHead = ({ code }) => !/^(try|except|finally|match|case)\b/.test(code) && !isWellFormed(code);

/** `//` also divides, so it must follow a whole statement, and prose must follow it or a division be impossible. @param {Line} line */
function hasSlashComment({ code }) {
  const [, statement, comment] = /^(.*?) *\/\/(?!=) *(.*)/.exec(code) ?? [];
  if (comment === undefined || !isWellFormed(statement)) return false;
  return /^\p{L}+([,:]? +[\p{L}\d]|[\0!?，。]|\.$)/u.test(comment) || !isWellFormed(`${statement} // 1`);
}

/** Explains `if n == 2, 3:` and `if a == 1, b == 2:`. @type {(line: Line) => Explanation | undefined} */
function findCommaInCondition({ code }) {
  const condition = /^(?:if|elif|while)\b([^:]*)/.exec(code)?.[1] ?? "";
  if (!condition.replace(/\[[^]*?\]|\([^]*?\)/g, "").includes(",")) return undefined;
  const isMendedByAnd =
    !/, *\d+ *$/.test(condition) && isWellFormed(code.replace(condition, condition.replaceAll(",", " and ")));
  return suggestMembership(condition)?.message ?? (isMendedByAnd ? "syntax-comma-between-questions" : undefined);
}

/** Many a good name is close to a keyword, so the correction must help the parser. @param {Line} line */
function findMisspeltKeyword({ code }) {
  for (const word of code.match(/\w+/g) ?? []) {
    const message = suggestCorrection(word, "keyword")?.message;
    const fixed = message && code.replaceAll(RegExp(`\\b${word}\\b`, "g"), message.meant);
    if (fixed && countErrors(complete(fixed)) < countErrors(complete(code))) return message;
  }
  return undefined;
}

/** Returns the word or sign at which Lezer first fails in a line, or "" at its end. @type {(source: string, line: Line) => string | undefined} */
function findUnexpectedToken(source, { number, code }) {
  const lastLine = number + code.split("\n").length - 1;
  const error = descendants(parse(source)).find(
    ({ type, line }) => type === ERROR && line >= number && line <= lastLine,
  );
  return error && /^[ \t]*(\w{1,30}|[^\s#]?)/.exec(source.slice(error.start))?.[1];
}

/** @type {(source: string, line: Line, error: string) => Explanation} */
function explainLine(source, line, error) {
  const { code } = line;
  if (error.startsWith("'return' outside")) return "syntax-return-outside-function";
  if (error.includes("outside loop"))
    return { id: "syntax-outside-loop", word: /break/.test(code) ? "break" : "continue" };
  if (hasSlashComment(line)) return meaning("#")("//");
  for (const [pattern, explain] of KNOWN_ERRORS) {
    const found = pattern.exec(code);
    if (found) return explain(found[0]);
  }
  const comma = findCommaInCondition(line);
  if (comma) return comma;
  const misspelt = findMisspeltKeyword(line);
  if (misspelt) return misspelt;
  if (/^\w+\(.*\):$/.test(code) && !BLOCK_KEYWORD.test(code)) return meaning(`def ${firstWord(line)}`)(firstWord(line));
  if (ENDS_WITH_OPERATOR.test(code.replace(/ *:$/, ""))) return "syntax-incomplete-line";
  const outsideBrackets = code.replace(/\[[^]*\]|\([^]*\)/g, "");
  if (BLOCK_KEYWORD.test(code) && !outsideBrackets.includes(":"))
    return { id: "syntax-missing-colon", word: firstWord(line) };
  if (error.startsWith("can't assign")) return "syntax-invalid-assignment";
  const word = findUnexpectedToken(source, line);
  if (word === "") return "syntax-incomplete-line";
  return word ? { id: "syntax-unexpected-token", word } : { id: "runtime-other-error", error: `SyntaxError: ${error}` };
}

/**
 * @param {string} source
 * @param {string} error MicroPython's message
 * @param {number} errorLine Where MicroPython gave up.
 * @returns {Diagnostic}
 */
export function explainSyntaxError(source, error, errorLine) {
  const code = blankTexts(source);
  const lines = splitIntoLines(code);
  const line = lines.filter(({ number }) => number <= errorLine).at(-1) ?? lines[0];
  const isInTime = (/** @type {Diagnostic | undefined} */ found) => Number(found?.line) <= errorLine;
  // The apostrophes and brackets in a comment of another language, or after a lost quote, mean nothing.
  const hasStrayText = line.code.includes(UNENDED_TEXT) || /^(\/[/*]|>>>)/.test(line.code) || hasSlashComment(line);
  const early = hasStrayText ? undefined : [findForeignCharacter(code), findUnmatchedBracket(code)].find(isInTime);
  if (early) return early;

  const indentation = findIndentationError(lines);
  const isIndentation = indentation && !hasStrayText && (isInTime(indentation) || error.includes("indent"));
  // A mistake in the head of a block comes before the block that it lacks.
  const lacksBlock = indentation?.line === line.number && Object(indentation.message).id === "syntax-missing-indent";
  if (!isIndentation || (lacksBlock && isBrokenHead(line)))
    return { message: explainLine(source, line, error), line: line.number };
  const mixed = findMixedTabs(lines);
  return mixed ? { message: "syntax-mixed-tabs", line: mixed.number } : indentation;
}
